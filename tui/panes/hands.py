"""The hand checker. The verdict follows each key; the odds are counted in the background."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from rich.console import RenderableType
from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.message import Message

from engine.amounts import read_optional_count
from engine.errors import Refused, at, finding
from engine.limits import MAX_PLAYERS
from engine.poker.cards import HOLDEM, OMAHA, VARIANTS, Card, Variant, read_cards
from engine.poker.equity import Odds, exact_odds
from engine.poker.showdown import Showdown, judge, read_seat
from tui.locales.words import t
from tui.panes import requests
from tui.panes.pane import Pane
from tui.views.showdown import showdown_view, wants_odds
from tui.views.text import paragraph
from tui.widgets.fields import Choice, Field
from tui.widgets.form import Form, Row
from tui.widgets.offers import offer


class _Cards(NamedTuple):
    variant: Variant
    holes: list[tuple[Card, ...]]
    board: tuple[Card, ...]

    @classmethod
    def of(cls, showdown: Showdown) -> "_Cards":
        return cls(showdown.variant, list(showdown.holes.values()), showdown.board)


class CardsField(Field):
    @dataclass
    class LinesPasted(Message):
        lines: list[str]

    def __init__(self, hint: str) -> None:
        super().__init__(hint=hint, replaces=False)

    def take_paste(self, text: str) -> None:
        if len(lines := text.strip().splitlines()) > 1:
            self.post_message(self.LinesPasted(lines))
        else:
            super().take_paste(text)


class HandsPane(Pane):
    BINDINGS = [
        offer("ctrl+r", "pot_limit", "do.pot_limit", footer=True),
        offer("ctrl+n", "clear", "do.clear", footer=True),
        offer("escape", "screen.back", "do.back", footer=True),
        Binding("enter", "next", priority=True),
    ]
    HELP = "hands.how"

    def __init__(self) -> None:
        super().__init__()
        self._variant = Choice(("auto", *VARIANTS))
        self._board = CardsField("hands.board_hint")
        self._seats: list[CardsField] = []
        self._pot = Field(hint="hands.pot_hint", replaces=False)
        rows: list[Row] = [
            (partial(t, "hands.variant"), self._variant),
            (partial(t, "where.board"), self._board),
            self._new_seat(),
            self._new_seat(),
            (partial(t, "hands.pot"), self._pot),
        ]
        self._form = self.main = Form(rows, self._result)
        self._odds: tuple[_Cards, Odds] | None = None
        self._counting = False

    def compose(self) -> ComposeResult:
        self._form.fields.add_class("panel")
        self._form.result.add_class("panel")
        yield self._form

    def show(self) -> None:
        self._form.fields.border_title = Content(t("hands.title"))
        self._form.result.border_title = Content(t("hands.verdict"))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return True  # even while the ledger cannot be read

    def take_focus(self) -> None:
        fields = [self._board, *self._seats]
        self._form.go_to(
            next((seat for seat in self._seats if not seat.value), self._pot)
            if any(f.value for f in fields)
            else self._board
        )

    def _new_seat(self) -> Row:
        self._seats.append(CardsField("hands.seat_hint"))
        return partial(t, "where.seat", number=len(self._seats)), self._seats[-1]

    async def on_form_changed(self) -> None:
        # Always one empty seat to type the next hand in.
        if self._seats[-1].value and len(self._seats) < MAX_PLAYERS:
            await self._form.insert(self._new_seat(), before=self._pot)
        self._count_odds()

    async def on_cards_field_lines_pasted(self, pasted: CardsField.LinesPasted) -> None:
        if self._form.index + len(pasted.lines) > MAX_PLAYERS:
            self.app.halt(finding("keys.paste_too_long"))
            return
        for line in pasted.lines:
            field = self._form.controls[self._form.index]
            assert isinstance(field, Field)
            field.write(line.strip())
            await self.on_form_changed()
            self._form.action_move(1)

    def action_next(self) -> None:
        self._form.action_move(1)

    async def action_clear(self) -> None:
        self._form.go_to(self._board)
        while len(self._seats) > 2:
            await self._form.drop(self._seats.pop())
        self._variant.reset("auto")
        for field in (self._board, *self._seats, self._pot):
            field.reset("")
        self._form.result.redraw()

    def action_pot_limit(self) -> None:
        self.post_message(requests.WorkOutPotLimit())

    def _showdown(self) -> Showdown | None:
        with at(t("where.board")):
            board = read_cards(self._board.value)
        seats = []
        for number, field in enumerate(self._seats, 1):
            if field.value.strip():
                with at(label := t("where.seat", number=number)):
                    seat = read_seat(field.value)
                seats.append(seat._replace(name=seat.name or label))
        if not seats:
            return None
        first = next((seat.hole for seat in seats if seat.hole), ())
        variant = VARIANTS.get(self._variant.value) or (OMAHA if len(first) > HOLDEM.hole else HOLDEM)
        with at(t("hands.pot")):
            pot = read_optional_count(self._pot.value)
        return judge(variant, seats, board, pot)

    def _odds_for(self, showdown: Showdown) -> Odds | None:
        return self._odds[1] if self._odds and self._odds[0] == _Cards.of(showdown) else None

    def _count_odds(self) -> None:
        """One count at a time; when it ends, the cards then on screen get theirs."""
        with suppress(Refused):
            showdown = self._showdown()
            if showdown and wants_odds(showdown) and not self._counting and not self._odds_for(showdown):
                self._counting = True
                self._count(_Cards.of(showdown))

    @work(thread=True)
    def _count(self, cards: _Cards) -> None:
        self.call_later(self._counted, cards, exact_odds(*cards))

    def _counted(self, cards: _Cards, odds: Odds) -> None:
        self._odds, self._counting = (cards, odds), False
        self._form.result.redraw()
        self._count_odds()

    def _result(self) -> RenderableType:
        showdown = self._showdown()
        return (
            showdown_view(showdown, self._odds_for(showdown))
            if showdown
            else paragraph(t("hands.how"), "muted")
        )
