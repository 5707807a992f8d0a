"""The values of many hands at once, from the tables in ranking.py. A card is its place in the deck."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from engine.poker.cards import BOARD_SIZE, DECK, RANKS, Card, Variant
from engine.poker.ranking import flush_values, plain_values

Numbers = NDArray[np.int64]
Values = NDArray[np.int32]
# Any five ranks that a deck can deal have a sum of their own.
_RANK_KEYS = np.array([0, 1, 5, 22, 94, 312, 992, 2422, 5624, 12522, 19998, 43258, 79415], np.int32)
_FLUSH = np.int32(5 * _RANK_KEYS[-1] + 1)  # where the table's second half begins
_KEYS = _RANK_KEYS[[card.rank for card in DECK]]
_SUIT_BITS = np.array([1 << card.suit for card in DECK], np.uint8)
_PLACES = {card: place for place, card in enumerate(DECK)}


def places(hands: Iterable[Sequence[Card]]) -> Numbers:
    """A row for each hand."""
    return np.array([[_PLACES[card] for card in hand] for hand in hands], np.int64)


@cache
def value_table() -> Values:
    table = np.zeros(2 * _FLUSH, np.int32)
    for start, values in ((0, plain_values()), (_FLUSH, flush_values())):
        counts = np.array(list(values))[:, None] >> 4 * np.arange(len(RANKS)) & 15
        table[start + counts @ _RANK_KEYS] = list(values.values())
    return table


def _parts(cards: Numbers, count: int) -> Iterator[tuple[Values, NDArray[np.uint8]]]:
    """For each choice of so many cards: the sum of their keys, and the suit that they share, if any."""
    columns = [(_KEYS[column], _SUIT_BITS[column]) for column in np.moveaxis(cards, -1, 0)]
    for chosen in combinations(columns, count):
        key, suit = np.zeros(cards.shape[:-1], np.int32), np.full(cards.shape[:-1], 15, np.uint8)
        for card_key, card_suit in chosen:
            key += card_key
            suit &= card_suit
        yield key, suit


def best_values(variant: Variant, holes: Numbers, boards: Numbers) -> Values:
    """The last axis of each holds the cards. The others broadcast."""
    table = value_table()
    best = np.zeros(np.broadcast_shapes(holes.shape[:-1], boards.shape[:-1]), np.int32)
    for count in variant.plays:
        own_parts = list(_parts(holes, count))
        for shared_key, shared_suit in _parts(boards, BOARD_SIZE - count):
            for own_key, own_suit in own_parts:
                flush = (own_suit & shared_suit) != 0
                np.maximum(best, table.take(own_key + shared_key + flush * _FLUSH), out=best)
    return best
