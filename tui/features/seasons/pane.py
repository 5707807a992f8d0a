"""This module holds the page that lists the seasons, newest first."""

from functools import partial

from rich.console import Group, RenderableType
from textual.app import ComposeResult

from engine.records import Record
from model.planners.seasons import plan_season_removal, plan_season_rename
from model.queries.board import Board, read_board
from model.queries.games import count_games
from model.queries.periods import Period, season_periods
from model.queries.records import read_records
from model.roster import Roster
from model.storage.session import Session
from tui.common import settings
from tui.common.pane import Pane
from tui.common.screens.dialogs import Note
from tui.common.screens.forms import Prompt
from tui.common.screens.pages import ChatScreen
from tui.common.screens.preview import Preview
from tui.common.views.table import Row
from tui.common.views.text import BLANK, NOTHING, paragraph, span, tappable, wrapped
from tui.common.widgets.row_list import RowList
from tui.common.widgets.shortcuts import menu_item, shortcut, writes
from tui.common.words import t
from tui.features.seasons.forms import SeasonForm
from tui.features.seasons.views import SeasonChangeView, season_columns, season_row, season_text, season_view


class SeasonsPane(Pane):
    BINDINGS = [
        shortcut("enter", "open", "do.standings", footer=True),
        shortcut("a", "add", "do.start_season", footer=True, short="bar.start_season"),
        shortcut("c", "copy", "do.copy_season", footer=True, short="do.copy"),
        shortcut("e", "edit", "do.rename", footer=True),
        shortcut("d", "delete", "do.remove_season", footer=True, short="do.delete"),
    ]
    MENU = [menu_item("opens_on", "do.opens_on")]

    def __init__(self) -> None:
        super().__init__()
        self._seasons: list[tuple[Period, int]] = []  # Each season is paired with its number of games.
        self._list = self.main = RowList(season_columns, self._rows, above=self._about)

    @property
    def heading(self) -> str:
        return t("seasons.title")

    def compose(self) -> ComposeResult:
        yield self._list.add_class("panel")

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
        return wrapped(tappable(span(mark + t("do.opens_on")), "pane.opens_on"), hang=4)

    def show(self) -> None:
        self._list.show(len(self._seasons))

    def on_row_list_tapped(self, tap: RowList.Tapped) -> None:
        if tap.again:
            self.action_open()

    def is_available(self, action: str) -> bool:
        if action == "opens_on" and not self.app.remembers:
            return False
        return action == "add" or bool(self._seasons)

    @property
    def _selected(self) -> Period:
        return self._seasons[self._list.cursor][0]

    def _summary(self) -> tuple[Board, dict[str, Record], Roster]:
        with self.app.ledger.reading() as session:
            return read_board(session, self._selected), read_records(session, self._selected), session.roster

    def action_open(self) -> None:
        summary = self._summary()
        view, text = partial(season_view, *summary), partial(season_text, *summary)
        self.app.push_screen(Note[None]("do.standings", view, for_chat=text))

    def action_copy(self) -> None:
        ChatScreen(season_text(*self._summary())).open()

    def action_opens_on(self) -> None:
        """Toggle whether the app starts with the current season's leaderboard or with the all-time one."""
        self.app.remember("opens", "all" if settings.recall("opens") == "season" else "season")
        self._list.redraw()

    @writes
    def action_add(self) -> None:
        self.app.open_form(SeasonForm)

    @writes
    def action_edit(self) -> None:
        old = self._selected.name
        self.app.push_screen(
            Prompt(
                t("action.season_rename"),
                "column.name",
                answer=lambda new: partial(plan_season_rename, old=old, new=new),
                text=old,
                view=SeasonChangeView,
            )
        )

    @writes
    def action_delete(self) -> None:
        Preview(partial(plan_season_removal, name=self._selected.name), SeasonChangeView).open()
