"""This module holds three forms: a tax calculator, the house rules' editor, and a trial of new rules.

A trial shows what proposed rules would have done to past games, and saves nothing.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import date
from functools import partial

from rich.console import Group, RenderableType

from engine.amounts import read_amount
from engine.errors import Refused, at, refuse
from engine.fitting.evidence import recalculated_taxes
from engine.limits import MIN_PLAYERS
from engine.rules import FORMULAS, Rules
from engine.vetting import likely_slips
from model import clock
from model.planners.rules import plan_rules
from model.queries.evidence import evidence_of
from model.queries.periods import Period
from model.queries.tonight import EXAMPLE_AMOUNT, likely_players, read_outlook
from model.queries.trial import try_settings
from model.storage.session import START, Session
from tui.common.base_app import TALL
from tui.common.screens.forms import FormDialog, label, submit_key
from tui.common.screens.names import choose_player
from tui.common.views.figures import remarks, warnings
from tui.common.views.text import BLANK, NOTHING, paragraph
from tui.common.widgets.fields import Choice, Field
from tui.common.words import t
from tui.features.rules.trial_screen import RulesPreview, open_trial
from tui.features.rules.views.formula_words import formula_words, setting_text
from tui.features.rules.views.settings import examples_change, setting_name, what_if_view
from tui.features.rules.views.tax_chart import tax_chart

# The label and the frame take this many columns. A value too long for the rest is repeated in full below.
_LABEL_WIDTH = 24
_LATEST_GAMES = 120  # The taxes of this many of the latest games are recalculated on every key.
_CHART_ROWS, _SHORT_CHART_ROWS = 7, 4


class WhatIf(FormDialog[None]):
    """This form is a tax calculator: the user types a win or loss and a player's all-time total so far.

    It shows the tax or subsidy that the house rules would give.
    """

    BINDINGS = [submit_key("do.from_player")]
    HEADING = "do.what_if"

    def __init__(self, rules: Rules) -> None:
        self._rules, self._player = rules, ""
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

    def heading(self) -> str:
        return super().heading() + (f" · {self._player}" if self._player else "")

    def on_form_changed(self) -> None:
        if self._player and self.focused is not self._gross:
            self._player = ""  # The figures are no longer that player's.
            self.retitle()

    def action_submit(self) -> None:
        choose_player(self.app, "column.player", self._start_from)

    def _start_from(self, name: str) -> None:
        """Fill in the tax calculator with a real player's details.

        These are the player's all-time total, and whether they would be exempt from tax tonight.
        """
        with self.app.ledger.reading() as session:
            player = session.roster.named(name).id
            outlook = read_outlook(session, list(dict.fromkeys([player, *likely_players(session)])))
        forecast = outlook.forecasts(EXAMPLE_AMOUNT)[0]
        self._history.reset(str(forecast.history))
        self._exempt.reset("yes" if forecast.exempt and len(outlook.histories) >= MIN_PLAYERS else "no")
        self._player = name
        self.retitle()
        self.form.go_to(self._gross)
        self.form.result.redraw()


class RulesForm(FormDialog[None]):
    BINDINGS = [submit_key("do.preview")]
    HEADING = "action.rules"
    DEFAULT_CLASSES = "-large"

    def __init__(self, session: Session, draft: Mapping[str, str]) -> None:
        self._rules = session.rules.on(clock.today())
        self._evidence = evidence_of(session, Period(games=_LATEST_GAMES))
        self._covers_all_games = len(session.ids_since(START, limit=_LATEST_GAMES + 1)) <= _LATEST_GAMES
        self._unchanged = {key: setting_text(key, value) for key, value in self._rules.settings.items()}
        typed = self._unchanged | {key: setting_text(key, value) for key, value in draft.items()}
        self._fields = {key: Field(value) for key, value in typed.items()}
        self._starts = Field(hint="rules.always")
        rows = [(partial(setting_name, key), field) for key, field in self._fields.items()]
        super().__init__([*rows, (label("rules.starts"), self._starts)])

    def _changes(self) -> dict[str, str]:
        return {
            key: field.value for key, field in self._fields.items() if field.value != self._unchanged[key]
        }

    def _first_day(self) -> date | None:
        with at(t("rules.starts")):
            return clock.typed_day(self._starts.value) if self._starts.value.strip() else None

    def _effect(self, key: str) -> Iterator[RenderableType]:
        """Yield a preview of the house rules as they are now typed in the form.

        The preview shows how many recorded taxes the rules reproduce, any warnings, a chart and examples.
        `key` names the setting being edited, which decides whether the chart shows taxes or subsidies.
        """
        rules, evidence = self._rules.with_settings(self._changes()), self._evidence
        with suppress(Refused):  # The date may be only half typed.
            if first := self._first_day():
                evidence = [each for each in evidence if each.day >= first]
        matched = [
            due == each.tax
            for due, each in zip(recalculated_taxes(evidence, self._changes()), evidence, strict=True)
        ]
        if matched:
            count = t(
                "rules.gives" if self._covers_all_games else "rules.gives_latest",
                matches=sum(matched),
                total=len(matched),
                games=_LATEST_GAMES,
            )
            yield paragraph(count, "ok" if all(matched) else "strong")
        yield warnings(likely_slips(rules))
        if key in FORMULAS and self.app.size.height >= TALL:
            yield from map(paragraph, formula_words(rules, key))
        rows = _CHART_ROWS if self.app.size.height >= TALL else _SHORT_CHART_ROWS
        chart = tax_chart(rules, evidence, matched, rows, losses=key.startswith("subsidy"))
        yield from (chart, examples_change(self._rules, rules))

    def result(self) -> RenderableType:
        key, field = [*self._fields.items(), ("starts", self._starts)][self.form.index]
        about = paragraph(t(f"about.{key}"), "head")
        whole = paragraph(field.value) if len(field.value) > self.app.size.width - _LABEL_WIDTH else NOTHING
        try:
            effect = Group(*self._effect(key))
        except Refused as error:
            effect = remarks(error.findings, "warn")
        return Group(
            whole,
            about,
            effect,
            BLANK,
            paragraph(t("house.names"), "muted"),
            paragraph(t("house.language"), "muted"),
        )

    def action_submit(self) -> None:
        self._preview()

    def _preview(self) -> None:
        planner = partial(plan_rules, changes=self._changes(), starts=self._first_day())
        RulesPreview(planner).open(saved=lambda change: self.close())


class TrialForm(RulesForm):
    """This form lets the user see what past games would have been taxed under a proposed rule.

    Trying a rule saves nothing, so guests may do it. A user who may write can then adopt the rule.
    """

    BINDINGS = [submit_key("bar.rehearse")]
    HEADING = "do.try_rule"

    def action_submit(self) -> None:
        if not (changes := self._changes()):
            raise refuse("trial.unchanged")
        open_trial(
            self.app, partial(try_settings, changes=changes, starts=self._first_day()), adopt=self._preview
        )
