"""This module holds the formula templates, called "forms", used to guess a group's tax rules.

For example, one form is "tax = rate * taxable win". Under that form, a recorded tax of 20 on a taxable win of
200 means a rate of about 10%. Other modules then search for a formula that gives those rates.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import product
from typing import NamedTuple

from engine.fitting import bands
from engine.fitting.evidence import RecordedTax
from engine.fitting.lines import lines
from engine.fitting.numbers import FAR, MISS, ONE, PART, Interval, cost_of, decimal_text, percentage
from engine.fitting.shapes import Axis, Curve, Point

Family = Callable[[Sequence[Point], Axis], Iterator[Curve]]
Measure = Callable[[RecordedTax], int]
# The ends of each range of rates are shifted by this much. The shift outweighs the search's own rounding
# error, but is too small to change a tax.
_SLACK = 10**7
_ROOT_LINES: Family = partial(lines, root=True)
_WIN_MEASURES: dict[str, Measure] = {
    "taxable": lambda each: min(each.gross, each.rules.cap) - each.rules.allowance,
    "capped": lambda each: min(each.gross, each.rules.cap),
    "gross": lambda each: each.gross,
}
_SURCHARGES = {
    "added": "rate",
    "multiplied": "(rate - surcharge) * (1 + surcharge)",
    "ignored": "(rate - surcharge)",
}


class Search(NamedTuple):
    """A Search is one type of formula to try when guessing the house rules from recorded taxes.

    An example is "brackets that depend on the loss". `cost` is a penalty that makes this type less likely to
    be chosen.
    """

    family: Family
    axis: Axis
    measure: Measure
    cost: int = 0


class RateForm(NamedTuple):
    """A RateForm is one guess at how the group turns a tax rate into the tax on a win.

    An example is "add the surcharge to the rate, then multiply by the taxable part of the win". The app tries
    many such guesses when it works out the group's formulas from recorded taxes.
    """

    base: str  # This names the amount that the rate is applied to.
    surcharge: str
    normal_over_cap: bool  # This is true if a win above the cap also pays the normal tax.

    @property
    def cost(self) -> int:
        return (
            2 * list(_WIN_MEASURES).index(self.base)
            + 3 * (self.surcharge != "added")
            + 3 * (not self.normal_over_cap)
        )

    def interval(self, each: RecordedTax) -> Interval | None:
        """Return the lowest and highest tax rates, before any surcharge, that would give this recorded tax.

        There is a range because taxes are rounded to whole numbers. Rates are integers, with `ONE` for 100%.
        An end with no limit is `-FAR` or `FAR`.

        Return None if the rate has no effect on this tax.
        """
        rules, base = each.rules, _WIN_MEASURES[self.base](each)
        if not base or (each.gross > rules.cap and not self.normal_over_cap):
            return None
        normal = each.tax - max(each.gross - rules.cap, 0)
        extra, whole = rules.surcharge(rules.surcharge_step(each.history)).as_integer_ratio()
        ends = [amount * ONE // base for amount in (normal, normal + 1)]
        if self.surcharge == "added":
            ends = [end - extra * ONE // whole for end in ends]
        elif self.surcharge == "multiplied":
            ends = [end * whole // (whole + extra) for end in ends]
        return ends[0] - _SLACK if normal else -FAR, FAR if normal == min(each.gross, rules.cap) else ends[
            1
        ] - _SLACK

    def searches(self, evidence: Sequence[RecordedTax]) -> Iterator[Search]:
        rules = evidence[-1].rules
        yield Search(bands.flat, Axis("", percentage), lambda each: 0)
        yield Search(bands.brackets, Axis(self.base, percentage), _WIN_MEASURES[self.base])
        over_cap = self.normal_over_cap and any(each.gross > each.rules.cap for each in evidence)
        for name, measure in list(_WIN_MEASURES.items())[: 2 + over_cap]:
            span = rules.cap - rules.allowance if name == "taxable" else rules.cap
            axis = Axis(name, percentage, spans=[span] * (span > 1))
            for family in (bands.steps, lines, _ROOT_LINES):
                yield Search(family, axis, measure, cost=name != self.base)
        for family in (bands.steps, lines):
            yield Search(
                family, Axis("history", percentage, spans=(1000, 3000)), lambda each: each.history, cost=2
            )

    def settings(self, curve: str) -> dict[str, str]:
        """Return the two house-rule formulas, `rate` and `normal_tax`, that this RateForm stands for.

        `curve` is the text of the rate formula. For example, `"10%"` may give `{"rate": "10%", "normal_tax":
        "taxable * rate"}`.
        """
        normal = f"{self.base} * {_SURCHARGES[self.surcharge]}"
        return {
            "rate": curve,
            "normal_tax": normal if self.normal_over_cap else f"IF(gross > capped, 0, {normal})",
        }


def rate_forms(evidence: Sequence[RecordedTax]) -> list[RateForm]:
    """Return guesses at how the group applies its tax rate to a win.

    For example, the rate might apply to the whole win, or only to the part above the tax-free allowance. The
    recorded taxes in `evidence` decide which guesses are worth trying.
    """
    over = [each.tax == each.gross - each.rules.cap for each in evidence if each.gross > each.rules.cap]
    normal_over_cap = 2 * sum(over) <= len(over)
    bases = list(_WIN_MEASURES)[: 2 + (bool(over) and normal_over_cap)]
    surcharged = any(each.rules.surcharge_step(each.history) for each in evidence)
    return [
        RateForm(*pair, normal_over_cap) for pair in product(bases, _SURCHARGES if surcharged else ["added"])
    ]


class SubsidyForm(NamedTuple):
    """A SubsidyForm is one guess at how the subsidy works, such as "a share of the loss, rounded down".

    The size of the share is worked out later, from the recorded subsidies. `most` is the largest subsidy
    allowed, or None for no limit.
    """

    # This is the amount, such as "loss", that the subsidy is a share of. If it is empty, the fitted formula
    # gives the subsidy directly.
    base: str
    free: int  # This much of a loss is subtracted before the share is taken.
    # This names the rounding function. It is empty for the default, which rounds a subsidy up.
    rounding: str
    most: int | None

    @property
    def cost(self) -> int:
        return (
            2 * bool(self.rounding)
            + 2 * (self.rounding == "round")
            + (PART + cost_of(self.most) if self.most else 0)
        )

    def _size(self, each: RecordedTax) -> int:
        return -each.gross - self.free if self.base else 1

    def interval(self, each: RecordedTax) -> Interval | None:
        """Return the range of rates that would give this recorded subsidy, as (lowest, highest).

        For example, any rate from just over 19% to 20% of a loss of 100 rounds up to 20. Each rate is
        multiplied by `ONE` (10^18). For a subsidy that is not a share of the loss, the range holds amounts
        instead of rates.

        Return None if no rate fits, or if the rate makes no difference.
        """
        paid, size = -each.tax, self._size(each)
        if size <= 0 or (self.most and paid > self.most):
            return None
        below = {"": Fraction(1), "floor": Fraction(0), "round": Fraction(1, 2)}[self.rounding]
        low, slack = (paid - below) * ONE // size, -_SLACK if self.rounding else _SLACK
        is_at_limit = paid in (self.most, -each.gross)
        lowest = low + slack if paid else -FAR
        highest = FAR if is_at_limit else low + ONE // size + slack
        return lowest, highest

    def searches(self, evidence: Sequence[RecordedTax]) -> Iterator[Search]:
        format_number, threshold = (
            percentage if self.base else decimal_text,
            evidence[-1].rules.subsidy_history,
        )
        loss, history = Axis("loss", format_number, spans=(1000,)), Axis("history", format_number)
        yield Search(bands.flat, loss, lambda each: 0)
        yield Search(bands.steps, loss, lambda each: -each.gross)
        yield Search(bands.steps, history, lambda each: each.history, cost=1)
        if self.base:
            yield Search(bands.brackets, Axis(self.base, format_number), self._size)
            yield Search(lines, loss, lambda each: -each.gross, cost=2)
            yield Search(lines, history._replace(spans=(3000,)), lambda each: each.history, cost=1)
            depth = Axis(f"({threshold} - history)", format_number, spans=(1000, 3000))
            yield Search(lines, depth, lambda each: threshold - each.history)

    def settings(self, curve: str) -> dict[str, str]:
        """Build a whole subsidy formula around `curve`, and return it as a house-rule setting.

        `curve` is the piece that was worked out from the recorded subsidies, such as `20%`. If this
        SubsidyForm means "a share of the loss, up to 500", the result is
        `{"subsidy": "min(loss * 20%, 500)"}`.
        """
        if curve.startswith("brackets"):
            text = curve.removesuffix(f" / {self.base}")
        elif self.base:
            is_sum = not curve.startswith(("steps", "min", "max")) and " " in curve
            text = f"{self.base} * ({curve})" if is_sum else f"{self.base} * {curve}"
        else:
            text = curve
        text = f"min({text}, {self.most})" if self.most else text
        return {"subsidy": f"{self.rounding}({text})" if self.rounding else text}


def subsidy_forms(evidence: Sequence[RecordedTax]) -> list[SubsidyForm]:
    """Return guesses at how the subsidy works, such as "a share of the loss, up to 500".

    The limit, 500 here, is guessed from the recorded subsidies in `evidence`. A later step finds the size of
    the share.
    """
    least, paid = evidence[-1].rules.subsidy_min_loss, Counter(-each.tax for each in evidence)
    # A likely cap is a round amount that many subsidies reach and almost none exceed.
    above = {most: sum(count for amount, count in paid.items() if amount > most) for most in paid}
    caps = [most for most in paid if most > 0 and not most % 5 and above[most] <= len(evidence) // 10 + 1]
    cap = max(caps, key=lambda most: MISS * (paid[most] - above[most]) - cost_of(most), default=None)
    bases = {f"(loss - {least})": least, "loss": 0} if least else {"loss": 0}
    ways = product(bases.items(), ("", "floor", "round"), dict.fromkeys((None, cap)))
    shares = [SubsidyForm(base, free, rounding, most) for (base, free), rounding, most in ways]
    return [*shares, SubsidyForm("", free=0, rounding="", most=None)]
