"""The group's records, by pre-tax amounts. Whoever set one first keeps it until it is beaten."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from engine.replay import Stakes

IN_GAMES = ("longest_winning_run", "longest_losing_run", "most_games")  # the others are amounts
RECORDS = ("biggest_win", "biggest_loss", *IN_GAMES, "most_tax", "most_subsidy")


class Record(NamedTuple):
    player: int
    size: int  # always above 0
    game: int  # in which it was reached
    day: date


def records(games: Iterable[Stakes]) -> dict[str, Record]:
    """Those that anyone holds, in the order of `RECORDS`. Missing a night ends no run; breaking even does."""
    held: dict[str, Record] = {}
    best = dict.fromkeys(RECORDS, 0)
    runs, played, taxed, subsidised = (defaultdict[int, int](int) for _ in range(4))

    def claim(name: str, size: int) -> None:
        if size > best[name]:
            best[name], held[name] = size, Record(player, size, game.id, game.day)

    for game in games:
        for player, gross, tax in zip(game.players, game.grosses, game.taxes, strict=True):
            played[player] += 1
            claim("most_games", played[player])
            run = runs[player]
            if gross > 0:
                runs[player] = run = run + 1 if run > 0 else 1
                claim("biggest_win", gross)
                claim("longest_winning_run", run)
            elif gross < 0:
                runs[player] = run = run - 1 if run < 0 else -1
                claim("biggest_loss", -gross)
                claim("longest_losing_run", -run)
            else:
                runs[player] = 0
            if tax > 0:
                taxed[player] += tax
                claim("most_tax", taxed[player])
            elif tax < 0:
                subsidised[player] -= tax
                claim("most_subsidy", subsidised[player])
    return {name: held[name] for name in RECORDS if name in held}
