"""This module holds the `serve` command."""

import sys

import click
from rich.console import Group, RenderableType

from engine.amounts import read_count
from engine.errors import at, refuse
from model.members import DEFAULT_ADDRESS, Address
from tui import startup
from tui.common.commands.base import command
from tui.common.commands.call import Call
from tui.common.views.text import Lines, paragraph, span
from tui.common.words import t
from tui.features.members.views import is_local, ssh_line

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
        # The host should learn of a foreign, damaged or missing file before any member connects.
        session.require_not_missing()

    def listening(address: Address, fingerprint: str) -> None:
        call.answer(
            lambda: {"host": address.host, "port": address.port, "fingerprint": fingerprint},
            lambda: serving_view(address, fingerprint, str(call.ledger.path)),
        )
        sys.stdout.flush()

    startup.resume_garbage_collection()
    asyncio.run(serve(call.ledger, Address(host, number), listening))


def serving_view(address: Address, fingerprint: str, ledger: str) -> RenderableType:
    """Return the text that is printed when the server starts, which tells the host how members connect."""

    def unwrapped(text: str, style: str = "") -> Lines:
        # The line is never wrapped, so that it can be copied.
        return Lines(lambda width: [span(text, style)])

    return Group(
        unwrapped(t("serve.serving", path=ledger, host=address.host, port=address.port), "ok"),
        unwrapped(t("serve.fingerprint", fingerprint=fingerprint)),
        unwrapped(t("serve.connect", line=ssh_line(address))),
        paragraph(t("serve.invite")),
        paragraph(t("serve.local" if is_local(address) else "serve.open"), "muted"),
    )
