"""Every write: print the preview, then ask."""

import sys
from collections.abc import Callable
from typing import Any, TypeVar

from rich.console import Group, RenderableType

from engine.errors import refuse
from engine.names import name_key
from model.errors import FileExists, Stale
from model.planners.review import reviewed
from model.storage.change import Change, Planner
from model.storage.ledger import Saved
from tui.cli.call import Call
from tui.cli.options import shared
from tui.cli.output import write
from tui.locales.words import say, t
from tui.views.preview import preview_title, preview_view, saved_message
from tui.views.text import paragraph

_F = TypeVar("_F", bound=Callable[..., Any])
_T = TypeVar("_T")
retax_later = shared("--retax-later", is_flag=True)


def writes(function: _F) -> _F:
    return shared("--yes", is_flag=True)(shared("--dry-run", is_flag=True)(function))


def show_preview(call: Call, view: RenderableType) -> None:
    """With --json, stdout is kept for the one JSON value."""
    call.previewed = True
    stream = sys.stderr if call.json else sys.stdout
    write(view, stream)
    stream.flush()


def agreed(question: str) -> bool:
    if not sys.stdin or not sys.stdin.isatty():
        raise refuse("cli.no_terminal")
    print(f"{t(question)} [y/N] ", end="", file=sys.stderr, flush=True)
    return name_key(sys.stdin.buffer.readline().decode(errors="replace")) in ("y", "yes", "是")


def _drop_typed_ahead() -> None:
    import termios

    termios.tcflush(sys.stdin, termios.TCIFLUSH)


def save(call: Call, planner: Planner) -> Change:
    """Returns the change: saved, unless it is empty or this is a dry run."""
    ledger = call.ledger
    ledger.require_writable()
    planner = reviewed(planner, take_offer=call.retax_later or call.clear_manual)

    def shown(change: Change) -> Change:
        show_preview(call, Group(paragraph(preview_title(change), "title"), preview_view(change, "flag")))
        return change

    if call.dry_run:
        change = shown(ledger.plan(planner))
        call.tell(t("cli.dry_run"))
        return change
    change, remarks = ledger.write(planner) if call.yes else _ask(call, planner, shown)
    call.saved = not change.empty
    if call.yes:
        shown(change)  # only now, since a blocked pipe must not hold the lock
    if call.saved:
        call.tell(say(saved_message(change)), "ok")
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


def written_unless_kept(call: Call, overwrite: bool, write_file: Callable[[bool], _T]) -> _T:
    """Write a file, asking first if one is in the way."""
    try:
        return write_file(overwrite or call.yes)
    except FileExists:
        if not sys.stdin.isatty() or not agreed("cli.overwrite"):
            raise
    return write_file(True)
