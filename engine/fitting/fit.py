"""This module finds formulas that reproduce a group's recorded taxes, and judges how well they fit.

The rules have two sides, which are fitted separately: the tax on wins, and the subsidy on losses.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date
from itertools import count, product
from typing import Literal, NamedTuple

from engine.examples import TABLE_SIZE, example_histories
from engine.fitting.evidence import RecordedTax, misses, recalculated_taxes, rule_change_day
from engine.fitting.forms import rate_forms, subsidy_forms
from engine.fitting.numbers import MISS
from engine.fitting.search import FormulaForm, ScoredGuess, best_formulas
from engine.replay import Difference

SideOutcome = Literal["found", "thin", "poor", "none"]
Verdict = Literal["exact", "near", "partial", "changed", "poor", "thin", "own"]
Progress = Callable[[int, int], object]  # The arguments are the steps done and the total steps.
# The rules have two sides, the tax on wins and the subsidy. Each maps to the settings that hold its formulas.
SIDES = {"rate": ("rate", "normal_tax"), "subsidy": ("subsidy",)}
# To be trusted, a formula must reproduce this many distinct taxes beyond those that its own constants could
# have been tuned to match.
SPARE = 8
_GOOD_PERCENT = 80  # A good fit reproduces at least this percentage of the taxes.
MOST_CANDIDATES = 3
# A set of formulas is proposed only if its cost (see numbers.py) is within this much of the best set's.
_COST_MARGIN = MISS


class Disagreement(NamedTuple):
    """A Disagreement is a made-up win or loss that two guessed tax formulas would tax differently.

    It helps the user to choose when both guesses match the same recorded taxes. `first` is the tax under the
    best-ranked guess, and `own` is the tax under the other guess.
    """

    gross: int
    history: int
    first: int
    own: int


class Candidate(NamedTuple):
    """A Candidate is one guess at the group's tax formulas, and how well it fits their recorded taxes.

    `total` is the number of recorded taxes, and `misses` lists those that the guess gets wrong.

    This guess and the best guess may match exactly the same recorded taxes. `disagreement` then helps the
    user to choose between them. It is an example win or loss that they would tax differently.
    """

    settings: Mapping[str, str]
    misses: Sequence[Difference]
    total: int
    disagreement: Disagreement | None

    @property
    def matches(self) -> int:
        return self.total - len(self.misses)


class FormulaFit(NamedTuple):
    """A FormulaFit holds the formulas that come closest to reproducing the taxes in saved games.

    One FormulaFit is made for the tax on wins, and another for the subsidy. `evidence` holds the saved taxes.

    `outcome` is "found" for a good fit, and "poor" for a bad one. It is "thin" for a good fit on too few
    taxes, and "none" if there were no taxes to fit.
    """

    outcome: SideOutcome
    evidence: Sequence[RecordedTax]
    formulas: Sequence[ScoredGuess]  # The best formulas come first.


class Fit(NamedTuple):
    """A Fit is the outcome of searching for formulas that reproduce a group's recorded taxes.

    It holds the proposed formulas, and a `verdict` on how well they match, such as "exact" or "poor".
    """

    verdict: Verdict
    candidates: Sequence[Candidate]  # The best candidate comes first.
    sides: Mapping[str, FormulaFit]
    total: int
    # This counts the games that were ignored because the app's assumed formulas had calculated their taxes.
    left_out: int = 0
    change_day: date | None = None  # The rules seem to have changed on about this date.

    @property
    def usable(self) -> bool:
        return self.verdict in ("exact", "near", "partial")

    @property
    def vouched(self) -> list[str]:
        """Return the names of the rule settings, such as "subsidy", whose guessed formulas can be trusted.

        A formula is trusted if it reproduces enough of the recorded taxes to rule out luck.
        """
        return [key for name, side in self.sides.items() if side.outcome == "found" for key in SIDES[name]]

    def changes(self, candidate: Candidate) -> dict[str, str]:
        """Return the rule settings to save if the group adopts the guessed formulas in `candidate`.

        A formula is left out if it fits the recorded taxes poorly. For example, the group may get a new tax
        rate but keep its old subsidy formula.
        """
        keys = [
            key
            for name, side in self.sides.items()
            if side.outcome in ("found", "thin")
            for key in SIDES[name]
        ]
        return {key: candidate.settings[key] for key in keys}


def _current_settings(side: str, evidence: Sequence[RecordedTax]) -> dict[str, str]:
    return {key: evidence[-1].rules.settings[key] for key in SIDES[side]}


def _fit_side(
    name: str, evidence: Sequence[RecordedTax], forms: Sequence[FormulaForm], tick: Callable[[], object]
) -> FormulaFit:
    if not evidence:
        return FormulaFit("none", evidence, [ScoredGuess(0, 0, {})])
    formulas = best_formulas(evidence, forms, _current_settings(name, evidence), tick)
    best = formulas[0]
    if 100 * sum(best.reproduced) < _GOOD_PERCENT * len(evidence):
        return FormulaFit("poor", evidence, formulas)
    distinct = {
        (each.gross, each.tax)
        for each, reproduced in zip(evidence, best.reproduced, strict=True)
        if reproduced and each.tax
    }
    enough = MISS * (len(distinct) - SPARE) >= best.complexity or len(evidence) >= 5 * SPARE
    return FormulaFit("found" if enough else "thin", evidence, formulas)


def _find_formula_change(name: str, side: FormulaFit, forms: Sequence[FormulaForm]) -> date | None:
    """Return the day on which the group seems to have switched to another formula, or None.

    For example, a formula may match the recorded taxes until March, but get many wrong after that. `side`
    holds the recorded taxes and the formulas that fit them best. `name` is "rate" or "subsidy".
    """
    evidence, reproduced = side.evidence, side.formulas[0].reproduced
    if side.outcome == "poor" and len(early := evidence[: len(evidence) // 3]) > 2 * SPARE:
        # If the rules changed, the best fit to all the taxes mixes the old and new rules. Fitting only the
        # earliest taxes finds the old rules alone.
        first = best_formulas(early, forms, _current_settings(name, early), progress=lambda: None)[0]
        reproduced = tuple(
            due == each.tax
            for due, each in zip(recalculated_taxes(evidence, first.settings), evidence, strict=True)
        )
        if 100 * sum(first.reproduced) < _GOOD_PERCENT * len(early):
            return None
    return rule_change_day(evidence, reproduced)


def _probes(template: RecordedTax) -> list[RecordedTax]:
    """Return made-up wins and losses, for testing whether two guessed formulas give the same taxes.

    Each is a copy of the real record `template`, with a different amount and running total.
    """
    rules = template.rules
    step = max(rules.cap // 100, 1)
    amounts = sorted(range(step, 2 * rules.cap + 1, step), key=lambda amount: amount % (10 * step) > 0)
    threshold = rules.subsidy_history
    cases = [
        (gross, history)
        for history in (*example_histories(rules), threshold // 2, -3 * threshold)
        for gross in amounts
    ]
    cases += [
        (-2 * loss, history) for history in (threshold, 2 * threshold, 4 * threshold) for loss in amounts
    ]
    return [
        template._replace(
            gross=gross,
            history=history,
            exempt=False,
            players=TABLE_SIZE,
            place=TABLE_SIZE,
            winnings=abs(gross),
        )
        for gross, history in cases
    ]


def _candidates(
    evidence: Sequence[RecordedTax], rate: FormulaFit, subsidy: FormulaFit
) -> Iterator[Candidate]:
    """Yield a few guesses at the group's tax formulas, best first, for the user to choose from.

    Each guess combines one way to tax wins with one subsidy formula. A guess is left out if it seems to give
    the same taxes as an earlier guess.
    """
    rules = evidence[-1].rules
    seen: list[list[int | None]] = []
    probes, best = _probes(evidence[-1]), (rate.formulas[0], subsidy.formulas[0])
    pairs = [
        pair for pair in product(rate.formulas, subsidy.formulas) if pair[0] is best[0] or pair[1] is best[1]
    ]
    for pair in sorted(pairs, key=lambda pair: pair[0].cost + pair[1].cost):
        if (
            len(seen) == MOST_CANDIDATES
            or sum(a.cost - b.cost for a, b in zip(pair, best, strict=True)) > _COST_MARGIN
        ):
            return
        settings = {key: rules.settings[key] for keys in SIDES.values() for key in keys}
        settings |= {**pair[0].settings, **pair[1].settings}
        if (taxes := recalculated_taxes(probes, settings)) in seen:
            continue
        disagreement = None
        if seen and all(
            formulas.reproduced == first.reproduced for formulas, first in zip(pair, best, strict=True)
        ):
            cases = zip(probes, seen[0], taxes, strict=True)
            disagreement = next(
                (
                    Disagreement(p.gross, p.history, a, b)
                    for p, a, b in cases
                    if a is not None and b is not None and a != b
                ),
                None,
            )
        seen.append(taxes)
        sides = zip((rate, subsidy), pair, strict=True)
        reproduced = {
            id(each)
            for side, formulas in sides
            for each, hit in zip(side.evidence, formulas.reproduced, strict=True)
            if hit
        }
        missed = misses(
            [each for each in evidence if id(each) not in reproduced],
            {**pair[0].settings, **pair[1].settings},
        )
        yield Candidate(settings, missed, len(evidence), disagreement)


def _verdict(evidence: Sequence[RecordedTax], sides: Mapping[str, FormulaFit], first: Candidate) -> Verdict:
    outcomes = [side.outcome for side in sides.values()]
    if all(each.is_assumed for each in evidence) and not first.misses:
        return "own"
    if "found" not in outcomes:
        return "poor" if "poor" in outcomes and len(evidence) > 2 * SPARE else "thin"
    if "poor" in outcomes or 100 * first.matches < _GOOD_PERCENT * first.total:
        return "partial"
    return "near" if first.misses else "exact"


def _fit_both_sides(evidence: Sequence[RecordedTax], progress: Progress) -> Fit:
    wins, losses = [each for each in evidence if each.by_rate], [each for each in evidence if each.by_subsidy]
    by_rate, by_subsidy = rate_forms(wins) if wins else [], subsidy_forms(losses) if losses else []
    done = count(1)

    def tick() -> None:
        progress(next(done), len(by_rate) + len(by_subsidy))

    sides = {
        "rate": _fit_side("rate", wins, by_rate, tick),
        "subsidy": _fit_side("subsidy", losses, by_subsidy, tick),
    }
    if not evidence:
        return Fit("thin", [], sides, total=0)
    change_day = _find_formula_change("rate", sides["rate"], by_rate) or _find_formula_change(
        "subsidy", sides["subsidy"], by_subsidy
    )
    if any(side.outcome == "found" for side in sides.values()):
        # If the tax on wins or the subsidy fits poorly, adopting the proposal leaves its formulas as they
        # are. So its matches are counted under the current formulas.
        for name, side in sides.items():
            if side.outcome == "poor":
                sides[name] = side._replace(
                    formulas=best_formulas(side.evidence, [], _current_settings(name, side.evidence), tick)
                )
    candidates = list(_candidates(evidence, *sides.values()))
    verdict = "changed" if change_day else _verdict(evidence, sides, candidates[0])
    return Fit(verdict, [] if verdict == "thin" else candidates, sides, len(evidence), change_day=change_day)


def fit(evidence: Sequence[RecordedTax], progress: Progress = lambda done, total: None) -> Fit:
    """Search for formulas that reproduce the recorded taxes, and report how well each one matches.

    The search may skip games that were taxed by the app's default formulas, because those games say nothing
    about the group's real rules. The result's `left_out` counts the skipped games.
    """
    own_games = {each.game for each in evidence if not each.is_assumed}
    group_taxes = [each for each in evidence if each.game in own_games]
    assumed_taxes = [each for each in evidence if each.game not in own_games and each.tax]
    own_count = sum(not each.is_assumed for each in group_taxes)
    if len(assumed_taxes) > SPARE and 2 * own_count > len(group_taxes) > SPARE:
        group_fit = _fit_both_sides(group_taxes, progress)
        if not group_fit.candidates or 2 * len(misses(assumed_taxes, group_fit.candidates[0].settings)) > len(
            assumed_taxes
        ):
            return group_fit._replace(left_out=len({each.game for each in evidence} - own_games))
    return _fit_both_sides(evidence, progress)
