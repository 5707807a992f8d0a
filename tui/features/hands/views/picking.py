"""This module draws the card picker dialog: the cards chosen so far, player names to tap, and the deck."""

from collections.abc import Collection, Sequence

from rich.text import Text

from engine.poker.cards import DECK, RANKS, SUITS, Card
from engine.poker.ranges import Range
from model.entry.picking import BOARD_ROW, Picking
from tui.common.views.text import fit, flowed, span, spread, tappable
from tui.common.words import t
from tui.features.hands.views.cards import CARD_WIDTH, SUIT_STYLES, cards_line
from tui.features.hands.views.seats import holding_text

_LABEL, _LONGEST_NAME, _NAME_LINES = 9, 10, 2


def _label(picking: Picking, row: int) -> Text:
    if seat := picking.seat_at(row):
        return span(seat.name, "strong") if seat.name else span(t("where.seat", number=row), "muted")
    return span(
        t("where.board") if row == BOARD_ROW else t("where.run", number=picking.run_index_at(row) + 1),
        "muted",
    )


def row_line(picking: Picking, row: int, width: int) -> Text:
    seat, cards = picking.seat_at(row), picking.cards_at(row)
    slots = [span("·" * CARD_WIDTH, "rule")] * picking.room_at(row)
    held, chips = Text(" ").join([cards_line(cards), *slots] if cards else slots), Text()
    if seat and seat.holding is None:
        held = span(t("pick.folded"))
    elif seat and isinstance(seat.holding, Range):
        held = span(holding_text(seat.holding))
    if seat and seat.put_in is not None:
        chips = span(f" {seat.put_in:,}", "strong")
    elif seat and row == picking.row and not picking.room_at(row):
        chips = span(t("pick.chips"), "muted")
    return spread(fit(_label(picking, row), _LABEL - 1) + span(" ") + held, chips, width)


def name_lines(names: Sequence[str], taken: Collection[str], width: int) -> list[Text]:
    """Return a few lines of player names for the card picker. The user taps a name to label a hand.

    Names that do not fit are left out. Names in `taken` are dimmed instead of removed, so that the other
    names do not move.
    """
    shown = []
    for index, name in enumerate(names[: width * _NAME_LINES]):
        text = span(name, "rule" if name in taken else "head")
        text.truncate(_LONGEST_NAME, overflow="ellipsis")
        shown.append(text if name in taken else tappable(text, f"screen.take_name({index})"))
    return flowed(shown, width, gap=2)[:_NAME_LINES]


def deck_lines(used: Collection[Card], cursor: Card, width: int) -> list[Text]:
    """Return the card picker's 52 tappable cards, with a line for each suit.

    The cards in `used` are dimmed, and the card at `cursor` is highlighted.
    """
    roomy = width >= len(RANKS) * (CARD_WIDTH + 1)
    lines = [Text() for _ in SUITS]
    for place, card in enumerate(DECK):
        if card in used:
            style = "key" if card == cursor else "rule"
        else:
            style = "picked" if card == cursor else SUIT_STYLES[card.suit]
        face = span(card.face.ljust(CARD_WIDTH * roomy), style)
        lines[card.suit] += tappable(face + span(" " * bool(card.rank)), f"screen.take_card({place})")
    return lines
