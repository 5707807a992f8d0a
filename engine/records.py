"""This module finds the group's records, such as the biggest win. Wins and losses are measured before tax."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from engine.replay import GameMoney

# These records are measured in games, and the other records are amounts of money.
IN_GAMES = ("longest_winning_run", "longest_losing_run", "most_games")
# These records are sums over all of a player's games, so they belong to no single game.
TOTALS = ("most_games", "most_tax", "most_subsidy")
RECORDS = ("biggest_win", "biggest_loss", *IN_GAMES, "most_tax", "most_subsidy")


class Record(NamedTuple):
    """A Record is one of the group's records, such as the biggest win, with who set it and when.

    `size` is an amount of money, or a number of games for a record such as the longest winning streak. It is
    positive even for a loss.
    """

    player: int
    size: int  # The size is always positive, even for a loss.
    game: int  # This is the id of the game in which the record was set.
    day: date


def records(games: Iterable[GameMoney]) -> dict[str, Record]:
    """Return the group's records by name, such as "biggest_win". Records not yet set are left out.

    Wins and losses are measured before tax. Equalling a record does not take it from its holder. Breaking
    even ends a winning or losing streak, but missing a game does not.
    """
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
