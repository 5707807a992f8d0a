"""This module analyses a tax or subsidy formula, so that the app can explain it in words.

For example, `min(loss * 20%, 500)` can be explained as "20% of the loss, up to 500".
"""

import ast
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from engine.errors import Refused
from engine.formulas.bands import Band, Line, bands_of
from engine.formulas.formula import Formula, is_constant
from engine.limits import MIN_PLAYERS
from engine.rules import Rules

ENDLESS = 10**15  # A band that reaches this far, in either direction, has no end on that side.


class Outline(NamedTuple):
    """An Outline breaks a tax or subsidy formula into parts that the app can explain in words.

    For example, "20% of the loss, up to 500" has an input (`variable`), a rate on that input (in `bands`),
    and an upper limit (`most`).
    """

    variable: str  # This is empty if the formula is a constant.
    bands: Sequence[Band]
    # If this is true, the bands work like income-tax brackets: each slope is a rate on the part in its band.
    in_slices: bool = False
    # If this is true, the line is multiplied by the tax rate, as in `taxable * rate`.
    times_rate: bool = False
    least: Fraction | None = None
    most: Fraction | None = None

    def band_at(self, x: int) -> Band:
        return next(band for band in self.bands if x <= band.last)

    def slices(self) -> list[tuple[Fraction, int, Fraction]]:
        """Return each tax bracket of the formula as (lowest amount, highest amount, rate).

        Call this only if the formula works like income tax, where each rate applies to just the part of the
        amount inside its bracket. `in_slices` says whether it does.
        """
        first = self.bands[0].line
        start = -first.intercept / first.slope if first.slope else Fraction(0)
        lowers = [start, *(Fraction(band.last) for band in self.bands)]
        return [(lower, band.last, band.line.slope) for lower, band in zip(lowers, self.bands, strict=False)]


def _range_of(variable: str, rules: Rules, key: str) -> tuple[int, int]:
    """Return the lowest and highest values that a variable can have in a house-rule formula.

    `key` names the formula. For example, in the "rate" formula, `gross` starts at the tax-free allowance.
    `ENDLESS` stands for no limit.
    """
    ranges = {"place": (1, ENDLESS), "players": (MIN_PLAYERS, ENDLESS), "winnings": (0, ENDLESS)}
    if key == "subsidy":
        ranges |= {"loss": (rules.subsidy_min_loss, ENDLESS), "history": (-ENDLESS, rules.subsidy_history)}
    else:
        ranges |= {
            "taxable": (0, rules.cap - rules.allowance),
            "capped": (rules.allowance, rules.cap),
            "gross": (rules.allowance, ENDLESS),
        }
    return ranges.get(variable, (-ENDLESS, ENDLESS))


def _is_in_slices(bands: Sequence[Band]) -> bool:
    """Return whether a formula's straight pieces (`bands`) work like income-tax brackets.

    An example is 10% of the first 300, plus 20% of the rest. The result must start at 0, and must not jump
    between one piece and the next.
    """
    first = bands[0]
    if len(bands) < 2 or first.first < 0:
        return False
    starts_at_zero = first.line.at(first.first) == 0 or first.line.intercept == 0
    return starts_at_zero and all(a.line.at(a.last) == b.line.at(a.last) for a, b in pairwise(bands))


def _is_min_or_max_of(flat: Band, line: Line, between: int) -> bool:
    """Return whether the band `flat` is a floor or a cap on the rising `line`.

    For example, `min(x / 10, 50)` is the line `x / 10` with a cap of 50. The band must be horizontal, and
    must meet the line without a jump. `between` is the last x before the formula switches from one to the
    other.
    """
    return not flat.line.slope and line.at(between) <= flat.line.intercept <= line.at(between + 1)


def _amount_outline(variable: str, bands: list[Band]) -> Outline:
    """Return a summary of a tax or subsidy formula, which the app can put into words.

    `bands` are the straight pieces of the formula's graph. The summary is one rule if possible, such as "20%
    of the loss, up to 500". Otherwise it lists each piece.
    """
    sloped = [band for band in bands if band.line.slope]
    if len(sloped) == 1 and sloped[0].line.slope > 0:
        (rising,) = sloped
        below, above = bands[: bands.index(rising)], bands[bands.index(rising) + 1 :]
        has_floor = len(below) == 1 and _is_min_or_max_of(below[0], rising.line, between=rising.first - 1)
        has_ceiling = len(above) == 1 and _is_min_or_max_of(above[0], rising.line, between=rising.last)
        if has_floor == bool(below) and has_ceiling == bool(above):
            return Outline(
                variable,
                [Band(bands[0].first, bands[-1].last, rising.line)],
                least=below[0].line.intercept if below else None,
                most=above[0].line.intercept if above else None,
            )
    return Outline(variable, bands, in_slices=_is_in_slices(bands))


def _times_rate_outline(formula: Formula, node: ast.expr) -> Outline | None:
    """Describe a formula such as `taxable * rate` as an Outline, which the app can put into words.

    A fixed minimum or maximum is allowed, as in `min(taxable * rate, 200)`. Return None for any other form.
    """
    match node:
        case ast.BinOp(left=ast.Name(id=one), op=ast.Mult(), right=ast.Name(id=other)):
            for variable in {one, other} & {"taxable", "capped", "gross"}:
                whole = Band(-ENDLESS, ENDLESS, Line(Fraction(1), Fraction(0)))
                return Outline(variable, [whole], times_rate=True)
        case ast.Call(func=ast.Name(id="min" | "max" as name), args=[_, _]):
            inner, limit = sorted(node.args, key=is_constant)
            if is_constant(limit) and (found := _times_rate_outline(formula, inner)):
                value = formula.constant(limit)
                if name == "min" and found.most is None and value >= (found.least or 0):
                    return found._replace(most=value)
                if name == "max" and found.least is None and (found.most is None or value <= found.most):
                    return found._replace(least=value)
    return None


@lru_cache(maxsize=32)
def outline_of(rules: Rules, key: str) -> Outline | None:
    """Break a house formula into parts that the app can describe, such as "20% of the loss, up to 500".

    `key` names the formula, such as "rate" or "subsidy". Return None if the formula is too complicated to
    describe.
    """
    formula: Formula = getattr(rules, key)
    if "rate" in formula.names:
        try:
            return _times_rate_outline(formula, formula.tree)
        except Refused:
            return None
    if len(formula.names) > 1 or "surcharge" in formula.names:
        return None
    variable = next(iter(formula.names), "")
    first, last = _range_of(variable, rules, key)
    match formula.tree:
        # A rate such as `brackets(taxable, …) / taxable` is the average of the rates of its slices.
        case ast.BinOp(op=ast.Div(), right=ast.Name(), left=amount) if key == "rate":
            bands = bands_of(formula, amount, first, last)
            return Outline(variable, bands, in_slices=True) if bands and _is_in_slices(bands) else None
    if not (bands := bands_of(formula, formula.tree, first, last)):
        return None
    return Outline(variable, bands) if key == "rate" else _amount_outline(variable, bands)
