"""One player's page."""

from model import clock, queries
from model.session import Session
from tui.screens.scrolling import Document
from tui.shell.desk import Desk
from tui.shell.page import Action
from tui.text import Line
from tui.views.player import player_view
from tui.words import t

_AT_A_TIME = 100


class PlayerPage(Document):
    ready = False

    def __init__(self, desk: Desk, name: str) -> None:
        super().__init__(desk)
        self._name, self._games = name, _AT_A_TIME

    def load(self, session: Session) -> None:
        self._profile = queries.profile(session, session.roster.named(self._name), clock.today(), self._games)
        self.rewrite()

    def actions(self) -> list[Action]:
        return [Action("m", t("do.older"), self._more, True)] * (len(self._profile.games) == self._games)

    def _more(self) -> None:
        self._games, self.seen = self._games * 2, None

    def lines(self, width: int) -> list[Line]:
        return player_view(self._profile, width)
