"""This module previews a command's change, asks for confirmation, and saves the change.

It also asks before a command replaces an existing file.
"""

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
# A preview can propose an optional extra step, and these flags accept it. `--retax-later` recalculates the
# taxes of later games, and `--clear-manual` clears the "set by hand" marks on taxes. Put either decorator
# above `@writes`.
retax_later = click.option("--retax-later", "take_offer", is_flag=True)
clear_manual = click.option("--clear-manual", "take_offer", is_flag=True)


class Confirmation(NamedTuple):
    """A Confirmation holds the flags that answer a command's questions in advance, such as `--yes`.

    Some previews offer an extra step, such as recalculating the taxes of later games. `take_offer` is true if
    the user accepted that step with `--retax-later` or `--clear-manual`.
    """

    yes: bool
    dry_run: bool
    take_offer: bool


def confirms(function: Callable[..., None]) -> Callable[..., None]:
    """Give a command `--yes` and `--dry-run`, which it receives together as its `confirmation` parameter."""

    @click.option("--yes", is_flag=True)
    @click.option("--dry-run", is_flag=True)
    @wraps(function)
    def command(call: Call, yes: bool, dry_run: bool, take_offer: bool = False, **others: object) -> None:
        function(call, confirmation=Confirmation(yes=yes, dry_run=dry_run, take_offer=take_offer), **others)

    return command


def show_preview(call: Call, view: RenderableType) -> None:
    """Print a preview on stdout, or on stderr under `--json` so that stdout holds only the JSON value."""
    call.previewed = True
    stream = sys.stderr if call.json else sys.stdout
    write(view, stream)
    stream.flush()


def agreed(question: MessageKey) -> bool:
    """Ask a yes-or-no question and return whether the answer was yes. Refuse if there is no terminal."""
    if not sys.stdin or not sys.stdin.isatty():
        raise refuse("cli.no_terminal")
    print(f"{t(question)} [y/N] ", end="", file=sys.stderr, flush=True)
    return name_key(sys.stdin.buffer.readline().decode(errors="replace")) in ("y", "yes", "是")


def _drop_typed_ahead() -> None:
    import termios

    termios.tcflush(sys.stdin, termios.TCIFLUSH)


def save(call: Call, confirmation: Confirmation, planner: Planner, view: type[ChangeView]) -> Change:
    """Plan a change, print its preview with `view`, and save it if the user agrees.

    `--yes` saves without asking, and `--dry-run` only prints the preview. If the user says no, raise Refused.
    Return the change, which has been saved unless it is empty or this is a dry run.
    """
    ledger = call.ledger
    ledger.require_writable()
    planner = reviewed(planner, take_offer=confirmation.take_offer)

    def print_preview(change: Change) -> Change:
        preview = view(change, by="flag")
        show_preview(call, Group(paragraph(preview.title(), "title"), preview.whole()))
        return change

    if confirmation.dry_run:
        change = print_preview(ledger.plan(planner))
        call.tell(t("cli.dry_run"))
        return change
    change, remarks = ledger.write(planner) if confirmation.yes else _ask(call, planner, print_preview)
    call.saved = not change.empty
    if confirmation.yes:
        # The preview is printed after the save, so that a blocked pipe cannot hold the ledger's lock.
        print_preview(change)
    if call.saved:
        call.tell(say(view(change, by="flag").saved_message()), "ok")
    for remark in remarks:
        call.tell(say(remark), "warn")
    return change


def _ask(call: Call, planner: Planner, print_preview: Callable[[Change], Change]) -> Saved:
    """Preview the planner's change, ask the user to confirm it, and save it.

    If someone else changes the ledger in the meantime, show a fresh preview and ask again.
    """
    while not (change := print_preview(call.ledger.plan(planner))).empty:
        if not agreed("cli.save"):
            raise refuse("cli.declined")
        try:
            return call.ledger.commit(change, planner)
        except Stale:
            call.tell(t("ledger.stale_again"), "warn")
            _drop_typed_ahead()
    return Saved(change)


def write_or_ask(overwrite: bool, write_file: Callable[[bool], _T]) -> _T:
    """Write a file by calling `write_file(overwrite)`, and return the result.

    If that fails because the file exists, ask the user whether to replace it, and on a yes call
    `write_file(True)`.
    """
    try:
        return write_file(overwrite)
    except FileExists:
        if not sys.stdin.isatty() or not agreed("cli.overwrite"):
            raise
    return write_file(True)
