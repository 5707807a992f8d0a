"""This module finds a player's draws, such as a flush draw.

It also works out how likely the player is to end with each type of hand, such as a pair.
"""

from collections.abc import Sequence
from typing import NamedTuple

from engine.poker.cards import BOARD_SIZE, Card, Cards, Variant, deck_without
from engine.poker.counting import CategoryCount
from engine.poker.ranking import ACE, CATEGORIES, FIVE, FLUSH, STRAIGHT, STRAIGHT_FLUSH, Hand, best_hand

_OPEN_ENDED_OUTS = 8


class Draw(NamedTuple):
    """A Draw names a better hand that the next card could make, and lists the cards that would make it."""

    # The kind is a hand category, except that a straight draw is gutshot, open_ended, double_gutshot or wrap.
    kind: str
    outs: Cards


class Prospects(NamedTuple):
    """Prospects says how one player's hand may turn out by the river.

    `endings` counts the possible final boards that give each type of hand, such as a flush. `draws` lists
    what the player is drawing to, such as a straight.
    """

    endings: dict[int, int]  # This counts the boards that end in each category, best first.
    draws: tuple[Draw, ...]  # The best draw comes first. One card may be an out for two draws.

    @property
    def boards(self) -> int:
        return sum(self.endings.values())


def _uses_hole_cards(hand: Hand, hole: Cards, card: Card) -> bool:
    """Return whether a player's own cards play a part in what a new board card gives them.

    `hand` is the player's best hand after `card` is dealt. Below a straight, `card` must match the rank of
    one of their own cards. For example, a card that only adds a pair on the board gives False, because
    everyone gets that pair.
    """
    made = hand.ranks[: hand.main_rank_count] if hand.category not in (STRAIGHT, STRAIGHT_FLUSH) else None
    playing = [own for own in hole if own in hand.cards and (made is None or own.rank in made)]
    return any(hand.category >= STRAIGHT or own.rank == card.rank for own in playing)


def _straight_kind(outs: Sequence[Card]) -> str:
    ranks = sorted({card.rank for card in outs})
    if len(ranks) == 1:
        return "gutshot"
    if len(outs) > _OPEN_ENDED_OUTS or len(ranks) > 2:
        return "wrap"
    # An open-ended draw has four ranks in a row between its two outs. For 2-3-4-5, the low out is the ace.
    return "open_ended" if ranks[1] - ranks[0] == 5 or ranks == [FIVE + 1, ACE] else "double_gutshot"


def _draws(variant: Variant, hole: Cards, board: Cards) -> list[Draw]:
    now, deck = best_hand(variant, hole, board).category, deck_without(hole, board)
    outs: dict[int, list[Card]] = {}
    for card in deck:
        hand = best_hand(variant, hole, (*board, card))
        if hand.category > now and _uses_hole_cards(hand, hole, card):
            outs.setdefault(hand.category, []).append(card)
    # Players count a card as an out for a straight or a flush even if it makes a still better hand.
    if STRAIGHT in outs:
        outs[STRAIGHT] = [card for card in deck if card.rank in {out.rank for out in outs[STRAIGHT]}]
    if FLUSH in outs:
        outs[FLUSH] = [card for card in deck if card.suit in {out.suit for out in outs[FLUSH]}]
    return [
        Draw(_straight_kind(cards) if category == STRAIGHT else CATEGORIES[category], tuple(cards))
        for category, cards in sorted(outs.items(), reverse=True)
    ]


def prospects(variant: Variant, hole: Cards, board: Cards) -> Prospects:
    """Count how many of the possible final boards give the player a pair, a flush, and so on.

    On the flop or the turn, also list the player's draws.
    """
    endings = CategoryCount(variant, [hole], board).outcomes([hole])
    return Prospects(
        endings={category: ways for category, ways in sorted(endings.items(), reverse=True) if ways},
        draws=tuple(_draws(variant, hole, board)) if 0 < len(board) < BOARD_SIZE else (),
    )
