"""This module holds the hand checker's form, with fields for the board, each player's cards and the pot.

If the board is run more than once, each run has a field too.
"""

from dataclasses import dataclass
from functools import partial

from textual import events
from textual.message import Message

from engine.amounts import read_optional_count
from engine.errors import at, finding
from engine.limits import MAX_PLAYERS, MAX_RUNS
from engine.poker.cards import BOARD_SIZE, HOLDEM, OMAHA, VARIANTS, Cards, Variant
from engine.poker.notation import read_cards, read_runs, write_cards
from engine.poker.seats import Seat, read_seat, read_seats, write_seat
from engine.poker.showdown import Showdown, judge
from model.entry.picking import BOARD_ROW, EMPTY_SEAT, Picking
from tui.common.catalog import MessageKey
from tui.common.widgets.document import Document
from tui.common.widgets.fields import Choice, Field
from tui.common.widgets.form import Form, Row
from tui.common.widgets.rendered import ViewBuilder
from tui.common.words import t

_RUN_COUNTS = [f"runs_{count}" for count in range(1, MAX_RUNS + 1)]


class CardsField(Field):
    @dataclass
    class LinesPasted(Message):
        lines: list[str]

    def __init__(self, hint: MessageKey) -> None:
        super().__init__(hint=hint, replaces=False)

    def take_paste(self, text: str) -> None:
        if len(lines := text.strip().splitlines()) > 1:
            self.post_message(self.LinesPasted(lines))
        else:
            super().take_paste(text)


class _Result(Document):
    # On a phone, this panel grows to fill the screen when focused. It takes the focus only at the end of a
    # tap, so that the layout does not move during the tap.
    FOCUS_ON_CLICK = False

    def on_click(self, event: events.Click) -> None:
        if "@click" not in event.style.meta:
            self.screen.set_focus(self, scroll_visible=False)


class HandsForm(Form):
    """This is the hand checker's form, where the user types the board and each player's cards.

    The form also has a panel that shows who wins. While that panel has the focus, letter keys act as
    shortcuts.
    """

    RESULT = _Result

    def __init__(self, result: ViewBuilder) -> None:
        self._variant, self._run_count = Choice(("auto", *VARIANTS)), Choice(_RUN_COUNTS)
        self._board, self._pot = CardsField("hands.board_hint"), Field(hint="hands.pot_hint", replaces=False)
        self._seats: list[CardsField] = []
        self._runs: list[CardsField] = []
        rows: list[Row] = [
            (partial(t, "hands.variant"), self._variant),
            (partial(t, "where.board"), self._board),
            self._new_seat(),
            self._new_seat(),
            (partial(t, "hands.pot"), self._pot),
            (partial(t, "hands.runs"), self._run_count),
        ]
        super().__init__(rows, result)

    def _new_seat(self) -> Row:
        self._seats.append(CardsField("hands.seat_hint"))
        return partial(t, "where.seat", number=len(self._seats)), self._seats[-1]

    async def _add_seat(self) -> None:
        await self.insert(self._new_seat(), at=self.controls.index(self._pot))

    async def fit_rows(self) -> None:
        """Add or remove the form's fields to suit what has been typed.

        There is always an empty field for one more player, up to the limit. If the board is run more than
        once, there is a field for each run.
        """
        if self._seats[-1].value and len(self._seats) < MAX_PLAYERS:
            await self._add_seat()
        await self._fit_runs()

    async def _fit_runs(self) -> None:
        times = _RUN_COUNTS.index(self._run_count.value) + 1
        wanted = times if times > 1 else 0
        while len(self._runs) > wanted:
            await self.drop(self._runs.pop())
        while len(self._runs) < wanted:
            self._runs.append(CardsField("hands.run_hint"))
            label = partial(t, "where.run", number=len(self._runs))
            await self.insert((label, self._runs[-1]), at=len(self.controls))
            self.fields.scroll_end(animate=False)

    async def on_cards_field_lines_pasted(self, pasted: CardsField.LinesPasted) -> None:
        if self.index + len(pasted.lines) > MAX_PLAYERS:
            self.app.halt(finding("keys.paste_too_long"))
            return
        for line in pasted.lines:
            if not isinstance(field := self.screen.focused, CardsField):
                self.app.halt(finding("keys.paste_too_long"))
                return
            field.write(line.strip())
            await self.fit_rows()
            self.action_move(1)

    async def clear(self) -> None:
        self.go_to(self._board)
        while len(self._seats) > 2:
            await self.drop(self._seats.pop())
        self._variant.reset("auto")
        self._run_count.reset(_RUN_COUNTS[0])
        for field in (self._board, *self._seats, self._pot):
            field.reset("")
        await self.fit_rows()

    @property
    def result_has_focus(self) -> bool:
        """Return whether the focus is on the panel that shows who wins, rather than on a field."""
        return self.screen.focused is self.result

    @property
    def position(self) -> str:
        return self.result.position if self.result_has_focus else super().position

    def read_result(self) -> None:
        self.screen.set_focus(self.result, scroll_visible=False)

    def resume(self) -> None:
        """Move the focus to the field that the user is likely to type in next.

        An empty form starts at the board. Once cards have been typed, the focus goes to the first empty
        player field, or to the pot if none is empty.
        """
        begun = any(field.value for field in (self._board, *self._seats))
        self.go_to(
            next((seat for seat in self._seats if not seat.value), self._pot) if begun else self._board
        )

    @property
    def at_the_end(self) -> bool:
        """Return whether the focus is on the last field to fill in, so Enter should move to the result.

        The result is the panel that shows who wins the hand.
        """
        field = self.screen.focused
        spare_seat = field is self._seats[-1] and not field.value and bool(self._seats[0].value)
        return field is self.controls[-1] or (spare_seat and all(run.value for run in self._runs))

    def action_move(self, step: int) -> None:
        if self.result_has_focus and step < 0 and not self.result.scroll_y:
            self.go_to(self.controls[-1])
        elif self.result_has_focus:
            self.result.action_step(step)
        elif self.index + step == len(self.controls):
            self.read_result()
        else:
            self.go_to(self.controls[max(self.index + step, 0)])

    def _read(self) -> tuple[Cards, list[Seat], list[Cards]]:
        with at(t("where.board")):
            board = read_cards(self._board.value)
        seats = read_seats(field.value for field in self._seats)
        return board, seats, read_runs(field.value for field in self._runs)

    def _variant_of(self, seats: list[Seat]) -> Variant:
        first = next((seat.holding for seat in seats if isinstance(seat.holding, tuple) and seat.holding), ())
        return VARIANTS.get(self._variant.value) or (OMAHA if len(first) > HOLDEM.hole else HOLDEM)

    def showdown(self) -> Showdown | None:
        """Read the form's cards and bets, and work out who wins. Return None if every seat is empty.

        Raise `Refused` if the input is invalid.
        """
        board, seats, runs = self._read()
        taken = [
            seat._replace(name=seat.name or t("where.seat", number=number))
            for number, seat in enumerate(seats, 1)
            if seat != EMPTY_SEAT
        ]
        if not taken:
            return None
        with at(t("hands.pot")):
            pot = read_optional_count(self._pot.value)
        # Until the first run is typed, the runs are ignored, so that the players see their current odds.
        begun = any(runs) or len(board) == BOARD_SIZE
        return judge(self._variant_of(seats), taken, board, pot=pot, runs=runs if begun else ())

    def picking(self) -> Picking:
        """Return the cards typed in the form so far, as the starting state for the card picker dialog."""
        board, seats, runs = self._read()
        picking = Picking(self._variant_of(seats), board, seats, runs)
        rows = [self._board, *self._seats, *self._runs]
        first_run = len(self._seats) + 1 if runs else BOARD_ROW
        picking.row = next((row for row, field in enumerate(rows) if field is self.screen.focused), first_run)
        return picking

    async def take(self, picking: Picking) -> None:
        """Fill in the hand checker's form with everything that the user chose in the card picker.

        A field whose meaning did not change keeps its text as the user typed it.
        """
        while len(self._seats) < len(picking.seats):
            await self._add_seat()
        self._run_count.reset(_RUN_COUNTS[max(len(picking.runs), 1) - 1])
        await self._fit_runs()
        for field, seat in zip(self._seats, picking.seats, strict=True):
            if read_seat(field.value) != seat:
                field.reset(write_seat(seat))
        for field, cards in zip([self._board, *self._runs], [picking.board, *picking.runs], strict=True):
            if read_cards(field.value) != cards:
                field.reset(write_cards(cards))
        if self._variant_of(picking.seats) != picking.variant:
            self._variant.reset(picking.variant.name)
