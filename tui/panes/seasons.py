"""The seasons, newest first."""

from functools import partial

from rich.console import Group, RenderableType
from textual.app import ComposeResult
from textual.containers import Vertical

from engine.records import Record
from model.planners.seasons import plan_season_removal, plan_season_rename
from model.queries.board import Board, read_board
from model.queries.games import count_games
from model.queries.periods import Period, season_periods
from model.queries.records import read_records
from model.roster import Roster
from model.storage.session import Session
from tui import settings
from tui.locales.words import t
from tui.panes import requests
from tui.panes.pane import Pane
from tui.views.seasons import season_columns, season_row, season_text, season_view
from tui.views.table import Row
from tui.views.text import BLANK, NOTHING, paragraph, span, tappable, wrapped
from tui.widgets.key_bar import KeyBar
from tui.widgets.offers import offer, writes
from tui.widgets.row_list import RowList

_BAR = [
    offer("a", "start_season", "do.start_season"),
    offer("c", "share", "do.copy_season"),
    offer("r", "rename", "do.rename"),
    offer("d", "remove", "do.remove_season"),
]


class SeasonsPane(Pane):
    BINDINGS = [
        offer("enter", "open", "do.standings", footer=True),
        *_BAR,
        offer("o", "opens_on", "do.opens_on"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._seasons: list[tuple[Period, int]] = []  # each with its number of games
        self._list = self.main = RowList(season_columns, self._rows, above=self._about)
        self._bar = KeyBar(self, _BAR)

    @property
    def heading(self) -> str:
        return t("seasons.title")

    def compose(self) -> ComposeResult:
        yield Vertical(self._list.add_class("panel"), self._bar)

    def load(self, session: Session) -> None:
        self._seasons = [(each, count_games(session, period=each)) for each in season_periods(session)[::-1]]

    def _rows(self, first: int, count: int) -> list[Row]:
        return [season_row(*each) for each in self._seasons[first : first + count]]

    def _about(self) -> RenderableType:
        if not self._seasons:
            return Group(BLANK, paragraph(t("season.about"), "muted"))
        if not self.app.remembers:
            return NOTHING
        mark = "[x] " if settings.recall("opens") == "season" else "[ ] "
        return wrapped(tappable(span("o ", "key") + span(mark + t("do.opens_on")), "pane.opens_on"), hang=6)

    def show(self) -> None:
        self._list.show(len(self._seasons))
        self._bar.redraw()

    def on_row_list_tapped(self, tap: RowList.Tapped) -> None:
        if tap.again:
            self.action_open()

    def offered(self, action: str) -> bool:
        if action == "opens_on" and not self.app.remembers:
            return False
        return action == "start_season" or bool(self._seasons)

    @property
    def _selected(self) -> Period:
        return self._seasons[self._list.cursor][0]

    def _summary(self) -> tuple[Board, dict[str, Record], Roster]:
        with self.app.ledger.reading() as session:
            return read_board(session, self._selected), read_records(session, self._selected), session.roster

    def action_open(self) -> None:
        summary = self._summary()
        view, text = partial(season_view, *summary), partial(season_text, *summary)
        self.post_message(requests.ShowNote("do.standings", view, for_chat=text))

    def action_share(self) -> None:
        self.post_message(requests.Share(season_text(*self._summary())))

    def action_opens_on(self) -> None:
        self.app.remember("opens", "all" if settings.recall("opens") == "season" else "season")
        self._list.redraw()

    @writes
    def action_start_season(self) -> None:
        self.post_message(requests.StartSeason())

    @writes
    def action_rename(self) -> None:
        old = self._selected.name
        self.post_message(
            requests.Ask(
                t("action.season_rename"),
                "column.name",
                answer=lambda new: partial(plan_season_rename, old=old, new=new),
                text=old,
            )
        )

    @writes
    def action_remove(self) -> None:
        self.post_message(requests.Propose(partial(plan_season_removal, name=self._selected.name)))
