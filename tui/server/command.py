"""This module holds the `serve` command."""

import sys

import click
from rich.console import Group, RenderableType

from engine.amounts import read_count
from engine.errors import at, refuse
from model.addresses import LAST_PORT, Address, reach_of
from model.members import DEFAULT_ADDRESS, Members
from model.page_link import PageLink
from tui import startup
from tui.common.commands.base import command
from tui.common.commands.call import Call
from tui.common.views.text import NOTHING, paragraph, unwrapped
from tui.common.words import t
from tui.features.members.views import reach_remark, ssh_line


def _read_port(option: str, text: str) -> int:
    with at(option):
        if (number := read_count(text)) > LAST_PORT:
            raise refuse("serve.bad_port", port=number, limit=LAST_PORT)
    return number


@command("serve")
@click.option("--host", default=DEFAULT_ADDRESS.host, metavar="H")
@click.option("--port", default=str(DEFAULT_ADDRESS.port), metavar="N")
@click.option("--address", metavar="HOST[:PORT]")
@click.option("--web", metavar="PORT")
@click.option("--web-address", metavar="URL")
def serve_ledger(
    call: Call, host: str, port: str, address: str | None, web: str | None, web_address: str | None
) -> None:
    import asyncio

    from tui.server.serving import Listening, serve

    members, wanted = Members(call.ledger.path), Address(host, _read_port("--port", port))
    with call.ledger.reading() as session:
        # Report a file that is missing, damaged or not a ledger to the host now, before any member connects.
        session.require_not_missing()
    web_port = None if web is None else _read_port("--web", web)
    if web_address is not None:
        if web is None:
            raise refuse("link.needs_web")
        PageLink(members).remember_address(web_address)
    if address is not None:
        members.remember_address(address)

    def started(listening: Listening) -> None:
        actual, fingerprints, page_port = listening
        facts = {"host": actual.host, "port": actual.port, "fingerprint": fingerprints[0]}
        call.answer(
            lambda: facts | ({"web_port": page_port} if page_port else {}),
            lambda: _serving_view(str(call.ledger.path), actual, members, fingerprints, page_port),
        )
        sys.stdout.flush()

    startup.resume_garbage_collection()
    asyncio.run(serve(call.ledger, wanted, web_port, started))


def _serving_view(
    ledger: str, listening_on: Address, members: Members, fingerprints: list[str], page_port: int | None
) -> RenderableType:
    """Return the text that is printed when the server starts, which tells the host how members connect."""
    return Group(
        unwrapped(t("serve.serving", path=ledger, host=listening_on.host, port=listening_on.port), "ok"),
        unwrapped(t("serve.fingerprint", fingerprint=fingerprints[0])),
        unwrapped(t("serve.rsa_fingerprint", fingerprint=fingerprints[1]), "muted"),
        unwrapped(t("serve.connect", line=ssh_line(members.address))),
        paragraph(reach_remark(members), "warn" if reach_of(members.address.host) == "this_machine" else ""),
        paragraph(t("serve.invite")),
        paragraph(t("link.serving", port=page_port)) if page_port else NOTHING,
        paragraph(t("serve.how_to_stop"), "muted"),
    )
