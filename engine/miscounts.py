"""This module balances a miscounted game. The caller always chooses which players absorb the gap."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from engine.errors import refuse

Among = Literal["winners", "everyone"]


class Counted(NamedTuple):
    """A Counted holds one player's gross as it was counted, and as it was adjusted to balance the game."""

    player: int
    counted: int
    adjusted: int


def gap_of(grosses: Mapping[int, int], water: int) -> int:
    """Return the size of the miscount, which is positive if chips are over and negative if they are short."""
    return sum(grosses.values()) + water


def absorb_gap(grosses: Mapping[int, int], gap: int, weights: Mapping[int, int]) -> dict[int, int]:
    """Return the grosses after the players in `weights` have absorbed the gap in proportion to their weights.

    Each share is rounded down. The units left over go one each to the players with the largest remainder,
    then the higher gross, then the earlier place in the roster.
    """
    shares, remainders = dict.fromkeys(grosses, 0), {}
    for player, weight in weights.items():
        shares[player], remainders[player] = divmod(abs(gap) * weight, sum(weights.values()))
    next_in_line = sorted(weights, key=lambda player: (-remainders[player], -grosses[player], player))
    for player in next_in_line[: abs(gap) - sum(shares.values())]:
        shares[player] += 1
    return {player: gross - shares[player] * (1 if gap > 0 else -1) for player, gross in grosses.items()}


def spread(grosses: Mapping[int, int], gap: int, among: Among) -> dict[int, int]:
    """Return the grosses with the gap shared equally by everyone, or by the winners in proportion to wins.

    Spreading among the winners is refused if nobody won, or if a win would fall below 0.
    """
    if among == "everyone":
        return absorb_gap(grosses, gap, weights=dict.fromkeys(grosses, 1))
    wins = {player: gross for player, gross in grosses.items() if gross > 0}
    if not wins:
        raise refuse("miscount.no_winners")
    if gap > sum(wins.values()):
        raise refuse("miscount.past_wins", gap=gap, wins=sum(wins.values()))
    return absorb_gap(grosses, gap, weights=wins)
