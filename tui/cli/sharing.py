"""serve and members. Only the ledger's owner runs these."""

import gc
import sys

import click
from rich.console import RenderableType

from engine.amounts import read_count
from engine.errors import at, refuse
from model.members import DEFAULT_ADDRESS, ROLES, Address, Members
from tui.cli.base import command, group
from tui.cli.call import Call
from tui.cli.options import shared
from tui.locales.words import t
from tui.views.members import invitation_text, is_local, member_columns, member_row, serving_view
from tui.views.table import listing
from tui.views.text import paragraph

_LAST_PORT = 65_535


@command("serve")
@click.option("--host", default=DEFAULT_ADDRESS.host, metavar="H")
@click.option("--port", default=str(DEFAULT_ADDRESS.port), metavar="N")
def serve_ledger(call: Call, host: str, port: str) -> None:
    import asyncio

    from tui.server.serving import serve

    with at("--port"):
        if (number := read_count(port)) > _LAST_PORT:
            raise refuse("serve.bad_port", port=number, limit=_LAST_PORT)
    with call.ledger.reading() as session:
        session.require_not_missing()  # a foreign, damaged or missing file is the host's to hear of

    def listening(address: Address, fingerprint: str) -> None:
        call.answer(
            lambda: {"host": address.host, "port": address.port, "fingerprint": fingerprint},
            lambda: serving_view(address, fingerprint, str(call.ledger.path)),
        )
        sys.stdout.flush()

    gc.enable()
    asyncio.run(serve(call.ledger, Address(host, number), listening))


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
@shared("--yes", is_flag=True)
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
@shared("--yes", is_flag=True)
def revoke(call: Call, name: str) -> None:
    call.ledger.require_writable()
    revoked = Members(call.ledger.path).revoke(name)
    call.tell(t("members.revoked", name=revoked), "ok")
    call.answer(lambda: {"revoked": revoked})
