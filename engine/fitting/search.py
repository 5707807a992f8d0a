"""The cheapest formulas for one side of the rules: the tax on wins, or the subsidy."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from engine.errors import Refused
from engine.fitting.evidence import Recorded, dues
from engine.fitting.numbers import MISS, Interval
from engine.fitting.readings import RateReading, Search, SubsidyReading
from engine.fitting.shapes import Point

Reading = RateReading | SubsidyReading
_SAMPLE = 160  # taxes, on which every search is run
_SEARCHED_AGAIN = 3  # the best searches, which then get all of them
_MOST = 3000
_VERIFIED = 8
_PRESENT = 5  # the cost of the formulas as they stand, which win a tie with any other


class Formulas(NamedTuple):
    cost: int
    stated: int
    settings: Mapping[str, str]
    given: tuple[bool, ...] = ()  # for each recorded tax, whether they give it


def _thinned(evidence: Sequence[Recorded], most: int) -> Sequence[Recorded]:
    size = len(evidence)
    return [evidence[place * size // most] for place in range(most)] if size > most else evidence


def _tried(
    reading: Reading, search: Search, evidence: Sequence[Recorded], intervals: Sequence[Interval | None]
) -> Iterator[Formulas]:
    points = [Point(search.measure(each), *own) for each, own in zip(evidence, intervals, strict=True) if own]
    # Past a cap that the reading itself sets, a subsidy is missed whatever the curve.
    beyond = len(evidence) - len(points) if isinstance(reading, SubsidyReading) else 0
    more = reading.cost + search.cost
    for curve in search.family(points, search.axis) if points else ():
        yield Formulas(curve.cost + more + MISS * beyond, curve.stated + more, reading.settings(curve.text))


def _verified(formulas: Formulas, evidence: Sequence[Recorded]) -> Iterator[Formulas]:
    """By the very code that works out a tax, so that no count rests on the search's own arithmetic."""
    try:
        given = tuple(
            due == each.tax for due, each in zip(dues(evidence, formulas.settings), evidence, strict=True)
        )
    except Refused:
        return  # a number too long to be written in a formula
    yield formulas._replace(cost=formulas.stated + MISS * given.count(False), given=given)


def _cheapest_first(found: Sequence[Formulas]) -> list[Formulas]:
    unique = {tuple(each.settings.values()): each for each in sorted(found, key=lambda each: -each.cost)}
    return sorted(unique.values(), key=lambda each: (each.cost, each.stated, len(str(each.settings))))


def cheapest(
    evidence: Sequence[Recorded],
    readings: Sequence[Reading],
    present: Mapping[str, str],
    progress: Callable[[], object],
) -> list[Formulas]:
    """Best first. `progress` is called after each reading."""
    sample, tried = _thinned(evidence, _SAMPLE), []
    for reading in readings:
        intervals = [reading.interval(each) for each in sample]
        for search in reading.searches(sample):
            tried += [(each, reading, search) for each in _tried(reading, search, sample, intervals)]
        progress()
    tried.sort(key=lambda each: each[0].cost)
    found = _cheapest_first([formulas for formulas, _, _ in tried])[:_VERIFIED]
    if len(sample) < len(evidence):
        many, found = _thinned(evidence, _MOST), found[: _VERIFIED // 2]
        for _, reading, search in tried[:_SEARCHED_AGAIN]:
            intervals = [reading.interval(each) for each in many]
            found += _cheapest_first(list(_tried(reading, search, many, intervals)))[:1]
    found = _cheapest_first([*found, Formulas(0, _PRESENT, present)])
    return _cheapest_first([verified for each in found for verified in _verified(each, evidence)])
