"""Straight lines in x or in its square root, with or without a floor and a ceiling."""

from collections.abc import Iterator, Sequence
from math import isqrt
from typing import NamedTuple

from engine.fitting.numbers import (
    FAR,
    ONE,
    PART,
    Interval,
    cost_of,
    crowded,
    likely_values,
    round_numbers,
    written,
)
from engine.fitting.shapes import Axis, Curve, Point, curve

_FINE = 10**12  # x is in these parts of 1, so that its root is a whole number too
_PAIRED = 70  # points, whose pairs vote on the slope
_FEW = 9  # points, among which a few altered taxes would outvote the rest
_SHARES = (100, 97, 85)
_KEPT = 2
_SLOPING = 75  # in %; if more points than this are off a level, it is no floor or ceiling


class _Slope(NamedTuple):
    cost: int
    value: int  # for each 1 of x, or of its root
    text: str  # without its sign


def _scaled(x: int, root: bool) -> int:
    return isqrt(max(x, 0) * _FINE**2) if root else x * _FINE


def _slope_regions(points: Sequence[Point]) -> list[Interval]:
    """Each pair allows a range of slopes. A level pair may be on a floor or a ceiling, and has no vote."""
    sharp = sorted((p for p in points if p.high - p.low < FAR // 2), key=lambda point: point.high - point.low)
    sharp = sorted(sharp[: max(len(sharp) * 3 // 4, _PAIRED)])
    some = sharp[:: len(sharp) // _PAIRED + 1]
    votes = [
        ((upper.low - lower.high) * _FINE // run, (upper.high - lower.low) * _FINE // run)
        for place, lower in enumerate(some)
        for upper in some[place + 1 : place + max(len(some) * 2 // 3, 12)]
        if (run := upper.x - lower.x) and (upper.low > lower.high or upper.high < lower.low)
    ]
    return votes if len(points) <= _FEW else list(crowded(votes, _SHARES))


def _round_slopes(region: Interval, axis: Axis, root: bool) -> Iterator[_Slope]:
    """As `20% * taxable / 900`, or as `taxable / 4500`."""
    low, high = sorted(map(abs, region))
    sign = 1 if region[0] > 0 else -1
    for span in (1, *axis.spans):
        unit, term = _scaled(span, root), axis.name if span == 1 else f"{axis.name} / {span}"
        for size in round_numbers((low * unit // _FINE, high * unit // _FINE), most=2):
            factor = written(size) if span == 1 else axis.spell(size)
            text = f"{factor} * sqrt({term})" if root else f"{factor} * {term}"
            yield _Slope(cost_of(size) + (span > 1), sign * size * _FINE // unit, text)
    for divisor in (
        round_numbers((ONE // high + 1, ONE // low), most=2, finest=1) if 0 < low <= high < ONE else ()
    ):
        term = f"sqrt({axis.name})" if root else axis.name
        yield _Slope(cost_of(divisor), sign * ONE // divisor, f"{term} / {divisor}")


def _limits(points: Sequence[Point], values: Sequence[int], floor: bool) -> list[int]:
    """Floors, or ceilings, that would mend the most misses, and that would also spoil the fewest hits."""
    mending, sparing = [], []
    for (_, low, high), value in zip(points, values, strict=True):
        if low <= value <= high:
            sparing.append((-FAR, high) if floor else (low, FAR))
        elif (value < low) == floor:
            mending.append((low, high))
    if not mending:
        return []
    safest = [limit for region in crowded([*mending, *sparing]) for limit in round_numbers(region)]
    return list(dict.fromkeys([*likely_values(mending), *safest]))


def _held(line: Curve, values: list[int], points: Sequence[Point], axis: Axis) -> Curve:
    """With a floor, and then a ceiling, wherever one is worth stating."""
    for name, hold in (("max", max), ("min", min)):
        before, unheld = line, values
        for limit in _limits(points, values, floor=hold is max):
            held = [hold(value, limit) for value in unheld]
            text = f"{name}({before.text}, {axis.spell(limit)})"
            if (tried := curve(text, before.stated + PART + cost_of(limit), points, held)).cost < line.cost:
                line, values = tried, held
    return line


def _off_the_level(points: Sequence[Point]) -> Iterator[Sequence[Point]]:
    """All the points; then without those on a likely floor or ceiling, which would outvote the slope."""
    yield points
    for _ in ("floor", "ceiling"):
        level = likely_values((low, high) for _, low, high in points)[:1]
        rest = [point for point in points if not any(point.low <= value <= point.high for value in level)]
        if len(rest) < 2 or 100 * len(rest) > _SLOPING * len(points):
            return
        yield (points := rest)


def _through(points: Sequence[Point], axis: Axis, root: bool) -> Iterator[tuple[Curve, int, int]]:
    """Each line with its start and its slope."""
    slopes: dict[int, _Slope] = {}
    regions = _slope_regions(points)
    for slope in sorted(slope for region in regions for slope in _round_slopes(region, axis, root)):
        slopes.setdefault(slope.value // 1000, slope)
    for slope in slopes.values():
        rises = [slope.value * x // _FINE for x, _, _ in points]
        starts = [(low - rise, high - rise) for (_, low, high), rise in zip(points, rises, strict=True)]
        for start in likely_values(starts):
            sign = "+" if slope.value > 0 else "-"
            text = f"{axis.spell(start)} {sign} {slope.text}" if start else (sign + slope.text).lstrip("+")
            stated = PART * (1 + root) + slope.cost + cost_of(start)
            yield curve(text, stated, points, [start + rise for rise in rises]), start, slope.value


def lines(plain: Sequence[Point], axis: Axis, root: bool = False) -> Iterator[Curve]:
    points = [point._replace(x=_scaled(point.x, root)) for point in plain]
    for sloping in _off_the_level(points):
        kept = _KEPT if len(sloping) > _FEW else _FEW  # so few points cannot rank the lines
        for line, start, slope in sorted(_through(sloping, axis, root))[:kept]:
            values = [start + slope * x // _FINE for x, _, _ in points]
            yield _held(curve(line.text, line.stated, points, values), values, points, axis)
