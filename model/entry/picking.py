"""This module holds a poker hand that is being entered one card at a time.

A "row" is the number of a line on screen. Row 0 is the board, the seats follow, and any runs come last.

Players may agree to deal the rest of the board more than once ("run it twice"). Each of those deals is a
"run".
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

    `row` is the row that the cursor is on. An empty seat is kept at the end of `seats`, for the next player.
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
        """Convert a row of the card picker to an index into `self.runs`.

        The rows are the board, then the players, then the runs (each a dealing of the rest of the board). So
        with three player rows, row 4 gives 0. Pass only the row of a run.
        """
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
        """Add a card to the cursor's row, or remove the card if it is already there.

        A row is the board, a player's hand or a run. A card that is used in another row is refused.

        The cursor stays on a row that has just been filled, so that the user can type that player's bet. The
        next new card moves the cursor to a row with room.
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
        """Move the cursor to the first seat that `free` marks True, and return that seat.

        `free` has one flag for each seat. The search starts at the cursor's seat, or at the first seat if the
        cursor is not on one. If it finds nothing, the last seat is used.
        """
        start = self.row - 1 if self.seat_at(self.row) else 0
        self.row = 1 + next((index for index in range(start, len(free)) if free[index]), len(free) - 1)
        return self.seats[self.row - 1]

    def name_next_seat(self, name: str) -> None:
        """Put `name` on the next unfinished seat in the card picker, and move the cursor there.

        A seat is unfinished until it has both a name and cards. So picking Ann and then Bo, with no cards in
        between, replaces Ann with Bo.
        """
        seat = self._move_to_free_seat([not seat.name or seat.holding == () for seat in self.seats])
        self._put_seat(seat._replace(name=name))

    def hold(self, holding: Holding | None) -> None:
        """Give cards or a range to the first seat, from the cursor on, that is still waiting for cards.

        The cursor moves to that seat. A `holding` of None marks the seat as folded.
        """
        seat = self._move_to_free_seat([seat.holding == () for seat in self.seats])
        self._put_seat(seat._replace(holding=holding))

    def run_once_more(self) -> None:
        """Add a run, which is one more deal of the rest of the board, and move the cursor to fill the runs.

        Repeated calls cycle through 2, 3 and 4 runs (`MAX_RUNS`), and then back to none. Raise Refused if the
        board is already complete.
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
        """Handle Backspace by erasing one thing from the cursor's row, or by moving up if the row is empty.

        The bet goes first, a digit at a time. The cards go next, one at a time, and the name goes last. A
        range or a fold is erased in one step.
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
