"""This module decides what it means when an imported file lists a player twice on one date.

Either there were two games that day, or the player bought in twice in one game.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from engine.limits import MIN_PLAYERS
from model.sheets.majority import is_minority

_MOST_ROWS = 40  # With more rows than this, two games are assumed without trying every way to divide them.
# The search gives up, and assumes two games, once it holds more than this many partial games.
_MOST_PARTIAL_GAMES = 100_000


def game_starts(names: Sequence[str], amounts: Sequence[int]) -> list[int]:
    """Split one date's rows into games, and return the index of each game's first row.

    A repeated name shows that there is another game. The split goes where the amounts sum to 0. For example,
    Ann 30, Bo -10, Cy -20, Ann -5, Bo 15, Cy -10 gives `[0, 3]`. If the place to split is unclear, the
    remaining rows stay together.

    `names` holds each row's normalised player name, or "" for a row of water.
    """
    starts = [0]
    seen: set[str] = set()
    for index, name in enumerate(names):
        if name in seen:
            start = starts[-1]
            sums = enumerate(accumulate(amounts[start:index]), start + 1)
            cuts = [cut for cut, total in sums if not total and cut >= start + MIN_PLAYERS]
            if cuts and cuts[-1] == index and not names[index - 1]:
                cuts = cuts[-1:]  # A row of water ends its game.
            if len(cuts) > 1:
                break
            if cuts and len(names) - cuts[0] >= MIN_PLAYERS:
                starts.append(cuts[0])
                seen = set(names[cuts[0] : index])
        seen.add(name)
    return starts


def could_be_two_games(names: Sequence[str], amounts: Sequence[int], water: int) -> bool:
    """Guess whether the rows for one date could be two separate games that each sum to 0.

    If Ann has two rows on one date, she either bought in again or played two games. Her rows may be added
    together only if this returns False. If there are too many rows to check, it returns True to be safe.
    """
    balanced_sums = {0, -water}
    game_sizes = range(MIN_PLAYERS, len(names) - MIN_PLAYERS + 1)
    if any(total in balanced_sums for size, total in enumerate(accumulate(amounts), 1) if size in game_sizes):
        return True
    row_counts = Counter(names)
    if (
        is_minority(sum(count > 1 for count in row_counts.values()), len(row_counts))
        or len(names) < 2 * MIN_PLAYERS
    ):
        return False  # A few repeats are rebuys. Among many rows, some would sum to 0 by chance.
    if len(names) > _MOST_ROWS:
        return True
    # The games' rows may be mixed, as when they are sorted by name, so try every way to pick one game. It
    # takes at most one row of each name, and exactly one of each name that occurs most often.
    partial_games = {(0, 0)}  # Each pair is the size and the sum of a part-built game.
    for name, count in row_counts.items():
        name_rows = [(1, amount) for other, amount in zip(names, amounts, strict=True) if other == name]
        choices = name_rows if count == max(row_counts.values()) else [*name_rows, (0, 0)]
        partial_games = {
            (size + added, total + amount) for size, total in partial_games for added, amount in choices
        }
        if len(partial_games) > _MOST_PARTIAL_GAMES:
            return True
    return any(size in game_sizes and total in balanced_sums for size, total in partial_games)
