"""Curves made of up to four bands: a flat value, steps, and marginal brackets."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from engine.fitting.numbers import MISS, ONE, PART, cost_of, crowded, likely_values, round_numbers
from engine.fitting.shapes import Axis, Curve, Point, curve, table

MOST_BANDS = 4
_ROUNDS = 7  # of picking the values that bands may have
_KEPT = 8  # ways of reaching each bound, each with another amount
_TRAILING = 3 * MISS  # by how much one of those may cost more than the cheapest
_LOOKING_AHEAD = (4, 12)  # points, for the rate of the next bracket
_FIRST_RATES = range(0, ONE * 31 // 100, ONE // 100)  # for a first bracket that too few wins fall in
_GIVING_UP = 4  # misses in a row


def flat(points: Sequence[Point], axis: Axis) -> Iterator[Curve]:
    for value in likely_values((low, high) for _, low, high in points):
        yield curve(axis.spell(value), cost_of(value), points, [value] * len(points))


class _Bands(NamedTuple):
    cost: int  # with the misses so far
    stated: int
    bounds: tuple[int, ...] = ()
    values: tuple[int, ...] = ()


def _band_values(points: Sequence[Point]) -> list[int]:
    """The value that most points allow, then the one that most of the rest allow, and so on."""
    values: list[int] = []
    rest = [(low, high) for _, low, high in points]
    for _ in range(_ROUNDS):
        if likely := likely_values(rest):
            values += likely
            rest = [(low, high) for low, high in rest if not low <= likely[0] <= high]
    return list(dict.fromkeys(values))


def _bound_between(below: int, above: int) -> tuple[int, int]:
    """Its cost, and the bound. "Under 300" is a band that ends at 299."""
    bound = round_numbers((below, above - 1), finest=1)[0]
    return min((cost_of(bound), bound), (cost_of(above) + 2, above - 1))


def steps(points: Sequence[Point], axis: Axis) -> Iterator[Curve]:
    """Walks up x, keeping the cheapest way to be at each value after each number of bands."""
    values = _band_values(points)
    columns = [(x, list(own)) for x, own in groupby(sorted(points), key=lambda point: point.x)]
    prices = [PART + cost_of(value) for value in values]
    never = MISS * (len(points) + 99)
    costs = [[cost_of(value) if not band else never for value in values] for band in range(MOST_BANDS)]
    ways = [[_Bands(0, cost_of(value), (), (value,)) for value in values] for _ in range(MOST_BANDS)]
    for place, (x, own) in enumerate(columns if values else ()):
        if place:
            price, bound = _bound_between(columns[place - 1][0], x)
            for band in range(MOST_BANDS - 1, 0, -1):
                least = min(costs[band - 1])
                way = ways[band - 1][costs[band - 1].index(least)]
                for index, value in enumerate(values):
                    more = price + prices[index]
                    if least + more < costs[band][index] and value != way.values[-1]:
                        costs[band][index] = least + more
                        ways[band][index] = _Bands(
                            0, way.stated + more, (*way.bounds, bound), (*way.values, value)
                        )
        missed = [MISS * sum([not low <= value <= high for _, low, high in own]) for value in values]
        costs = [[cost + more for cost, more in zip(row, missed, strict=True)] for row in costs]
    for row, own_ways in zip(costs[1:], ways[1:], strict=True):
        if row and (way := own_ways[row.index(min(row))]).bounds:
            yield Curve(min(row), table("steps", axis, way.bounds, way.values), way.stated)


def _bracket_bounds(points: Sequence[Point]) -> list[int]:
    """Multiples of 50, for the usual stakes."""
    usual, unit = points[len(points) * 3 // 4].x, 5
    while usual > 40 * unit:
        unit *= 10
    return list(range(0, min(points[-1].x, 80 * unit), unit))


def brackets(rates: Sequence[Point], axis: Axis) -> Iterator[Curve]:
    """The points are rates on all of x. From each round bound, follows each likely rate while it holds."""
    points = sorted(Point(x, low * x, high * x) for x, low, high in rates)
    xs, bounds = [point.x for point in points], _bracket_bounds(points)
    reached: dict[int, list[tuple[_Bands, int]]] = {0: [(_Bands(0, 0), 0)]}  # each with its amount there
    finished: list[_Bands] = []
    for index, start in enumerate(bounds):
        ahead = points[bisect_right(xs, start) :]
        ways = reached.get(start, [])
        blind = start < xs[0]  # no tax has shown anything yet, so no way is better than another
        for way, amount in [each for each in ways if len(each[0].values) < 2] if blind else _promising(ways):
            for rate in sorted({*_next_rates(ahead, start, amount), *(() if start else _FIRST_RATES)}):
                if way.values[-1:] == (rate,):
                    continue
                stated, values = way.stated + cost_of(rate), (*way.values, rate)
                cost, in_a_row, place = way.cost + cost_of(rate), 0, 0
                for _, end in pairwise([*bounds[index:], xs[-1]]):
                    while place < len(ahead) and ahead[place].x <= end and in_a_row < _GIVING_UP:
                        x, low, high = ahead[place]
                        in_a_row = 0 if low <= amount + rate * (x - start) <= high else in_a_row + 1
                        cost += MISS * bool(in_a_row)
                        place += 1
                    if in_a_row == _GIVING_UP or place == len(ahead):
                        break
                    if len(values) < MOST_BANDS:
                        more = PART + cost_of(end)
                        onward = _Bands(cost + more, stated + more, (*way.bounds, end), values)
                        reached.setdefault(end, []).append((onward, amount + rate * (end - start)))
                finished.append(_Bands(cost + MISS * (len(ahead) - place), stated, way.bounds, values))
    for way in sorted(way for way in finished if way.bounds)[:2]:
        yield Curve(
            way.cost + PART,
            f"{table('brackets', axis, way.bounds, way.values)} / {axis.name}",
            way.stated + PART,
        )


def _promising(ways: list[tuple[_Bands, int]]) -> list[tuple[_Bands, int]]:
    """The cheapest few. Small wins allow several rates, and only a later band tells which was right."""
    kept: dict[tuple[int, int], tuple[_Bands, int]] = {}
    least = min((way.cost for way, _ in ways), default=0)
    for way, amount in sorted(ways):
        if way.cost <= least + _TRAILING:
            kept.setdefault((amount, len(way.values)), (way, amount))
    return list(kept.values())[:_KEPT]


def _next_rates(ahead: Sequence[Point], start: int, amount: int) -> set[int]:
    """Those that lead from `amount` at `start` through the next few points."""
    # Among thousands, neighbours are too close together to show a slope.
    near = ahead[:: len(ahead) // 120 + 1][: _LOOKING_AHEAD[-1]]
    slopes = [((low - amount) // (x - start), (high - amount) // (x - start)) for x, low, high in near]
    rates: set[int] = set()
    for count in _LOOKING_AHEAD:
        rates.update(likely_values(slopes[:count]))
        for region in crowded(slopes[:count]):
            rates.update(round_numbers(region, most=3, finest=ONE // 100))
    return {rate for rate in rates if 0 <= rate <= ONE}
