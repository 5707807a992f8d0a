"""This module uses arithmetic to spot imported rows and columns that are not game results.

They may be totals, running totals or costs. For example, a row that equals the sum of the rows above it is
probably a total.

Here a "line" is one game's row or column, and a "field" is one player's.
"""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, chain, combinations, pairwise
from operator import add, sub
from typing import NamedTuple

from engine.limits import MIN_PLAYERS
from model.sheets.majority import is_majority, is_minority

# A Series holds the amounts of one line or one field. None is a blank, or a cell that cannot be read.
Series = Sequence[int | None]

# A last line that is dated or numbered like a game is taken for a total if it is the sum of at least this
# many games. Two would be too few: when amounts are round hundreds, a real game often equals the sum of two
# others.
LEAST_SUMMED = 3
LEAST_SUMMED_TO_WARN = 2  # A game gets a warning if it equals the sum of at least this many games above it.
# An undated first line is taken for a total if it is the sum of at least this many games.
_LEAST_SUMMED_BY_FIRST_LINE = 2

# These limits apply to the search for fields that are not players.
# A field is a "suspect" if it never wins, never loses or has unreadable cells. At most this many suspects are
# tried in every combination.
_MOST_SUSPECTS = 14
_MOST_DROPPED = 5  # At most this many fields are left out together.
_MOST_DROPPED_WITH_NON_SUSPECT = 2  # A set of up to this many fields may include one that is not a suspect.
# After fields are left out, one game in this many may still not sum to 0, for example through a miscount.
_GAMES_PER_MISCOUNT = 10
_LEAST_GAMES_MENDED = 2  # Leaving fields out must raise the count of balanced games by at least this many.

# These limits apply to the test for running totals.
_LEAST_STEPS = 3  # A field is judged only if it has at least this many steps from one amount to the next.
# A running total repeats when its player misses a game. At least this many repeats are needed as evidence.
_LEAST_UNCHANGED = 3
# The repeats must also make up at least one in this many of the steps from one amount to the next.
_MOST_STEPS_PER_UNCHANGED = 8
_LEAST_LINES_FOR_VARIANCE = 8  # With fewer lines than this, the size of the steps proves nothing.


def _blanks_as_zero(series: Series) -> list[int]:
    return [amount or 0 for amount in series]


class SumLine(NamedTuple):
    """A SumLine is an imported row or column that is the sum of other games but has no `Total` label.

    It may be a total, or a real game that matches the sum by chance. `is_total` says which the import takes
    it to be.
    """

    place: int  # This is the line's index.
    summed: int  # It equals the sum of this many lines.
    is_total: bool  # If this is false, the line is taken as a game that matches the sum by chance.


def find_total_lines(
    lines: Sequence[Series], looks_like_game: Sequence[bool], kept: Collection[int]
) -> list[SumLine]:
    """Find the rows that equal the sum of other rows, and so may be totals with no label.

    A real game can equal such a sum by chance, so each result says whether to treat its row as a total.
    `kept` holds the indexes of rows to leave alone, because the user has said that they are games.
    """
    rows = [_blanks_as_zero(line) for line in lines]
    found: list[SumLine] = []
    if not rows:
        return found
    since_start = since_total = [0] * len(rows[0])
    games = games_since = 0
    for place, row in enumerate(rows):
        summed = games_since if row == since_total else games if row == since_start else 0
        if summed and any(row) and place not in kept:
            is_total = not looks_like_game[place] or (place == len(rows) - 1 and summed >= LEAST_SUMMED)
            if is_total or summed >= LEAST_SUMMED_TO_WARN:
                found.append(SumLine(place, summed, is_total))
            if is_total:
                since_total = [0] * len(row)
                games_since = 0
                continue
        since_start = list(map(add, since_start, row))
        since_total = list(map(add, since_total, row))
        games += 1
        games_since += 1
    rest = list(map(sub, since_start, rows[0]))
    first_may_be_total = games - 1 >= _LEAST_SUMMED_BY_FIRST_LINE and not looks_like_game[0] and 0 not in kept
    if first_may_be_total and any(rest) and rest == rows[0]:
        found.append(SumLine(0, games - 1, is_total=True))
    return found


def further_subtotals(
    games: Mapping[int, Iterable[tuple[Hashable, int | None]]],
    subtotal_lines: Collection[int],
    kept: Collection[int],
) -> Iterator[tuple[int, int]]:
    """Find more subtotal rows in an imported table that is already known to have some.

    A subtotal adds up either all the games above it, or only those since the previous subtotal. Yield (row,
    number of games summed) for each new one.

    `subtotal_lines` holds the known subtotal rows, and the search starts after the first of them. It skips
    the rows in `kept`, which the user says are games.
    """
    since_start, since_break = Counter[Hashable](), Counter[Hashable]()
    count = count_since = 0
    for line in sorted({*games, *subtotal_lines}) if subtotal_lines else ():
        amounts = Counter({player: amount for player, amount in games.get(line, ()) if amount})
        summed = 0
        if amounts and count > count_since and line not in subtotal_lines and line not in kept:
            summed = count_since if amounts == since_break else count if amounts == since_start else 0
        if summed:
            yield line, summed
        if summed or line in subtotal_lines:
            since_break.clear()
            count_since = 0
        else:
            since_start.update(amounts)
            since_break.update(amounts)
            count += 1
            count_since += 1


def most_games_balance(fields: Sequence[Series]) -> bool:
    """Return whether the amounts sum to 0 in more than half of the games.

    Each item of `fields` holds one player's amounts, or the water, game by game.
    """
    gaps = [sum(_blanks_as_zero(series)) for series in zip(*fields, strict=True)]
    return is_majority(gaps.count(0), len(gaps))


def running_total_fields(fields: Mapping[int, Series]) -> set[int]:
    """Return the indexes of the columns that are just a running total of another column.

    For example, 100, 50, 250 is the running total of 100, -50, 200. If the table has a player per row, this
    works on rows instead of columns.
    """
    samples = {field: _blanks_as_zero(series) for field, series in fields.items()}
    field_by_running_total = {
        tuple(accumulate(amounts)): field for field, amounts in samples.items() if sum(map(bool, amounts)) > 1
    }
    return {
        field
        for field, amounts in samples.items()
        if field_by_running_total.get(tuple(amounts), field) != field
    }


def non_player_fields(
    fields: Mapping[int, Series], fixed_sums: Series, unreadable: set[int], known_player_count: int
) -> list[set[int]]:
    """Find the columns of an imported table that hold numbers but are not players, such as a pot size.

    The clue is that nearly all games sum to 0 once those columns are left out. There may be several answers:
    `[{4}, {6}]` means "leave out either column 4 or column 6". `[set()]` means "leave out nothing".

    `fields` holds the columns that may be left out. `fixed_sums` holds the sum of the other columns in each
    game.
    """
    samples = {field: _blanks_as_zero(series) for field, series in fields.items()}
    gaps = [sum(series) for series in zip(_blanks_as_zero(fixed_sums), *samples.values(), strict=True)]
    unbalanced = sum(map(bool, gaps))
    if is_minority(unbalanced, len(gaps)) or len(gaps) < _LEAST_GAMES_MENDED:
        return [set()]
    # A player both wins and loses, so a field is a suspect if it has only one sign or cannot be read.
    one_sided = [
        field
        for field, amounts in samples.items()
        if field in unreadable or min(amounts) >= 0 or max(amounts) <= 0
    ]
    fullest_first = sorted((f for f in one_sided if any(samples[f])), key=lambda f: samples[f].count(0))
    suspects = fullest_first[:_MOST_SUSPECTS]

    def candidates(size: int) -> Iterator[tuple[int, ...]]:
        """Yield groups of `size` columns that may hold something other than players' results.

        The most suspicious groups come first. The caller leaves out each group in turn, and tests whether the
        games then sum to 0.
        """
        others = (
            [field for field in samples if field not in suspects and any(samples[field])]
            if size <= _MOST_DROPPED_WITH_NON_SUSPECT
            else []
        )
        with_another = ((*some, other) for some in combinations(suspects, size - 1) for other in others)
        return chain(combinations(suspects, size), with_another)

    def balances(dropped: tuple[int, ...]) -> bool:
        """Return whether nearly all the games sum to 0 once the `dropped` columns are left out.

        If so, those columns are probably not players. Leaving them out must fix more than one game, because
        one could be chance.
        """
        allowed = len(gaps) // _GAMES_PER_MISCOUNT
        still_unbalanced = 0
        for place, gap in enumerate(gaps):
            if gap != sum(samples[field][place] for field in dropped):
                still_unbalanced += 1
                if still_unbalanced > allowed:
                    return False
        return unbalanced - still_unbalanced >= _LEAST_GAMES_MENDED

    for size in range(1, min(_MOST_DROPPED, len(samples) + known_player_count - MIN_PLAYERS) + 1):
        if found := [set(dropped) for dropped in candidates(size) if balances(dropped)]:
            return found
    return [set()]


def differences(lines: Sequence[Series]) -> list[list[int | None]]:
    """Turn the players' running totals after each game into their results in each game.

    Each line holds one game, with a number for each player. So `[[100, -100], [150, -150]]` gives
    `[[100, -100], [50, -50]]`. A blank or unchanged total gives None, which means that the player was absent.
    """
    totals = [0] * len(lines[0]) if lines else []
    results = []
    for line in lines:
        now = [before if amount is None else amount for before, amount in zip(totals, line, strict=True)]
        results.append([new - old or None for old, new in zip(totals, now, strict=True)])
        totals = now
    return results


def look_like_running_totals(lines: Sequence[Series]) -> bool:
    """Return whether an imported table seems to hold running totals instead of each game's results.

    Running totals move in fairly small steps, and repeat when a player is absent: 900, 950, 950, 920. Results
    jump about: 300, -120, 50. Both kinds sum to 0 across the players, so sums cannot tell them apart.
    """
    columns = [[amount for amount in column if amount is not None] for column in zip(*lines, strict=True)]
    # Once a player has a running total, it is never blank again.
    has_no_later_blanks = all(
        None not in column[len(column) - len(amounts) :]
        for column, amounts in zip(zip(*lines, strict=True), columns, strict=True)
    )
    steps = [[new - old for old, new in pairwise(amounts)] for amounts in columns]
    # A field is judged only if it goes both up and down, by steps that mostly differ. Made-up amounts that
    # only climb, or that take a few values, prove nothing.
    varied = [
        (amounts, changes)
        for amounts, changes in zip(columns, steps, strict=True)
        if len(changes) >= _LEAST_STEPS
        and is_majority(len(set(changes)), len(changes))
        and min(changes) < 0 < max(changes)
    ]
    if not has_no_later_blanks or len(varied) < MIN_PLAYERS:
        return False
    unchanged = sum(new == old != 0 for amounts, _ in varied for old, new in pairwise(amounts))
    step_count = sum(len(changes) for _, changes in varied)
    if unchanged >= _LEAST_UNCHANGED and _MOST_STEPS_PER_UNCHANGED * unchanged >= step_count:
        return True
    squared_steps = sum(step * step for _, changes in varied for step in changes)
    squared_deviations = sum(
        sum(amount * amount for amount in amounts) - sum(amounts) ** 2 // len(amounts)
        for amounts, _ in varied
    )
    # For independent results, the differences between neighbours have twice the variance of the amounts
    # themselves. For running totals, the differences have far less variance than the amounts.
    return len(lines) >= _LEAST_LINES_FOR_VARIANCE and squared_steps < squared_deviations
