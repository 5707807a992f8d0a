"""How one player has done against each of the others, over the games that both played."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.replay import Stakes


@dataclass
class Rivalry:
    """Who finished ahead goes by the pre-tax amount. The nets are after tax."""

    rival: int
    games: int = 0
    ahead: int = 0
    behind: int = 0
    net: int = 0
    their_net: int = 0

    @property
    def level(self) -> int:
        return self.games - self.ahead - self.behind


def rivalries(player: int, games: Iterable[Stakes]) -> list[Rivalry]:
    """Those met most often first."""
    met: dict[int, Rivalry] = {}
    for game in games:
        if player not in game.players:
            continue
        seat = game.players.index(player)
        own, net = game.grosses[seat], game.grosses[seat] - game.taxes[seat]
        for other, gross, tax in zip(game.players, game.grosses, game.taxes, strict=True):
            if other != player:
                rivalry = met.get(other) or met.setdefault(other, Rivalry(other))
                rivalry.games += 1
                rivalry.ahead += own > gross
                rivalry.behind += own < gross
                rivalry.net += net
                rivalry.their_net += gross - tax
    return sorted(met.values(), key=lambda rivalry: (-rivalry.games, rivalry.rival))
