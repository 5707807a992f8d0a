"""This module checks a game's amounts, and adjusts miscounted ones so that the game sums to zero.

The sum includes the water, which is money taken off the table for the group's costs.
"""

from collections.abc import Sequence
from typing import NamedTuple

from engine.errors import Refused, refuse
from engine.game import GAP_FAULTS
from engine.miscounts import Among, CountedResult, absorb_gap, gap_of, spread
from model.errors import Unbalanced
from model.roster import Roster


class GapTo(NamedTuple):
    """A GapTo says that when a game's amounts do not sum to zero, the named player absorbs the difference."""

    name: str


Remedy = Among | GapTo | None


class Balanced(NamedTuple):
    """A Balanced holds each player's win or loss before tax, by id, adjusted so that the game sums to zero.

    If an adjustment was needed, `miscount` has each player's amount before and after it.
    """

    grosses: dict[int, int]
    miscount: tuple[CountedResult, ...] = ()  # This is empty if the count was right.


def balanced(roster: Roster, entries: Sequence[tuple[int, int]], water: int, remedy: Remedy) -> Balanced:
    """Return a game's results, corrected if they and the water do not sum to 0.

    `entries` holds (player id, win or loss) pairs. `remedy` says whose results to correct, such as the
    winners'. If a correction is needed and `remedy` is None, raise `Unbalanced`.
    """
    counted = dict(entries)
    if not (faults := roster.game_faults(entries, water)):
        return Balanced(counted)
    if any(fault.code not in GAP_FAULTS for fault in faults):
        raise Refused(*faults)
    gap = gap_of(counted, water)
    if remedy is None:
        grosses = {roster[player].name: counted[player] for player in sorted(counted)}
        raise Unbalanced(faults, gap=gap, grosses=grosses)
    if isinstance(remedy, GapTo):
        if (player := roster.named(remedy.name)).id not in counted:
            raise refuse("game.absent", name=player.name)
        adjusted = absorb_gap(counted, gap, weights={player.id: 1})
    else:
        adjusted = spread(counted, gap, among=remedy)
    roster.require_valid(adjusted.items(), water)
    return Balanced(adjusted, tuple(CountedResult(id, counted[id], adjusted[id]) for id in counted))
