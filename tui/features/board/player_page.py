"""This module holds a player's page, which shows their standing and every game that they played."""

from functools import partial

from rich.console import Group, RenderableType
from textual.app import ComposeResult
from textual.content import Content

from model.queries.board import Profile, read_board, read_profiles
from model.queries.games import games_of
from model.queries.money import read_account
from model.queries.periods import ALL_TIME, Period
from model.queries.trend import read_trend
from model.storage.session import Session
from tui import startup
from tui.common import navigation
from tui.common.base_app import TALL
from tui.common.period_pane import PERIOD_KEY, PeriodPane
from tui.common.screens.pages import PaneScreen
from tui.common.views.periods import titled
from tui.common.views.table import Row
from tui.common.views.text import BLANK, NOTHING, span
from tui.common.widgets.row_list import RowList
from tui.common.widgets.shortcuts import menu_item, shortcut
from tui.common.words import t
from tui.features.board.player_card import PlayerCard
from tui.features.board.rivals_page import RivalsPane
from tui.features.board.views.bars import BY, bars_view
from tui.features.board.views.player import (
    history_columns,
    history_row,
    latest_result,
    player_chart,
    player_title,
    player_view,
)

_CHART_HEIGHT = {True: 9, False: 8}  # The key is True for a tall window.
_CHARTS = (*BY, "total")


class PlayerPane(PeriodPane):
    BINDINGS = [
        shortcut("enter", "explain", "do.explain", footer=True, short="bar.explain"),
        shortcut("g", "other_chart", "do.other_chart", footer=True, short="bar.other_chart"),
        PERIOD_KEY,
    ]
    MENU = [
        menu_item("statement", "do.statement"),
        menu_item("rivals", "do.rivals"),
    ]

    def __init__(self, name: str, period: Period) -> None:
        super().__init__()
        self._player_name, self.period, self._chart = name, period, _CHARTS[0]
        self._profile: Profile | None = None
        # This dict maps each game's id to the player's total after that game, newest first.
        self._totals: dict[int, int] = {}
        self._list = self.main = RowList(history_columns, self._rows, above=self._summary)
        self._card = PlayerCard()

    @property
    def heading(self) -> str:
        title = player_title(self._profile) if self._profile else ""
        return title if self.period == ALL_TIME else titled(title, self.period)

    def compose(self) -> ComposeResult:
        yield self._list.add_class("panel", "column")
        yield self._card

    def load(self, session: Session) -> None:
        startup.import_meanwhile("plotext")
        self._player_id = session.roster.named(self._player_name).id
        self._profile = read_profiles(session, read_board(session, self.period))[self._player_id]
        self._trend = read_trend(session, [self._player_id], self.period)
        self._account, self._roster = read_account(session), session.roster
        self._latest = games_of(session, self._player_id, limit=1, period=self.period)
        totals = reversed(self._trend.totals[self._player_id])
        self._totals = {self._trend.games[place][0]: total for place, total in totals}

    def _rows(self, first: int, count: int) -> list[Row]:
        read = partial(games_of, player=self._player_id, limit=count, offset=first, period=self.period)
        games = self.app.read(read) or []
        # If someone has saved since this pane was loaded, the games may not match `_totals`. Show no rows
        # until the pane reloads.
        if [game.id for game in games] != list(self._totals)[first : first + count]:
            return []
        return [history_row(game, self._player_id, self._totals[game.id]) for game in games]

    def _summary(self) -> RenderableType:
        if not self._profile:
            return NOTHING
        figures = NOTHING if self.wide else player_view(self._profile, self._account, self._roster)
        if not self._totals:
            return Group(
                figures,
                BLANK,
                span(t("player.no_games" if self.period == ALL_TIME else "board.none"), "muted"),
            )
        height = _CHART_HEIGHT[self.app.size.height >= TALL]
        figures = Group(latest_result(self._latest[0], self._player_id), figures)
        if self._chart in BY:
            return Group(figures, bars_view(self._trend, self._player_id, self._chart, height))
        return Group(
            figures,
            span(t("trend.net"), "muted"),
            player_chart(self._profile, self._trend, height, self.period),
        )

    def show(self) -> None:
        self._list.border_title = Content(t("player.games") if self.wide else "")
        self._list.show(len(self._totals))
        self._card.show(self._profile if self.wide else None, self.period)

    def on_resize(self) -> None:
        if self._card.display != self._card.showing:
            self.show()

    def on_row_list_tapped(self) -> None:
        self.action_explain()

    def is_available(self, action: str) -> bool:
        return action == "period" or bool(self._account if action == "statement" else self._totals)

    def action_rivals(self) -> None:
        self.app.push_screen(PaneScreen(RivalsPane(self._roster[self._player_id].name, self.period)))

    def action_other_chart(self) -> None:
        """Switch to the player's next chart: results by game, results by month, or the running total.

        If the chart is scrolled out of sight, as on a phone, scroll to it without switching.
        """
        if self._list.above_in_sight:
            self._chart = _CHARTS[(_CHARTS.index(self._chart) + 1) % len(_CHARTS)]
            self._list.redraw()
        self._list.show_above()

    def action_statement(self) -> None:
        self.post_message(navigation.OpenStatement(self._player_name))

    def action_explain(self) -> None:
        self.post_message(navigation.ExplainTax(list(self._totals)[self._list.cursor], self._player_id))
