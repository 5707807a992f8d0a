"""This module holds a game's page, and the actions that the page shares with the list of games."""

from functools import partial

from rich.console import RenderableType
from textual.app import ComposeResult

from engine.game import Game
from model.planners.games import plan_delete
from model.queries.game_pages import GamePage, game_page
from model.storage.session import Session
from tui.common import navigation
from tui.common.pane import Pane
from tui.common.screens.dialogs import ActionMenu
from tui.common.screens.pages import ChatScreen
from tui.common.screens.preview import Preview
from tui.common.views.text import NOTHING
from tui.common.widgets.document import Document
from tui.common.widgets.shortcuts import shortcut, writes
from tui.common.words import t
from tui.features.entry.views.change import GameChangeView
from tui.features.games.views import game_text, game_title, game_view
from tui.features.money.views.settling import result_text

GAME_KEYS = [
    shortcut("c", "copy", "do.copy", footer=True),
    shortcut("e", "edit", "do.edit", footer=True),
    shortcut("d", "delete", "do.delete", footer=True),
    shortcut("u", "restore", "do.restore", footer=True),
]


class GameActions(Pane):
    """This base class gives a pane four actions on a game: copy as chat text, edit, delete and restore.

    A subclass must define the `current` property, which returns the game to act on.
    """

    _shown: GamePage | None = None

    @property
    def current(self) -> Game | None:
        raise NotImplementedError

    @property
    def _current_id(self) -> int:
        assert self.current, "these actions are offered only with a game"
        return self.current.id

    def view(self) -> RenderableType:
        return game_view(self._shown) if self._shown else NOTHING

    def is_available(self, action: str) -> bool:
        if action not in (binding.action for binding in GAME_KEYS):
            return True
        return self.current is not None and self.current.deleted == (action == "restore")

    def action_copy(self) -> None:
        with self.app.ledger.reading() as session:
            page = game_page(session, self._current_id)
        ChatScreen(game_text(page)).open()

    @writes
    def action_edit(self) -> None:
        self.post_message(navigation.EditGame(self._current_id))

    @writes
    def action_delete(self) -> None:
        Preview(partial(plan_delete, id=self._current_id), GameChangeView).open()

    @writes
    def action_restore(self) -> None:
        Preview(partial(plan_delete, id=self._current_id, deleted=False), GameChangeView).open()


class GamePane(GameActions):
    BINDINGS = [*GAME_KEYS, shortcut("enter", "explain", "do.explain", footer=True, short="bar.explain")]

    def __init__(self, id: int) -> None:
        super().__init__()
        self._game_id = id
        self._document = self.main = Document(self.view, classes="panel")

    @property
    def current(self) -> Game | None:
        return self._shown.game if self._shown else None

    @property
    def heading(self) -> str:
        return game_title(self._shown.game) if self._shown else ""

    def compose(self) -> ComposeResult:
        yield self._document

    def load(self, session: Session) -> None:
        self._shown = game_page(session, self._game_id)

    def show(self) -> None:
        self._document.redraw()

    def action_explain(self) -> None:
        """Open a menu of the game's players, and explain the tax of the one who is chosen.

        This does from the keyboard what tapping a player's result does.
        """
        assert self._shown
        game, roster = self._shown.game, self._shown.roster
        choices = {
            f"{roster[result.player].name} {result_text(result)}": partial(
                self.post_message, navigation.ExplainTax(game.id, result.player)
            )
            for result in game.results
        }
        ActionMenu(t("explain.whose"), choices).open()
