"""The value of five cards. Showdowns and equity both read these two tables.

A set of ranks is packed into one integer, four bits of count per rank, so that `+` joins two sets.
A value is the category followed by the deciding ranks, four bits each: bigger is better.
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
# How often each deciding rank appears: first the ranks that make the hand, then the kickers.
_SHAPES = {
    HIGH_CARD: ((), 5),
    PAIR: ((2,), 3),
    TWO_PAIR: ((2, 2), 1),
    TRIPS: ((3,), 2),
    FULL_HOUSE: ((3, 2), 0),
    QUADS: ((4,), 1),
}


def pack(cards: Iterable[Card]) -> int:
    return sum(ONE[card.rank] for card in cards)


def _straights() -> Iterator[tuple[int, int]]:
    for high in range(FIVE, ACE + 1):
        # Below the deuce, index -1 is the ace: the wheel.
        yield sum(ONE[rank] for rank in range(high - 4, high + 1)), high


def _made_ranks(counts: tuple[int, ...]) -> list[tuple[int, ...]]:
    if len(counts) < 2:
        return list(combinations(range(13), len(counts)))
    return [(a, b) for a in range(13) for b in range(13) if a > b or (a < b and counts[0] != counts[1])]


@cache
def plain_values() -> dict[int, int]:
    """Packed ranks to value, for five cards that are not all of one suit."""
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
    """Packed ranks to value, for five cards of one suit."""
    flush = FLUSH << _CATEGORY_SHIFT
    values = {key: flush | value for key, value in plain_values().items() if value < 1 << _CATEGORY_SHIFT}
    for key, high in _straights():
        values[key] = (ROYAL if high == ACE else STRAIGHT_FLUSH) << _CATEGORY_SHIFT | high << 16
    return values


def value_of(five: Sequence[Card]) -> int:
    suited = all(card.suit == five[0].suit for card in five)
    return (flush_values() if suited else plain_values())[pack(five)]


def category_of(value: int) -> int:
    return value >> _CATEGORY_SHIFT


class Hand(NamedTuple):
    value: int
    cards: tuple[Card, ...]  # in reading order: what makes the hand, then the kickers

    @property
    def category(self) -> int:
        return category_of(self.value)

    @property
    def ranks(self) -> tuple[int, ...]:
        """The ranks that decide between two hands of this category, in the order they are compared."""
        if self.category in (STRAIGHT, STRAIGHT_FLUSH, ROYAL):
            return (self.cards[0].rank,)
        return tuple(dict.fromkeys(card.rank for card in self.cards))

    @property
    def made(self) -> int:
        """How many of `ranks` make the hand; the rest are kickers."""
        return len(_SHAPES[self.category][0]) or 1 if self.category in _SHAPES else len(self.ranks)


def hand_of(five: Sequence[Card]) -> Hand:
    value = value_of(five)
    ranks = [card.rank for card in five]
    cards = sorted(five, key=lambda card: (-ranks.count(card.rank), -card.rank, card.suit))
    if category_of(value) in (STRAIGHT, STRAIGHT_FLUSH) and cards[0].rank == ACE and cards[1].rank == FIVE:
        cards = cards[1:] + cards[:1]
    return Hand(value, tuple(cards))


def best_hand(variant: Variant, hole: Sequence[Card], board: Sequence[Card]) -> Hand:
    """Among equal fives, the one that uses the fewest hole cards."""
    fives = (
        own + shared
        for count in variant.plays
        for own in combinations(hole, count)
        for shared in combinations(board, 5 - count)
    )
    return hand_of(max(fives, key=value_of))
