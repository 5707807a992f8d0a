"""Trying the house rules on a figure, and replacing them."""

from datetime import date
from functools import partial

from rich.console import Group, RenderableType

from engine.amounts import read_amount
from engine.errors import Refused, at
from engine.rules import Rules
from model import clock
from model.planners.rules import plan_rules
from tui.locales.words import t
from tui.screens.forms import FormDialog, label, submit_key
from tui.views.figures import remarks
from tui.views.settings import examples_change, setting_name, what_if_view
from tui.views.text import BLANK, NOTHING, paragraph
from tui.widgets.fields import Choice, Field

_LABELS = 24  # the columns that a field cannot use; a longer value is also written out in full


class WhatIf(FormDialog[None]):
    HEADING = "do.what_if"

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._gross, self._history, self._exempt = Field("500"), Field("0"), Choice(("no", "yes"))
        super().__init__(
            [
                (label("column.gross"), self._gross),
                (label("column.history"), self._history),
                (label("column.exempt"), self._exempt),
            ]
        )

    def result(self) -> RenderableType:
        gross, history = (
            read_amount(f.value.strip().rstrip("+-") or "0") for f in (self._gross, self._history)
        )
        return what_if_view(self._rules, gross, history, exempt=self._exempt.value == "yes")


class RulesForm(FormDialog[None]):
    BINDINGS = [submit_key("do.preview")]
    HEADING = "action.rules"

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._fields = {key: Field(value) for key, value in rules.settings.items()}
        self._starts = Field(hint="rules.always")
        rows = [(partial(setting_name, key), field) for key, field in self._fields.items()]
        super().__init__([*rows, (label("rules.starts"), self._starts)])

    def _changes(self) -> dict[str, str]:
        return {
            key: field.value
            for key, field in self._fields.items()
            if field.value != self._rules.settings[key]
        }

    def _first_day(self) -> date | None:
        with at(t("rules.starts")):
            return clock.typed_day(self._starts.value) if self._starts.value.strip() else None

    def result(self) -> RenderableType:
        key, field = [*self._fields.items(), ("starts", self._starts)][self.form.index]
        about = paragraph(t(f"about.{key}"), "head")
        whole = paragraph(field.value) if len(field.value) > self.app.size.width - _LABELS else NOTHING
        try:
            examples = examples_change(self._rules, Rules({**self._rules.settings, **self._changes()}))
        except Refused as error:
            examples = remarks(error.findings, "warn")
        return Group(whole, about, examples, BLANK, paragraph(t("house.names"), "muted"))

    def action_submit(self) -> None:
        self.propose(partial(plan_rules, changes=self._changes(), starts=self._first_day()))
