"""Panes that show some period's games."""

from model.queries.periods import ALL_TIME, Period, as_it_stands
from model.storage.session import Session
from tui.panes import requests
from tui.panes.pane import Pane
from tui.widgets.offers import offer

PERIOD_KEY = offer("p", "period", "do.period", footer=True)


class PeriodPane(Pane):
    period: Period = ALL_TIME

    def prepare(self, session: Session) -> None:
        self.period = as_it_stands(session, self.period)

    def action_period(self) -> None:
        self.post_message(requests.ChoosePeriod(self.period, self.show_period))

    def show_period(self, period: Period) -> None:
        self.period = period
        self.reload()


class PeriodTab(PeriodPane):
    """The leaderboard, the game list and the trend keep one period between them."""

    def prepare(self, session: Session) -> None:
        super().prepare(session)
        self.app.period = self.period

    def freshen(self) -> None:
        if self.period == self.app.period:
            super().freshen()
        else:
            self.show_period(self.app.period)
