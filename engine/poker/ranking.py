"""This module gives each five-card poker hand a score. A higher score is a better hand.

Scores come from two lookup tables, one for flushes and one for all other hands. `pack` turns a hand's cards
into a key for those tables.

In hex, a score's first digit is the type of hand, such as a pair. The other digits are the ranks that break
ties.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from engine.poker.cards import Card, Variant

CATEGORIES = (
    "high_card",
    "pair",
    "two_pair",
    "three_of_a_kind",
    "straight",
    "flush",
    "full_house",
    "four_of_a_kind",
    "straight_flush",
    "royal_flush",
)
HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH, ROYAL = range(10)
ACE, FIVE = 12, 3
ONE = tuple(1 << 4 * rank for rank in range(13))
_CATEGORY_SHIFT = 20
# Each category maps to how many cards of each rank make the hand, and to the number of kickers.
_SHAPES = {
    HIGH_CARD: ((), 5),
    PAIR: ((2,), 3),
    TWO_PAIR: ((2, 2), 1),
    TRIPS: ((3,), 2),
    FULL_HOUSE: ((3, 2), 0),
    QUADS: ((4,), 1),
}


def pack(cards: Iterable[Card]) -> int:
    """Return one integer that counts how many of the cards have each rank. Suits are ignored.

    Each hex digit counts one rank, with the deuces on the right. So two deuces and a three give 0x12. Adding
    two such integers gives the integer for all their cards together.
    """
    return sum(ONE[card.rank] for card in cards)


def _straights() -> Iterator[tuple[int, int]]:
    for high in range(FIVE, ACE + 1):
        # In the wheel (A-2-3-4-5), the rank below the deuce is index -1, which is the ace.
        yield sum(ONE[rank] for rank in range(high - 4, high + 1)), high


def _made_ranks(counts: tuple[int, ...]) -> list[tuple[int, ...]]:
    if len(counts) < 2:
        return list(combinations(range(13), len(counts)))
    return [(a, b) for a in range(13) for b in range(13) if a > b or (a < b and counts[0] != counts[1])]


@cache
def non_flush_values() -> dict[int, int]:
    """Return the strength of every five-card hand that is not a flush. Higher is better.

    To look a hand up, use `pack(cards)` as the key.
    """
    values = {}
    for category, (counts, kickers) in _SHAPES.items():
        for made in _made_ranks(counts):
            key = sum(ONE[rank] * count for rank, count in zip(made, counts, strict=True))
            value = category << _CATEGORY_SHIFT | sum(rank << 16 - 4 * i for i, rank in enumerate(made))
            # Each step adds one kicker below the one before.
            hands = [(key, value, 13)]
            for index in range(len(made), len(made) + kickers):
                shift = 16 - 4 * index
                hands = [
                    (key + ONE[rank], value | rank << shift, rank)
                    for key, value, above in hands
                    for rank in range(above)
                    if rank not in made
                ]
            values.update({key: value for key, value, _ in hands})
    values.update({key: STRAIGHT << _CATEGORY_SHIFT | high << 16 for key, high in _straights()})
    return values


@cache
def flush_values() -> dict[int, int]:
    """Return a table that gives the strength of every flush and straight flush. Higher is better.

    Look up a five-card hand with the key `pack(cards)`.
    """
    flush = FLUSH << _CATEGORY_SHIFT
    values = {key: flush | value for key, value in non_flush_values().items() if value < 1 << _CATEGORY_SHIFT}
    for key, high in _straights():
        values[key] = (ROYAL if high == ACE else STRAIGHT_FLUSH) << _CATEGORY_SHIFT | high << 16
    return values


def value_of(five: Sequence[Card]) -> int:
    suited = all(card.suit == five[0].suit for card in five)
    return (flush_values() if suited else non_flush_values())[pack(five)]


def category_of(value: int) -> int:
    return value >> _CATEGORY_SHIFT


class Hand(NamedTuple):
    """A Hand holds five cards and their value. A higher value is a better hand."""

    value: int
    cards: tuple[Card, ...]  # The cards that make the hand come first, and then the kickers.

    @property
    def category(self) -> int:
        return category_of(self.value)

    @property
    def ranks(self) -> tuple[int, ...]:
        """Return the ranks that break a tie between hands of this type, most important first.

        For K-K-9-9-4 they are king, nine and four. A straight has only its top card.
        """
        if self.category in (STRAIGHT, STRAIGHT_FLUSH, ROYAL):
            return (self.cards[0].rank,)
        return tuple(dict.fromkeys(card.rank for card in self.cards))

    @property
    def main_rank_count(self) -> int:
        """Return how many ranks form the hand, not counting kickers: 1 for a pair, and 2 for two pair."""
        return len(_SHAPES[self.category][0]) or 1 if self.category in _SHAPES else len(self.ranks)


def hand_of(five: Sequence[Card]) -> Hand:
    value = value_of(five)
    ranks = [card.rank for card in five]
    cards = sorted(five, key=lambda card: (-ranks.count(card.rank), -card.rank, card.suit))
    if category_of(value) in (STRAIGHT, STRAIGHT_FLUSH) and cards[0].rank == ACE and cards[1].rank == FIVE:
        cards = cards[1:] + cards[:1]
    return Hand(value, tuple(cards))


def best_hand(variant: Variant, hole: Sequence[Card], board: Sequence[Card]) -> Hand:
    """Return the player's best five-card hand. Among equal hands, choose one with the fewest hole cards."""
    fives = (
        own + shared
        for count in variant.plays
        for own in combinations(hole, count)
        for shared in combinations(board, 5 - count)
    )
    return hand_of(max(fives, key=value_of))
