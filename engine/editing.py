"""Which taxes a game has after an edit or an import."""

from collections.abc import Mapping, Sequence
from typing import Literal

from engine.game import Result

TaxChoice = Literal["auto", "original"] | None


def edited_results(
    automatic: Sequence[Result], stored: Sequence[Result], choice: TaxChoice
) -> tuple[Result, ...]:
    """Merge fresh automatic results with stored ones, for an edit of amounts, players or date."""
    old_results = {result.player: result for result in stored}
    return tuple(_edited(new, old_results.get(new.player), choice) for new in automatic)


def _edited(new: Result, old: Result | None, choice: TaxChoice) -> Result:
    if old is None or choice == "auto":
        return new
    if old.gross == new.gross:
        return old if old.manual or choice == "original" else new
    if choice != "original" or (old.tax == new.tax and not old.manual):
        return new
    return old._replace(gross=new.gross, manual=True)


def adjusted(results: Sequence[Result], taxes: Mapping[int, int]) -> tuple[Result, ...]:
    """Hand-set taxes, which are always marked manual."""
    return tuple(
        result._replace(tax=taxes[result.player], manual=True) if result.player in taxes else result
        for result in results
    )
