"""Trying the house rules on a figure, and replacing them."""

from datetime import date
from functools import partial

from engine.amounts import read_amount
from engine.errors import at
from engine.rules import DEFAULTS, Rules
from model import clock
from model.planners.rules import plan_rules
from tui.screens.form import Form, Input
from tui.screens.preview import Preview
from tui.shell.desk import Desk
from tui.text import Line, paragraph
from tui.views.house_rules import examples_change, what_if_view
from tui.words import t


class WhatIf(Form):
    heading = "do.what_if"

    def __init__(self, desk: Desk, rules: Rules) -> None:
        inputs = [
            Input("column.gross", "500"),
            Input("column.history", "0"),
            Input("column.exempt", "no", ("no", "yes")),
        ]
        super().__init__(desk, inputs)
        self._rules = rules

    def result(self, width: int) -> list[Line]:
        gross, history = (read_amount(input.text.strip().rstrip("+-") or "0") for input in self.inputs[:2])
        return what_if_view(self._rules, gross, history, self.inputs[2].text == "yes", width)


class RulesForm(Form):
    heading, submit_label = "action.rules", "do.preview"

    def __init__(self, desk: Desk, rules: Rules) -> None:
        inputs = [Input(key, value, literal=True) for key, value in rules.settings.items()]
        super().__init__(desk, [*inputs, Input("rules.starts", hint="rules.always")])
        self._rules = rules

    def _changes(self) -> dict[str, str]:
        return {i.label: i.text for i in self.inputs[:-1] if i.text != self._rules.settings[i.label]}

    def _starts(self) -> date | None:
        with at(t("rules.starts")):
            return clock.typed_day(self.inputs[-1].text) if self.inputs[-1].text.strip() else None

    def about(self) -> str:
        key = self.inputs[self.index].label
        return t(f"about.{key}" if key in DEFAULTS else "about.starts")

    def result(self, width: int) -> list[Line]:
        rules = Rules({**self._rules.settings, **self._changes()})
        return [*examples_change(self._rules, rules, width), *paragraph(t("house.names"), width, "dim")]

    def submit(self) -> None:
        Preview(self.desk, partial(plan_rules, changes=self._changes(), starts=self._starts())).plan()
