"""These dialogs let the user choose the period that a screen covers."""

from calendar import monthrange
from collections.abc import Callable, Sequence
from datetime import date

from rich.console import RenderableType
from textual.widgets import OptionList

from engine.amounts import read_count
from model.queries.periods import ALL_TIME, Period, months_played, season_periods, typed_period
from tui.common.base_app import BaseApp
from tui.common.screens.dialogs import Menu
from tui.common.screens.forms import FormDialog, label, submit_key
from tui.common.views.periods import period_name
from tui.common.views.text import paragraph, span
from tui.common.widgets.fields import Field
from tui.common.words import t

_RECENT = [Period(games=5), Period(games=10)]


class LastGames(FormDialog[Period]):
    """This dialog asks for a number N, so that a screen can be limited to the last N games."""

    BINDINGS = [submit_key("do.continue")]
    HEADING = "period.ask"

    def __init__(self) -> None:
        self._count = Field()
        super().__init__([(label("column.games"), self._count)])

    def action_submit(self) -> None:
        self.close(Period(games=read_count(self._count.value, 1)))


class DateRange(FormDialog[Period]):
    BINDINGS = [submit_key("do.continue")]
    HEADING = "period.range"

    def __init__(self, current: Period) -> None:
        self._first, self._last = (Field(str(day or ""), "period.open_end") for day in current[:2])
        super().__init__([(label("period.first"), self._first), (label("period.last_day"), self._last)])

    def result(self) -> RenderableType:
        return paragraph(t("period.how"), "muted")

    def action_submit(self) -> None:
        if self._first.has_focus:
            self.form.go_to(self._last)
        else:
            self.close(typed_period(self._first.value, self._last.value))


class PeriodMenu(Menu[Period]):
    def __init__(self, seasons: Sequence[Period], months: Sequence[str], current: Period) -> None:
        """Set up a menu of the periods that a screen can cover, with the cursor on `current`.

        It offers all time, the `seasons`, the last few games, a date range, and each year and month that has
        games. `months` lists those months, in the form `2026-03`.
        """
        played = [(int(month[:4]), int(month[5:])) for month in months]
        dated = [Period(date(year, 1, 1), date(year, 12, 31)) for year in dict(played)]
        dated += [Period(date(y, m, 1), date(y, m, monthrange(y, m)[1])) for y, m in played]
        first = [ALL_TIME, *reversed(seasons), *_RECENT]
        choices = [(span(period_name(period)), period) for period in (*first, *dated)]
        first_form_index = len(first)
        choices[first_form_index:first_form_index] = [
            (span(t(key)), current) for key in (LastGames.HEADING, DateRange.HEADING)
        ]
        self._forms_by_index: dict[int, Callable[[], FormDialog[Period]]] = {
            first_form_index: LastGames,
            first_form_index + 1: lambda: DateRange(current),
        }
        listed = [
            place
            for place, (_, choice) in enumerate(choices)
            if choice == current and place not in self._forms_by_index
        ]
        super().__init__(
            t("do.period"), choices, start=listed[0] if listed else first_form_index + (not current.games)
        )

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if ask := self._forms_by_index.get(event.option_index):
            event.prevent_default()
            self.app.push_screen(ask(), self._answered)

    def _answered(self, period: Period | None) -> None:
        if period is not None:
            self.close(period)


def choose_period(app: BaseApp, current: Period, chosen: Callable[[Period], object]) -> None:
    """Ask the user to pick a period, such as a season or a month, and pass their pick to `chosen`.

    The menu opens with the cursor on `current`.
    """

    def answer(period: Period | None) -> None:
        if period is not None:
            chosen(period)

    app.open_form(
        lambda session: PeriodMenu(season_periods(session), months_played(session), current), answer
    )
