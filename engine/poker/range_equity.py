"""This module finds each player's expected share of the pot (equity) when some hands are unknown.

If there are few enough possible deals, it counts them all. Otherwise it samples them. It decides by
estimating the work, not by timing it, so fast and slow machines give the same answer.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import combinations
from math import ceil, comb, prod, sqrt

import numpy as np

from engine.poker.bulk_ranking import Numbers, Values, best_values, places
from engine.poker.cards import BOARD_SIZE, DECK, SUITS, Card, Cards, Variant, deck_without
from engine.poker.counting import BoardCount, Ranks, flush_key, rank_key
from engine.poker.dealing import MOST_PAIRINGS, HandGroup, draw_cards, hand_groups, masks, random_deals
from engine.poker.equity import Odds, odds_from
from engine.poker.ranges import Range
from engine.poker.showdown import Deal

_SEED = 1
_FIRST_DEALS, _BATCH, _SAMPLE = 4000, 20_000, 300_000
# This many deals keep the error within 0.3 points, even in the worst case of an even chance.
_MIN_SAMPLE = 110_000
# Ranges that often need the same cards leave few valid deals in each batch. So after this many batches,
# sampling stops at _MIN_SAMPLE deals instead of _SAMPLE.
_MOST_BATCHES = 60
_Z_95 = 1.96
# Each of these limits allows about one second of work.
_MOST_SHOWDOWNS = 100_000_000
_MOST_FIVES = 100_000_000
_MOST_SUIT_COUNTS = 160
# Counting the winners by ranks takes this many times as long as correcting for one suit's flushes.
_RANK_COUNT_COST = 4
_MOST_MATCHUPS = 2000
_CHUNK = 500_000
_NO_DEAL = np.iinfo(np.int32).max  # This value marks a hand that shares a card with the board.

Hands = Mapping[int, Numbers]  # Each seat maps to an array with a row for each hand that it may hold.


def _outcomes(values: Sequence[Values]) -> Counter[int]:
    """Count how often each set of players has the best hand, over many showdowns.

    `values[player][showdown]` is the strength of a hand. Each key of the result has one bit per winner. So
    `{0b01: 7, 0b11: 2}` means that player 0 won alone 7 times, and players 0 and 1 tied twice.
    """
    best = np.maximum.reduce(values)
    dealt = best != _NO_DEAL
    holders = np.zeros(best.shape, np.min_scalar_type(1 << len(values)))
    for seat, seat_values in enumerate(values):
        holders |= (seat_values == best).astype(holders.dtype) << seat
    found, counts = np.unique(holders[dealt], return_counts=True)
    return Counter(dict(zip(found.tolist(), counts.tolist(), strict=True)))


def _margin_of_error(outcomes: Mapping[int, int], odds: Odds) -> Fraction:
    """Return the margin of error of equities that were estimated from random deals.

    Each player has their own margin, at 95% confidence. The largest is returned, rounded up to 0.01%.

    `outcomes` counts the deals by a bitmask of their winners, so `{0b101: 40}` means that seats 0 and 2 tied
    in 40 deals.
    """
    variances = []
    for seat, chances in enumerate(odds.seats):
        squares = sum(
            ways / holders.bit_count() ** 2 for holders, ways in outcomes.items() if holders >> seat & 1
        )
        variances.append(squares / odds.boards - float(chances.equity) ** 2)
    return Fraction(max(ceil(10_000 * _Z_95 * sqrt(max(*variances, 0) / odds.boards)), 1), 10_000)


def _samples(deal: Deal, hands: Hands, groups: Sequence[HandGroup]) -> Iterator[Odds]:
    """Estimate the odds from random deals, and yield an updated estimate after each batch of deals.

    `hands` maps a seat to the hands that it may hold. A seat that is not in `hands` gets random cards.
    `groups` must be `hand_groups(hands)`.
    """
    rng, shown = np.random.default_rng(_SEED), places([deal.board])
    outcomes: Counter[int] = Counter()
    for number, batch in enumerate(random_deals(groups, _FIRST_DEALS, _BATCH, rng), 1):
        used = batch.used | masks(shown)
        rest = draw_cards(used, BOARD_SIZE - len(deal.board), rng)
        boards = np.hstack([shown.repeat(len(used), axis=0), rest])
        holes = [
            hands[seat][batch.picks[seat]] if seat in hands else draw_cards(used, deal.variant.hole, rng)
            for seat in deal.holdings
        ]
        outcomes += _outcomes([best_values(deal.variant, hole, boards) for hole in holes])
        odds = odds_from(outcomes, len(holes))
        yield odds._replace(error=_margin_of_error(outcomes, odds))
        if odds.boards >= (_SAMPLE if number < _MOST_BATCHES else _MIN_SAMPLE):
            return


def _walk_boards(deal: Deal, hands: Hands, group: HandGroup, deck: Sequence[Card]) -> Iterator[Counter[int]]:
    """Play every possible deal against every possible board, and count who wins.

    Yield the counts in batches, for the caller to add up. A key has one bit set for each winner. For example,
    {0b01: 30, 0b11: 2} means that the first player won 30 times, and that the first two tied twice.
    """
    boards = places(deal.board + rest for rest in combinations(deck, BOARD_SIZE - len(deal.board)))
    values = {}
    for seat, seat_hands in hands.items():
        values[seat] = best_values(deal.variant, seat_hands[:, None], boards[None])
        values[seat][masks(seat_hands)[:, None] & masks(boards) != 0] = _NO_DEAL
        yield Counter()
    step = _CHUNK // len(boards)
    for start in range(0, len(group.used), step):
        yield _outcomes([values[seat][group.picks[seat][start : start + step]] for seat in deal.holdings])


def _count_by_ranks(variant: Variant, matchups: Mapping[Ranks, list[list[Cards]]]) -> Iterator[Counter[int]]:
    for alike in matchups.values():
        count = BoardCount(variant, alike[0], ())
        yield from map(count.outcomes, alike)


def _preflop_count(deal: Deal, hands: Hands, group: HandGroup) -> Iterator[Counter[int]] | None:
    """Count the boards that each player wins, for every pre-flop match-up in `group`.

    A match-up is one hand for each player, such as AhAd against KsKc. Each match-up gives one Counter, keyed
    by a bitmask of the winning seats. So `{0b01: 900}` means that seat 0 wins alone on 900 boards.

    Return None if an exact count would take too long.
    """
    if len(group.used) > _MOST_MATCHUPS:
        return None
    matchups: dict[Ranks, list[list[Cards]]] = {}
    suit_counts: set[tuple[Ranks, Ranks]] = set()
    for rows in zip(*(hands[seat][group.picks[seat]].tolist() for seat in deal.holdings), strict=True):
        holes = [tuple(DECK[place] for place in row) for row in rows]
        ranks = rank_key(holes, ())
        matchups.setdefault(ranks, []).append(holes)
        suit_counts.update((ranks, flush_key(holes, (), suit)) for suit in range(len(SUITS)))
    quick = len(matchups) * _RANK_COUNT_COST + len(suit_counts) <= _MOST_SUIT_COUNTS
    return _count_by_ranks(deal.variant, matchups) if quick else None


def _exact_count(deal: Deal, hands: Hands, groups: Sequence[HandGroup]) -> Iterator[Counter[int]] | None:
    """Count who wins in every possible deal, or return None if that would be too slow.

    The counts come in batches, for the caller to add up. Each batch maps a bit mask of the winners to a
    number of deals. For example, `{0b11: 5}` means that the first two players tie in five deals.

    `groups` must be `hand_groups(hands)`.
    """
    if len(groups) > 1:
        return None
    variant, deck = deal.variant, deck_without(deal.board, *deal.holes.values())
    unknown = [seat for seat in deal.holdings if seat not in hands]
    if not deal.board:
        return None if unknown else _preflop_count(deal, hands, groups[0])
    any_hands, boards = comb(len(deck), variant.hole), comb(len(deck), BOARD_SIZE - len(deal.board))
    matchups = prod(len(group.used) for group in groups) * any_hands ** len(unknown)
    fives = sum(comb(variant.hole, count) * comb(BOARD_SIZE, count) for count in variant.plays)
    valued = sum(map(len, hands.values())) + any_hands * len(unknown)
    if (
        matchups > MOST_PAIRINGS
        or matchups * boards > _MOST_SHOWDOWNS
        or valued * boards * fives > _MOST_FIVES
    ):
        return None
    if unknown:
        hands = {**hands, **dict.fromkeys(unknown, places(combinations(deck, variant.hole)))}
        groups = hand_groups(hands)
    return _walk_boards(deal, hands, groups[0], deck)


def range_odds(deal: Deal) -> Iterator[Odds]:
    """Yield the odds for a deal in which some players' exact cards are unknown.

    A quick estimate comes first, and the final answer comes last. During a slow calculation the same estimate
    may be yielded many times, so that the caller gets control back and can cancel.
    """
    hands = {}
    for seat, holding in deal.holdings.items():
        listed = holding.hands if isinstance(holding, Range) else [holding]
        if listed is not None:
            hands[seat] = places(listed)
    groups = hand_groups(hands)
    samples = _samples(deal, hands, groups)
    yield (rough := next(samples))
    pieces = _exact_count(deal, hands, groups)
    if pieces is None:
        yield from samples
        return
    outcomes: Counter[int] = Counter()
    for piece in pieces:
        outcomes += piece
        yield rough
    yield odds_from(outcomes, len(deal.holdings))
