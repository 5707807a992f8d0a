"""A night as it happens: buy-ins and cash-outs, which count in no total until the table is closed."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

BUY, OUT = "buy", "out"


class Night(NamedTuple):
    """One table, from its first buy-in until it becomes a game or is discarded."""

    id: int
    day: date
    game: int | None = None
    discarded: bool = False

    @property
    def is_open(self) -> bool:
        return self.game is None and not self.discarded


class TableEntry(NamedTuple):
    id: int
    night: int
    at: str  # ISO 8601, in UTC
    who: str  # recorded it
    kind: str  # BUY or OUT
    player: int
    amount: int
    void: bool = False


class Seat(NamedTuple):
    buy_ins: tuple[int, ...] = ()
    cash_outs: tuple[int, ...] = ()
    seated: bool = False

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
    night: Night
    entries: Sequence[TableEntry] = ()  # oldest first, void ones too

    @property
    def counting(self) -> list[TableEntry]:
        return [entry for entry in self.entries if not entry.void]

    @property
    def seats(self) -> dict[int, Seat]:
        """By player, in the order they first sat down."""
        seats: dict[int, Seat] = {}
        for entry in self.counting:
            seat = seats.get(entry.player, Seat())
            if entry.kind == BUY:
                seats[entry.player] = seat._replace(buy_ins=(*seat.buy_ins, entry.amount), seated=True)
            else:
                seats[entry.player] = seat._replace(cash_outs=(*seat.cash_outs, entry.amount), seated=False)
        return seats

    @property
    def seated(self) -> list[int]:
        return [player for player, seat in self.seats.items() if seat.seated]

    @property
    def in_play(self) -> int:
        return -sum(seat.gross for seat in self.seats.values())

    @property
    def usual_buy_in(self) -> int | None:
        """The first, which a buy-in with no amount repeats."""
        return next((entry.amount for entry in self.counting if entry.kind == BUY), None)

    def with_entries(self, *entries: TableEntry) -> "LiveTable":
        """Each is added, or takes the place of the one with its number."""
        by_id = {entry.id: entry for entry in (*self.entries, *entries)}
        return self._replace(entries=sorted(by_id.values()))
