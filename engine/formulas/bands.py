"""This module splits a formula of one variable into straight-line pieces, called bands.

For example, `min(x, 300)` has two bands. It rises until x is 300, and is flat after that.
"""

import ast
import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from engine.errors import Refused
from engine.formulas.formula import OPERATORS, Formula, is_constant

_MOST_BANDS = 12  # A longer table would be no clearer than the formula.


class Line(NamedTuple):
    slope: Fraction
    intercept: Fraction

    def at(self, x: int | Fraction) -> Fraction:
        return self.slope * x + self.intercept

    def plus(self, other: "Line") -> "Line":
        return Line(self.slope + other.slope, self.intercept + other.intercept)

    def scaled(self, factor: Fraction) -> "Line":
        return Line(self.slope * factor, self.intercept * factor)

    def minus(self, other: "Line") -> "Line":
        return self.plus(other.scaled(Fraction(-1)))


class Band(NamedTuple):
    """A Band is a range of a formula's inputs over which the formula's graph is one straight line.

    The inputs are the whole numbers from `first` to `last`, inclusive. For example, `min(x / 10, 50)` has a
    rising band and then a flat one.
    """

    first: int
    last: int
    line: Line


class _NotStraight(Exception):
    """_NotStraight is raised when a formula cannot be split into straight-line pieces.

    For example, the formula may have a curve, such as `x * x`, or may round its variable.
    """


def _flat(value: int | Fraction) -> Line:
    return Line(Fraction(0), Fraction(value))


def _product(one: Line, other: Line) -> Line:
    if one.slope and other.slope:
        raise _NotStraight
    return one.scaled(other.intercept) if one.slope else other.scaled(one.intercept)


class _BandFinder:
    """A _BandFinder finds how far a formula's graph stays a straight line, from a given starting x.

    Take `min(x, 300)`, with x from 0 to 1000. The `line` method returns the line y = x. Afterwards, the
    `last` attribute is 300, which is where the graph bends.
    """

    def __init__(self, formula: Formula, first: int, last: int) -> None:
        self._formula, self._first, self.last = formula, first, last

    def _holds(self, left: Line, op: ast.cmpop, right: Line) -> bool:
        compare, gap = OPERATORS[type(op)], left.minus(right)
        answer = bool(compare(gap.at(self._first), 0))
        if gap.slope:
            crossing = math.floor(-gap.intercept / gap.slope)
            for x in (crossing, crossing + 1):
                if x > self._first and compare(gap.at(x), 0) != answer:
                    self.last = min(self.last, x - 1)
        return answer

    def _is_true(self, node: ast.expr) -> bool:
        return self._holds(self.line(node), ast.NotEq(), _flat(0))

    def _lower(self, one: Line, other: Line) -> Line:
        """Return the lower of two straight lines, at the start of the range of x being examined.

        If the lines cross, cut the range short there by reducing its end, `self.last`. For example, take y =
        x and y = 300, for x from 0 to 1000. The result is y = x, and the range now ends at 300.
        """
        steep, gentle = sorted([one, other], reverse=True)
        return steep if self._holds(steep, ast.LtE(), gentle) else gentle

    def _higher(self, one: Line, other: Line) -> Line:
        return one.plus(other).minus(self._lower(one, other))

    def line(self, node: ast.expr) -> Line:
        """Return the straight line that one part of a formula (`node`) follows in the current range of x.

        The range ends at `self.last`, which is lowered if the line bends or jumps sooner. For example, in a
        range that starts at 0, `min(x, 300)` gives y = x and ends the range at 300.

        Raise `_NotStraight` for a curve, such as `x * x`.
        """
        if is_constant(node):
            return _flat(self._formula.constant(node))
        match node:
            case ast.Name():
                return Line(Fraction(1), Fraction(0))
            case ast.Subscript():  # A percent sign is parsed as a subscript.
                return self.line(node.value).scaled(Fraction(1, 100))
            case ast.UnaryOp():
                return self.line(node.operand).scaled(Fraction(-1 if isinstance(node.op, ast.USub) else 1))
            case ast.BinOp():
                return self._arithmetic(self.line(node.left), node.op, self.line(node.right))
            case ast.Compare():
                sides = zip(pairwise([node.left, *node.comparators]), node.ops, strict=True)
                return _flat(all(self._holds(self.line(a), op, self.line(b)) for (a, b), op in sides))
            case ast.BoolOp():
                stops_on = isinstance(node.op, ast.Or)
                deciding = (part for part in node.values if self._is_true(part) == stops_on)
                return self.line(next(deciding, node.values[-1]))
            case ast.IfExp():
                return self.line(node.body if self._is_true(node.test) else node.orelse)
            case ast.Call(func=ast.Name(id=name)):
                return self._call(name.lower(), node.args)
        raise _NotStraight

    def _arithmetic(self, left: Line, op: ast.operator, right: Line) -> Line:
        match op:
            case ast.Add():
                return left.plus(right)
            case ast.Sub():
                return left.minus(right)
            case ast.Mult():
                return _product(left, right)
            case ast.Div() if right.intercept and not right.slope:
                return left.scaled(1 / right.intercept)
        raise _NotStraight

    def _call(self, name: str, arguments: Sequence[ast.expr]) -> Line:
        match name:
            case "if":
                return self.line(arguments[1 if self._is_true(arguments[0]) else 2])
            case "ifs":
                for test, then in zip(arguments[::2], arguments[1::2], strict=True):
                    if self._is_true(test):
                        return self.line(then)
            case "and" | "or":
                return _flat((all if name == "and" else any)(map(self._is_true, arguments)))
            case "abs":
                inner = self.line(arguments[0])
                return self._higher(inner, inner.scaled(Fraction(-1)))
            case "min" | "max":
                chosen, *others = map(self.line, arguments)
                for other in others:
                    chosen = self._lower(chosen, other) if name == "min" else self._higher(chosen, other)
                return chosen
            case "steps" | "brackets" if all(map(is_constant, arguments[1:-1:2])):
                value, bounds = self.line(arguments[0]), list(map(self.line, arguments[1:-1:2]))
                passed = [bound for bound in bounds if self._holds(value, ast.Gt(), bound)]
                rates = [*arguments[2::2], arguments[-1]]
                if name == "steps":
                    return self.line(rates[len(passed)])
                return self._slices([_flat(0), *passed, value], rates)
        raise _NotStraight

    def _slices(self, edges: Sequence[Line], rates: Sequence[ast.expr]) -> Line:
        """Add up the tax from each bracket of a `brackets(...)` call, and return the sum as a straight line.

        For example, `brackets(x, 300, 10%, 20%)` takes 10% of the first 300 and 20% of the rest. For x above
        300, `edges` is [0, 300, x], and the sum is `30 + (x - 300) * 20%`.
        """
        total = _flat(0)
        for (lower, upper), rate in zip(pairwise(edges), rates, strict=False):
            size = self._higher(upper.minus(self._higher(lower, _flat(0))), _flat(0))
            total = total.plus(_product(size, self.line(rate)))
        return total


def bands_of(formula: Formula, node: ast.expr, first: int, last: int) -> list[Band] | None:
    """Split a formula into bands, which are ranges of its variable over which it is a straight line.

    For example, `min(x, 300)` has two bands: it rises until x is 300, and then it is flat. `node` is the part
    of the formula to split, and the variable runs from `first` to `last`.

    Return None if that part is not made of straight lines, or if it has too many bands to list.
    """
    bands: list[Band] = []
    while first <= last:
        finder = _BandFinder(formula, first, last)
        try:
            band = Band(first, line=finder.line(node), last=finder.last)
        except (_NotStraight, Refused):
            return None
        if bands and _lies_on(bands[-1], band.line):
            band = band._replace(first=bands.pop().first)
        elif bands and _lies_on(band, bands[-1].line):
            band = bands.pop()._replace(last=band.last)
        bands.append(band)
        if len(bands) > _MOST_BANDS:
            return None
        first = band.last + 1
    return bands


def _lies_on(band: Band, line: Line) -> bool:
    return all(band.line.at(x) == line.at(x) for x in (band.first, band.last))
