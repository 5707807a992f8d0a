"""This module decides which taxes a game has after an edit or an import."""

from collections.abc import Mapping, Sequence
from typing import Literal

from engine.game import Result

TaxChoice = Literal["auto", "original"] | None


def edited_results(
    automatic: Sequence[Result], stored: Sequence[Result], choice: TaxChoice
) -> tuple[Result, ...]:
    """Return a game's results after an edit of its amounts, players or date.

    `automatic` holds the newly calculated results, and `stored` holds the results from before the edit.

    The choice "auto" takes every new tax. The choice "original" keeps the stored taxes, and marks a tax as
    manual if it no longer fits its gross. With no choice, every tax is new except a manual tax whose gross is
    unchanged. A player who has just been added always gets the automatic tax.
    """
    old_results = {result.player: result for result in stored}
    return tuple(_edited_result(new, old_results.get(new.player), choice) for new in automatic)


def _edited_result(new: Result, old: Result | None, choice: TaxChoice) -> Result:
    if old is None or choice == "auto":
        return new
    if old.gross == new.gross:
        return old if old.manual or choice == "original" else new
    if choice != "original" or (old.tax == new.tax and not old.manual):
        return new
    return old._replace(gross=new.gross, manual=True)


def adjusted(results: Sequence[Result], taxes: Mapping[int, int]) -> tuple[Result, ...]:
    """Return the results with the given players' taxes replaced and marked as manual."""
    return tuple(
        result._replace(tax=taxes[result.player], manual=True) if result.player in taxes else result
        for result in results
    )
