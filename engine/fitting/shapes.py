"""This module defines the points and curves with which a formula is fitted to recorded taxes.

For example, each point may be a win (x) and the tax rate that was charged on it (y). The module also scores a
curve against the points, and writes out the text of a tiered formula.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from engine.fitting.numbers import MISS


class Point(NamedTuple):
    """A Point is one recorded tax, as a target: at `x`, a fitted curve must lie between `low` and `high`.

    For example, x may be a win, and the curve may give its tax rate. The tax was rounded, so a whole range of
    rates would produce it.
    """

    x: int
    low: int
    high: int


class Curve(NamedTuple):
    """A Curve is a formula fitted to recorded taxes, such as `10% + taxable / 4500`, with its score.

    The score, `cost`, is lower for a simpler formula and for one that matches more of the taxes.
    """

    cost: int  # This is `complexity`, plus a penalty for each point that the curve misses.
    text: str
    complexity: int  # This scores how complicated the formula is.


class Axis(NamedTuple):
    """An Axis describes the variable that a fitted formula depends on, such as `taxable` or `loss`.

    `name` is the variable's name, and `spell` writes a number for the formula's text, for example as `20%`.
    """

    name: str
    spell: Callable[[int], str]
    spans: Sequence[int] = ()  # A formula is likely to divide x by one of these numbers.


def curve(text: str, complexity: int, points: Iterable[Point], values: Iterable[int]) -> Curve:
    """Score how well the formula `text` fits the recorded taxes, and return it as a Curve.

    Each point stands for one recorded tax, and has the range of values that would give that tax. `values`
    holds the formula's value at each point.

    The score is the formula's `complexity`, plus a penalty for each value that is outside its range. A lower
    score is better.
    """
    missed = len(
        [1 for (_, low, high), value in zip(points, values, strict=True) if not low <= value <= high]
    )
    return Curve(complexity + MISS * missed, text, complexity)


def table(function: str, axis: Axis, bounds: Sequence[int], values: Sequence[int]) -> str:
    """Return formula text such as `steps(taxable, 300, 10%, 20%)`: 10% up to 300, and 20% above it.

    `function` is "steps" or "brackets", and `axis` names the variable. In the example, `bounds` holds 300,
    and `values` holds the two rates.
    """
    bands = "".join(f"{bound}, {axis.spell(value)}, " for bound, value in zip(bounds, values, strict=False))
    return f"{function}({axis.name}, {bands}{axis.spell(values[-1])})"
