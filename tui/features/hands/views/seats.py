"""This module shows each player's hole cards beside the board, and marks the five that make their hand."""

from collections.abc import Iterator, Mapping

from rich.cells import cell_len
from rich.console import RenderableType
from rich.text import Text

from engine.poker.cards import OMAHA, Card, Cards
from engine.poker.omaha import IllegalHand, illegal_hands
from engine.poker.ranges import Holding, Range
from engine.poker.ranking import Hand
from engine.poker.showdown import Showdown
from engine.standings import ranks
from tui.common.views.text import Lines, fit, paragraph, span, wrap
from tui.common.words import capitalised, t
from tui.features.hands.views.cards import (
    CARD_WIDTH,
    cards_line,
    cards_text,
    category_name,
    hand_name,
    raised_edges,
    rank_name,
)
from tui.features.hands.views.verdict import seat_name

_LONGEST_NAME = 16
_GAP = span("  ")


def _illegal_hand_warning(illegal: IllegalHand, real: Hand) -> str:
    """Return a warning that an Omaha hand is not as good as it looks, since exactly two hole cards must play.

    `illegal` is the better hand that the player seems to have, and `real` is the hand that they do have.
    """
    hand = illegal.hand
    looks = hand_name(hand) if hand.category == real.category else category_name(hand.category)
    cards = cards_text(hand.cards)
    return t(
        f"illegal_hand.{illegal.mistake}", hand=capitalised(looks), cards=cards, count=illegal.hole_cards
    )


def _hole_name(hole: tuple[Card, ...]) -> str:
    if len(hole) != 2:
        return ""
    high, low = sorted(hole, reverse=True)
    key = "hole.pair" if high.rank == low.rank else "hole.suited" if high.suit == low.suit else "hole.offsuit"
    return t(key, pair=rank_name(high.rank, True), high=rank_name(high.rank), low=rank_name(low.rank))


def holding_text(holding: Holding) -> str:
    if not isinstance(holding, Range):
        return cards_text(holding)
    if holding.hands is None:
        return t("range.any")
    return t("range.size", text=holding.text, count=len(holding.hands))


def _seat_with_hand(name: Text, hole: Cards, board: Cards, hand: Hand, name_width: int) -> Lines:
    """Return lines that show a player's name, their hole cards, the board and the name of their hand.

    The five cards that make up `hand` are highlighted.
    """
    unused = {*hole, *board} - {*hand.cards}
    edges = raised_edges(hole, hand.cards) + _GAP + span(" ") + raised_edges(board, hand.cards)
    faces = cards_line(hole, dim=unused) + span(" + ", "muted") + cards_line(board, dim=unused)
    category = span(category_name(hand.category), "title")

    def write(width: int) -> list[Text]:
        # Measure with the longest category name, so that every seat gets the same layout.
        if name_width + faces.cell_len + len("  Three of a kind") <= width:
            return [
                span(" " * name_width) + edges,
                fit(name, name_width - 1) + span(" ") + faces + _GAP + category,
            ]
        return [*wrap(name + _GAP + category, width), edges, faces]

    return Lines(write)


def _seat_without_hand(name: Text, holding: Holding, name_width: int) -> Lines:
    """Return the lines that show a player's name and their hole cards, or their range of possible hands.

    This is used when the player has no best five-card hand to show, for example before the flop.
    """
    if isinstance(holding, Range):
        shown = span(holding_text(holding))
    else:
        shown = cards_line(holding) + _GAP + span(_hole_name(holding), "muted")
    hang = name_width + (CARD_WIDTH + 1) * 2 + 1 if isinstance(holding, tuple) else name_width
    return Lines(lambda width: wrap(fit(name, name_width - 1) + span(" ") + shown, width, hang))


def seats_view(showdown: Showdown, board: Cards, hands: Mapping[int, Hand]) -> Iterator[RenderableType]:
    """Yield a display of each player's cards and best hand, strongest first.

    In Omaha, also warn about a hand that a player only seems to have. For example, one heart in the hole
    makes no flush, because a hand must use exactly two hole cards.
    """
    deal = showdown.deal
    ranked = deal.known and len(hands) > 1
    places = ranks({seat: hand.value for seat, hand in hands.items()}) if ranked else {}
    labels = {
        seat: span(f"{places[seat]}. " if ranked else "", "muted") + span(seat_name(showdown, seat), "strong")
        for seat in deal.holdings
    }
    name_width = min(max(cell_len(label.plain) for label in labels.values()), _LONGEST_NAME) + 2
    for seat in sorted(deal.holdings, key=lambda seat: places.get(seat, 0)):
        if not (hand := hands.get(seat)):
            yield _seat_without_hand(labels[seat], deal.holdings[seat], name_width)
            continue
        hole = deal.holes[seat]
        yield _seat_with_hand(labels[seat], hole, board, hand, name_width)
        for illegal in illegal_hands(hole, board, hand) if deal.variant == OMAHA else ():
            rivals = [other for rival, other in hands.items() if rival != seat]
            if illegal.mistake != "kicker" or illegal.would_improve_result(hand, rivals):
                yield paragraph(_illegal_hand_warning(illegal, hand), "warn", "! ")
