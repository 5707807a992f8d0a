"""The ways in which a curve may have become a tax. Each turns records into points, a curve into settings."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import product
from typing import NamedTuple

from engine.fitting import bands
from engine.fitting.evidence import Recorded
from engine.fitting.lines import lines
from engine.fitting.numbers import FAR, MISS, ONE, PART, Interval, cost_of, percentage, written
from engine.fitting.shapes import Axis, Curve, Point

Family = Callable[[Sequence[Point], Axis], Iterator[Curve]]
Measure = Callable[[Recorded], int]
_SLACK = 10**7  # more than the search's own rounding, and less than any that tells two taxes apart
_ROOT: Family = partial(lines, root=True)
_WINS: dict[str, Measure] = {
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
    """One family of curves to try along one axis."""

    family: Family
    axis: Axis
    measure: Measure
    cost: int = 0


class RateReading(NamedTuple):
    base: str  # what the rate is applied to
    surcharge: str
    normal_over_cap: bool  # whether a win above the cap pays the normal tax too

    @property
    def cost(self) -> int:
        return (
            2 * list(_WINS).index(self.base)
            + 3 * (self.surcharge != "added")
            + 3 * (not self.normal_over_cap)
        )

    def interval(self, each: Recorded) -> Interval | None:
        """Of the rate before any surcharge. None if the rate does not enter into this tax."""
        rules, base = each.rules, _WINS[self.base](each)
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

    def searches(self, evidence: Sequence[Recorded]) -> Iterator[Search]:
        rules = evidence[-1].rules
        yield Search(bands.flat, Axis("", percentage), lambda each: 0)
        yield Search(bands.brackets, Axis(self.base, percentage), _WINS[self.base])
        over_cap = self.normal_over_cap and any(each.gross > each.rules.cap for each in evidence)
        for name, measure in list(_WINS.items())[: 2 + over_cap]:
            span = rules.cap - rules.allowance if name == "taxable" else rules.cap
            axis = Axis(name, percentage, spans=[span] * (span > 1))
            for family in (bands.steps, lines, _ROOT):
                yield Search(family, axis, measure, cost=name != self.base)
        for family in (bands.steps, lines):
            yield Search(
                family, Axis("history", percentage, spans=(1000, 3000)), lambda each: each.history, cost=2
            )

    def settings(self, curve: str) -> dict[str, str]:
        normal = f"{self.base} * {_SURCHARGES[self.surcharge]}"
        return {
            "rate": curve,
            "normal_tax": normal if self.normal_over_cap else f"IF(gross > capped, 0, {normal})",
        }


def rate_readings(evidence: Sequence[Recorded]) -> list[RateReading]:
    over = [each.tax == each.gross - each.rules.cap for each in evidence if each.gross > each.rules.cap]
    normal_over_cap = 2 * sum(over) <= len(over)
    bases = list(_WINS)[: 2 + (bool(over) and normal_over_cap)]
    surcharged = any(each.rules.surcharge_step(each.history) for each in evidence)
    return [
        RateReading(*pair, normal_over_cap)
        for pair in product(bases, _SURCHARGES if surcharged else ["added"])
    ]


class SubsidyReading(NamedTuple):
    base: str  # what the curve is a share of; empty if it is the amount itself
    free: int  # the part of the loss that is not in the base
    rounding: str  # the function; empty for ours, which rounds a subsidy up
    most: int | None

    @property
    def cost(self) -> int:
        return (
            2 * bool(self.rounding)
            + 2 * (self.rounding == "round")
            + (PART + cost_of(self.most) if self.most else 0)
        )

    def _size(self, each: Recorded) -> int:
        return -each.gross - self.free if self.base else 1

    def interval(self, each: Recorded) -> Interval | None:
        paid, size = -each.tax, self._size(each)
        if size <= 0 or (self.most and paid > self.most):
            return None
        below = {"": Fraction(1), "floor": Fraction(0), "round": Fraction(1, 2)}[self.rounding]
        low, slack = (paid - below) * ONE // size, -_SLACK if self.rounding else _SLACK
        return low + slack if paid else -FAR, FAR if paid in (
            self.most,
            -each.gross,
        ) else low + ONE // size + slack

    def searches(self, evidence: Sequence[Recorded]) -> Iterator[Search]:
        spell, line = percentage if self.base else written, evidence[-1].rules.subsidy_history
        loss, history = Axis("loss", spell, spans=(1000,)), Axis("history", spell)
        yield Search(bands.flat, loss, lambda each: 0)
        yield Search(bands.steps, loss, lambda each: -each.gross)
        yield Search(bands.steps, history, lambda each: each.history, cost=1)
        if self.base:
            yield Search(bands.brackets, Axis(self.base, spell), self._size)
            yield Search(lines, loss, lambda each: -each.gross, cost=2)
            yield Search(lines, history._replace(spans=(3000,)), lambda each: each.history, cost=1)
            depth = Axis(f"({line} - history)", spell, spans=(1000, 3000))
            yield Search(lines, depth, lambda each: line - each.history)

    def settings(self, curve: str) -> dict[str, str]:
        if curve.startswith("brackets"):
            text = curve.removesuffix(f" / {self.base}")
        elif self.base:
            is_sum = not curve.startswith(("steps", "min", "max")) and " " in curve
            text = f"{self.base} * ({curve})" if is_sum else f"{self.base} * {curve}"
        else:
            text = curve
        text = f"min({text}, {self.most})" if self.most else text
        return {"subsidy": f"{self.rounding}({text})" if self.rounding else text}


def subsidy_readings(evidence: Sequence[Recorded]) -> list[SubsidyReading]:
    least, paid = evidence[-1].rules.subsidy_min_loss, Counter(-each.tax for each in evidence)
    # A cap is a round amount that many reach and next to nothing passes.
    above = {most: sum(count for amount, count in paid.items() if amount > most) for most in paid}
    caps = [most for most in paid if most > 0 and not most % 5 and above[most] <= len(evidence) // 10 + 1]
    cap = max(caps, key=lambda most: MISS * (paid[most] - above[most]) - cost_of(most), default=None)
    bases = {f"(loss - {least})": least, "loss": 0} if least else {"loss": 0}
    ways = product(bases.items(), ("", "floor", "round"), dict.fromkeys((None, cap)))
    shares = [SubsidyReading(base, free, rounding, most) for (base, free), rounding, most in ways]
    return [*shares, SubsidyReading("", free=0, rounding="", most=None)]
