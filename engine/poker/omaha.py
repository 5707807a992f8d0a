"""Omaha hands that only look made."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from engine.poker.cards import Card
from engine.poker.ranking import STRAIGHT, Hand, category_of, hand_of, value_of


class Mirage(NamedTuple):
    """Five cards that would beat the real hand if any number of hole cards could play."""

    hand: Hand
    hole_cards: int


def mirages(hole: Sequence[Card], board: Sequence[Card], real: Hand) -> list[Mirage]:
    """Best first: each straight or better that is out of reach, else the one best five that is."""
    best: dict[int, tuple[int, int, tuple[Card, ...]]] = {}
    for five in combinations([*hole, *board], 5):
        if (value := value_of(five)) > real.value:
            # The nearest miss is the likeliest mistake.
            candidate = -abs(sum(card in hole for card in five) - 2), value, five
            best[category_of(value)] = max(candidate, best.get(category_of(value), candidate))
    categories = sorted(best, reverse=True)
    made = [category for category in categories if category >= STRAIGHT and category > real.category]
    fives = [best[category][2] for category in made or categories[:1]]
    return [Mirage(hand_of(five), sum(card in hole for card in five)) for five in fives]
