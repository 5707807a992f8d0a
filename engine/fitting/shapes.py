"""This module holds the building blocks for finding a formula that matches the recorded taxes.

A Point stands for one recorded tax. A Curve is a candidate formula, scored by how simple it is and how many
points it matches.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from engine.fitting.numbers import MISS


class Point(NamedTuple):
    """A Point is one recorded tax, used as a clue to the formula that produced it.

    For the input `x`, the formula must give a value from `low` to `high`. This is a range because taxes are
    rounded: a tax of 20 on 100, rounded down, fits any rate from 20% to just under 21%.

    `low` and `high` are multiplied by `ONE` (10^18) to make them integers.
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
    """An Axis says how to write out a formula that was guessed from the recorded taxes.

    `name` is the formula's input, such as `loss`. `format_number` writes one of the formula's values. It
    takes the value multiplied by 10**18, so for a rate it turns 10**18 into `100%`.
    """

    name: str
    format_number: Callable[[int], str]
    spans: Sequence[int] = ()  # A formula is likely to divide x by one of these numbers.


def curve(text: str, complexity: int, points: Iterable[Point], values: Iterable[int]) -> Curve:
    """Score the guessed formula `text`, and return it as a Curve. A lower score is better.

    The score is `complexity` plus a penalty for each recorded tax that the formula gets wrong. Each point
    gives the range of values that would match one tax, and `values` holds the formula's value at each point.
    """
    missed = len(
        [1 for (_, low, high), value in zip(points, values, strict=True) if not low <= value <= high]
    )
    return Curve(complexity + MISS * missed, text, complexity)


def table(function: str, axis: Axis, bounds: Sequence[int], values: Sequence[int]) -> str:
    """Return the text of a tiered formula, such as `steps(taxable, 300, 10%, 20%)`.

    That example means 10% up to 300, and 20% above 300. Its `bounds` list holds 300, and its `values` list
    holds the two rates.
    """
    bands = "".join(
        f"{bound}, {axis.format_number(value)}, " for bound, value in zip(bounds, values, strict=False)
    )
    return f"{function}({axis.name}, {bands}{axis.format_number(values[-1])})"
