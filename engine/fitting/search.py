"""This module searches for the simplest formulas that reproduce the recorded taxes or subsidies."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from engine.errors import Refused
from engine.fitting.evidence import RecordedTax, recalculated_taxes
from engine.fitting.forms import RateForm, Search, SubsidyForm
from engine.fitting.numbers import MISS, Interval
from engine.fitting.shapes import Point

FormulaForm = RateForm | SubsidyForm
_SAMPLE = 160  # Every search is first run on a sample of this many taxes.
_SEARCHED_AGAIN = 3  # This many of the best searches are run again on up to _LARGE_SAMPLE taxes.
_LARGE_SAMPLE = 3000
_VERIFIED = 8
# The current formulas get this low cost, so that they beat a new formula that fits no better.
_CURRENT_COST = 5


class ScoredGuess(NamedTuple):
    """A ScoredGuess is a guess at the group's tax or subsidy formulas. The lowest `cost` is the best.

    The cost is the guess's `complexity`, plus a penalty for each recorded tax that it gets wrong. `settings`
    maps each formula's name to its text.
    """

    cost: int
    complexity: int
    settings: Mapping[str, str]
    reproduced: tuple[bool, ...] = ()  # This says, for each recorded tax, whether the formulas reproduce it.


def _even_sample(evidence: Sequence[RecordedTax], most: int) -> Sequence[RecordedTax]:
    """Return at most `most` of the recorded taxes, evenly spaced."""
    size = len(evidence)
    return [evidence[place * size // most] for place in range(most)] if size > most else evidence


def _run_search(
    form: FormulaForm, search: Search, evidence: Sequence[RecordedTax], intervals: Sequence[Interval | None]
) -> Iterator[ScoredGuess]:
    points = [
        Point(search.measure(each), *interval)
        for each, interval in zip(evidence, intervals, strict=True)
        if interval
    ]
    # This form of formula may assume a maximum subsidy. Every recorded subsidy above it counts as a miss.
    above_cap = len(evidence) - len(points) if isinstance(form, SubsidyForm) else 0
    extra_cost = form.cost + search.cost
    for curve in search.family(points, search.axis) if points else ():
        yield ScoredGuess(
            curve.cost + extra_cost + MISS * above_cap,
            curve.complexity + extra_cost,
            form.settings(curve.text),
        )


def _scored_exactly(formulas: ScoredGuess, evidence: Sequence[RecordedTax]) -> ScoredGuess | None:
    """Test a guess against the recorded taxes, and return a copy that says which ones it gets right.

    The search for formulas uses approximate arithmetic, so this test recalculates each tax exactly. Return
    None if one of the guess's formulas is invalid.
    """
    try:
        reproduced = tuple(
            due == each.tax
            for due, each in zip(recalculated_taxes(evidence, formulas.settings), evidence, strict=True)
        )
    except Refused:
        return None  # The formula has a number with too many digits.
    return formulas._replace(cost=formulas.complexity + MISS * reproduced.count(False), reproduced=reproduced)


def _cheapest_first(found: Sequence[ScoredGuess]) -> list[ScoredGuess]:
    unique = {tuple(each.settings.values()): each for each in sorted(found, key=lambda each: -each.cost)}
    return sorted(unique.values(), key=lambda each: (each.cost, each.complexity, len(str(each.settings))))


def best_formulas(
    evidence: Sequence[RecordedTax],
    forms: Sequence[FormulaForm],
    present: Mapping[str, str],
    progress: Callable[[], object],
) -> list[ScoredGuess]:
    """Search for formulas that reproduce the recorded taxes in `evidence`, and return them best first.

    A good formula is simple and gets few taxes wrong. The search tries each type of formula in `forms`, such
    as "a rate times the taxable win". It also scores the group's current formulas (`present`).
    """
    sample, tried = _even_sample(evidence, _SAMPLE), []
    for form in forms:
        intervals = [form.interval(each) for each in sample]
        for search in form.searches(sample):
            tried += [(each, form, search) for each in _run_search(form, search, sample, intervals)]
        progress()
    tried.sort(key=lambda each: each[0].cost)
    found = _cheapest_first([formulas for formulas, _, _ in tried])[:_VERIFIED]
    if len(sample) < len(evidence):
        many, found = _even_sample(evidence, _LARGE_SAMPLE), found[: _VERIFIED // 2]
        for _, form, search in tried[:_SEARCHED_AGAIN]:
            intervals = [form.interval(each) for each in many]
            found += _cheapest_first(list(_run_search(form, search, many, intervals)))[:1]
    found = _cheapest_first([*found, ScoredGuess(0, _CURRENT_COST, present)])
    return _cheapest_first([scored for each in found if (scored := _scored_exactly(each, evidence))])
