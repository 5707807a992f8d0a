"""What the search is made of: points that a curve must pass through, and the curves that are found."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from engine.fitting.numbers import MISS


class Point(NamedTuple):
    """A recorded tax was rounded, so it only says that the curve is between `low` and `high` at `x`."""

    x: int
    low: int
    high: int


class Curve(NamedTuple):
    cost: int  # of writing it, and of the points that it misses
    text: str
    stated: int  # the cost of writing it, alone


class Axis(NamedTuple):
    """What x is, and how the curve's values are written."""

    name: str
    spell: Callable[[int], str]
    spans: Sequence[int] = ()  # what it may well be divided by


def curve(text: str, stated: int, points: Iterable[Point], values: Iterable[int]) -> Curve:
    missed = len(
        [1 for (_, low, high), value in zip(points, values, strict=True) if not low <= value <= high]
    )
    return Curve(stated + MISS * missed, text, stated)


def table(function: str, axis: Axis, bounds: Sequence[int], values: Sequence[int]) -> str:
    bands = "".join(f"{bound}, {axis.spell(value)}, " for bound, value in zip(bounds, values, strict=False))
    return f"{function}({axis.name}, {bands}{axis.spell(values[-1])})"
