"""This module holds a poker hand that is being entered one card at a time."""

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

    `row` is the cursor. The rows are the board, then each seat, then each extra set of board cards (`runs`)
    if the hand is run more than once.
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

    def run_at(self, row: int) -> int:
        """Convert a row number on screen to an index in `runs`, the board cards for running it twice."""
        return row - 1 - len(self.seats)

    def cards_at(self, row: int) -> Cards:
        if seat := self.seat_at(row):
            return seat.holding if isinstance(seat.holding, tuple) else ()
        return self.board if row == BOARD_ROW else self.runs[self.run_at(row)]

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
            self.runs[self.run_at(self.row)] = cards

    def move(self, step: int) -> None:
        self.row = (self.row + step) % self.rows

    def pick(self, card: Card) -> None:
        """Add a card to the cursor's row or, if that row is full, to the next row that has room.

        Picking a card that is already in the cursor's row removes the card. The cursor stays on a full row
        until the next card is picked, so that the seat's bet can still be typed.
        """
        if card in self.cards_at(self.row):
            self._put_cards(tuple(own for own in self.cards_at(self.row) if own != card))
            return
        if card in self.used:
            raise refuse("pick.used", card=str(card))
        onwards = ((self.row + step) % self.rows for step in range(self.rows))
        self.row = next((row for row in onwards if self.room_at(row)), self.row)
        self._put_cards((*self.cards_at(self.row), card))

    def _move_to_free_seat(self, free: list[bool]) -> Seat:
        """Move the cursor to the next seat that `free` marks True, and return that seat.

        `free` has one flag for each seat. The search starts at the cursor, and falls back on the last seat.
        """
        start = self.row - 1 if self.seat_at(self.row) else 0
        self.row = 1 + next((index for index in range(start, len(free)) if free[index]), len(free) - 1)
        return self.seats[self.row - 1]

    def name(self, name: str) -> None:
        """Put this player's name on the next seat that lacks a name or lacks cards, replacing any name."""
        seat = self._move_to_free_seat([not seat.name or seat.holding == () for seat in self.seats])
        self._put_seat(seat._replace(name=name))

    def hold(self, holding: Holding | None) -> None:
        """Give the next seat without cards this `holding`: exact cards, or a range of possible hands.

        None marks the seat as folded.
        """
        seat = self._move_to_free_seat([seat.holding == () for seat in self.seats])
        self._put_seat(seat._replace(holding=holding))

    def run_once_more(self) -> None:
        """Add a row for running the board once more, and move the cursor to the first such row with room.

        The first call adds two rows, for running it twice. A call at `MAX_RUNS` removes all of these rows.
        """
        if len(self.runs) == MAX_RUNS:
            self.runs, self.row = [], min(self.row, len(self.seats))
            return
        if len(self.board) == BOARD_SIZE:
            raise refuse("run.board_complete")
        self.runs += [()] if self.runs else [(), ()]
        self.row = next(row for row in range(1 + len(self.seats), self.rows) if self.room_at(row))

    def type_digit(self, digit: int) -> None:
        """Append a digit to the amount that the seat under the cursor has put in the pot: 12 becomes 125."""
        if not (seat := self.seat_at(self.row)):
            raise refuse("pick.no_seat")
        self._put_seat(seat._replace(put_in=within_limit((seat.put_in or 0) * 10 + digit)))

    def erase(self) -> None:
        """Handle Backspace: erase the last digit of the cursor row's bet, else its last card, else its name.

        If the row is already empty, move the cursor up one row.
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
