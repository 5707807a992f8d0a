"""This module finds hands that an Omaha player may think they have, but that the rules forbid.

Omaha requires exactly two hole cards. So one spade in the hand and four on the board is not a flush.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from engine.poker.cards import Card
from engine.poker.ranking import FLUSH, ROYAL, STRAIGHT, STRAIGHT_FLUSH, Hand, category_of, hand_of, value_of


class IllegalHand(NamedTuple):
    """An IllegalHand is a hand that an Omaha player may think they have, but that the rules do not allow.

    Omaha requires exactly two hole cards. An example is a flush made of one hole card and four board cards.
    """

    hand: Hand
    hole_cards: int
    mistake: str  # The mistake is "kicker", "suited", "board", "one" or "many".

    def would_improve_result(self, real: Hand, rivals: Iterable[Hand]) -> bool:
        """Return whether the player would have done better against a rival if Omaha allowed this hand.

        `real` is the player's best legal hand. Better means that a loss becomes a tie or a win, or that a tie
        becomes a win.
        """
        return any(real.value <= rival.value <= self.hand.value for rival in rivals)


def illegal_hands(hole: Sequence[Card], board: Sequence[Card], real: Hand) -> list[IllegalHand]:
    """Return the better hands that an Omaha player may think they have, but that the rules forbid.

    An Omaha hand must use exactly two hole cards. For example, one heart in the hole and four on the board do
    not make a flush.

    `real` is the player's best legal hand. The list holds only the likeliest mistakes, strongest first.
    """
    best: dict[int, tuple[int, int, tuple[Card, ...]]] = {}
    for five in combinations([*hole, *board], 5):
        if (value := value_of(five)) > real.value:
            # The hand that comes closest to using two hole cards is the most likely mistake.
            candidate = -abs(sum(card in hole for card in five) - 2), value, five
            best[category_of(value)] = max(candidate, best.get(category_of(value), candidate))
    categories = sorted(best, reverse=True)
    made = [category for category in categories if category >= STRAIGHT and category > real.category]
    return [_illegal_hand(hand_of(best[category][2]), hole, real) for category in made or categories[:1]]


def _illegal_hand(hand: Hand, hole: Sequence[Card], real: Hand) -> IllegalHand:
    used = sum(card in hole for card in hand.cards)
    lone_suit = sum(card.suit == hand.cards[0].suit for card in hole) == 1
    if (
        hand.category == real.category
        and hand.ranks[: hand.main_rank_count] == real.ranks[: real.main_rank_count]
    ):
        return IllegalHand(hand, used, "kicker")
    if used == 1 and lone_suit and hand.category in (FLUSH, STRAIGHT_FLUSH, ROYAL):
        return IllegalHand(hand, used, "suited")
    return IllegalHand(hand, used, {0: "board", 1: "one"}.get(used, "many"))
