"""This module stops a save at the live table if the user was looking at out-of-date information.

A save such as a buy-in has no preview. So each class here remembers the seat or entry that was on screen, and
refuses the save if that seat or entry has since changed.
"""

from typing import NamedTuple

from engine.chips import ChipRate
from engine.errors import refuse
from engine.live_table import LiveTable, TableEntry
from model.queries.live_table import read_rate, read_table, require_open_table
from model.roster import Roster
from model.storage.session import Session


def _seated(table: LiveTable | None, player: int | None) -> bool | None:
    """Return True if the player is seated, False if they have left, and None if they never sat down."""
    seat = table.seats.get(player) if table and player else None
    return seat.seated if seat else None


class ShownSeat(NamedTuple):
    """A ShownSeat records what the screen showed about one player at the live table.

    A buy-in or cash-out is refused if the screen was out of date. For example, another user may have just
    cashed the player out or changed the chip rate.
    """

    name: str
    player: int | None  # None means that the name is new to the roster.
    night: int | None  # None means that no table was open, so a buy-in may open one.
    seated: bool | None
    rate: ChipRate | None

    @classmethod
    def of(cls, name: str, table: LiveTable | None, roster: Roster, rate: ChipRate | None) -> "ShownSeat":
        player = roster.find(name)
        id = player.id if player else None
        return cls(
            name, player=id, night=table.night.id if table else None, seated=_seated(table, id), rate=rate
        )

    def verify(self, session: Session) -> None:
        table = require_open_table(session, self.night) if self.night else read_table(session)
        player = session.roster.find(self.name)
        if self.player and not (player and player.id == self.player):
            raise refuse("table.player_gone", name=self.name)
        seated = _seated(table, player.id if player else None)
        if seated != self.seated:
            what = {True: "table.seated_since", False: "table.left_since", None: "table.unseated_since"}
            raise refuse(what[seated], name=self.name)
        if read_rate(session) != self.rate:
            raise refuse("rate.changed_since")


class ShownEntry(NamedTuple):
    """A ShownEntry is the buy-in or cash-out that the user saw on screen and chose to cancel.

    Before saving, `verify` checks that the live table still has that entry, and refuses if it does not.
    """

    entry: TableEntry

    def verify(self, session: Session) -> None:
        stored = require_open_table(session, self.entry.night).entries
        # The void flag is ignored here, because the planner itself reports an entry that is already void.
        if self.entry not in (entry._replace(void=False) for entry in stored):
            raise refuse("table.entry_gone", id=self.entry.id)
