"""This module holds the dialog that enters cards with the arrow keys or by tapping."""

from collections.abc import Iterable, Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from engine.poker.cards import DECK, HOLDEM, OMAHA, RANKS, SUITS, Card
from engine.poker.ranges import ANY
from model.entry.picking import Picking
from tui.common.screens.base import LANGUAGE_KEYS, Dialog
from tui.common.screens.names import choose_player
from tui.common.views.text import Lines, tappable
from tui.common.widgets.document import Caption, Panel
from tui.common.widgets.lines import with_cursor_mark
from tui.common.widgets.shortcuts import shortcut
from tui.common.words import t
from tui.features.hands.keypad import keypad
from tui.features.hands.views.picking import deck_lines, name_lines, row_line

_KEYPAD = [
    shortcut("n", "name_seat", "do.name_seat", short="bar.name_seat"),
    shortcut("f", "fold", "do.fold", short="bar.fold"),
    shortcut("a", "unknown", "do.unknown", short="bar.unknown"),
    shortcut("g", "other_variant", "do.other_variant", short="bar.other_variant"),
    shortcut("r", "cycle_runs", "do.run_once_more", short="bar.run_once_more"),
    shortcut("backspace", "erase", "do.erase", short="bar.erase", shown_as="⌫"),
]


class CardPicker(Dialog[None]):
    """This dialog shows a deck, from which the user picks the board and each player's cards.

    It records the choices by changing the `Picking` object that it is given, and returns nothing.
    """

    BINDINGS = [
        shortcut("enter", "take", "do.take_card", footer=True),
        shortcut("escape", "back", "do.picked", footer=True),
        shortcut("j", "next_row(1)", "do.next_row", footer=True),
        Binding("k", "next_row(-1)"),
        Binding("space", "take"),
        Binding("left", "across(1)"),
        Binding("right", "across(-1)"),
        Binding("up", "down(-1)"),
        Binding("down", "down(1)"),
        *(Binding(str(digit), f"digit({digit})") for digit in range(10)),
        *_KEYPAD,
        *LANGUAGE_KEYS,
    ]
    HELP = "pick.how"

    def __init__(self, picking: Picking, names: Sequence[str]) -> None:
        super().__init__()
        self._picking, self._names, self._cursor = picking, names, DECK[0]
        self._typing_bet = False  # This is true if the last key typed or erased a digit.
        self._rows = Panel(lambda: Lines(self._row_lines))
        self._name_choices = Caption(
            lambda: Lines(lambda width: name_lines(names, {seat.name for seat in picking.seats}, width))
        )
        self._deck = Caption(lambda: Lines(lambda width: deck_lines(picking.used, self._cursor, width)))

    def heading(self) -> str:
        return t("pick.title", variant=t(f"choice.{self._picking.variant.name}"))

    def contents(self) -> ComposeResult:
        yield from (self._rows, self._name_choices, self._deck, keypad(_KEYPAD))

    @property
    def position(self) -> str:
        return self._rows.position

    def _row_lines(self, width: int) -> Iterable[Text]:
        for row in range(self._picking.rows):
            line = with_cursor_mark(row_line(self._picking, row, width - 2), here=row == self._picking.row)
            yield tappable(line, f"screen.go_to({row})")

    def on_mount(self) -> None:
        self.call_after_refresh(self._redraw)

    def _redraw(self) -> None:
        self._typing_bet = False
        for part in (self._rows, self._name_choices, self._deck):
            part.redraw()
        self._rows.show_line(min(self._picking.row + 1, self._picking.rows - 1))
        self._rows.show_line(self._picking.row)

    def action_across(self, step: int) -> None:
        self._cursor = Card((self._cursor.rank + step) % len(RANKS), self._cursor.suit)
        self._typing_bet = False
        self._deck.redraw()  # Only the cursor has moved, so the other parts stay as they are.

    def action_down(self, step: int) -> None:
        """Move the cursor to the suit below if `step` is 1, or to the suit above if `step` is -1.

        The picker shows the deck with one suit on each line. Moving past the top or bottom suit changes where
        picked cards go, such as from the board to the first player's hand.
        """
        if (suit := self._cursor.suit + step) in range(len(SUITS)):
            self._cursor = Card(self._cursor.rank, suit)
        else:
            self._picking.move(step)
        self._redraw()

    def action_next_row(self, step: int) -> None:
        self._picking.move(step)
        self._redraw()

    def action_go_to(self, row: int) -> None:
        self._picking.row = row
        self._redraw()

    def action_take(self) -> None:
        """Pick the card under the cursor.

        If the user is typing a player's bet, finish the bet and move to the next row instead.
        """
        if self._typing_bet:
            self.action_next_row(1)
        else:
            self.action_take_card(DECK.index(self._cursor))

    def action_take_card(self, place: int) -> None:
        self._cursor = DECK[place]
        self._picking.pick(self._cursor)
        self._redraw()

    def _name_seat(self, name: str) -> None:
        self._picking.name_free_seat(name)
        self._redraw()

    def action_take_name(self, index: int) -> None:
        self._name_seat(self._names[index])

    def action_name_seat(self) -> None:
        choose_player(self.app, "do.name_seat", self._name_seat, or_new=True)

    def action_digit(self, digit: int) -> None:
        self._picking.type_digit(digit)
        self._redraw()
        self._typing_bet = True

    def action_fold(self) -> None:
        self._picking.hold(None)
        self._redraw()

    def action_unknown(self) -> None:
        self._picking.hold(ANY)
        self._redraw()

    def action_other_variant(self) -> None:
        self._picking.variant = OMAHA if self._picking.variant == HOLDEM else HOLDEM
        self.retitle()
        self._redraw()

    def action_cycle_runs(self) -> None:
        self._picking.cycle_runs()
        self._redraw()

    def action_erase(self) -> None:
        seat = self._picking.seat_at(self._picking.row)
        self._picking.erase()
        self._redraw()
        self._typing_bet = bool(seat and seat.put_in is not None)
