"""This module holds a poker hand that is being entered one card at a time.

The hand is shown as numbered rows. Row 0 is the board, and then each player has a row. If the players "run it
twice", each dealing of the rest of the board (a "run") has a row at the end.
"""

from dataclasses import dataclass

from engine.amounts import within_limit
from engine.errors import refuse
from engine.limits import MAX_PLAYERS, MAX_RUNS
from engine.poker.cards import BOARD_SIZE, Card, Cards, Variant
from engine.poker.ranges import Holding
from engine.poker.seats import Seat

EMPTY_SEAT = Seat(name="", holding=(), put_in=None)
BOARD_ROW = 0
_FEWEST_SEATS = 2


@dataclass
class Picking:
    """A Picking is a poker hand that is being entered card by card in the hand checker.

    On screen, the board has one row and each player has another. The cursor is on `row`. Unless the table is
    full, `seats` ends with an empty seat for the next player.
    """

    variant: Variant
    board: Cards
    seats: list[Seat]
    runs: list[Cards]
    row: int = BOARD_ROW

    def __post_init__(self) -> None:
        self._keep_a_seat_free()

    def _keep_a_seat_free(self) -> None:
        while len(self.seats) < _FEWEST_SEATS or (
            self.seats[-1] != EMPTY_SEAT and len(self.seats) < MAX_PLAYERS
        ):
            self.seats.append(EMPTY_SEAT)

    @property
    def rows(self) -> int:
        return 1 + len(self.seats) + len(self.runs)

    def seat_at(self, row: int) -> Seat | None:
        return self.seats[row - 1] if 1 <= row <= len(self.seats) else None

    def run_index_at(self, row: int) -> int:
        """Return the index in `self.runs` of the run that is shown on this row of the screen.

        A run is one dealing of the rest of the board, as in "running it twice". The screen lists the board,
        then the seats, then the runs. So the first row below the seats gives 0.
        """
        return row - 1 - len(self.seats)

    def cards_at(self, row: int) -> Cards:
        if seat := self.seat_at(row):
            return seat.holding if isinstance(seat.holding, tuple) else ()
        return self.board if row == BOARD_ROW else self.runs[self.run_index_at(row)]

    def room_at(self, row: int) -> int:
        """Return how many more cards fit in this row, which is a player's hand or a set of board cards."""
        if seat := self.seat_at(row):
            size = self.variant.hole if isinstance(seat.holding, tuple) else 0
        else:
            size = BOARD_SIZE if row == BOARD_ROW else BOARD_SIZE - len(self.board)
        return max(size - len(self.cards_at(row)), 0)

    @property
    def used(self) -> set[Card]:
        return {card for row in range(self.rows) for card in self.cards_at(row)}

    def _put_seat(self, seat: Seat) -> None:
        self.seats[self.row - 1] = seat
        self._keep_a_seat_free()

    def _put_cards(self, cards: Cards) -> None:
        if seat := self.seat_at(self.row):
            self._put_seat(seat._replace(holding=cards))
        elif self.row == BOARD_ROW:
            self.board = cards
        else:
            self.runs[self.run_index_at(self.row)] = cards

    def move(self, step: int) -> None:
        self.row = (self.row + step) % self.rows

    def pick(self, card: Card) -> None:
        """Add a card to the hand or board under the cursor, or remove the card if it is already there.

        If that row is full, the cursor and the card go to the next row with room. Filling a row does not move
        the cursor, so the user can still type that player's bet.

        Refuse a card that is already in another row.
        """
        if card in self.cards_at(self.row):
            self._put_cards(tuple(own for own in self.cards_at(self.row) if own != card))
            return
        if card in self.used:
            raise refuse("pick.used", card=card.face)
        onwards = ((self.row + step) % self.rows for step in range(self.rows))
        self.row = next((row for row in onwards if self.room_at(row)), self.row)
        self._put_cards((*self.cards_at(self.row), card))

    def _move_to_free_seat(self, free: list[bool]) -> Seat:
        """Move the card picker's cursor to a seat that still needs filling in, and return that seat.

        `free[i]` is true if seat `i` needs filling in. The search goes down from the cursor's own seat, or
        from the first seat if the cursor is not on one. If it finds none, the cursor goes to the last seat.
        """
        start = self.row - 1 if self.seat_at(self.row) else 0
        self.row = 1 + next((index for index in range(start, len(free)) if free[index]), len(free) - 1)
        return self.seats[self.row - 1]

    def name_free_seat(self, name: str) -> None:
        """Put `name` on the card picker's first unfinished seat, and move the cursor there.

        The search goes down from the cursor and includes its own seat. A seat is unfinished until it has both
        a name and cards. So if the user picks Ann and then Bo, with no cards in between, Bo replaces Ann.
        """
        seat = self._move_to_free_seat([not seat.name or seat.holding == () for seat in self.seats])
        self._put_seat(seat._replace(name=name))

    def hold(self, holding: Holding | None) -> None:
        """Give `holding` to the card picker's next empty seat, and move the cursor there.

        A holding is exact cards, a range such as `QQ+`, or None for a fold. A seat is empty if it has no
        holding yet, even if it has a name. If no seat at or below the cursor is empty, the bottom seat's
        holding is replaced.
        """
        seat = self._move_to_free_seat([seat.holding == () for seat in self.seats])
        self._put_seat(seat._replace(holding=holding))

    def cycle_runs(self) -> None:
        """Add an empty run for the user to fill with cards, as when players "run it twice".

        A run is one dealing of the rest of the board. The first call adds two runs. Once there are
        `MAX_RUNS`, the next call removes them all.
        """
        if len(self.runs) == MAX_RUNS:
            self.runs, self.row = [], min(self.row, len(self.seats))
            return
        if len(self.board) == BOARD_SIZE:
            raise refuse("run.board_complete")
        self.runs += [()] if self.runs else [(), ()]
        self.row = next(row for row in range(1 + len(self.seats), self.rows) if self.room_at(row))

    def type_digit(self, digit: int) -> None:
        """Append a digit to the bet of the seat under the cursor. For example, typing 5 turns 12 into 125."""
        if not (seat := self.seat_at(self.row)):
            raise refuse("pick.no_seat")
        self._put_seat(seat._replace(put_in=within_limit((seat.put_in or 0) * 10 + digit)))

    def erase(self) -> None:
        """Handle Backspace in the card picker, by erasing the last thing in the cursor's row.

        Repeated presses erase the bet digit by digit, then the cards one by one, and then the name. On an
        empty row, the cursor moves up.
        """
        seat, cards = self.seat_at(self.row), self.cards_at(self.row)
        if seat and seat.put_in is not None:
            self._put_seat(seat._replace(put_in=seat.put_in // 10 or None))
        elif cards or (seat and seat.holding != ()):
            self._put_cards(cards[:-1])
        elif seat and seat.name:
            self._put_seat(EMPTY_SEAT)
        else:
            self.row = max(self.row - 1, BOARD_ROW)
