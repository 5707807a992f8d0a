"""This module holds the `members` command and its subcommands, which only the ledger's owner can run."""

import click
from rich.console import RenderableType

from model.members import ROLES, Members
from tui.common.commands.base import command, group
from tui.common.commands.call import Call
from tui.common.views.table import listing
from tui.common.views.text import paragraph
from tui.common.words import t
from tui.features.members.views import invitation_text, is_local, member_columns, member_row


@group("members")
def members(call: Call) -> None:
    listed = Members(call.ledger.path).listed()

    def view() -> RenderableType:
        return (
            listing(member_columns(), list(map(member_row, listed)))
            if listed
            else paragraph(t("members.none"))
        )

    call.answer(
        lambda: [
            {"name": name, "role": role, "keys": len(keys), "fingerprints": keys, "invitations": invitations}
            for (name, role), keys, invitations in listed
        ],
        view,
    )


@command("invite", members)
@click.argument("name")
@click.option("--role", type=click.Choice(ROLES, case_sensitive=False))
@click.option("--yes", is_flag=True, expose_value=False)
def invite(call: Call, name: str, role: str | None) -> None:
    call.ledger.require_writable()
    book = Members(call.ledger.path)
    invitation, address = book.invite(name, role), book.address
    call.answer(
        lambda: {"code": invitation.code, "expires": invitation.expires.isoformat()},
        lambda: paragraph(invitation_text(invitation, address)),
    )
    if is_local(address) and not call.json:
        call.tell(t("members.local"), "muted")


@command("revoke", members)
@click.argument("name")
@click.option("--yes", is_flag=True, expose_value=False)
def revoke(call: Call, name: str) -> None:
    call.ledger.require_writable()
    revoked = Members(call.ledger.path).revoke(name)
    call.tell(t("members.revoked", name=revoked), "ok")
    call.answer(lambda: {"revoked": revoked})
