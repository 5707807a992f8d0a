"""The group's records. Each leads to the game in which it was set."""

from rich.console import RenderableType
from textual.app import ComposeResult
from textual.containers import Vertical

from engine.records import Record
from model.queries.periods import Period
from model.queries.records import read_records
from model.roster import Roster
from model.storage.session import Session
from tui.locales.words import day_name, t
from tui.panes import requests
from tui.panes.period import PeriodPane
from tui.views.figures import none_yet
from tui.views.periods import titled
from tui.views.records import record_columns, record_line, record_row
from tui.views.table import Row
from tui.views.text import NOTHING, paragraph
from tui.widgets.document import Caption
from tui.widgets.key_bar import KeyBar
from tui.widgets.offers import offer
from tui.widgets.row_list import RowList

_BAR = [offer("p", "period", "do.period"), offer("c", "share", "do.copy")]


class RecordsPane(PeriodPane):
    BINDINGS = [
        offer("enter", "open", "do.open_game", footer=True),
        *_BAR,
    ]
    HELP = "records.how"

    def __init__(self, period: Period) -> None:
        super().__init__()
        self.period, self._roster = period, Roster()
        self._records: list[tuple[str, Record]] = []
        self._list = self.main = RowList(record_columns, self._rows, above=self._when_empty)
        self._detail = Caption(self._when, id="detail")
        self._bar = KeyBar(self, _BAR)

    @property
    def heading(self) -> str:
        return titled(t("records.title"), self.period)

    def compose(self) -> ComposeResult:
        yield Vertical(self._list.add_class("panel"), self._detail, self._bar)

    def load(self, session: Session) -> None:
        self._records, self._roster = list(read_records(session, self.period).items()), session.roster

    def _rows(self, first: int, count: int) -> list[Row]:
        return [record_row(*each, self._roster) for each in self._records[first : first + count]]

    def _when_empty(self) -> RenderableType:
        return none_yet("board.none") if self.ready and not self._records else NOTHING

    def _when(self) -> RenderableType:
        """A phone has no room for it in the row."""
        if not self._records:
            return NOTHING
        _, record = self._records[self._list.cursor]
        return paragraph(t("record.set_in", id=record.game, day=day_name(record.day)), "muted")

    def show(self) -> None:
        self._list.show(len(self._records))
        self._detail.redraw()
        self._bar.redraw()

    def on_row_list_moved(self) -> None:
        self._detail.redraw()

    def on_row_list_tapped(self, tap: RowList.Tapped) -> None:
        if tap.again:
            self.action_open()

    def offered(self, action: str) -> bool:
        return action == "period" or bool(self._records)

    def action_open(self) -> None:
        self.post_message(requests.OpenGame(self._records[self._list.cursor][1].game))

    def action_share(self) -> None:
        lines = [record_line(*each, self._roster) for each in self._records]
        self.post_message(requests.Share("\n".join([self.heading, *lines])))
