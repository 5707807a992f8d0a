"""This module adjusts the results of a game whose chips were miscounted, so that they add up.

The caller always chooses which players bear the difference.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from engine.errors import refuse

Among = Literal["winners", "everyone"]


class CountedResult(NamedTuple):
    """A CountedResult holds a player's pre-tax result before and after it was adjusted for a miscount."""

    player: int
    counted: int
    adjusted: int


def gap_of(grosses: Mapping[int, int], water: int) -> int:
    """Return the amount by which a game fails to sum to 0, counting both the results and the water.

    A positive gap means that too many chips were counted, and a negative gap means too few.
    """
    return sum(grosses.values()) + water


def absorb_gap(grosses: Mapping[int, int], gap: int, weights: Mapping[int, int]) -> dict[int, int]:
    """Share a miscount among players in proportion to `weights`, and return the corrected grosses.

    A positive `gap` means that too much was counted. With a gap of 10 and equal weights, +110 and -100 become
    +105 and -105.

    Shares are rounded down, and the units left over go to the players with the largest remainders.
    """
    shares, remainders = dict.fromkeys(grosses, 0), {}
    for player, weight in weights.items():
        shares[player], remainders[player] = divmod(abs(gap) * weight, sum(weights.values()))
    next_in_line = sorted(weights, key=lambda player: (-remainders[player], -grosses[player], player))
    for player in next_in_line[: abs(gap) - sum(shares.values())]:
        shares[player] += 1
    return {player: gross - shares[player] * (1 if gap > 0 else -1) for player, gross in grosses.items()}


def spread(grosses: Mapping[int, int], gap: int, among: Among) -> dict[int, int]:
    """Share a miscount among the players, and return their corrected results before tax.

    For example, a `gap` of 30 takes 30 off their results in all. With `among="everyone"`, the shares are
    equal. With `among="winners"`, only the winners share it, in proportion to their wins.
    """
    if among == "everyone":
        return absorb_gap(grosses, gap, weights=dict.fromkeys(grosses, 1))
    wins = {player: gross for player, gross in grosses.items() if gross > 0}
    if not wins:
        raise refuse("miscount.no_winners")
    if gap > sum(wins.values()):
        raise refuse("miscount.past_wins", gap=gap, wins=sum(wins.values()))
    return absorb_gap(grosses, gap, weights=wins)
