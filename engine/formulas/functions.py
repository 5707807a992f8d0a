"""What a formula can call. Each is exact where the result is rational, and else good to 40 digits."""

import math
from collections.abc import Callable, Sequence
from decimal import Context, Decimal, Overflow
from fractions import Fraction
from itertools import pairwise

from engine.limits import MAX_FORMULA_DIGITS, MAX_FORMULA_POWER

Exact = int | Fraction  # a whole number stays an int until it is divided, since a Fraction is slow

_WORKING = Context(prec=60, Emax=9999, Emin=-9999)
_FINAL = Context(prec=40, Emax=MAX_FORMULA_POWER, Emin=-MAX_FORMULA_POWER)
_LONGEST_BITS = 3000  # of an exact fraction's terms; about 900 digits


class Undefined(ArithmeticError):
    """Such as the root of a negative number."""


class Huge(ArithmeticError):
    pass


class OutOfOrder(ArithmeticError):
    def __init__(self, place: int) -> None:
        self.place = place  # of the first bound that is not above the one before


def _bits(value: Exact) -> int:
    return max(term.bit_length() for term in value.as_integer_ratio())


def _approximately(function: Callable[..., Decimal], *values: Exact) -> Fraction:
    try:
        arguments = [_WORKING.divide(*value.as_integer_ratio()) for value in values]
        return Fraction(_FINAL.plus(function(*arguments)))
    except Overflow:
        raise Huge from None


def shortened(value: Exact) -> Exact:
    """Powers can make a fraction too long to work with, or to store."""
    return value if _bits(value) <= _LONGEST_BITS else _approximately(_WORKING.plus, value)


def _whole_root(number: int, degree: int) -> int | None:
    if number < 2:
        return number
    if degree >= number.bit_length():
        return None
    root = 1 << -(-number.bit_length() // degree)
    while (closer := ((degree - 1) * root + number // root ** (degree - 1)) // degree) < root:
        root = closer
    return root if root**degree == number else None


def power(base: Exact, exponent: Exact) -> Exact:
    times, degree = exponent.numerator, exponent.denominator
    if (base < 0 and degree % 2 == 0) or (base == 0 and times < 0):
        raise Undefined
    sign = -1 if base < 0 and times % 2 else 1
    top, bottom = (_whole_root(abs(term), degree) for term in base.as_integer_ratio())
    if top is None or bottom is None or _bits(root := Fraction(top, bottom)) * abs(times) > _LONGEST_BITS:
        if exponent == Fraction(1, 2):
            return _approximately(_WORKING.sqrt, base)  # many times quicker
        return sign * _approximately(_WORKING.power, abs(Fraction(base)), exponent)
    if (result := root**times) >= 10 ** (MAX_FORMULA_POWER + 1):
        raise Huge
    return sign * result


def _logarithm(function: Callable[[Decimal], Decimal]) -> Callable[[Exact], Exact]:
    def logarithm(value: Exact) -> Exact:
        if value <= 0:
            raise Undefined
        return _approximately(function, value)

    return logarithm


def _rounding(lift: Callable[[Fraction], int]) -> Callable[..., Exact]:
    """As a spreadsheet rounds: the same on either side of 0, and -1 digits for tens."""

    def rounded(value: Exact, digits: Exact = 0) -> Exact:
        if digits != int(digits) or abs(int(digits)) > MAX_FORMULA_DIGITS:
            raise Undefined
        unit = Fraction(10) ** -int(digits)
        return (-1 if value < 0 else 1) * lift(abs(Fraction(value)) / unit) * unit

    return rounded


def require_rising(bounds: Sequence[Exact]) -> None:
    for place, (lower, upper) in enumerate(pairwise(bounds), 1):
        if upper <= lower:
            raise OutOfOrder(place)


def band_of(value: Exact, bounds: Sequence[Exact]) -> int:
    """A band runs up to and including its bound."""
    require_rising(bounds)
    return sum(value > bound for bound in bounds)


def brackets(value: Exact, *table: Exact) -> Exact:
    bounds, rates = table[:-1:2], (*table[1::2], table[-1])
    edges = [0, *bounds[: band_of(value, bounds)], value]
    return sum(
        max(upper - max(lower, 0), 0) * rate
        for (lower, upper), rate in zip(pairwise(edges), rates, strict=False)
    )


_MANY = range(2, 1000)
_TABLE = range(4, 1000, 2)
# By name: the function, and how many arguments it may have. Those with none do not work out every argument.
FUNCTIONS: dict[str, tuple[Callable[..., Exact] | None, range]] = {
    "abs": (abs, range(1, 2)),
    "floor": (math.floor, range(1, 2)),
    "int": (math.floor, range(1, 2)),
    "ceil": (math.ceil, range(1, 2)),
    "min": (min, _MANY),
    "max": (max, _MANY),
    "round": (_rounding(lambda size: math.floor(size + Fraction(1, 2))), range(1, 3)),
    "rounddown": (_rounding(math.floor), range(1, 3)),
    "roundup": (_rounding(math.ceil), range(1, 3)),
    "power": (power, range(2, 3)),
    "sqrt": (lambda value: power(value, Fraction(1, 2)), range(1, 2)),
    "ln": (_logarithm(_WORKING.ln), range(1, 2)),
    "log10": (_logarithm(_WORKING.log10), range(1, 2)),
    "exp": (lambda value: _approximately(_WORKING.exp, value), range(1, 2)),
    "brackets": (brackets, _TABLE),
    "steps": (None, _TABLE),
    "if": (None, range(3, 4)),
    "and": (None, _MANY),
    "or": (None, _MANY),
}
