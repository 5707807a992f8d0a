"""This module ranks many hands at once with NumPy, using the tables in ranking.py.

A card is represented by its index in `DECK`.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from engine.poker.cards import BOARD_SIZE, DECK, RANKS, Card, Variant
from engine.poker.ranking import flush_values, non_flush_values

Numbers = NDArray[np.int64]
Values = NDArray[np.int32]
# These keys are chosen so that every possible combination of five ranks has a different sum.
_RANK_KEYS = np.array([0, 1, 5, 22, 94, 312, 992, 2422, 5624, 12522, 19998, 43258, 79415], np.int32)
_FLUSH_OFFSET = np.int32(5 * _RANK_KEYS[-1] + 1)  # The flush values start at this index of the table.
_KEYS = _RANK_KEYS[[card.rank for card in DECK]]
_SUIT_BITS = np.array([1 << card.suit for card in DECK], np.uint8)
_DECK_INDEXES = {card: place for place, card in enumerate(DECK)}


def places(hands: Iterable[Sequence[Card]]) -> Numbers:
    """Convert hands of cards to an array of numbers, with one row for each hand.

    A card's number is its position in `DECK`, from 0 to 51.
    """
    return np.array([[_DECK_INDEXES[card] for card in hand] for hand in hands], np.int64)


@cache
def value_table() -> Values:
    """Return a NumPy lookup table that holds the strength of every five-card hand.

    Each rank has a number in `_RANK_KEYS`. To find a hand's index, add up the numbers of its five cards, and
    add `_FLUSH_OFFSET` if it is a flush.
    """
    table = np.zeros(2 * _FLUSH_OFFSET, np.int32)
    for start, values in ((0, non_flush_values()), (_FLUSH_OFFSET, flush_values())):
        counts = np.array(list(values))[:, None] >> 4 * np.arange(len(RANKS)) & 15
        table[start + counts @ _RANK_KEYS] = list(values.values())
    return table


def _card_picks(cards: Numbers, count: int) -> Iterator[tuple[Values, NDArray[np.uint8]]]:
    """Yield (ranks, suit) for each way to pick `count` cards from a hand, for many hands at once.

    Both are arrays with one number per hand. `ranks` encodes the picked cards' ranks, for looking up a hand's
    strength. `suit` is for spotting a flush: it is 1, 2, 4 or 8 if the cards share a suit, and 0 if they do
    not.
    """
    columns = [(_KEYS[column], _SUIT_BITS[column]) for column in np.moveaxis(cards, -1, 0)]
    for chosen in combinations(columns, count):
        key, suit = np.zeros(cards.shape[:-1], np.int32), np.full(cards.shape[:-1], 15, np.uint8)
        for card_key, card_suit in chosen:
            key += card_key
            suit &= card_suit
        yield key, suit


def best_values(variant: Variant, holes: Numbers, boards: Numbers) -> Values:
    """Return the strength of the best five-card hand for each pairing of hole cards and a board.

    Cards are indexes into `DECK`. The last axis of each array holds the cards, and NumPy broadcasts the other
    axes. For example, Hold'em arrays of shapes (n, 1, 2) and (1, m, 5) give a result of shape (n, m).
    """
    table = value_table()
    best = np.zeros(np.broadcast_shapes(holes.shape[:-1], boards.shape[:-1]), np.int32)
    for count in variant.plays:
        own_parts = list(_card_picks(holes, count))
        for shared_key, shared_suit in _card_picks(boards, BOARD_SIZE - count):
            for own_key, own_suit in own_parts:
                flush = (own_suit & shared_suit) != 0
                np.maximum(best, table.take(own_key + shared_key + flush * _FLUSH_OFFSET), out=best)
    return best
