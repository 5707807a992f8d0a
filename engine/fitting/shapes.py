"""This module holds the building blocks for finding a formula that matches the recorded taxes.

A Point stands for one recorded tax. A Curve is a candidate formula, scored by how simple it is and how many
points it matches.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from engine.fitting.numbers import MISS


class Point(NamedTuple):
    """A Point is a clue to an unknown formula: at input `x`, its value lies from `low` to `high`.

    Each clue comes from one recorded tax. For example, a tax of 20 on 100 means a rate from 20% to just under
    21%, because the tax was rounded down.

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
    """An Axis holds the variable name and number format for writing a guessed tax formula as text.

    In `10% + loss / 4500`, `name` is "loss", and `format_number` writes the "10%". Its argument is scaled so
    that 10**18 means 1, or 100%.
    """

    name: str
    format_number: Callable[[int], str]
    spans: Sequence[int] = ()  # A formula is likely to divide x by one of these numbers.


def curve(text: str, complexity: int, points: Iterable[Point], values: Iterable[int]) -> Curve:
    """Score the guessed formula `text`, and return it as a Curve. A lower score is better.

    The score is `complexity` plus a penalty for each recorded tax that the formula gets wrong. Each of the
    `points` stands for one tax, and `values` holds the formula's value at each point. A value is wrong if it
    is outside its point's range.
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
