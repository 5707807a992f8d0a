"""A name that comes twice among one date's rows: the start of another game, or a rebuy in the same one."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from engine.limits import MIN_PLAYERS

_MOST_ROWS = 40  # for trying every way to divide them


def game_starts(names: Sequence[str], amounts: Sequence[int]) -> list[int]:
    """Where each game begins. A name that comes again begins one, if the rows balance at one point before it.

    `names` are keys, and empty for water.
    """
    starts = [0]
    seen: set[str] = set()
    for index, name in enumerate(names):
        if name in seen:
            start = starts[-1]
            sums = enumerate(accumulate(amounts[start:index]), start + 1)
            cuts = [cut for cut, total in sums if not total and cut >= start + MIN_PLAYERS]
            if cuts and cuts[-1] == index and not names[index - 1]:
                cuts = cuts[-1:]  # a water row closes its game
            if len(cuts) > 1:
                break
            if cuts and len(names) - cuts[0] >= MIN_PLAYERS:
                starts.append(cuts[0])
                seen = set(names[cuts[0] : index])
        seen.add(name)
    return starts


def could_be_two_games(names: Sequence[str], amounts: Sequence[int], water: int) -> bool:
    """Whether these results divide into whole balanced games, and so must not be added together."""
    balanced = {0, -water}
    cuts = range(MIN_PLAYERS, len(names) - MIN_PLAYERS + 1)
    if any(total in balanced for cut, total in enumerate(accumulate(amounts), 1) if cut in cuts):
        return True
    times = Counter(names)
    if 2 * sum(count > 1 for count in times.values()) < len(times) or len(names) < 2 * MIN_PLAYERS:
        return False  # a few rebuys; among many rows some would sum to 0 by chance
    if len(names) > _MOST_ROWS:
        return True
    # Sorted by name, say. A game would have one row at most of each name, and one of any in every game.
    reached = {(0, 0)}
    for name, count in times.items():
        own = [(1, amount) for other, amount in zip(names, amounts, strict=True) if other == name]
        choices = own if count == max(times.values()) else [*own, (0, 0)]
        reached = {(size + more, total + amount) for size, total in reached for more, amount in choices}
        if len(reached) > 100_000:
            return True
    return any(size in cuts and total in balanced for size, total in reached)
