"""This module chooses each player's tax when a game is edited or imported.

The tax may be recalculated, kept from before the edit, or set by hand.
"""

from collections.abc import Mapping, Sequence
from typing import Literal

from engine.game import Result

TaxChoice = Literal["auto", "original"] | None


def edited_results(
    automatic: Sequence[Result], stored: Sequence[Result], choice: TaxChoice
) -> tuple[Result, ...]:
    """Return an edited game's results, giving each player their old tax or a recalculated one.

    `stored` has the old taxes, and `automatic` has the recalculated ones. `choice` decides between them:

    - "original" keeps the old taxes.
    - "auto" uses the recalculated taxes.
    - None keeps an old tax only if it was set by hand and the player's win or loss is unchanged.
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
    """Return the results with some players' taxes replaced and marked as entered by hand.

    `taxes` maps the id of each such player to their new tax.
    """
    return tuple(
        result._replace(tax=taxes[result.player], manual=True) if result.player in taxes else result
        for result in results
    )
