"""This module holds the page that compares one player with each of the others."""

from model.queries.periods import Period
from model.queries.rivals import Rivalry, read_rivals
from model.storage.session import Session
from tui.common import navigation
from tui.common.views.periods import titled
from tui.common.views.table import Row
from tui.common.widgets.shortcuts import shortcut
from tui.common.words import t
from tui.features.board.summary_page import SummaryPane
from tui.features.board.views.rivals import rival_columns, rival_row, versus_lines, versus_text


class RivalsPane(SummaryPane[Rivalry]):
    BINDINGS = [shortcut("enter", "open", "do.player", footer=True)]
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

    def describe_selected(self) -> str:
        return "\n".join(versus_lines(self._player, self.selected, self.roster))

    def for_chat(self) -> str:
        return versus_text(self._player, self.selected, self.roster, self.period)

    def action_open(self) -> None:
        self.post_message(navigation.OpenPlayer(self.roster[self.selected.rival].name, self.period))
