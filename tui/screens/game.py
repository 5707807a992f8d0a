"""One game's page, and what can be done to a game wherever it is shown."""

from functools import partial

from engine.game import Game
from model.planners.games import plan_delete
from model.roster import Roster
from model.session import Session
from tui.screens.chat import share
from tui.screens.preview import Preview
from tui.screens.scrolling import Document
from tui.shell.desk import Desk
from tui.shell.page import Action
from tui.text import Line
from tui.views.chat import game_text
from tui.views.game import game_view
from tui.words import t


def game_actions(desk: Desk, game: Game, roster: Roster) -> list[Action]:
    def edit() -> None:
        from tui.screens.entry.opening import open_edit  # which leads back to this page

        open_edit(desk, game.id)

    toggle = Preview(desk, partial(plan_delete, id=game.id, deleted=not game.deleted)).plan
    if game.deleted:
        return [Action("r", t("do.restore"), toggle, True, True)]
    return [
        Action("c", t("do.copy"), lambda: share(desk, game_text(game, roster)), True),
        Action("e", t("do.edit"), edit, True, True),
        Action("d", t("do.delete"), toggle, True, True),
    ]


class GamePage(Document):
    ready = False

    def __init__(self, desk: Desk, id: int) -> None:
        super().__init__(desk)
        self._id = id

    def load(self, session: Session) -> None:
        self._game, self._roster, self._book = session.game(self._id), session.roster, session.rules
        self.rewrite()

    def actions(self) -> list[Action]:
        return game_actions(self.desk, self._game, self._roster)

    def lines(self, width: int) -> list[Line]:
        return game_view(self._game, self._roster, self._book, width)
