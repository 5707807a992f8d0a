"""One player against each of the others."""

from rich.console import RenderableType
from textual.app import ComposeResult
from textual.containers import Vertical

from engine.rivals import Rivalry
from model.queries.periods import Period
from model.queries.records import read_rivals
from model.roster import Roster
from model.storage.session import Session
from tui.locales.words import t
from tui.panes import requests
from tui.panes.period import PeriodPane
from tui.views.figures import none_yet
from tui.views.periods import titled
from tui.views.records import rival_columns, rival_row, versus_lines, versus_text
from tui.views.table import Row
from tui.views.text import NOTHING, paragraph
from tui.widgets.document import Caption
from tui.widgets.key_bar import KeyBar
from tui.widgets.offers import offer
from tui.widgets.row_list import RowList

_BAR = [offer("p", "period", "do.period"), offer("c", "share", "do.copy")]


class RivalsPane(PeriodPane):
    BINDINGS = [
        offer("enter", "open", "do.player", footer=True),
        *_BAR,
    ]
    HELP = "rivals.how"

    def __init__(self, name: str, period: Period) -> None:
        super().__init__()
        self._player_name, self.period, self._roster = name, period, Roster()
        self._rivals: list[Rivalry] = []
        self._list = self.main = RowList(rival_columns, self._rows, above=self._when_empty)
        self._detail = Caption(self._in_words, id="versus")
        self._bar = KeyBar(self, _BAR)

    @property
    def heading(self) -> str:
        return titled(t("rivals.title", name=self._player_name), self.period)

    def compose(self) -> ComposeResult:
        yield Vertical(self._list.add_class("panel"), self._detail, self._bar)

    def load(self, session: Session) -> None:
        self._roster, self._player = session.roster, session.roster.named(self._player_name).id
        self._rivals = read_rivals(session, self._player, self.period)

    def _rows(self, first: int, count: int) -> list[Row]:
        return [rival_row(rivalry, self._roster) for rivalry in self._rivals[first : first + count]]

    def _when_empty(self) -> RenderableType:
        return none_yet("board.none") if self.ready and not self._rivals else NOTHING

    @property
    def _selected(self) -> Rivalry:
        return self._rivals[self._list.cursor]

    def _in_words(self) -> RenderableType:
        if not self._rivals:
            return NOTHING
        return paragraph("\n".join(versus_lines(self._player, self._selected, self._roster)))

    def show(self) -> None:
        self._list.show(len(self._rivals))
        self._detail.redraw()
        self._bar.redraw()

    def on_row_list_moved(self) -> None:
        self._detail.redraw()

    def on_row_list_tapped(self, tap: RowList.Tapped) -> None:
        if tap.again:
            self.action_open()

    def offered(self, action: str) -> bool:
        return action == "period" or bool(self._rivals)

    def action_open(self) -> None:
        self.post_message(requests.OpenPlayer(self._roster[self._selected.rival].name, self.period))

    def action_share(self) -> None:
        self.post_message(
            requests.Share(versus_text(self._player, self._selected, self._roster, self.period))
        )
