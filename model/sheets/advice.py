"""This module finds the options that would make a refused import succeed, by trying them in memory."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from engine.errors import Finding, finding, without_location
from model import clock
from model.sheets.batch import Batch
from model.sheets.files.grid import column_letters
from model.sheets.layouts.finishing import has_small_gap
from model.sheets.options import CHOICES, Suggestion, Typed

# Each try reads the files again. A large import gets fewer tries, so that its refusal is still quick.
_CELLS_TRIED = 400_000  # All of the tries together read about this many cells.
_MOST_TRIES = 60  # Even the smallest import gets no more tries than this.
_FEWEST_TRIES = 5  # Even the largest import gets this many tries.
_MOST_FIXES = 6  # A refusal suggests at most this many sets of options.
# A sheet may put a word such as "away" in place of an amount. If it has more distinct words than this among
# its amounts, they are taken for remarks, and `--absent` is not suggested.
_MOST_ABSENT_WORDS = 5


def _each_choice(option: str, *values: str) -> list[Suggestion]:
    """Return one suggested fix for each of the given values of an import option.

    For example, `_each_choice("encoding", "big5", "cp1252")` suggests `--encoding big5` and `--encoding
    cp1252`. If no values are given, every value that the option allows is suggested.
    """
    return [Suggestion((option, value)) for value in values or CHOICES[option]]


# This maps a fault's code to the alternative options that could fix the fault. A fault whose options depend
# on the file, such as a column letter, carries them in its own `suggestions` fact instead.
_SUGGESTIONS = {
    "sheet.encoding": _each_choice("encoding", "big5", "cp1252"),
    "sheet.date_order": _each_choice("date-order"),
    "amount.ambiguous": _each_choice("decimal-mark"),
    "sheet.only_totals": _each_choice("as", "totals"),
    "sheet.running": _each_choice("amounts", "running", "results"),
    "sheet.owed": _each_choice("amounts", "owed", "results"),
    "sheet.zeros": [Suggestion(("zero-absent", "yes"))],
    "pokernow.at_once": [Suggestion(("keep-apart", "yes"))],
    "import.resolve": _each_choice("on-conflict"),
    "import.resolve_files": _each_choice("on-conflict"),
    "import.resolve_night": _each_choice("on-conflict", "keep", "replace"),
}


class Fix(NamedTuple):
    """A Fix is a set of extra options, such as `--year 2026`, that makes a refused import succeed."""

    added: Suggestion  # These options are added to the options that the user already gave.
    effects: list[Finding]  # These say what is imported, what is left out or moved, and what to check.
    is_lossless: bool
    outcome: Hashable  # Two fixes with the same outcome import the same thing.
    # These further faults appeared during the search, after earlier faults were fixed.
    retry_faults: Sequence[Finding]


class Advice(NamedTuple):
    """Advice holds the sets of options, called fixes, that would make a refused import succeed.

    The list of fixes is empty when no options were found to help, as when the file itself must be corrected.
    """

    fixes: list[Fix]
    hidden_faults: list[Finding]  # These faults appear only after the reported faults are fixed.


def suggestions_for(what: Finding) -> list[Suggestion]:
    """Return import options, such as `--keep-row 7`, that could fix the given fault or warning.

    The suggestions are alternatives, and the user picks one.
    """
    cause = without_location(what.facts["first"] if what.code == "sheet.many" else what)
    suggestions: list[Suggestion] = cause.facts.get("suggestions") or _SUGGESTIONS.get(cause.code, [])
    return suggestions


def _cell_suggestions(batch: Batch, typed: Typed) -> list[Suggestion]:
    """Suggest import options that may fix a fault in how the cells were read.

    For example, amounts such as 12.50 suggest `--scale 100`. The suggestions are alternative fixes for the
    same fault, so try them one at a time.
    """
    causes = [without_location(fault) for fault in batch.faults]
    codes = {cause.code for cause in causes}
    if "sheet.fraction" in codes and "amount.ambiguous" not in codes:
        return [Suggestion(("scale", "1" if typed.get("scale", ["1"]) not in (["1"], ["100"]) else "100"))]
    words = list(dict.fromkeys(cause.facts["text"] for cause in causes if cause.code == "sheet.not_amount"))
    if 0 < len(words) <= _MOST_ABSENT_WORDS and not any(c.isdigit() for word in words for c in word):
        return [Suggestion(*(("absent", word) for word in words))]
    if suggestions := next(filter(None, map(suggestions_for, batch.faults)), None):
        return suggestions
    tonight = Suggestion(("date", clock.default_day()))
    if "sheet.totals_or_game" in codes:
        return [Suggestion(("as", "totals")), tonight]
    if "sheet.undated" in codes:
        return [tonight]
    if "sheet.mismatch" in codes and len(batch.sheets) == 1:
        # A column of results disagrees with the buy-ins and cash-outs beside it. Either may be the right one.
        results = [column_letters(c) for c, role in batch.sheets[0].roles.items() if role in ("gross", "net")]
        return [
            Suggestion(pair)
            for c in results[:1]
            for pair in (("column", f"amount={c}"), ("ignore-column", c))
        ]
    return []


def _gap_suggestions(batch: Batch) -> list[Suggestion]:
    """Suggest import options, such as `--spread winners`, that would make every game sum to zero.

    Suggest nothing if any game is off by too much for a miscount or water to explain.
    """
    games = [game for sheet in batch.sheets for game in sheet.invalid]
    unbalanced = [
        game
        for game in games
        if any(without_location(f).code in ("sheet.short", "sheet.over") for f in game.faults)
    ]
    if not unbalanced or not all(map(has_small_gap, unbalanced)):
        return []
    water = [Suggestion(("shortfall-as-water", "yes"))] if any(game.gap < 0 for game in unbalanced) else []
    return [*water, Suggestion(("spread", "winners"))]


def _may_be_running_totals(batch: Batch, typed: Typed) -> bool:
    """Return whether a refused file may hold running totals, instead of each game's results.

    This is suspected when some of a table's games are valid and others are not. The import is then worth
    trying again with `--amounts running`.
    """
    return "amounts" not in typed and any(
        sheet.layout in ("wide", "down")
        and sheet.games
        and sheet.invalid
        and "buy_in" not in sheet.roles.values()
        for sheet in batch.sheets
    )


def _only_some_games_are_invalid(batch: Batch) -> bool:
    """Return whether at least one game is invalid, and at least half of the games are valid."""
    return (
        0
        < sum(len(sheet.invalid) for sheet in batch.sheets)
        <= sum(len(sheet.games) for sheet in batch.sheets)
    )


def _describe_fix(added: Suggestion, batch: Batch, retry_faults: Sequence[Finding]) -> Fix:
    """Describe what a refused import would do if it were run again with the options in `added`.

    `batch` holds the files as they were read with those options. The returned Fix says how much would be
    imported, what would be left out or adjusted, and what the user should check.
    """
    sheets = batch.sheets
    games = sum(len(sheet.games) for sheet in sheets)
    totals = sum(len(sheet.totals) for sheet in sheets)
    effects = [finding("advice.totals", count=totals) if totals else finding("advice.games", count=games)]
    names = [name for sheet in sheets for game in sheet.games[:1] for name, _ in game.entries]
    for option, value in added.options:
        if option in ("year", "date", "date-order", "encoding"):
            days = [game.day for sheet in sheets for game in sheet.games if game.played_at]
            facts = {"value": value, "first": min(days, default=value), "names": names}
            effects.append(finding(f"advice.check_{option.replace('-', '_')}", **facts))
        elif option == "scale":
            effects.append(finding("advice.scale" if value == "100" else "advice.no_scale"))
        elif (option, value) == ("amounts", "running"):
            effects.append(finding("advice.running"))
        elif option == "on-conflict":
            # Replace the count of games, because it counts the games in the files, not the games to be saved.
            effects[0] = finding(f"advice.conflict_{value}")
    moved = {
        "left_out": [max(game.losses, game.losses + game.gap) for sheet in sheets for game in sheet.invalid],
        "water": [amount for sheet in sheets for amount in sheet.water_added],
        "spread": [amount for sheet in sheets for amount in sheet.gaps_spread],
    }
    effects += [
        finding(f"advice.{how}", count=len(amounts), amount=sum(amounts))
        for how, amounts in moved.items()
        if amounts
    ]
    outcome = (
        tuple((game.played_at, tuple(game.entries), game.water) for sheet in sheets for game in sheet.games),
        tuple(total for sheet in sheets for total in sheet.totals),
        tuple(value for option, value in added.options if option in ("on-conflict", "as")),
    )
    return Fix(
        added, effects, is_lossless=not any(moved.values()), outcome=outcome, retry_faults=retry_faults
    )


class _FixSearch:
    """A _FixSearch looks for extra options that would make a refused import succeed.

    It adds an option, such as `--column amount=C`, to those that the user typed, and tries the import again.
    If the import is still refused, the new faults may suggest another option to add.
    """

    def __init__(self, typed: Typed, attempt: Callable[[Typed], Batch], tries: int) -> None:
        self._typed, self._attempt, self._tries_left = typed, attempt, tries
        self._tried = [typed]
        # These are the faults from the first series of tries that ended without a fix.
        self.dead_end: Sequence[Finding] = ()

    def fixes(self, added: Suggestion, batch: Batch, retry_faults: Sequence[Finding]) -> list[Fix]:
        """Search for extra options that make a refused import succeed.

        Return one Fix for each set of options that works.

        The search is recursive. `added` holds the extra options so far, such as `--scale 100`, and `batch` is
        what the import read with those options.
        """
        typed = added.added_to(self._typed)
        found: list[Fix] = []
        if _may_be_running_totals(batch, typed):
            found += self._try_suggestion(
                added, Suggestion(("amounts", "running")), retry_faults, keep_searching=False
            )
        for suggestion in _cell_suggestions(batch, typed):
            found += self._try_suggestion(added, suggestion, retry_faults, keep_searching=True)
        if not found:
            skip = [Suggestion(("skip-invalid", "yes"))] if _only_some_games_are_invalid(batch) else []
            for suggestion in (*_gap_suggestions(batch), *skip):
                found += self._try_suggestion(added, suggestion, retry_faults, keep_searching=True)
        if not found:
            self.dead_end = self.dead_end or retry_faults
        return found

    def _try_suggestion(
        self,
        added: Suggestion,
        suggestion: Suggestion,
        retry_faults: Sequence[Finding],
        keep_searching: bool,
    ) -> list[Fix]:
        """Retry a refused import with a suggestion, such as `--scale 100`, and return the fixes that work.

        The suggestion is tried on top of the earlier ones, which are in `added`. If the import is still
        refused, `keep_searching` says whether to try further suggestions on top of this one.
        """
        added = Suggestion(*added.options, *suggestion.options)
        typed = added.added_to(self._typed)
        if typed in self._tried or not self._tries_left:
            return []
        self._tried.append(typed)
        self._tries_left -= 1
        batch = self._attempt(typed)
        if not batch.faults:
            return [_describe_fix(added, batch, retry_faults)]
        return self.fixes(added, batch, [*retry_faults, *batch.faults]) if keep_searching else []


def find_advice(typed: Typed, batch: Batch, attempt: Callable[[Typed], Batch]) -> Advice:
    """Find the sets of options that would make a refused import succeed.

    The search calls `attempt` to read the files again with different options. A fix that leaves out games or
    alters amounts is suggested only if nothing else works.
    """
    cells = sum(len(sheet.grid.rows) * len(sheet.grid.rows[0]) for sheet in batch.sheets if sheet.grid)
    search = _FixSearch(
        typed, attempt, tries=min(max(_CELLS_TRIED // max(cells, 1), _FEWEST_TRIES), _MOST_TRIES)
    )
    found = search.fixes(Suggestion(), batch, retry_faults=())
    by_outcome: dict[Hashable, Fix] = {}
    for fix in [fix for fix in found if fix.is_lossless] or found:
        by_outcome.setdefault(fix.outcome, fix)
    fixes = list(by_outcome.values())[:_MOST_FIXES]
    shown_codes = {without_location(fault).code for fault in batch.faults}
    retry_faults = {repr(fault): fault for fault in (fixes[0].retry_faults if fixes else search.dead_end)}
    return Advice(
        fixes, [fault for fault in retry_faults.values() if without_location(fault).code not in shown_codes]
    )
