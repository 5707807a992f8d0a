"""This module defines the functions that a house-rule formula can call, such as `sqrt`.

They return exact fractions where they can. A value such as `sqrt(2)`, or a fraction with too many digits, is
rounded to 40 significant digits.
"""

import math
from collections.abc import Callable, Sequence
from decimal import Context, Decimal, Overflow
from fractions import Fraction
from itertools import pairwise

from engine.limits import MAX_FORMULA_DIGITS, MAX_FORMULA_POWER

# A whole number stays an int until it is divided, because Fraction arithmetic is slow.
Exact = int | Fraction

_WORKING = Context(prec=60, Emax=9999, Emin=-9999)
_FINAL = Context(prec=40, Emax=MAX_FORMULA_POWER, Emin=-MAX_FORMULA_POWER)
_LONGEST_BITS = 3000  # An exact numerator or denominator may have this many bits, or about 900 digits.


class Undefined(ArithmeticError):
    """Undefined is raised when a function in a formula has no answer, as with `sqrt(-1)`."""


class TooLarge(ArithmeticError):
    """This error is raised when a calculation in a formula gives a number that is too large."""


class OutOfOrder(ArithmeticError):
    """OutOfOrder means that the thresholds in a tax formula are not in increasing order.

    For example, `steps(x, 600, 5%, 300, 12%, 20%)` raises it, because 600 comes before 300.
    """

    def __init__(self, place: int) -> None:
        self.place = place  # This is the index of the first bound that is not above the previous bound.


def _bits(value: Exact) -> int:
    numerator, denominator = value.as_integer_ratio()
    return max(numerator.bit_length(), denominator.bit_length())


def _approximately(function: Callable[..., Decimal], *values: Exact) -> Fraction:
    try:
        arguments = [_WORKING.divide(*value.as_integer_ratio()) for value in values]
        return Fraction(_FINAL.plus(function(*arguments)))
    except Overflow:
        raise TooLarge from None


def shortened(value: Exact) -> Exact:
    """Return the value unchanged, unless it is an extremely long fraction. Then round it to 40 digits.

    Raising to a power can make an exact fraction too long to calculate with or to store.
    """
    return value if _bits(value) <= _LONGEST_BITS else _approximately(_WORKING.plus, value)


def _whole_root(number: int, degree: int) -> int | None:
    """Return the `degree`-th root of `number` if it is whole, or else None. For example, (27, 3) gives 3."""
    if number < 2:
        return number
    if degree >= number.bit_length():
        return None
    root = 1 << -(-number.bit_length() // degree)
    while (closer := ((degree - 1) * root + number // root ** (degree - 1)) // degree) < root:
        root = closer
    return root if root**degree == number else None


def power(base: Exact, exponent: Exact) -> Exact:
    """Return `base` raised to the power `exponent`.

    The result is exact, unless it is irrational or has a huge number of digits.
    """
    times, degree = exponent.numerator, exponent.denominator
    if (base < 0 and degree % 2 == 0) or (base == 0 and times < 0):
        raise Undefined
    sign = -1 if base < 0 and times % 2 else 1
    top, bottom = (_whole_root(abs(term), degree) for term in base.as_integer_ratio())
    if top is None or bottom is None or _bits(root := Fraction(top, bottom)) * abs(times) > _LONGEST_BITS:
        if exponent == Fraction(1, 2):
            return _approximately(_WORKING.sqrt, base)  # `sqrt` is many times faster than `power`.
        return sign * _approximately(_WORKING.power, abs(Fraction(base)), exponent)
    if (result := root**times) >= 10 ** (MAX_FORMULA_POWER + 1):
        raise TooLarge
    return sign * result


def _logarithm(function: Callable[[Decimal], Decimal]) -> Callable[[Exact], Exact]:
    def logarithm(value: Exact) -> Exact:
        if value <= 0:
            raise Undefined
        return _approximately(function, value)

    return logarithm


def _rounding(to_integer: Callable[[Fraction], int]) -> Callable[..., Exact]:
    """Build a spreadsheet's `ROUND`, `ROUNDUP` or `ROUNDDOWN` function.

    For example, `_rounding(math.floor)` builds `ROUNDDOWN`. The new function rounds the number without its
    sign, so `ROUNDDOWN` turns 2.7 into 2 and -2.7 into -2.
    """

    def rounded(value: Exact, digits: Exact = 0) -> Exact:
        if digits != int(digits) or abs(int(digits)) > MAX_FORMULA_DIGITS:
            raise Undefined
        unit = Fraction(10) ** -int(digits)
        return (-1 if value < 0 else 1) * to_integer(abs(Fraction(value)) / unit) * unit

    return rounded


def _to_multiple(to_integer: Callable[[Fraction], int]) -> Callable[..., Exact]:
    """Return a function that rounds a value to a multiple of a step, as in `FLOOR(17, 5)`, which is 15.

    `to_integer` sets the direction. For example, `math.floor` rounds down and `math.ceil` rounds up.
    """

    def rounded(value: Exact, step: Exact = 1) -> Exact:
        if step == 0 and (value == 0 or to_integer is math.ceil):
            return 0  # Excel gives 0 in these two cases. Any other use of a step of 0 is an error.
        if step == 0 or step < 0 < value:
            raise Undefined
        return to_integer(Fraction(value, step)) * step

    return rounded


def remainder(value: Exact, divisor: Exact) -> Exact:
    """Return a spreadsheet's `MOD(value, divisor)`, which has the sign of the divisor."""
    if divisor == 0:
        raise Undefined
    return value % divisor


def require_rising(bounds: Sequence[Exact]) -> None:
    """Raise `OutOfOrder` unless a formula's tier limits, such as 100, 500 and 1000, strictly increase."""
    for place, (lower, upper) in enumerate(pairwise(bounds), 1):
        if upper <= lower:
            raise OutOfOrder(place)


def band_of(value: Exact, bounds: Sequence[Exact]) -> int:
    """Return which tier the value falls in, counting from 0, given the tiers' inclusive upper bounds.

    With bounds of 100 and 500, the value 100 gives 0, 101 gives 1, and 501 gives 2.
    """
    require_rising(bounds)
    return sum(value > bound for bound in bounds)


def brackets(value: Exact, *table: Exact) -> Exact:
    """Apply marginal rates to the value, as income-tax brackets do, and return the total.

    `table` alternates upper bounds and rates, and ends with the rate that applies above the last bound. For
    example, `brackets(500, 300, 10%, 20%)` is 10% of 300 plus 20% of 200, which is 70.
    """
    bounds, rates = table[:-1:2], (*table[1::2], table[-1])
    edges = [0, *bounds[: band_of(value, bounds)], value]
    return sum(
        max(upper - max(lower, 0), 0) * rate
        for (lower, upper), rate in zip(pairwise(edges), rates, strict=False)
    )


_MANY = range(2, 1000)
_TABLE = range(4, 1000, 2)
# Each name maps to its function and to the numbers of arguments that it accepts. The function is None where
# `Formula` implements the call itself, because the call does not evaluate every argument.
FUNCTIONS: dict[str, tuple[Callable[..., Exact] | None, range]] = {
    "abs": (abs, range(1, 2)),
    "floor": (_to_multiple(math.floor), range(1, 3)),
    "int": (math.floor, range(1, 2)),
    "ceil": (_to_multiple(math.ceil), range(1, 3)),
    "ceiling": (_to_multiple(math.ceil), range(1, 3)),
    "mod": (remainder, range(2, 3)),
    "min": (min, _MANY),
    "max": (max, _MANY),
    "round": (_rounding(lambda size: math.floor(size + Fraction(1, 2))), range(1, 3)),
    "rounddown": (_rounding(math.floor), range(1, 3)),
    "trunc": (_rounding(math.floor), range(1, 3)),
    "roundup": (_rounding(math.ceil), range(1, 3)),
    "power": (power, range(2, 3)),
    "sqrt": (lambda value: power(value, Fraction(1, 2)), range(1, 2)),
    "ln": (_logarithm(_WORKING.ln), range(1, 2)),
    "log10": (_logarithm(_WORKING.log10), range(1, 2)),
    "exp": (lambda value: _approximately(_WORKING.exp, value), range(1, 2)),
    "brackets": (brackets, _TABLE),
    "steps": (None, _TABLE),
    "if": (None, range(3, 4)),
    "ifs": (None, range(2, 1000, 2)),
    "true": (lambda: 1, range(1)),
    "false": (lambda: 0, range(1)),
    "and": (None, _MANY),
    "or": (None, _MANY),
}
