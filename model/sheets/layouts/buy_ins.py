"""One result out of several columns: buy-in, rebuys, cash-out, gross, tax and net."""

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from engine.errors import Finding, finding
from model.sheets.layouts.reader import Reader

Columns = Mapping[str, int]  # by role
Amounts = dict[str, int | None]
_CHIPS = "buy_in", "cash_out", "rebuy"
_MOST_REBUYS = 9
_SMALLEST_REBUY = 4  # a quarter of the buy-in


class Chips(NamedTuple):
    """What a sheet's columns mean, which only all its rows together can show."""

    rebuys: Literal["money", "count", "included"]
    won_or_lost: bool  # two columns, of which each result fills one
    scale: Fraction  # which has multiplied a count too

    def bought_and_cashed(self, amounts: Amounts) -> Amounts:
        bought, cashed, rebuys = (amounts.get(role) or 0 for role in _CHIPS)
        if self.won_or_lost:
            return amounts | {"buy_in": abs(bought), "cash_out": cashed}
        more = {"money": rebuys, "count": rebuys // self.scale * bought, "included": 0}[self.rebuys]
        return amounts | {"buy_in": bought + more} if more else amounts


def read_chips(reader: Reader, rows: Sequence[int], everyone: Collection[Columns]) -> Chips:
    """`everyone` has one set of columns for each result in a row."""
    scale = reader.options.scale
    paired = [own for own in everyone if own.keys() >= {"buy_in", "cash_out"}]
    blanks = {
        (reader.blank((row, own["buy_in"])), reader.blank((row, own["cash_out"])))
        for own in paired
        for row in rows
    }
    won_or_lost = (False, False) not in blanks and len(blanks) > 1
    if not any("rebuy" in own for own in paired):
        return Chips("included", won_or_lost, scale)
    results = [
        [reader.amount((row, own[role]), []) or 0 if role in own else 0 for role in _CHIPS]
        for own in paired
        for row in rows
    ]
    gap = sum(cashed - bought for bought, cashed, _ in results)
    rebought = [(bought, rebuys) for bought, _, rebuys in results if rebuys]
    # A count of 1 is never money, though adding it would bring the sums a little closer.
    counts = all(
        rebuys <= _MOST_REBUYS * scale and _SMALLEST_REBUY * rebuys < bought for bought, rebuys in rebought
    )
    more = sum(rebuys // scale * bought if counts else rebuys for bought, rebuys in rebought)
    if abs(gap - more) >= abs(gap):
        return Chips("included", won_or_lost, scale)
    return Chips("count" if counts else "money", won_or_lost, scale)


def reconciled(amounts: Amounts) -> tuple[int | None, int | None, Finding | None]:
    """Gross and tax from whichever columns there are, or the fault if they disagree."""
    gross, tax, net = amounts.get("gross"), amounts.get("tax"), amounts.get("after_tax", amounts.get("net"))
    bought, cashed = amounts.get("buy_in"), amounts.get("cash_out")
    if bought is not None and cashed is not None:
        if gross not in (None, cashed - bought):
            return None, None, finding("sheet.mismatch", given=gross, due=cashed - bought)
        gross = cashed - bought
    elif gross is None and net is None and (bought, cashed) != (None, None):
        return None, None, finding("sheet.half")
    if net is None:
        return gross, tax, None
    if gross is None:
        return net + (tax or 0), tax, None
    # Beside a buy-in and a cash-out, a plain "net" may only be their difference.
    if tax is None and ("after_tax" in amounts or "gross" in amounts):
        return gross, gross - net, None
    if net == gross - (tax or 0) or (net == gross and "after_tax" not in amounts):
        return gross, tax, None
    return None, None, finding("sheet.mismatch", given=net, due=gross - (tax or 0))
