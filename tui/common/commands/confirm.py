"""Every write: print the preview, then ask."""

import sys
from collections.abc import Callable
from functools import wraps
from typing import NamedTuple, TypeVar

import click
from rich.console import Group, RenderableType

from engine.errors import refuse
from engine.names import name_key
from model.errors import FileExists, Stale
from model.planners.review import reviewed
from model.storage.change import Change, Planner
from model.storage.ledger import Saved
from tui.common.catalog import MessageKey
from tui.common.commands.call import Call
from tui.common.commands.output import write
from tui.common.views.preview import ChangeView
from tui.common.views.text import paragraph
from tui.common.words import say, t

_T = TypeVar("_T")
# Either of these options, placed above `@writes`, takes up what the preview offers.
retax_later = click.option("--retax-later", "take_offer", is_flag=True)
clear_manual = click.option("--clear-manual", "take_offer", is_flag=True)


class Confirmation(NamedTuple):
    """A Confirmation holds the options that say how a command's change is confirmed."""

    yes: bool
    dry_run: bool
    take_offer: bool


def writes(function: Callable[..., None]) -> Callable[..., None]:
    """Give a command `--yes` and `--dry-run`, which reach it together as its `confirmation` parameter."""

    @click.option("--yes", is_flag=True)
    @click.option("--dry-run", is_flag=True)
    @wraps(function)
    def command(call: Call, yes: bool, dry_run: bool, take_offer: bool = False, **others: object) -> None:
        function(call, confirmation=Confirmation(yes=yes, dry_run=dry_run, take_offer=take_offer), **others)

    return command


def show_preview(call: Call, view: RenderableType) -> None:
    """With --json, stdout is kept for the one JSON value."""
    call.previewed = True
    stream = sys.stderr if call.json else sys.stdout
    write(view, stream)
    stream.flush()


def agreed(question: MessageKey) -> bool:
    if not sys.stdin or not sys.stdin.isatty():
        raise refuse("cli.no_terminal")
    print(f"{t(question)} [y/N] ", end="", file=sys.stderr, flush=True)
    return name_key(sys.stdin.buffer.readline().decode(errors="replace")) in ("y", "yes", "是")


def _drop_typed_ahead() -> None:
    import termios

    termios.tcflush(sys.stdin, termios.TCIFLUSH)


def save(call: Call, confirmation: Confirmation, planner: Planner, view: type[ChangeView]) -> Change:
    """Returns the change: saved, unless it is empty or this is a dry run."""
    ledger = call.ledger
    ledger.require_writable()
    planner = reviewed(planner, take_offer=confirmation.take_offer)

    def shown(change: Change) -> Change:
        preview = view(change, by="flag")
        show_preview(call, Group(paragraph(preview.title(), "title"), preview.whole()))
        return change

    if confirmation.dry_run:
        change = shown(ledger.plan(planner))
        call.tell(t("cli.dry_run"))
        return change
    change, remarks = ledger.write(planner) if confirmation.yes else _ask(call, planner, shown)
    call.saved = not change.empty
    if confirmation.yes:
        shown(change)  # only now, since a blocked pipe must not hold the lock
    if call.saved:
        call.tell(say(view(change, by="flag").saved_message()), "ok")
    for remark in remarks:
        call.tell(say(remark), "warn")
    return change


def _ask(call: Call, planner: Planner, shown: Callable[[Change], Change]) -> Saved:
    while not (change := shown(call.ledger.plan(planner))).empty:
        if not agreed("cli.save"):
            raise refuse("cli.declined")
        try:
            return call.ledger.commit(change, planner)
        except Stale:
            call.tell(t("ledger.stale_again"), "warn")
            _drop_typed_ahead()
    return Saved(change)


def write_or_ask(overwrite: bool, write_file: Callable[[bool], _T]) -> _T:
    """Write a file, asking first if one is in the way."""
    try:
        return write_file(overwrite)
    except FileExists:
        if not sys.stdin.isatty() or not agreed("cli.overwrite"):
            raise
    return write_file(True)
