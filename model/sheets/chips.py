"""One result out of several columns: buy-in, rebuys, cash-out, gross, tax and net."""

from collections.abc import Collection, Mapping, Sequence

from engine.errors import Finding, finding
from model.sheets.reader import Reader

Columns = Mapping[str, int]  # by role
Amounts = dict[str, int | None]


def rebuys_add_up(reader: Reader, rows: Sequence[int], everyone: Collection[Columns]) -> bool:
    """The column may as well count them, or repeat what the buy-in already includes."""
    if not all(columns.keys() >= {"buy_in", "cash_out"} for columns in everyone):
        return False
    bought, rebought, cashed = (
        sum(reader.amount((row, own[role]), []) or 0 for own in everyone if role in own for row in rows)
        for role in ("buy_in", "rebuy", "cash_out")
    )
    return abs(cashed - bought - rebought) < abs(cashed - bought)


def is_won_or_lost(reader: Reader, rows: Sequence[int], everyone: Collection[Columns]) -> bool:
    """Two columns, of which each result fills one."""
    if not all(columns.keys() >= {"buy_in", "cash_out"} for columns in everyone):
        return False
    filled = {
        (reader.blank((row, own["buy_in"])), reader.blank((row, own["cash_out"])))
        for own in everyone
        for row in rows
    }
    return (False, False) not in filled and len(filled) > 1


def as_bought_and_cashed(amounts: Amounts, won_or_lost: bool) -> Amounts:
    if rebought := amounts.get("rebuy"):
        amounts = amounts | {"buy_in": (amounts["buy_in"] or 0) + rebought}
    if won_or_lost:
        amounts = amounts | {"buy_in": abs(amounts["buy_in"] or 0), "cash_out": amounts["cash_out"] or 0}
    return amounts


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
