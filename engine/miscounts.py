"""Making a game balance when the count is off. Whoever is chosen takes the gap; nothing is ever assumed."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from engine.errors import refuse

Among = Literal["winners", "everyone"]


class Counted(NamedTuple):
    player: int
    counted: int
    adjusted: int


def gap_of(grosses: Mapping[int, int], water: int) -> int:
    """Above 0 there are chips over, and below 0 they are short."""
    return sum(grosses.values()) + water


def shared_by(grosses: Mapping[int, int], gap: int, weights: Mapping[int, int]) -> dict[int, int]:
    """Shares are rounded down. Units left over go by remainder, then higher gross, then roster order."""
    shares, remainders = dict.fromkeys(grosses, 0), {}
    for player, weight in weights.items():
        shares[player], remainders[player] = divmod(abs(gap) * weight, sum(weights.values()))
    next_in_line = sorted(weights, key=lambda player: (-remainders[player], -grosses[player], player))
    for player in next_in_line[: abs(gap) - sum(shares.values())]:
        shares[player] += 1
    return {player: gross - shares[player] * (1 if gap > 0 else -1) for player, gross in grosses.items()}


def spread(grosses: Mapping[int, int], gap: int, among: Among) -> dict[int, int]:
    if among == "everyone":
        return shared_by(grosses, gap, weights=dict.fromkeys(grosses, 1))
    wins = {player: gross for player, gross in grosses.items() if gross > 0}
    if not wins:
        raise refuse("miscount.no_winners")
    if gap > sum(wins.values()):
        raise refuse("miscount.past_wins", gap=gap, wins=sum(wins.values()))
    return shared_by(grosses, gap, weights=wins)
