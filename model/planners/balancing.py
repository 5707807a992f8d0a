"""This module turns the amounts as they were counted into a game that balances."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.errors import Refused, refuse
from engine.game import GAP_FAULTS
from engine.miscounts import Among, Counted, absorb_gap, gap_of, spread
from model.errors import Unbalanced
from model.roster import Roster


class GapTo(NamedTuple):
    """A GapTo resolves a miscount by giving the whole gap to the named player."""

    name: str


Remedy = Among | GapTo | None


class Balanced(NamedTuple):
    """A Balanced holds each player's gross after any miscount has been resolved."""

    grosses: dict[int, int]
    miscount: tuple[Counted, ...] = ()  # This is empty if the count was right.


def balanced(roster: Roster, entries: Sequence[tuple[int, int]], water: int, remedy: Remedy) -> Balanced:
    """Validate (player, gross) entries, and use `remedy` to close any gap between them and the water.

    Raise Unbalanced if there is a gap and no remedy. Any other fault raises a plain refusal.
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
    return Balanced(adjusted, tuple(Counted(id, counted[id], adjusted[id]) for id in counted))
