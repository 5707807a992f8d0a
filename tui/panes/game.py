"""One game, and what can be done to a game wherever it is shown."""

from functools import partial

from rich.console import RenderableType
from textual.app import ComposeResult

from engine.game import Game
from model.planners.games import plan_delete
from model.queries.game_pages import GamePage, game_page
from model.storage.session import Session
from tui.panes import requests
from tui.panes.pane import Pane
from tui.views.chat import game_text
from tui.views.game import game_title, game_view
from tui.views.text import NOTHING
from tui.widgets.document import Document
from tui.widgets.offers import offer, writes

GAME_KEYS = [
    offer("c", "copy", "do.copy", footer=True),
    offer("e", "edit", "do.edit", footer=True),
    offer("d", "delete", "do.delete", footer=True),
    offer("r", "restore", "do.restore", footer=True),
]


class GameActions(Pane):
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

    def offered(self, action: str) -> bool:
        if action not in (binding.action for binding in GAME_KEYS):
            return True
        return self.current is not None and self.current.deleted == (action == "restore")

    def action_copy(self) -> None:
        with self.app.ledger.reading() as session:
            page = game_page(session, self._current_id)
        self.post_message(requests.Share(game_text(page)))

    @writes
    def action_edit(self) -> None:
        self.post_message(requests.EditGame(self._current_id))

    @writes
    def action_delete(self) -> None:
        self.post_message(requests.Propose(partial(plan_delete, id=self._current_id)))

    @writes
    def action_restore(self) -> None:
        self.post_message(requests.Propose(partial(plan_delete, id=self._current_id, deleted=False)))


class GamePane(GameActions):
    BINDINGS = [*GAME_KEYS]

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
