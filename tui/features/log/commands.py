"""This module holds the `undo`, `redo` and `log` commands."""

import click
from rich.console import Group

from engine.amounts import read_count
from engine.errors import at
from model.planners.undo import plan_redo, plan_undo
from model.storage import log
from tui.common.commands.base import command
from tui.common.commands.call import Call
from tui.common.commands.confirm import Confirmation, confirms, save
from tui.common.commands.shapes import Json
from tui.common.views.text import span
from tui.common.words import t
from tui.features.log.views.entries import entry_view
from tui.features.log.views.reversal import ReversalView

_ITEMS_SHOWN = 20


def _entry_json(entry: log.Entry) -> Json:
    return {
        "revision": entry.revision,
        "at": entry.at.isoformat(),
        "who": entry.who,
        "action": entry.action.value,
        "items": [
            {"kind": item.kind, "subject": item.subject, "before": item.before, "after": item.after}
            for item in entry.items
        ],
        **({} if entry.undoes is None else {"undoes": entry.undoes}),
        **({} if entry.redoes is None else {"redoes": entry.redoes}),
    }


@command("undo")
@confirms
def undo(call: Call, confirmation: Confirmation) -> None:
    save(call, confirmation, plan_undo, ReversalView)
    call.answer(lambda: {"saved": call.saved})


@command("redo")
@confirms
def redo(call: Call, confirmation: Confirmation) -> None:
    save(call, confirmation, plan_redo, ReversalView)
    call.answer(lambda: {"saved": call.saved})


@command("log")
@click.option("--last", metavar="N")
@click.option("--full", is_flag=True)
def show_log(call: Call, last: str | None, full: bool) -> None:
    with at("--last"):
        limit = None if last is None else read_count(last, 1)
    with call.ledger.reading() as session:
        entries = log.entries(session, limit, None if full or call.json else _ITEMS_SHOWN)[::-1]
    call.answer(
        lambda: list(map(_entry_json, entries)),
        lambda: Group(*map(entry_view, entries)) if entries else span(t("log.none")),
    )
