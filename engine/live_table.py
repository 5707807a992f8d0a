"""This module tracks the buy-ins and cash-outs of a game that is still being played.

They do not affect the leaderboard until the table is closed and saved as a game.
"""

from collections.abc import Collection, Sequence
from datetime import date
from typing import NamedTuple

from engine.chips import ChipRate

BUY, OUT = "buy", "out"


class Night(NamedTuple):
    """A Night records a live table's date, and whether the table is open, closed or discarded.

    Once the table is closed, `game` is the id of the game that it was saved as.
    """

    id: int
    day: date
    game: int | None = None
    discarded: bool = False
    rate: int | None = None  # Once the table is closed, this is the id of the chip rate that it used, if any.

    @property
    def is_open(self) -> bool:
        return self.game is None and not self.discarded


class TableEntry(NamedTuple):
    """A TableEntry records one buy-in or cash-out."""

    id: int
    night: int
    at: str  # ISO 8601, in UTC
    who: str  # This is the user who recorded the entry.
    kind: str  # BUY or OUT
    player: int
    amount: int  # The amount is always in money, never in chips.
    void: bool = False
    chips: int | None = None  # A cash-out under a chip rate also keeps the chips that were counted.


class Seat(NamedTuple):
    """A Seat holds one player's buy-ins and cash-outs, and says whether the player is still seated."""

    buy_ins: tuple[int, ...] = ()
    cash_outs: tuple[int, ...] = ()
    seated: bool = False
    chips: int = 0  # These are the chips counted in the cash-outs, if the table has a chip rate.

    @property
    def bought(self) -> int:
        return sum(self.buy_ins)

    @property
    def cashed(self) -> int:
        return sum(self.cash_outs)

    @property
    def gross(self) -> int:
        return self.cashed - self.bought


class LiveTable(NamedTuple):
    """A LiveTable holds one night's game in progress, with every buy-in and cash-out recorded for it."""

    night: Night
    entries: Sequence[TableEntry] = ()  # The oldest entry comes first, and void entries are included.
    rate: ChipRate | None = None

    @property
    def valid_entries(self) -> list[TableEntry]:
        """Return the buy-ins and cash-outs that still count, because they have not been cancelled."""
        return [entry for entry in self.entries if not entry.void]

    @property
    def seats(self) -> dict[int, Seat]:
        """Return each player's buy-ins and cash-outs, in the order in which the players first sat down."""
        seats: dict[int, Seat] = {}
        for entry in self.valid_entries:
            seat = seats.get(entry.player, Seat())
            if entry.kind == BUY:
                seats[entry.player] = seat._replace(buy_ins=(*seat.buy_ins, entry.amount), seated=True)
            else:
                seats[entry.player] = seat._replace(
                    cash_outs=(*seat.cash_outs, entry.amount),
                    seated=False,
                    chips=seat.chips + (entry.chips or 0),
                )
        return seats

    @property
    def seated(self) -> list[int]:
        return [player for player, seat in self.seats.items() if seat.seated]

    @property
    def in_play(self) -> int:
        """Return the value of the chips on the table, which is the buy-ins minus the cash-outs."""
        return -sum(seat.gross for seat in self.seats.values())

    @property
    def usual_buy_in(self) -> int | None:
        """Return the amount of the table's first buy-in, which is the default for later buy-ins."""
        return next((entry.amount for entry in self.valid_entries if entry.kind == BUY), None)

    @property
    def cash_outs(self) -> list[TableEntry]:
        """Return the cash-outs that have not been cancelled."""
        return [entry for entry in self.valid_entries if entry.kind == OUT]

    def worth(self, counted: int) -> int:
        """Return how much money a player's stack is worth.

        If the table has a chip rate, `counted` is a number of chips. Otherwise it is already money.
        """
        return self.rate.worth(counted) if self.rate else counted

    def rounding(self, stacks: Collection[int] = ()) -> int:
        """Return the money that is left over because each cash-out is rounded down.

        For example, if 10 chips are worth 1, then 15 chips are worth 1.5 but pay only 1. Two such cash-outs
        leave 1 over. That money is added to the game's water, so that the game still sums to 0.

        `stacks` holds the chip counts of players whose cash-outs are not recorded yet.
        """
        counts = [*stacks, *(entry.chips or 0 for entry in self.cash_outs)]
        return self.rate.lost_by_rounding(counts) if self.rate else 0

    def with_entries(self, *entries: TableEntry) -> "LiveTable":
        """Return a copy of the table with these buy-ins or cash-outs added.

        A new entry replaces an old one that has the same id.
        """
        by_id = {entry.id: entry for entry in (*self.entries, *entries)}
        return self._replace(entries=sorted(by_id.values()))
