"""This module ranks and sorts the players for the leaderboard, and measures winning and losing streaks."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple


class Tally(NamedTuple):
    """A Tally holds one player's totals over a period.

    A win is a game with a result above 0 before tax. `best`, `worst` and `last` are after-tax results of
    single games.
    """

    player: int
    name: str
    opening: int = 0
    gross: int = 0
    tax: int = 0
    games: int = 0
    wins: int = 0
    best: int = 0
    worst: int = 0
    last: int = 0
    streak: int = 0  # A streak is positive for wins in a row, and negative for losses in a row.
    form: tuple[int, ...] = ()  # These are the after-tax results of the latest few games, oldest first.

    @property
    def net(self) -> int:
        return self.opening + self.gross - self.tax

    @property
    def win_rate(self) -> Fraction:
        return Fraction(self.wins, self.games or 1)

    @property
    def average(self) -> Fraction:
        return Fraction(self.gross - self.tax, self.games or 1)


class Standing(NamedTuple):
    """A Standing is one row of the leaderboard."""

    rank: int
    # `move` counts the places gained in the latest game. It is None if the player was unranked before that
    # game.
    move: int | None
    tally: Tally


SORTS: Mapping[str, Callable[[Tally], int | Fraction]] = {
    "net": lambda tally: tally.net,
    "gross": lambda tally: tally.gross,
    "tax": lambda tally: tally.tax,
    "games": lambda tally: tally.games,
    "wins": lambda tally: tally.wins,
    "win_rate": lambda tally: tally.win_rate,
    "average": lambda tally: tally.average,
    "best": lambda tally: tally.best,
    "worst": lambda tally: -tally.worst,
    "streak": lambda tally: tally.streak,
    "last": lambda tally: tally.last,
}
SORT_KEYS = (*SORTS, "name")


def ranks(totals: Mapping[int, int]) -> dict[int, int]:
    """Return each player's rank, where 1 is the highest total. Equal totals share a rank, as in 1, 1, 3."""
    first: dict[int, int] = {}
    for place, total in enumerate(sorted(totals.values(), reverse=True), 1):
        first.setdefault(total, place)
    return {player: first[total] for player, total in totals.items()}


def standings(tallies: Sequence[Tally], last_game: Mapping[int, int]) -> list[Standing]:
    """Return the leaderboard, with the highest after-tax total first.

    Each row also says how many places the player rose or fell in the latest game. `last_game` holds that
    game's after-tax results, by player id.
    """
    now = ranks({tally.player: tally.net for tally in tallies})
    before = ranks(
        {
            tally.player: tally.net - last_game.get(tally.player, 0)
            for tally in tallies
            if tally.opening or tally.games > (tally.player in last_game)
        }
    )
    return [
        Standing(now[t.player], before[t.player] - now[t.player] if t.player in before else None, t)
        for t in sorted(tallies, key=lambda tally: (-tally.net, tally.player))
    ]


def sorted_by(rows: Sequence[Standing], key: str) -> list[Standing]:
    if key == "name":
        return sorted(rows, key=lambda row: row.tally.name.casefold())
    return sorted(rows, key=lambda row: -SORTS[key](row.tally))


def streak(newest_first: Iterable[int]) -> int:
    """Return a player's current streak: 3 for three wins in a row, or -3 for three losses.

    `newest_first` holds the player's results before tax. Breaking even ends a streak.
    """
    run = 0
    for gross in newest_first:
        if gross == 0 or gross * run < 0:
            break
        run += 1 if gross > 0 else -1
    return run
