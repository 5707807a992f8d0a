"""This module holds the side panel that shows the selected player's statistics and running total."""

from contextlib import suppress
from importlib import import_module

from rich.console import Group, RenderableType
from textual import work
from textual.content import Content

from engine.errors import LedgerError
from engine.money import Account
from model.queries.board import Profile
from model.queries.periods import ALL_TIME, Period
from model.queries.trend import Trend, read_trend
from model.roster import Roster
from model.storage.session import State
from tui.common.base_app import BaseApp
from tui.common.views.periods import titled
from tui.common.views.text import BLANK, NOTHING
from tui.common.widgets.document import Panel
from tui.features.board.views.player import player_chart, player_title, player_view

_CHART_HEIGHTS = 8, 24


class PlayerCard(Panel):
    def __init__(self) -> None:
        super().__init__(self.view, classes="panel side")
        self._profile: Profile | None = None
        self._period = ALL_TIME
        self._state: State | None = None
        self._trend: Trend | None = None
        self._account: Account | None = None
        self._roster = Roster()

    @property
    def showing(self) -> bool:
        return self._profile is not None

    def show(self, profile: Profile | None, period: Period = ALL_TIME) -> None:
        """Show a player's statistics and chart in the panel, or empty the panel if `profile` is None.

        `profile` holds the statistics, and must have been read for the same `period`.
        """
        if (profile, period, self.app.state) == (self._profile, self._period, self._state):
            return
        if (profile, period) != (self._profile, self._period):
            self._trend = None
        self._profile, self._period, self._state = profile, period, self.app.state
        if profile:
            self._read_trend_and_account(self.app, profile, period)
        self.redraw()

    @work(thread=True, exclusive=True)
    def _read_trend_and_account(self, app: BaseApp, profile: Profile, period: Period) -> None:
        """Read the player's running totals and the group's debts, then redraw the panel with them.

        This runs in a worker thread, so that moving down the list of players never waits for a chart. The
        thread also imports plotext, the charting library, which is slow to load.
        """
        from model.queries.money import read_account

        import_module("plotext")
        # Errors are ignored here, because the app's own poll reports any trouble with the ledger.
        with suppress(LedgerError), app.ledger.reading() as session:
            if session.roster.get(profile.player.id):
                trend, account = read_trend(session, [profile.player.id], period), read_account(session)
                app.call_later(self._show_trend_and_account, profile, trend, account, session.roster)

    def _show_trend_and_account(
        self, profile: Profile, trend: Trend, account: Account | None, roster: Roster
    ) -> None:
        if profile == self._profile and self.is_attached:
            self._trend = trend if trend.games and profile.tally.games else None
            self._account, self._roster = account, roster
            self.redraw()

    def view(self) -> RenderableType:
        if not self._profile:
            return NOTHING
        least, most = _CHART_HEIGHTS
        height = max(min(self.app.size.height - 15, most), least)
        curve = player_chart(self._profile, self._trend, height, self._period) if self._trend else NOTHING
        return Group(player_view(self._profile, self._account, self._roster), BLANK, curve)

    def redraw(self) -> None:
        self.border_title = Content(
            titled(player_title(self._profile), self._period) if self._profile else ""
        )
        super().redraw()
