"""This module defines the points and curves with which a formula is fitted to recorded taxes.

For example, each point may be a win (x) and the tax rate that was charged on it (y). The module also scores a
curve against the points, and writes out the text of a tiered formula.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from engine.fitting.numbers import MISS


class Point(NamedTuple):
    """A Point says that a formula must give a value from `low` to `high` when its input is `x`.

    Each Point comes from one recorded tax. For example, `x` may be a win, and `low` and `high` the lowest and
    highest rates that give its tax. Many rates fit, because the tax was rounded.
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
    """An Axis says how to write a fitted formula: what to call its variable, and how to write numbers.

    `name` is the variable, such as `taxable` or `loss`. `format_number` turns a fitted number, held in units
    of 10^-18, into text such as `20%` or `0.2`.
    """

    name: str
    format_number: Callable[[int], str]
    spans: Sequence[int] = ()  # A formula is likely to divide x by one of these numbers.


def curve(text: str, complexity: int, points: Iterable[Point], values: Iterable[int]) -> Curve:
    """Return the formula `text` as a Curve, scored by how well it fits the recorded taxes.

    `values` holds what the formula gives at each of the `points`. The score is `complexity`, plus a penalty
    for each point that the formula misses. Lower is better.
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
    bands = "".join(
        f"{bound}, {axis.format_number(value)}, " for bound, value in zip(bounds, values, strict=False)
    )
    return f"{function}({axis.name}, {bands}{axis.format_number(values[-1])})"
