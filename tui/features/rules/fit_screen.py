"""This module holds the screen that searches for tax formulas that reproduce the taxes in saved games.

The user can then adopt the formulas found as the house rules.
"""

from collections.abc import Callable
from functools import partial

from textual.binding import Binding

from engine.errors import finding
from engine.fitting.fit import MOST_CANDIDATES
from model.planners.fit import FitReport, fit_period, plan_adoption
from model.queries.periods import ALL_TIME, Period
from tui.common.screens.dialogs import Note
from tui.common.screens.periods import choose_period
from tui.common.views.periods import period_name
from tui.common.widgets.document import Document
from tui.common.widgets.shortcuts import shortcut, writes
from tui.common.words import t
from tui.features.rules.forms import RulesForm
from tui.features.rules.trial_screen import RulesPreview
from tui.features.rules.views.fit import fit_view


class FitScreen(Note[None]):
    BINDINGS = [
        shortcut("enter", "adopt(1)", "do.adopt", footer=True),
        shortcut("e", "edit", "do.edit_fit", footer=True),
        shortcut("p", "period", "do.period", footer=True),
        *(Binding(str(number), f"adopt({number})") for number in range(1, MOST_CANDIDATES + 1)),
    ]
    _fitted: FitReport

    def __init__(self) -> None:
        super().__init__("fit.title", lambda: fit_view(self._fitted, "key"))

    def open(self) -> None:
        """Search for formulas that reproduce the taxes in saved games, then show the results."""
        self._search(ALL_TIME, then=lambda: self.app.push_screen(self))

    def _search(self, period: Period, then: Callable[[], object]) -> None:
        def show(fitted: FitReport) -> None:
            self._fitted = fitted
            then()

        search = partial(fit_period, self.app.ledger, period, partial(self.app.progress, "fitting"))
        self.app.work(search, show, doing=finding("busy.review"))

    def heading(self) -> str:
        period = self._fitted.period
        return t("fit.title") + (f" · {period_name(period)}" if period != ALL_TIME else "")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        fit = self._fitted.fit
        if action == "adopt":
            return fit.usable and parameters[0] in range(len(fit.candidates) + 1)
        if action == "edit":
            return bool(fit.candidates) and fit.verdict != "own"
        return super().check_action(action, parameters)

    def _rewrite(self) -> None:
        document = self.query_one(Document)
        document.scroll_line(0)
        document.redraw()
        self.retitle()
        self.refresh_bindings()

    def action_period(self) -> None:
        choose_period(self.app, self._fitted.period, partial(self._search, then=self._rewrite))

    @writes
    def action_adopt(self, number: int) -> None:
        RulesPreview(partial(plan_adoption, fitted=self._fitted, number=number)).open(
            lambda change: self.close()
        )

    @writes
    def action_edit(self) -> None:
        self.app.open_form(partial(RulesForm, draft=self._fitted.fit.candidates[0].settings))
