"""This module holds the page that shows who changed what, newest first."""

from collections.abc import Sequence
from functools import partial

from rich.console import Group, RenderableType
from textual.app import ComposeResult

from model.queries.undone import UndoneGame, undone_games
from model.storage import log
from model.storage.session import Session
from tui.common import navigation
from tui.common.pane import Pane
from tui.common.screens.dialogs import ActionMenu
from tui.common.views.figures import none_yet
from tui.common.widgets.long_document import LongDocument
from tui.common.widgets.shortcuts import menu_item, shortcut, writes
from tui.common.words import t
from tui.features.log.previews import preview_redo, preview_undo
from tui.features.log.views.entries import entry_view, undone_game_line

_ENTRIES, _ITEMS, _UNDONE_GAMES = 60, 8, 100


class LogPane(Pane):
    BINDINGS = [
        shortcut("z", "undo", "do.undo", footer=True, short="do.undo_it"),
        shortcut("ctrl+r", "redo", "do.redo", footer=True, short="do.redo_it"),
    ]
    MENU = [
        menu_item("enter_again", "do.enter_again"),
        menu_item("older", "do.older"),
        menu_item("details", "do.details"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._most_entries, self._most_items = _ENTRIES, _ITEMS
        self._entries: list[log.Entry] = []
        self._document = self.main = LongDocument(self._view, classes="panel")
        self._undone: Sequence[UndoneGame] = ()

    @property
    def heading(self) -> str:
        return t("log.title")

    def compose(self) -> ComposeResult:
        yield self._document

    def load(self, session: Session) -> None:
        self._entries = log.entries(session, self._most_entries, self._most_items)
        self._undone = undone_games(session, limit=_UNDONE_GAMES)

    def show(self) -> None:
        self._document.redraw()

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
