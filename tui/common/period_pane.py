"""These base classes are for panes that show the games of a chosen period."""

from model.queries.periods import ALL_TIME, Period, refresh_period
from model.storage.session import Session
from tui.common.pane import Pane
from tui.common.widgets.shortcuts import shortcut

PERIOD_KEY = shortcut("p", "period", "do.period", footer=True)


class PeriodPane(Pane):
    period: Period = ALL_TIME

    def prepare(self, session: Session) -> None:
        self.period = refresh_period(session, self.period)

    def action_period(self) -> None:
        from tui.common.screens.periods import choose_period

        choose_period(self.app, self.period, self.show_period)

    def show_period(self, period: Period) -> None:
        self.period = period
        self.reload()


class PeriodTab(PeriodPane):
    """This is the base class of the leaderboard, games and trend tabs, which show the same range of games.

    Choosing a period, such as a season or a month, on one of these tabs sets it for the others too.
    """

    def prepare(self, session: Session) -> None:
        super().prepare(session)
        self.app.period = self.period

    def follow_ledger(self) -> None:
        if self.period == self.app.period:
            super().follow_ledger()
        else:
            self.show_period(self.app.period)
