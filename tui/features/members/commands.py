"""This module holds the `members` command and its subcommands, which only the host and admins can run."""

from collections.abc import Sequence

import click
from rich.console import RenderableType

from engine.errors import refuse
from model.members import ADMIN, GUEST, ROLES, MemberListing, Members
from model.page_link import PageLink
from tui.common.commands.base import command, group
from tui.common.commands.call import Call
from tui.common.views.table import listing
from tui.common.views.text import NOTHING, paragraph, unwrapped
from tui.common.words import language, t
from tui.features.members.actions import fingerprint_of, require_someone_else
from tui.features.members.views import (
    invitation_text,
    link_remarks,
    member_columns,
    member_row,
    reach_remark,
    ssh_line,
)

# These commands never ask for confirmation. They accept `--yes` because every command that writes does.
_accepts_yes = click.option("--yes", is_flag=True, expose_value=False, hidden=True)
_ROLE = click.Choice(ROLES, case_sensitive=False)


def _members_to_change(call: Call) -> Members:
    call.ledger.require_writable()
    return Members(call.ledger.path)


def _members_json(listed: Sequence[MemberListing]) -> list[dict[str, object]]:
    return [
        {"name": name, "role": role, "keys": len(keys), "fingerprints": keys, "invitations": invitations}
        for (name, role), keys, invitations in listed
    ]


@group("members")
def members(call: Call) -> None:
    listed = Members(call.ledger.path).listed()

    def view() -> RenderableType:
        rows = list(map(member_row, listed))
        return listing(member_columns(), rows) if rows else paragraph(t("members.none"))

    call.answer(lambda: _members_json(listed), view)


@command("invite", members)
@click.argument("name")
@click.option("--role", type=_ROLE)
@click.option("--replace", is_flag=True)
@click.option("--address", metavar="HOST[:PORT]")
@_accepts_yes
def invite(call: Call, name: str, role: str | None, replace: bool, address: str | None) -> None:
    book = _members_to_change(call)
    if replace or role not in (None, ADMIN):
        require_someone_else(name)
    if address is not None:
        book.remember_address(address)
    fingerprint = fingerprint_of(call.ledger.path)
    invitation = book.invite(name, role, call.lang or book.language_of(name) or language(), replace)
    call.answer(
        lambda: {
            "code": invitation.code,
            "expires": invitation.expires.isoformat(),
            "line": ssh_line(book.address, invitation.code),
            "fingerprint": fingerprint,
        },
        lambda: unwrapped(invitation_text(invitation, book.address, fingerprint)),
    )
    if replace:
        call.tell(t("members.replaced", name=invitation.member.name), "ok")
    if not call.ledger.exists:
        call.tell(t("members.no_ledger", path=call.ledger.path), "warn")
    if not call.json:
        call.tell(reach_remark(book), "muted")
        if invitation.member.role == GUEST:
            call.tell(t("link.instead"), "muted")


@command("role", members)
@click.argument("name")
@click.argument("role", type=_ROLE)
@_accepts_yes
def change_role(call: Call, name: str, role: str) -> None:
    book = _members_to_change(call)
    require_someone_else(name)
    call.tell(t("members.now_role", name=book.set_role(name, role).name, role=t(f"choice.{role}")), "ok")
    call.answer(lambda: _members_json(book.listed()))


@command("cancel", members)
@click.argument("name")
@_accepts_yes
def cancel(call: Call, name: str) -> None:
    book = _members_to_change(call)
    call.tell(t("members.cancelled", name=book.cancel_invitations(name)), "ok")
    call.answer(lambda: _members_json(book.listed()))


@command("revoke", members)
@click.argument("name")
@_accepts_yes
def revoke(call: Call, name: str) -> None:
    book = _members_to_change(call)
    require_someone_else(name)
    revoked = book.revoke(name)
    call.tell(t("members.revoked", name=revoked), "ok")
    call.answer(lambda: {"revoked": revoked})


@command("link", members)
@click.option("--new", is_flag=True)
@click.option("--off", is_flag=True)
@_accepts_yes
def show_link(call: Call, new: bool, off: bool) -> None:
    link = PageLink(Members(call.ledger.path))
    if new and off:
        raise refuse("link.new_or_off")
    if new or off or not link.was_ever_made:
        call.ledger.require_writable()
        had_link = link.secret is not None
        link.end() if off else link.renew()
        if had_link:
            call.tell(t("link.old_ended"), "ok")
    url = link.url
    call.answer(lambda: {"url": url}, lambda: unwrapped(url) if url else NOTHING)
    for remark in () if call.json else link_remarks(link):
        call.tell(remark, "muted")
