"""This module works out a player's win or loss when an imported sheet splits it over columns.

For example, a buy-in of 200, a rebuy of 100 and a cash-out of 450 make a win of 150.
"""

from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from engine.errors import Finding, finding
from model.sheets.layouts.reader import Reader

Columns = Mapping[str, int]  # This maps each role to its column.
# This maps each role to the amount in its cell, or to None for a blank.
AmountsByRole = dict[str, int | None]
RESULT_ROLES = ("gross", "net", "after_tax")
MONEY_ROLES = (*RESULT_ROLES, "buy_in", "rebuy", "cash_out", "tax", "water")
_CHIP_ROLES = "buy_in", "cash_out", "rebuy"
_MOST_REBUYS = 9  # A larger number in a column of rebuys is money, and not a count.
# A rebuy cell is also money, and not a count, if it holds at least the buy-in divided by this number.
_SMALLEST_REBUY_DIVISOR = 4


class BuyInColumns(NamedTuple):
    """A BuyInColumns says how to read the buy-in, rebuy and cash-out columns of an imported table.

    For example, a 2 in the rebuy column may be an amount of money, or it may mean two more buy-ins.
    """

    # The rebuy column holds extra money paid in ("money"), a number of extra buy-ins ("count"), or rebuys
    # that the buy-in column already includes ("included").
    rebuys: Literal["money", "count", "included"]
    won_or_lost: bool  # This is true if the columns are "won" and "lost", and each result fills only one.
    # This is the `--scale` factor. Every cell is multiplied by it, so a count of rebuys must be divided back.
    scale: Fraction

    def with_total_buy_in(self, amounts: AmountsByRole) -> AmountsByRole:
        """Return one player's imported amounts, with "buy_in" set to all the money that they put in.

        For example, a buy-in of 200 and a rebuy of 100 give 300. `self.rebuys` says whether the rebuy column
        holds money, holds a count, or is already included in the buy-in.
        """
        bought, cashed, rebuys = (amounts.get(role) or 0 for role in _CHIP_ROLES)
        if self.won_or_lost:
            return amounts | {"buy_in": abs(bought), "cash_out": cashed}
        rebuy_money = {"money": rebuys, "count": rebuys // self.scale * bought, "included": 0}[self.rebuys]
        return amounts | {"buy_in": bought + rebuy_money} if rebuy_money else amounts


def infer_buy_in_columns(
    reader: Reader, rows: Sequence[int], column_sets: Collection[Columns]
) -> BuyInColumns:
    """Work out how an imported sheet uses its buy-in, rebuy and cash-out columns.

    People keep their sheets in different ways. The rebuy column may hold money, or the number of rebuys. The
    buy-in may already include the rebuys. Some sheets even put losses under buy-in, and wins under cash-out.
    """
    scale = reader.options.scale
    paired = [columns for columns in column_sets if columns.keys() >= {"buy_in", "cash_out"}]
    blanks = {
        (reader.is_blank((row, columns["buy_in"])), reader.is_blank((row, columns["cash_out"])))
        for columns in paired
        for row in rows
    }
    won_or_lost = (False, False) not in blanks and len(blanks) > 1
    if not any("rebuy" in columns for columns in paired):
        return BuyInColumns("included", won_or_lost, scale)
    results = [
        [reader.amount((row, columns[role]), []) or 0 if role in columns else 0 for role in _CHIP_ROLES]
        for columns in paired
        for row in rows
    ]
    gap = sum(cashed - bought for bought, cashed, _ in results)
    rebought = [(bought, rebuys) for bought, _, rebuys in results if rebuys]
    # Small numbers are counts of rebuys. They must not be added as money, even though that would bring the
    # sum slightly closer to zero.
    are_counts = all(
        rebuys <= _MOST_REBUYS * scale and _SMALLEST_REBUY_DIVISOR * rebuys < bought
        for bought, rebuys in rebought
    )
    rebuy_money = sum(rebuys // scale * bought if are_counts else rebuys for bought, rebuys in rebought)
    if abs(gap - rebuy_money) >= abs(gap):
        return BuyInColumns("included", won_or_lost, scale)
    return BuyInColumns("count" if are_counts else "money", won_or_lost, scale)


def reconcile(amounts: AmountsByRole) -> tuple[int | None, int | None, Finding | None]:
    """Work out one player's result and tax from their cells, and check that the cells agree.

    Return (result before tax, tax, fault), with None for a figure that the cells do not give. For example, a
    buy-in of 100 and a cash-out of 400 give (300, None, None).

    Cells that disagree give (None, None, fault). So does a lone buy-in or a lone cash-out.
    """
    gross = amounts.get("gross")
    tax = amounts.get("tax")
    net = amounts.get("after_tax", amounts.get("net"))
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
    # With no tax column, infer the tax as gross minus net. Do not do so for a "net" beside only a buy-in and
    # a cash-out, because that may simply be the cash-out minus the buy-in.
    if tax is None and ("after_tax" in amounts or "gross" in amounts):
        return gross, gross - net, None
    if net == gross - (tax or 0) or (net == gross and "after_tax" not in amounts):
        return gross, tax, None
    return None, None, finding("sheet.mismatch", given=net, due=gross - (tax or 0))
