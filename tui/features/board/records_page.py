"""This module holds the page of the group's records, such as the biggest win.

Choosing a record opens the game in which it was set. A record that is a total over many games opens the
player's page instead.
"""

from engine.records import IN_GAMES, TOTALS, Record
from model.queries.periods import Period
from model.queries.records import read_records
from model.storage.session import Session
from tui.common import navigation
from tui.common.views.periods import titled
from tui.common.views.table import Row
from tui.common.widgets.shortcuts import shortcut
from tui.common.words import day_name, t
from tui.features.board.summary_page import SummaryPane
from tui.features.board.views.records import record_columns, record_line, record_row


class RecordsPane(SummaryPane[tuple[str, Record]]):
    BINDINGS = [shortcut("enter", "open", "do.open", footer=True)]
    HELP = "records.how"

    def __init__(self, period: Period) -> None:
        super().__init__(period, record_columns)

    @property
    def heading(self) -> str:
        return titled(t("records.title"), self.period)

    def load(self, session: Session) -> None:
        self.found, self.roster = list(read_records(session, self.period).items()), session.roster

    def row(self, found: tuple[str, Record]) -> Row:
        return record_row(*found, self.roster)

    def describe_selected(self) -> str:
        name, record = self.selected
        if name in TOTALS:
            return t("record.total")
        return t(
            "record.set_in" if name in IN_GAMES else "record.pre_tax_in",
            id=record.game,
            day=day_name(record.day),
        )

    def for_chat(self) -> str:
        return "\n".join([self.heading, *(record_line(*each, self.roster) for each in self.found)])

    def action_open(self) -> None:
        name, record = self.selected
        if name in TOTALS:
            self.post_message(navigation.OpenPlayer(self.roster[record.player].name, self.period))
        else:
            self.post_message(navigation.OpenGame(record.game))
