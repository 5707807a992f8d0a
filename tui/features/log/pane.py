"""This module holds the tab that shows the change log, newest first, and opens previews of undo and redo."""

from collections.abc import Sequence
from functools import partial

from rich.console import Group, RenderableType
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from model.planners.undo import plan_redo, plan_undo
from model.queries.undone import UndoneGame, undone_games
from model.storage import log
from model.storage.session import Session
from tui.common import navigation
from tui.common.pane import Pane
from tui.common.screens.dialogs import ActionMenu
from tui.common.screens.preview import Preview
from tui.common.views.figures import none_yet
from tui.common.widgets.key_bar import KeyBar
from tui.common.widgets.long_document import LongDocument
from tui.common.widgets.shortcuts import shortcut, writes
from tui.common.words import t
from tui.features.log.views.entries import entry_view, undone_game_line
from tui.features.log.views.reversal import ReversalView

_ENTRIES, _ITEMS, _UNDONE_GAMES = 60, 8, 100
_BAR = [
    shortcut("z", "undo", "do.undo_it"),
    shortcut("r", "redo", "do.redo"),
    shortcut("g", "enter_again", "do.enter_again"),
]


def preview_undo() -> None:
    Preview(plan_undo, ReversalView).open()


def preview_redo() -> None:
    Preview(plan_redo, ReversalView).open()


class LogPane(Pane):
    BINDINGS = [
        *_BAR,
        shortcut("m", "older", "do.older", footer=True),
        shortcut("d", "details", "do.details", footer=True),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._most_entries, self._most_items = _ENTRIES, _ITEMS
        self._entries: list[log.Entry] = []
        self._document = self.main = LongDocument(self._view, classes="panel")
        self._undone: Sequence[UndoneGame] = ()
        self._bar = KeyBar(self, _BAR)

    def compose(self) -> ComposeResult:
        yield Vertical(self._document, self._bar)

    def load(self, session: Session) -> None:
        self._entries = log.entries(session, self._most_entries, self._most_items)
        self._undone = undone_games(session, limit=_UNDONE_GAMES)

    def show(self) -> None:
        self._document.border_title = Content(t("log.title"))
        self._document.redraw()
        self._bar.redraw()

    def _view(self) -> RenderableType:
        if self.ready and not self._entries:
            return none_yet("log.none")
        return Group(*map(entry_view, self._entries))

    def is_available(self, action: str) -> bool:
        if action in ("undo", "redo"):
            return bool(self._entries)
        if action == "enter_again":
            return bool(self._undone)
        if action == "older":
            return len(self._entries) == self._most_entries
        return any(entry.size > len(entry.items) for entry in self._entries)

    @writes
    def action_undo(self) -> None:
        preview_undo()

    @writes
    def action_redo(self) -> None:
        preview_redo()

    @writes
    def action_enter_again(self) -> None:
        choices = {
            undone_game_line(game): partial(self.post_message, navigation.EnterAgain(game))
            for game in self._undone
        }
        ActionMenu(t("log.pick_undone"), choices).open()

    def action_older(self) -> None:
        self._most_entries *= 2
        self.reload()

    def action_details(self) -> None:
        self._most_items *= 5
        self.reload()
