"""The hand checker. The verdict follows each key; the odds are counted in the background."""

from contextlib import suppress

from engine.amounts import read_count
from engine.errors import Refused, at
from engine.limits import MAX_PLAYERS
from engine.poker.cards import HOLDEM, OMAHA, VARIANTS, Card, Variant, read_cards
from engine.poker.equity import Odds, exact_odds
from engine.poker.pots import pot_limit
from engine.poker.showdown import Showdown, judge, read_seat
from tui.screens.form import Form, Input
from tui.shell.desk import Desk
from tui.shell.page import Action, Key
from tui.text import Line, paragraph
from tui.views.figures import remarks
from tui.views.showdown import pot_limit_view, showdown_view, wants_odds
from tui.words import t

_FIRST_SEAT = 2


class _SeatInput(Input):
    @property
    def name(self) -> str:
        return t("where.seat", number=self.label)


def _optional_count(input: Input) -> int | None:
    with at(input.name):
        return read_count(input.text) if input.text.strip() else None


class HandsPage(Form):
    modal = replaces = False
    heading = "hands.title"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, [Input("")])
        self._odds: tuple[object, Odds] | None = None  # with the cards they were counted for
        self._counting = False
        self._clear()

    def _clear(self) -> None:
        variant = Input("hands.variant", "auto", ("auto", *VARIANTS))
        self.inputs = [
            variant,
            Input("where.board", hint="hands.board_hint"),
            Input("hands.pot", hint="hands.pot_hint"),
        ]
        self.changed()
        self.focus(1)

    @property
    def _seats(self) -> list[Input]:
        return self.inputs[_FIRST_SEAT:-1]

    def changed(self) -> None:
        # Always one empty seat to type the next hand in.
        while len(self._seats) < 2 or (self._seats[-1].text and len(self._seats) < MAX_PLAYERS):
            self.inputs.insert(-1, _SeatInput(str(len(self._seats) + 1), hint="hands.seat_hint"))
        self._count_odds()

    def press(self, key: Key) -> bool:
        lines = key.text.strip().splitlines() if key.name == "paste" else []
        if len(lines) < 2:
            return super().press(key)
        for line in lines:
            super().press(Key("paste", line))
            super().press(Key("down"))
        return True

    def actions(self) -> list[Action]:
        return [
            *super().actions(),
            Action("ctrl+n", t("do.clear"), self._clear, True),
            Action("ctrl+p", t("do.pot_limit"), lambda: self.desk.push(PotLimitForm(self.desk)), True),
        ]

    def _showdown(self) -> Showdown | None:
        with at(t("where.board")):
            board = read_cards(self.inputs[1].text)
        seats = []
        for input in self._seats:
            if input.text.strip():
                with at(input.name):
                    seat = read_seat(input.text)
                seats.append(seat._replace(name=seat.name or input.name))
        if not seats:
            return None
        first = next((seat.hole for seat in seats if seat.hole), ())
        variant = VARIANTS.get(self.inputs[0].text) or (OMAHA if len(first) > HOLDEM.hole else HOLDEM)
        return judge(variant, seats, board, _optional_count(self.inputs[-1]))

    def _odds_for(self, showdown: Showdown) -> Odds | None:
        return self._odds[1] if self._odds and self._odds[0] == _cards_of(showdown) else None

    def _count_odds(self) -> None:
        """One count at a time; when it ends, the cards then on screen get theirs."""
        showdown = None
        with suppress(Refused):
            showdown = self._showdown()
        if self._counting or not showdown or not wants_odds(showdown) or self._odds_for(showdown):
            return
        cards = _cards_of(showdown)

        def counted(odds: Odds) -> None:
            self._odds, self._counting = (cards, odds), False
            self._count_odds()

        self._counting = True
        self.desk.host.in_background(lambda: exact_odds(*cards), counted)

    def result(self, width: int) -> list[Line]:
        try:
            showdown = self._showdown()
        except Refused as error:
            # Half-typed cards are the normal state here, and no cause for red.
            return remarks(error.findings, width, "warn")
        if not showdown:
            return paragraph(t("hands.how"), width, "dim")
        return showdown_view(showdown, self._odds_for(showdown), width)


def _cards_of(showdown: Showdown) -> tuple[Variant, list[tuple[Card, ...]], tuple[Card, ...]]:
    return showdown.variant, list(showdown.holes.values()), showdown.board


class PotLimitForm(Form):
    heading = "do.pot_limit"

    def __init__(self, desk: Desk) -> None:
        super().__init__(
            desk, [Input(f"limit.{key}", hint=f"limit.{key}_hint") for key in ("pot", "bet", "in", "stack")]
        )

    def result(self, width: int) -> list[Line]:
        pot, bet, put_in, stack = map(_optional_count, self.inputs)
        if pot is None:
            return paragraph(t("limit.how"), width, "dim")
        return pot_limit_view(pot_limit(pot, bet or 0, put_in or 0, stack), pot, bet or 0, put_in or 0, width)
