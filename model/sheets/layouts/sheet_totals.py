"""This module checks that the totals written in an imported sheet match the sheet's results.

It also builds the warnings for a row or column that could be either a game or a total.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from typing import Generic, TypeVar

from engine.errors import Finding, finding, located
from model.sheets.options import Suggestion

_K = TypeVar("_K", bound=Hashable)


class TotalChecker(Generic[_K]):
    """A TotalChecker checks the totals that are written in a sheet against the sheet's results.

    Build it with all the rows of results, so that it knows the grand totals. Then go down the sheet, calling
    `add` for each row of results and `disagreements` for each row of totals. This lets it check subtotals
    too.

    A row maps keys, such as players' columns, to amounts.
    """

    def __init__(self, all_results: Iterable[Mapping[_K, int]]) -> None:
        self._whole, self._above, self._since = Counter[_K](), Counter[_K](), Counter[_K]()
        self._after_a_total = False
        for amounts in all_results:
            self._whole.update(amounts)

    def add(self, amounts: Mapping[_K, int]) -> None:
        """Add a row of results to the running sums, which the sheet's own totals are checked against."""
        if self._after_a_total:
            self._since = Counter()
            self._after_a_total = False
        self._above.update(amounts)
        self._since.update(amounts)

    def disagreements(self, totals: Mapping[_K, int]) -> dict[_K, int]:
        """Check an imported row of totals, and return the correct sum for each total that is wrong.

        A sheet does not say what its totals cover: the whole sheet, all the rows above, or the rows since the
        previous totals. So this assumes whichever makes the fewest totals wrong.
        """
        self._after_a_total = True
        wrong = (
            {key: sums[key] for key, total in totals.items() if sums[key] != total}
            for sums in (self._whole, self._above, self._since)
        )
        return min(wrong, key=len)


def wrong_total_warning(place: Finding, name: str | Finding, written: int, read: int) -> Finding:
    """Return the warning that a total in an imported sheet does not match the results that it adds up.

    `written` is the sheet's own total, and `read` is the sum that the app worked out.
    """
    return located(place, finding("sheet.wrong_total", name=name, written=written, read=read))


def taken_as_total_warning(place: Finding, summed: int, keep: Suggestion) -> Finding:
    """Return a warning that a row or column was not imported, because it looks like a total.

    `summed` is the number of games that it seems to add up. `keep` is the option that would import it anyway,
    such as `--keep-row 7`.
    """
    return located(place, finding("sheet.taken_as_total", count=summed, suggestions=[keep]))


def taken_as_game_warning(place: Finding, summed: int, ignore: Suggestion) -> Finding:
    """Return a warning that a row or column was imported as a game, although it may be a total.

    `summed` is the number of games that it seems to add up. `ignore` is the option that would leave it out,
    such as `--ignore-row 7`.
    """
    return located(place, finding("sheet.taken_as_game", count=summed, suggestions=[ignore]))
