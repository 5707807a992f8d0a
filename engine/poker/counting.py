"""This module counts the outcomes of all possible boards exactly, without visiting the boards one by one.

Apart from flushes, an outcome depends only on the board's ranks, so boards are first counted by their
multiset of ranks, of which there are at most 6,175. Only one suit can make a flush on any board. So, for each
suit in turn, the boards on which the best flush beats the first outcome are moved to the flush's holder.

Matchups that differ only in their suits share the first count. They also share the correction for any suit in
which they hold the same ranks.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from math import comb

from engine.poker.cards import BOARD_SIZE, SUITS, Card, Variant, deck_without
from engine.poker.ranking import ONE, category_of, flush_values, pack, plain_values

Holes = Sequence[Sequence[Card]]
Ranks = tuple[int, ...]  # These are the packed ranks of the board, and then of each hand.
_EVERY_RANK = sum(ONE)


class _Leaders(dict[int, tuple[int, int]]):
    """A _Leaders maps a board's packed ranks to (best value, bitmask of the hands that have that value).

    Entries are calculated on demand, by recursion: the best five cards either use the whole board, or are the
    best five cards on the board with one card removed.
    """

    def __init__(self, variant: Variant, holes: Holes, values: dict[int, int]) -> None:
        self._values = values
        self._fillers: dict[int, dict[int, int]] = {3: {}, 4: {}, 5: {}}
        for count in variant.plays:
            fillers = self._fillers[BOARD_SIZE - count]
            for seat, hole in enumerate(holes):
                for cards in combinations(hole, count):
                    fillers[pack(cards)] = fillers.get(pack(cards), 0) | 1 << seat
        # `smallest` is the fewest board cards with which any player can make a five-card hand.
        self.smallest = min((size for size, some in self._fillers.items() if some), default=BOARD_SIZE + 1)

    def __missing__(self, board: int) -> tuple[int, int]:
        size = board % 15  # The remainder is the sum of the four-bit counts, which is the number of cards.
        best = holders = 0
        for filler, seats in self._fillers[size].items():
            value = self._values[board + filler]
            if value >= best:
                best, holders = value, seats if value > best else holders | seats
        present = (board | board >> 1 | board >> 2) & _EVERY_RANK if size > self.smallest else 0
        while present:
            rank = present & -present
            present ^= rank
            value, seats = self[board - rank]
            if value >= best:
                best, holders = value, seats if value > best else holders | seats
        leaders = self[board] = best, holders
        return leaders


class _Categories(_Leaders):
    """This mapping rates one player's hole cards on any board, ignoring flushes.

    A key is the board's count of each rank (see `pack`). Its value is the strength and the category of the
    player's best five cards.
    """

    def __missing__(self, board: int) -> tuple[int, int]:
        value, _ = super().__missing__(board)
        made = self[board] = value, category_of(value)
        return made


def _deals(cards: Sequence[Card], most: int) -> list[list[tuple[int, int]]]:
    """Return the rank multisets that can be dealt from the cards, in a list for each size up to `most`.

    Each multiset is given as (packed ranks, number of ways to deal it).
    """
    deals: list[list[tuple[int, int]]] = [[(0, 1)], *([] for _ in range(most))]
    for rank, copies in Counter(card.rank for card in cards).items():
        for size in range(most, 0, -1):
            for taken in range(1, min(copies, size) + 1):
                step, choices = ONE[rank] * taken, comb(copies, taken)
                deals[size] += [(key + step, ways * choices) for key, ways in deals[size - taken]]
    return deals


def _of_suit(cards: Sequence[Card], suit: int) -> list[Card]:
    return [card for card in cards if card.suit == suit]


def ranks_of(holes: Holes, board: Sequence[Card]) -> Ranks:
    """Return the packed ranks of the board and of each hand."""
    return tuple(map(pack, (board, *holes)))


def suited_ranks(holes: Holes, board: Sequence[Card], suit: int) -> Ranks:
    """Return the packed ranks of the board and of each hand, counting only the cards of one suit."""
    return tuple(pack(_of_suit(cards, suit)) for cards in (board, *holes))


class BoardCount:
    """A BoardCount counts who wins on every completion of a board.

    It can be reused for any hands with the same ranks as the hands that it was built with. An outcome is a
    bitmask with a bit set for each hand that wins or ties.
    """

    _leaders = _Leaders

    def __init__(self, variant: Variant, holes: Holes, board: Sequence[Card]) -> None:
        self._variant, self._board = variant, board
        self._missing = BOARD_SIZE - len(board)
        self._plain = self._leaders(variant, holes, plain_values())
        self._without_flushes: dict[int, int] = {}
        won, plain, known = self._without_flushes, self._plain, pack(board)
        for key, ways in _deals(deck_without(board, *holes), self._missing)[self._missing]:
            holders = plain[known + key][1]
            won[holders] = won.get(holders, 0) + ways
        self._counted = dict(plain)  # A plain dict is much faster to read than a subclass.
        self._flushes: dict[Ranks, _Leaders] = {}
        self._flush_corrections: dict[Ranks, dict[int, int]] = {}

    def _flush_leaders(self, holes: Holes, suit: int) -> _Leaders:
        key = suited_ranks(holes, (), suit)
        if key not in self._flushes:
            suited = [_of_suit(hole, suit) for hole in holes]
            self._flushes[key] = self._leaders(self._variant, suited, flush_values())
        return self._flushes[key]

    def leading(self, holes: Holes, boards: Sequence[Sequence[Card]]) -> list[int]:
        """Return a bitmask of the best hands on each board, as the board stands with no more cards dealt."""
        flushes = [self._flush_leaders(holes, suit) for suit in range(len(SUITS))]
        outcomes = []
        for board in boards:
            best = self._plain[pack(board)]
            for suit, leaders in enumerate(flushes):
                if len(suited := _of_suit(board, suit)) >= leaders.smallest:
                    best = max(best, leaders[pack(suited)])
            outcomes.append(best[1])
        return outcomes

    def outcomes(self, holes: Holes) -> Counter[int]:
        """Return how many completions of the board give each outcome."""
        won = Counter(self._without_flushes)
        for suit in range(len(SUITS)):
            key = suited_ranks(holes, self._board, suit)
            if key not in self._flush_corrections:
                self._flush_corrections[key] = self._flush_correction(holes, suit)
            won.update(self._flush_corrections[key])
        return won

    def _flush_correction(self, holes: Holes, suit: int) -> dict[int, int]:
        """Return how much each outcome's count changes when flushes in the suit are taken into account."""
        flushes, suited = self._flush_leaders(holes, suit), _of_suit(self._board, suit)
        missing, fewest = self._missing, max(0, flushes.smallest - len(suited))
        if fewest > missing:
            return {}
        deck, counted = deck_without(self._board, *holes), self._counted
        known, known_suited = pack(self._board), pack(suited)
        suited_deals = _deals(_of_suit(deck, suit), missing)
        offsuit_deals = _deals([card for card in deck if card.suit != suit], missing - fewest)
        change = dict.fromkeys(self._without_flushes, 0)
        for count in range(fewest, missing + 1):
            for key, _ in suited_deals[count]:
                flush, flush_holders = flushes[known_suited + key]
                moved, dealt = 0, known + key
                for rest, ways in offsuit_deals[missing - count]:
                    value, holders = counted[dealt + rest]
                    if holders != flush_holders and flush > value:
                        change[holders] -= ways
                        moved += ways
                change[flush_holders] = change.get(flush_holders, 0) + moved
        return change


class CategoryCount(BoardCount):
    """A CategoryCount is a BoardCount for a single hand, whose outcome is the hand's final category."""

    _leaders = _Categories
