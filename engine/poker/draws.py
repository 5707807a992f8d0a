"""One hand alone: what it is drawing to, and how it may end."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.poker.cards import BOARD_SIZE, Card, Cards, Variant, deck_without
from engine.poker.counting import CategoryCount
from engine.poker.ranking import ACE, CATEGORIES, FIVE, FLUSH, STRAIGHT, STRAIGHT_FLUSH, Hand, best_hand

_OPEN_ENDED_OUTS = 8


class Draw(NamedTuple):
    kind: str  # a category, or for a straight: gutshot, open_ended, double_gutshot or wrap
    outs: Cards


class Outlook(NamedTuple):
    endings: dict[int, int]  # how many boards end in each category, best first
    draws: tuple[Draw, ...]  # best first; a card may serve two

    @property
    def boards(self) -> int:
        return sum(self.endings.values())


def _is_own(hand: Hand, hole: Cards, card: Card) -> bool:
    """A pair that the board gives everyone is no draw."""
    made = hand.ranks[: hand.made] if hand.category not in (STRAIGHT, STRAIGHT_FLUSH) else None
    playing = [own for own in hole if own in hand.cards and (made is None or own.rank in made)]
    return any(hand.category >= STRAIGHT or own.rank == card.rank for own in playing)


def _straight_kind(outs: Sequence[Card]) -> str:
    ranks = sorted({card.rank for card in outs})
    if len(ranks) == 1:
        return "gutshot"
    if len(outs) > _OPEN_ENDED_OUTS or len(ranks) > 2:
        return "wrap"
    # Four ranks in a row lie between the two ends, and below the deuce the end is the ace.
    return "open_ended" if ranks[1] - ranks[0] == 5 or ranks == [FIVE + 1, ACE] else "double_gutshot"


def _draws(variant: Variant, hole: Cards, board: Cards) -> list[Draw]:
    now, deck = best_hand(variant, hole, board).category, deck_without(hole, board)
    outs: dict[int, list[Card]] = {}
    for card in deck:
        hand = best_hand(variant, hole, (*board, card))
        if hand.category > now and _is_own(hand, hole, card):
            outs.setdefault(hand.category, []).append(card)
    # As players count them, a card that makes something better still belongs to the draw.
    if STRAIGHT in outs:
        outs[STRAIGHT] = [card for card in deck if card.rank in {out.rank for out in outs[STRAIGHT]}]
    if FLUSH in outs:
        outs[FLUSH] = [card for card in deck if card.suit in {out.suit for out in outs[FLUSH]}]
    return [
        Draw(_straight_kind(cards) if category == STRAIGHT else CATEGORIES[category], tuple(cards))
        for category, cards in sorted(outs.items(), reverse=True)
    ]


def outlook(variant: Variant, hole: Cards, board: Cards) -> Outlook:
    endings = CategoryCount(variant, [hole], board).outcomes([hole])
    return Outlook(
        endings={category: ways for category, ways in sorted(endings.items(), reverse=True) if ways},
        draws=tuple(_draws(variant, hole, board)) if 0 < len(board) < BOARD_SIZE else (),
    )
