"""One player against each of the others."""

from engine.rivals import Rivalry
from model.queries.periods import Period
from model.queries.records import read_rivals
from model.storage.session import Session
from tui.locales.words import t
from tui.panes import requests
from tui.panes.summary import SummaryPane
from tui.views.periods import titled
from tui.views.records import rival_columns, rival_row, versus_lines, versus_text
from tui.views.table import Row
from tui.widgets.offers import offer


class RivalsPane(SummaryPane[Rivalry]):
    BINDINGS = [offer("enter", "open", "do.player", footer=True)]
    HELP = "rivals.how"

    def __init__(self, name: str, period: Period) -> None:
        super().__init__(period, rival_columns)
        self._player_name = name

    @property
    def heading(self) -> str:
        return titled(t("rivals.title", name=self._player_name), self.period)

    def load(self, session: Session) -> None:
        self.roster, self._player = session.roster, session.roster.named(self._player_name).id
        self.found = read_rivals(session, self._player, self.period)

    def row(self, found: Rivalry) -> Row:
        return rival_row(found, self.roster)

    def in_words(self) -> str:
        return "\n".join(versus_lines(self._player, self.selected, self.roster))

    def for_chat(self) -> str:
        return versus_text(self._player, self.selected, self.roster, self.period)

    def action_open(self) -> None:
        self.post_message(requests.OpenPlayer(self.roster[self.selected.rival].name, self.period))
