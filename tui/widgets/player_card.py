"""A player's figures and curve, beside a list."""

from contextlib import suppress
from importlib import import_module

from rich.console import Group, RenderableType
from textual import work
from textual.content import Content

from engine.errors import LedgerError
from model.queries.board import Profile
from model.queries.trend import Trend, read_trend
from tui.host import Host
from tui.locales.words import t
from tui.views.player import player_chart, player_title, player_view
from tui.views.text import BLANK, NOTHING
from tui.widgets.document import Aside

_CHART_HEIGHTS = 8, 24


class PlayerCard(Aside):
    def __init__(self) -> None:
        super().__init__(self.view, classes="panel side")
        self._profile: Profile | None = None
        self._trend: Trend | None = None

    @property
    def showing(self) -> bool:
        return self._profile is not None

    def show(self, profile: Profile | None) -> None:
        if profile != self._profile:
            self._profile, self._trend = profile, None
            if profile and profile.tally.games:
                self._read_curve(self.app, profile)
            self.redraw()

    @work(thread=True, exclusive=True)
    def _read_curve(self, app: Host, profile: Profile) -> None:
        """Off the UI thread, like loading plotext, so that moving down the list never waits for a curve."""
        import_module("plotext")
        with suppress(LedgerError), app.ledger.reading() as session:  # the app's own poll reports trouble
            if session.roster.get(profile.player.id):
                app.call_later(self._show_curve, profile, read_trend(session, [profile.player.id]))

    def _show_curve(self, profile: Profile, trend: Trend) -> None:
        if profile == self._profile and trend.games and self.is_attached:
            self._trend = trend
            self.redraw()

    def view(self) -> RenderableType:
        if not self._profile:
            return NOTHING
        least, most = _CHART_HEIGHTS
        height = max(min(self.app.size.height - 15, most), least)
        curve = player_chart(self._profile, self._trend, height) if self._trend else NOTHING
        return Group(player_view(self._profile), BLANK, curve)

    def redraw(self) -> None:
        self.border_title = Content(
            f"{player_title(self._profile)} · {t('period.all')}" if self._profile else ""
        )
        super().redraw()
