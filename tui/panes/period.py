"""A pane that shows some period's games."""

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
