"""This module shows the result of searching for formulas that reproduce the taxes in saved games.

It lists the formulas found, and says how many of the taxes each one gets right.
"""

from collections.abc import Iterator
from typing import Literal

from rich.console import Group, RenderableType

from engine.fitting.fit import SIDES, Candidate, Fit
from model.planners.fit import FitReport
from tui.common.views.text import BLANK, heading, key_hint, paragraph, span, wrapped
from tui.common.words import t
from tui.features.rules.views.differences import differences_table
from tui.features.rules.views.formula_words import local_names
from tui.features.rules.views.settings import setting_name
from tui.features.rules.views.tax_chart import rate_plots, tax_chart

By = Literal["key", "flag"]
_MISSES_SHOWN, _CHART_ROWS, _PLOT_ROWS = 40, 9, 7


def _caveats(fit: Fit) -> Iterator[str]:
    if fit.left_out:
        yield t("fit.left_out", count=fit.left_out)
    if not fit.usable:
        return
    for name, side in fit.sides.items():
        if side.outcome != "found":
            yield t(f"fit.{name}_{side.outcome}", count=len(side.evidence))
    if wins := fit.sides["rate"].evidence:
        rules = wins[-1].rules
        if not any(each.gross > each.rules.cap for each in wins):
            yield t("fit.no_capped", cap=rules.cap)
        if rules.surcharges and not any(each.rules.surcharge_step(each.history) for each in wins):
            yield t("fit.no_surcharged", history=rules.surcharges[0].history)
    if any(candidate.disagreement for candidate in fit.candidates):
        yield t("fit.rivals")


def verdict_view(fit: Fit, by: By) -> Group:
    """Return text that says how well the best formula found matches the group's recorded taxes.

    If the match is not good, the text also advises what to try next. `by` says whether that advice names keys
    to press ("key") or command-line options ("flag").
    """
    matches = fit.candidates[0].matches if fit.candidates else 0
    verdict = t(
        f"fit.{fit.verdict}", total=fit.total, matches=matches, missed=fit.total - matches, day=fit.change_day
    )
    advice = (
        []
        if fit.verdict in ("exact", "near")
        else [paragraph(t(f"fit.{'poor' if fit.verdict == 'partial' else fit.verdict}_{by}"))]
    )
    return Group(
        paragraph(verdict, "ok" if fit.verdict in ("exact", "near") else "warn"),
        *advice,
        *(paragraph(caveat, "warn", "! ") for caveat in _caveats(fit)),
    )


def _candidate(fit: Fit, number: int, by: By) -> Iterator[RenderableType]:
    candidate, first = fit.candidates[number - 1], fit.candidates[0]
    yield heading(t("fit.candidate", number=number, matches=candidate.matches, total=candidate.total))
    for name, keys in SIDES.items():
        same = all(candidate.settings[key] == first.settings[key] for key in keys)
        for key in keys if fit.sides[name].evidence and (candidate is first or not same) else ():
            label = f"{key} = " if by == "flag" else setting_name(key) + t("list.colon")
            yield wrapped(span(label, "head") + span(local_names(candidate.settings[key]), "strong"), hang=2)
    if disagreement := candidate.disagreement:
        yield paragraph(t("fit.disagreement", **disagreement._asdict()), "muted")
    if fit.usable and by == "key":
        yield wrapped(key_hint(str(number), t("do.adopt_this"), f"screen.adopt({number})"))


def _chart(fit: Fit, candidate: Candidate) -> Iterator[RenderableType]:
    missed = {(each.game, each.player) for each in candidate.misses}
    if wins := fit.sides["rate"].evidence:
        matched = [(each.game, each.player) not in missed for each in wins]
        yield BLANK
        yield tax_chart(wins[-1].rules.with_settings(candidate.settings), wins, matched, _CHART_ROWS)


def fit_view(fitted: FitReport, by: By) -> Group:
    fit = fitted.fit
    parts: list[RenderableType] = [verdict_view(fit, by)]
    if not fit.candidates or fit.verdict == "own":
        return Group(*parts)
    for side in fit.sides.values():
        if side.outcome == "poor":
            parts += (part for plot in rate_plots(side.evidence, _PLOT_ROWS) for part in (BLANK, plot))
    parts += _candidate(fit, 1, by)
    if missed := fit.candidates[0].misses:
        parts += [heading(t("fit.misses")), differences_table(missed, fitted.roster, _MISSES_SHOWN)]
        parts.append(paragraph(t("audit.implied"), "muted"))
    for number in range(2, len(fit.candidates) + 1):
        parts += _candidate(fit, number, by)
    parts += _chart(fit, fit.candidates[0])
    if fit.usable and (losses := fit.sides["subsidy"].evidence):
        parts += [BLANK, paragraph(t("fit.most_subsidy", most=max(-each.tax for each in losses)), "muted")]
    if fit.usable and by == "flag":
        parts += [BLANK, paragraph(t("fit.apply_hint"))]
    return Group(*parts)
