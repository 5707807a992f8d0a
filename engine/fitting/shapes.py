"""This module defines the points that a curve must pass through, and the curves that the search finds."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from engine.fitting.numbers import MISS


class Point(NamedTuple):
    """A Point says that the curve's value at `x` lies between `low` and `high`.

    A recorded tax was rounded, so it gives a range instead of an exact value.
    """

    x: int
    low: int
    high: int


class Curve(NamedTuple):
    """A Curve holds the formula text of a fitted curve, with its cost."""

    cost: int  # This is the cost of writing the curve, plus the cost of the points that it misses.
    text: str
    stated: int  # This is the cost of writing the curve only.


class Axis(NamedTuple):
    """An Axis names the variable that serves as x, and says how to write a curve's values as text."""

    name: str
    spell: Callable[[int], str]
    spans: Sequence[int] = ()  # A formula is likely to divide x by one of these numbers.


def curve(text: str, stated: int, points: Iterable[Point], values: Iterable[int]) -> Curve:
    """Return a Curve that costs `stated` plus a penalty for each point that its `values` miss."""
    missed = len(
        [1 for (_, low, high), value in zip(points, values, strict=True) if not low <= value <= high]
    )
    return Curve(stated + MISS * missed, text, stated)


def table(function: str, axis: Axis, bounds: Sequence[int], values: Sequence[int]) -> str:
    """Return the text of a `steps` or `brackets` call with the given bounds and values."""
    bands = "".join(f"{bound}, {axis.spell(value)}, " for bound, value in zip(bounds, values, strict=False))
    return f"{function}({axis.name}, {bands}{axis.spell(values[-1])})"
