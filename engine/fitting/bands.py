"""This module fits tiered formulas to recorded taxes, such as "10% up to 300, and 20% above".

Each tier is called a band, and there are at most four. In a `steps` formula, one band's value applies to the
whole amount. In a `brackets` formula, each band's rate applies only to its own slice, as in income tax.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from engine.fitting.numbers import (
    MISS,
    ONE,
    PART,
    cost_of,
    likely_values,
    most_overlapped_ranges,
    round_numbers,
)
from engine.fitting.shapes import Axis, Curve, Point, curve, table

MOST_BANDS = 4
_ROUNDS = 7  # The candidate values for bands are picked in this many rounds.
_FITS_KEPT = 8  # The search keeps this many half-built formulas wherever a bracket may start.
_COST_MARGIN = 3 * MISS  # A half-built formula is dropped if its cost exceeds the lowest by more than this.
_LOOKAHEAD = (4, 12)  # The next bracket's rate is estimated from this many points.
# These rates are always tried for the first bracket, which may contain too few wins to show its rate.
_FIRST_RATES = range(0, ONE * 31 // 100, ONE // 100)
_MISS_LIMIT = 4  # A rate is abandoned once it gets this many recorded taxes in a row wrong.


def flat(points: Sequence[Point], axis: Axis) -> Iterator[Curve]:
    """Yield the constant formulas, such as `20%`, that best fit the recorded taxes."""
    for value in likely_values((low, high) for _, low, high in points):
        yield curve(axis.format_number(value), cost_of(value), points, [value] * len(points))


class _Bands(NamedTuple):
    """A _Bands is a partly built guess at a tiered tax formula, such as "10% up to 300, then 20%".

    `bounds` says where each tier ends, and `values` holds each tier's rate or amount.
    """

    # `complexity` scores how complicated the formula is. `cost` adds a penalty for each tax that it gets
    # wrong.
    cost: int
    complexity: int
    bounds: tuple[int, ...] = ()
    values: tuple[int, ...] = ()


def _band_values(points: Sequence[Point]) -> list[int]:
    """Return likely values for the tiers of a formula, judging by the recorded taxes.

    For example, the tiers of "10% up to 300, and 20% above" have the values 10% and 20%.

    First find the round numbers that match the most taxes. Then search again among the taxes that are still
    unexplained, so that a rarely used tier is found too.
    """
    values: list[int] = []
    rest = [(low, high) for _, low, high in points]
    for _ in range(_ROUNDS):
        if likely := likely_values(rest):
            values += likely
            rest = [(low, high) for low, high in rest if not low <= likely[0] <= high]
    return list(dict.fromkeys(values))


def _bound_between(below: int, above: int) -> tuple[int, int]:
    """Guess the amount at which a formula changes, such as the 200 in "10% up to 200, then 15%".

    Return (penalty, guess), where `below <= guess < above`. People tend to choose round numbers, so a rounder
    guess has a lower penalty.
    """
    bound = round_numbers((below, above - 1), finest=1)[0]
    return min((cost_of(bound), bound), (cost_of(above) + 2, above - 1))


def steps(points: Sequence[Point], axis: Axis) -> Iterator[Curve]:
    """Yield the formulas with two, three and four tiers that best fit the recorded taxes (`points`).

    For example, "10% up to 300, and 20% above" has two tiers. The house rules write it as
    `steps(taxable, 300, 10%, 20%)`. The tiers are found by dynamic programming.
    """
    values = _band_values(points)
    columns = [(x, list(column)) for x, column in groupby(sorted(points), key=lambda point: point.x)]
    prices = [PART + cost_of(value) for value in values]
    unreachable = MISS * (len(points) + 99)
    costs = [[cost_of(value) if not band else unreachable for value in values] for band in range(MOST_BANDS)]
    fits = [[_Bands(0, cost_of(value), (), (value,)) for value in values] for _ in range(MOST_BANDS)]
    for place, (x, column) in enumerate(columns if values else ()):
        if place:
            price, bound = _bound_between(columns[place - 1][0], x)
            for band in range(MOST_BANDS - 1, 0, -1):
                least = min(costs[band - 1])
                fit = fits[band - 1][costs[band - 1].index(least)]
                for index, value in enumerate(values):
                    more = price + prices[index]
                    if least + more < costs[band][index] and value != fit.values[-1]:
                        costs[band][index] = least + more
                        fits[band][index] = _Bands(
                            0, fit.complexity + more, (*fit.bounds, bound), (*fit.values, value)
                        )
        missed = [MISS * sum([not low <= value <= high for _, low, high in column]) for value in values]
        costs = [[cost + more for cost, more in zip(row, missed, strict=True)] for row in costs]
    for row, row_fits in zip(costs[1:], fits[1:], strict=True):
        if row and (fit := row_fits[row.index(min(row))]).bounds:
            yield Curve(min(row), table("steps", axis, fit.bounds, fit.values), fit.complexity)


def _bracket_bounds(points: Sequence[Point]) -> list[int]:
    """Return the round amounts at which a tax bracket might start, such as 0, 50, 100 and so on.

    Each point's `x` is an amount that was taxed, and the points must be sorted by it. Larger amounts give
    wider steps, such as 500 instead of 50.
    """
    usual, unit = points[len(points) * 3 // 4].x, 5
    while usual > 40 * unit:
        unit *= 10
    return list(range(0, min(points[-1].x, 80 * unit), unit))


def brackets(rates: Sequence[Point], axis: Axis) -> Iterator[Curve]:
    """Yield up to two guesses at the tax-rate formula, each with brackets like those of income tax.

    The guesses are fitted to `rates`, which come from the recorded taxes.

    One guess might be "10% on the first 300, and 20% on the rest". It is written as a formula for the overall
    rate: a win of 600 pays 90, so its rate is 15%.
    """
    points = sorted(Point(x, low * x, high * x) for x, low, high in rates)
    xs, bounds = [point.x for point in points], _bracket_bounds(points)
    # This maps each amount at which a bracket may start to the half-built formulas that end there. Each
    # formula is paired with the tax that it charges on that amount.
    reached: dict[int, list[tuple[_Bands, int]]] = {0: [(_Bands(0, 0), 0)]}
    finished: list[_Bands] = []
    for index, start in enumerate(bounds):
        ahead = points[bisect_right(xs, start) :]
        fits = reached.get(start, [])
        # Below the smallest recorded amount there is no evidence, so no half-built formula beats another.
        no_evidence = start < xs[0]
        for fit, amount in (
            [each for each in fits if len(each[0].values) < 2] if no_evidence else _promising(fits)
        ):
            for rate in sorted({*_next_rates(ahead, start, amount), *(() if start else _FIRST_RATES)}):
                if fit.values[-1:] == (rate,):
                    continue
                complexity, values = fit.complexity + cost_of(rate), (*fit.values, rate)
                cost, in_a_row, place = fit.cost + cost_of(rate), 0, 0
                for _, end in pairwise([*bounds[index:], xs[-1]]):
                    while place < len(ahead) and ahead[place].x <= end and in_a_row < _MISS_LIMIT:
                        x, low, high = ahead[place]
                        in_a_row = 0 if low <= amount + rate * (x - start) <= high else in_a_row + 1
                        cost += MISS * bool(in_a_row)
                        place += 1
                    if in_a_row == _MISS_LIMIT or place == len(ahead):
                        break
                    if len(values) < MOST_BANDS:
                        more = PART + cost_of(end)
                        onward = _Bands(cost + more, complexity + more, (*fit.bounds, end), values)
                        reached.setdefault(end, []).append((onward, amount + rate * (end - start)))
                finished.append(_Bands(cost + MISS * (len(ahead) - place), complexity, fit.bounds, values))
    for fit in sorted(fit for fit in finished if fit.bounds)[:2]:
        yield Curve(
            fit.cost + PART,
            f"{table('brackets', axis, fit.bounds, fit.values)} / {axis.name}",
            fit.complexity + PART,
        )


def _promising(fits: list[tuple[_Bands, int]]) -> list[tuple[_Bands, int]]:
    """Return the few half-built tax formulas that are worth extending with another tax bracket.

    These are the simplest ones that best match the recorded taxes. Several are kept because small wins cannot
    tell them apart: 10% and 11% both give a tax of 5 on a win of 50.

    Each item is (formula, its tax at the top of its last bracket).
    """
    kept: dict[tuple[int, int], tuple[_Bands, int]] = {}
    least = min((fit.cost for fit, _ in fits), default=0)
    for fit, amount in sorted(fits):
        if fit.cost <= least + _COST_MARGIN:
            kept.setdefault((amount, len(fit.values)), (fit, amount))
    return list(kept.values())[:_FITS_KEPT]


def _next_rates(ahead: Sequence[Point], start: int, amount: int) -> set[int]:
    """Guess the rate of the next tax bracket, and return the likely values.

    The bracket begins at `start`, and `amount` is the tax on `start`. `ahead` holds the recorded taxes on
    larger sums, smallest sum first. For example, a tax of 30 on 300 and of 50 on 400 suggests 20%.

    Taxes and rates are multiplied by `ONE` (10**18), so that they are whole numbers.
    """
    # With thousands of points, neighbours are too close together to show a slope, so take a spaced sample.
    near = ahead[:: len(ahead) // 120 + 1][: _LOOKAHEAD[-1]]
    slopes = [((low - amount) // (x - start), (high - amount) // (x - start)) for x, low, high in near]
    rates: set[int] = set()
    for count in _LOOKAHEAD:
        rates.update(likely_values(slopes[:count]))
        for region in most_overlapped_ranges(slopes[:count]):
            rates.update(round_numbers(region, most=3, finest=ONE // 100))
    return {rate for rate in rates if 0 <= rate <= ONE}
