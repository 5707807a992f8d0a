"""This module fits straight-line formulas, such as `min(10% + taxable / 4500, 30%)`, to recorded taxes.

A formula may use the square root of its variable instead of the variable itself. It may also level off at a
minimum and a maximum.
"""

from collections.abc import Iterator, Sequence
from math import isqrt
from typing import NamedTuple

from engine.fitting.numbers import (
    FAR,
    ONE,
    PART,
    Interval,
    cost_of,
    decimal_text,
    likely_values,
    most_overlapped_ranges,
    round_numbers,
)
from engine.fitting.shapes import Axis, Curve, Point, curve

_X_SCALE = 10**12  # x is multiplied by this scale, so that its square root can be a precise integer too.
_MAX_VOTERS = 70  # At most this many points are paired up to vote on the slope.
_FEW_POINTS = 9  # With this many points or fewer, a few altered taxes could outvote the rest.
_SHARES = (100, 97, 85)
_LINES_KEPT = 2
# A value can be a formula's minimum or maximum only if at most this percentage of the points lie elsewhere.
_MAX_SLOPING_PERCENT = 75


class _Slope(NamedTuple):
    cost: int
    value: int  # This is the rise per unit of x, or per unit of its square root.
    text: str  # The text omits the slope's sign.


def _scaled(x: int, root: bool) -> int:
    return isqrt(max(x, 0) * _X_SCALE**2) if root else x * _X_SCALE


def _likely_slopes(points: Sequence[Point]) -> list[Interval]:
    """Estimate how steeply a formula rises or falls, and return the estimates as (low, high) ranges.

    Each point comes from a recorded tax. Taxes are rounded, so the slope between two points is only known as
    a range.

    A pair of points is skipped if its slope could be 0, because the formula may have levelled off there, as
    at a maximum rate.
    """
    precise = sorted(
        (p for p in points if p.high - p.low < FAR // 2), key=lambda point: point.high - point.low
    )
    precise = sorted(precise[: max(len(precise) * 3 // 4, _MAX_VOTERS)])
    sample = precise[:: len(precise) // _MAX_VOTERS + 1]
    votes = [
        ((upper.low - lower.high) * _X_SCALE // run, (upper.high - lower.low) * _X_SCALE // run)
        for place, lower in enumerate(sample)
        for upper in sample[place + 1 : place + max(len(sample) * 2 // 3, 12)]
        if (run := upper.x - lower.x) and (upper.low > lower.high or upper.high < lower.low)
    ]
    return votes if len(points) <= _FEW_POINTS else list(most_overlapped_ranges(votes, _SHARES))


def _round_slopes(region: Interval, axis: Axis, root: bool) -> Iterator[_Slope]:
    """Yield round-number slopes to try in a tax formula, such as the 1/4500 in `taxable / 4500`.

    `region` is the range of slopes to search. With `root`, the slopes are for a square root, as in
    `sqrt(taxable) / 200`.
    """
    low, high = sorted(map(abs, region))
    sign = 1 if region[0] > 0 else -1
    for span in (1, *axis.spans):
        unit, term = _scaled(span, root), axis.name if span == 1 else f"{axis.name} / {span}"
        for size in round_numbers((low * unit // _X_SCALE, high * unit // _X_SCALE), most=2):
            factor = decimal_text(size) if span == 1 else axis.format_number(size)
            text = f"{factor} * sqrt({term})" if root else f"{factor} * {term}"
            yield _Slope(cost_of(size) + (span > 1), sign * size * _X_SCALE // unit, text)
    for divisor in (
        round_numbers((ONE // high + 1, ONE // low), most=2, finest=1) if 0 < low <= high < ONE else ()
    ):
        term = f"sqrt({axis.name})" if root else axis.name
        yield _Slope(cost_of(divisor), sign * ONE // divisor, f"{term} / {divisor}")


def _floors_or_ceilings(points: Sequence[Point], values: Sequence[int], floor: bool) -> list[int]:
    """Suggest minimum values that would make a formula match more of the recorded taxes.

    For example, a formula gives 6% and 8% on two wins that were both taxed at 10%. A minimum of 10% would fix
    both. If `floor` is false, suggest maximum values instead.

    `values` holds what the formula now gives for each recorded tax in `points`.
    """
    fixing, harmless = [], []
    for (_, low, high), value in zip(points, values, strict=True):
        if low <= value <= high:
            harmless.append((-FAR, high) if floor else (low, FAR))
        elif (value < low) == floor:
            fixing.append((low, high))
    if not fixing:
        return []
    safest = [
        limit for region in most_overlapped_ranges([*fixing, *harmless]) for limit in round_numbers(region)
    ]
    return list(dict.fromkeys([*likely_values(fixing), *safest]))


def _with_limits(line: Curve, values: list[int], points: Sequence[Point], axis: Axis) -> Curve:
    """Add a lower or an upper limit to a guessed formula, or both, to fit the recorded taxes better.

    For example, `taxable / 4500` may become `min(taxable / 4500, 30%)`. A limit is added only if the better
    fit is worth the longer formula. `values[i]` is what `line` gives at `points[i]`.
    """
    for name, clamp in (("max", max), ("min", min)):
        before, unclamped = line, values
        for limit in _floors_or_ceilings(points, values, floor=clamp is max):
            clamped = [clamp(value, limit) for value in unclamped]
            text = f"{name}({before.text}, {axis.format_number(limit)})"
            if (
                tried := curve(text, before.complexity + PART + cost_of(limit), points, clamped)
            ).cost < line.cost:
                line, values = tried, clamped
    return line


def _sloping_subsets(points: Sequence[Point]) -> Iterator[Sequence[Point]]:
    """Yield sets of points to fit a line to: first all of them, then without their flat stretches.

    For example, a tax rate may rise and then stay at 20%. The points at 20% would hide the slope. Up to two
    flat stretches are dropped, one at a time.
    """
    yield points
    for _ in ("floor", "ceiling"):
        level = likely_values((low, high) for _, low, high in points)[:1]
        rest = [point for point in points if not any(point.low <= value <= point.high for value in level)]
        if len(rest) < 2 or 100 * len(rest) > _MAX_SLOPING_PERCENT * len(points):
            return
        yield (points := rest)


def _lines_through(points: Sequence[Point], axis: Axis, root: bool) -> Iterator[tuple[Curve, int, int]]:
    """Yield straight-line formulas that may fit the recorded taxes, such as `10% + taxable / 4500`.

    Each item is (formula, intercept, slope). Only round numbers are tried, because people choose round
    numbers. If `root` is true, the line's input is `sqrt(taxable)` in place of `taxable`.
    """
    slopes: dict[int, _Slope] = {}
    regions = _likely_slopes(points)
    for slope in sorted(slope for region in regions for slope in _round_slopes(region, axis, root)):
        slopes.setdefault(slope.value // 1000, slope)
    for slope in slopes.values():
        rises = [slope.value * x // _X_SCALE for x, _, _ in points]
        intercepts = [(low - rise, high - rise) for (_, low, high), rise in zip(points, rises, strict=True)]
        for intercept in likely_values(intercepts):
            sign = "+" if slope.value > 0 else "-"
            text = (
                f"{axis.format_number(intercept)} {sign} {slope.text}"
                if intercept
                else (sign + slope.text).lstrip("+")
            )
            complexity = PART * (1 + root) + slope.cost + cost_of(intercept)
            yield (
                curve(text, complexity, points, [intercept + rise for rise in rises]),
                intercept,
                slope.value,
            )


def lines(unscaled_points: Sequence[Point], axis: Axis, root: bool = False) -> Iterator[Curve]:
    """Yield straight-line formulas, such as `10% + taxable / 4500`, that fit the recorded taxes.

    Each point is one recorded tax. `axis` gives the formula's variable, which is `taxable` in the example. If
    `root` is true, the formulas use that variable's square root.
    """
    points = [point._replace(x=_scaled(point.x, root)) for point in unscaled_points]
    for sloping in _sloping_subsets(points):
        # A few points cannot rank the lines reliably, so more lines are kept when there are few.
        kept = _LINES_KEPT if len(sloping) > _FEW_POINTS else _FEW_POINTS
        for line, intercept, slope in sorted(_lines_through(sloping, axis, root))[:kept]:
            values = [intercept + slope * x // _X_SCALE for x, _, _ in points]
            yield _with_limits(curve(line.text, line.complexity, points, values), values, points, axis)
