"""This module compares one player with each of the others, over the games that both played."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.replay import GameMoney


@dataclass
class Rivalry:
    """A Rivalry sums up a player's results against one rival, over the games that both played.

    `ahead` and `behind` count the games in which the player did better or worse than the rival, before tax.
    `net` and `their_net` are the two players' totals after tax.
    """

    rival: int
    games: int = 0
    ahead: int = 0
    behind: int = 0
    net: int = 0
    their_net: int = 0

    @property
    def ties(self) -> int:
        """Return the number of games in which the two players had the same result before tax."""
        return self.games - self.ahead - self.behind


def rivalries(player: int, games: Iterable[GameMoney]) -> list[Rivalry]:
    """Return the player's record against each opponent, starting with the most frequent opponent."""
    by_rival: dict[int, Rivalry] = {}
    for game in games:
        if player not in game.players:
            continue
        seat = game.players.index(player)
        own_gross, net = game.grosses[seat], game.grosses[seat] - game.taxes[seat]
        for other, gross, tax in zip(game.players, game.grosses, game.taxes, strict=True):
            if other != player:
                rivalry = by_rival.get(other) or by_rival.setdefault(other, Rivalry(other))
                rivalry.games += 1
                rivalry.ahead += own_gross > gross
                rivalry.behind += own_gross < gross
                rivalry.net += net
                rivalry.their_net += gross - tax
    return sorted(by_rival.values(), key=lambda rivalry: (-rivalry.games, rivalry.rival))
