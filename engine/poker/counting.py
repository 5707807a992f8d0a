"""This module counts exactly how many possible boards each hand wins, without dealing every board.

Step one counts the wins as if flushes did not exist. Only ranks matter then, so there are at most 6,175
different boards to check.

Step two corrects the counts for flushes, one suit at a time. No board is corrected twice, because a flush
needs three board cards of one suit, and a board has only five cards.

Both steps are cached. For example, AK against QQ needs step one only once, whatever their suits.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from math import comb

from engine.poker.cards import BOARD_SIZE, SUITS, Card, Variant, deck_without
from engine.poker.ranking import ONE, category_of, flush_values, non_flush_values, pack

Holes = Sequence[Sequence[Card]]
Ranks = tuple[int, ...]  # These are the counts of each rank (see `pack`) on the board, and then in each hand.
_EVERY_RANK = sum(ONE)


class _Leaders(dict[int, tuple[int, int]]):
    """This cache says who wins on each board, ignoring suits.

    `leaders[pack(board)]` gives (strength of the best hand, winning seats). The seats are a bitmask, so
    `0b101` means that seats 0 and 2 tie.

    Flushes are compared by a separate _Leaders, which is given only the cards of one suit.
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
    """This cache holds one player's best hand on each board, as (strength, category).

    A category is a type of hand, such as two pair. Each key is a board's ranks, without suits, packed into
    one integer.
    """

    def __missing__(self, board: int) -> tuple[int, int]:
        value, _ = super().__missing__(board)
        made = self[board] = value, category_of(value)
        return made


def _ways_by_ranks(cards: Sequence[Card], most: int) -> list[list[tuple[int, int]]]:
    """Count the ways to deal each combination of ranks from `cards`, ignoring suits.

    For example, there are 6 ways to deal two kings from four kings.

    `result[n]` covers the deals of n cards, for n from 0 to `most`. It is a list of (ranks, number of ways)
    pairs, with the ranks encoded as one integer by `pack`.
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


def rank_key(holes: Holes, board: Sequence[Card]) -> Ranks:
    """Return a cache key made from the ranks on the board and in each hand, ignoring suits.

    Deals that differ only in suits get the same key, so they can share a calculation.
    """
    return tuple(map(pack, (board, *holes)))


def flush_key(holes: Holes, board: Sequence[Card], suit: int) -> Ranks:
    """Return a key for caching flush calculations in one suit.

    A flush depends only on which cards of that suit are on the board and in each hand. So the key is a tuple
    of integers that encode just those cards: one for the board, and one for each player.
    """
    return tuple(pack(_of_suit(cards, suit)) for cards in (board, *holes))


class BoardCount:
    """A BoardCount counts how often each player wins or ties, over every way to finish the board.

    It can be reused for hole cards of the same ranks in other suits. For example, a BoardCount that was built
    for A♠ K♠ also works for A♥ K♦.
    """

    _leaders = _Leaders

    def __init__(self, variant: Variant, holes: Holes, board: Sequence[Card]) -> None:
        self._variant, self._board = variant, board
        self._missing = BOARD_SIZE - len(board)
        self._plain = self._leaders(variant, holes, non_flush_values())
        self._without_flushes: dict[int, int] = {}
        won, plain, known = self._without_flushes, self._plain, pack(board)
        for key, ways in _ways_by_ranks(deck_without(board, *holes), self._missing)[self._missing]:
            holders = plain[known + key][1]
            won[holders] = won.get(holders, 0) + ways
        self._counted = dict(plain)  # A plain dict is much faster to read than a subclass.
        self._flushes: dict[Ranks, _Leaders] = {}
        self._flush_corrections: dict[Ranks, dict[int, int]] = {}

    def _flush_leaders(self, holes: Holes, suit: int) -> _Leaders:
        key = flush_key(holes, (), suit)
        if key not in self._flushes:
            suited = [_of_suit(hole, suit) for hole in holes]
            self._flushes[key] = self._leaders(self._variant, suited, flush_values())
        return self._flushes[key]

    def leading(self, holes: Holes, boards: Sequence[Sequence[Card]]) -> list[int]:
        """Return, for each of `boards`, which players have the best hand so far.

        Each answer is a bitmask. For example, 0b101 means that `holes[0]` and `holes[2]` share the lead.
        """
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
        """Count how many of the possible boards each player wins, alone or in a tie.

        Each key is a bitmask of the winners, in which bit 0 stands for `holes[0]`. So `{0b01: 40, 0b11: 4}`
        means that the first player wins alone on 40 boards, and ties with the second on 4.
        """
        won = Counter(self._without_flushes)
        for suit in range(len(SUITS)):
            key = flush_key(holes, self._board, suit)
            if key not in self._flush_corrections:
                self._flush_corrections[key] = self._flush_correction(holes, suit)
            won.update(self._flush_corrections[key])
        return won

    def _flush_correction(self, holes: Holes, suit: int) -> dict[int, int]:
        """Return how the players' win counts change once flushes in `suit` are taken into account.

        Wins are first counted over all possible boards as if there were no flushes. Each key of the result is
        a bitmask of the winning players. So `{0b01: -40, 0b10: 40}` means that player 0 wins on 40 fewer
        boards, and player 1 on 40 more.
        """
        flushes, suited = self._flush_leaders(holes, suit), _of_suit(self._board, suit)
        missing, fewest = self._missing, max(0, flushes.smallest - len(suited))
        if fewest > missing:
            return {}
        deck, counted = deck_without(self._board, *holes), self._counted
        known, known_suited = pack(self._board), pack(suited)
        suited_deals = _ways_by_ranks(_of_suit(deck, suit), missing)
        offsuit_deals = _ways_by_ranks([card for card in deck if card.suit != suit], missing - fewest)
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
    """A CategoryCount counts how often one player ends with each type of hand, such as a flush.

    It covers every way to deal the rest of the board. `outcomes` returns the number of boards for each type
    of hand.
    """

    _leaders = _Categories
