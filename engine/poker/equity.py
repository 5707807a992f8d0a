"""Exact equity, without walking the boards one by one.

Flushes apart, a result depends only on the board's ranks, so boards are counted by rank multiset
(at most 6,175). Only one suit can flush on a board; suit by suit, the boards on which the best
flush beats that result are then moved to the flush's holder.
"""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations
from math import comb
from typing import NamedTuple

from engine.poker.cards import BOARD_SIZE, DECK, SUITS, Card, Variant
from engine.poker.ranking import ONE, flush_values, pack, plain_values

Holes = Sequence[Sequence[Card]]
_EVERY_RANK = sum(ONE)


class Chances(NamedTuple):
    wins: int
    ties: int
    equity: Fraction
    outs: tuple[Card, ...] = ()  # next cards that put a trailing hand ahead
    tie_outs: tuple[Card, ...] = ()  # and those that draw it level


class Odds(NamedTuple):
    boards: int
    seats: tuple[Chances, ...]
    leading: int  # a bit for each hand that is best now; 0 before the flop


class _Leaders(dict[int, tuple[int, int]]):
    """Packed board ranks to (best value, a bit per hand holding it), worked out on demand.

    The best five either use this whole board or are the best five of the board less one card.
    """

    def __init__(self, variant: Variant, holes: Holes, values: dict[int, int]) -> None:
        self._values = values
        self._fillers: dict[int, dict[int, int]] = {3: {}, 4: {}, 5: {}}
        for count in variant.plays:
            fillers = self._fillers[BOARD_SIZE - count]
            for seat, hole in enumerate(holes):
                for cards in combinations(hole, count):
                    fillers[pack(cards)] = fillers.get(pack(cards), 0) | 1 << seat
        # The fewest board cards with which anyone makes five.
        self.smallest = min((size for size, some in self._fillers.items() if some), default=BOARD_SIZE + 1)

    def __missing__(self, board: int) -> tuple[int, int]:
        size = board % 15  # the sum of the four-bit counts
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


def _deals(cards: Sequence[Card], most: int) -> list[list[tuple[int, int]]]:
    """For each size up to `most`: every rank multiset these cards can deal, and in how many ways."""
    deals: list[list[tuple[int, int]]] = [[(0, 1)], *([] for _ in range(most))]
    for rank, copies in Counter(card.rank for card in cards).items():
        for size in range(most, 0, -1):
            for taken in range(1, min(copies, size) + 1):
                step, choices = ONE[rank] * taken, comb(copies, taken)
                deals[size] += [(key + step, ways * choices) for key, ways in deals[size - taken]]
    return deals


def _of_suit(cards: Sequence[Card], suit: int) -> list[Card]:
    return [card for card in cards if card.suit == suit]


class _Table:
    def __init__(self, variant: Variant, holes: Holes) -> None:
        self.plain = _Leaders(variant, holes, plain_values())
        self.flushes = [
            _Leaders(variant, [_of_suit(hole, suit) for hole in holes], flush_values())
            for suit in range(len(SUITS))
        ]

    def leading(self, board: Sequence[Card]) -> int:
        best = self.plain[pack(board)]
        for suit, flushes in enumerate(self.flushes):
            if len(suited := _of_suit(board, suit)) >= flushes.smallest:
                best = max(best, flushes[pack(suited)])
        return best[1]

    def outcomes(self, board: Sequence[Card], deck: Sequence[Card]) -> dict[int, int]:
        """How many completions of the board each set of hands wins."""
        plain, known, missing = self.plain, pack(board), BOARD_SIZE - len(board)
        won: dict[int, int] = {}
        for key, ways in _deals(deck, missing)[missing]:
            holders = plain[known + key][1]
            won[holders] = won.get(holders, 0) + ways
        counted = dict(plain)  # a true dict is read much faster than a subclass
        for suit, flushes in enumerate(self.flushes):
            suited = _of_suit(board, suit)
            known_suited, fewest = pack(suited), max(0, flushes.smallest - len(suited))
            if fewest > missing:
                continue
            own = _deals(_of_suit(deck, suit), missing)
            others = _deals([card for card in deck if card.suit != suit], missing - fewest)
            for count in range(fewest, missing + 1):
                for key, _ in own[count]:
                    flush, flush_holders = flushes[known_suited + key]
                    moved, dealt = 0, known + key
                    for rest, ways in others[missing - count]:
                        value, holders = counted[dealt + rest]
                        if holders != flush_holders and flush > value:
                            won[holders] -= ways
                            moved += ways
                    won[flush_holders] = won.get(flush_holders, 0) + moved
        return won


def exact_odds(variant: Variant, holes: Holes, board: Sequence[Card]) -> Odds:
    seen = {*board, *(card for hole in holes for card in hole)}
    deck = [card for card in DECK if card not in seen]
    table = _Table(variant, holes)
    won = table.outcomes(board, deck)
    boards = comb(len(deck), BOARD_SIZE - len(board))
    leading = table.leading(board) if board else 0
    after = {card: table.leading([*board, card]) for card in deck} if 0 < len(board) < BOARD_SIZE else {}
    seats = []
    for bit in (1 << seat for seat in range(len(holes))):
        shared = {holders: ways for holders, ways in won.items() if holders & bit}
        wins = shared.get(bit, 0)
        equity = sum((Fraction(ways, holders.bit_count()) for holders, ways in shared.items()), Fraction(0))
        rescues = {} if leading & bit else {card: holders for card, holders in after.items() if holders & bit}
        outs = tuple(card for card, holders in rescues.items() if holders == bit)
        tie_outs = tuple(card for card in rescues if card not in outs)
        seats.append(Chances(wins, sum(shared.values()) - wins, equity / boards, outs, tie_outs))
    return Odds(boards, tuple(seats), leading)
