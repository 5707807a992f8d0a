"""Exact equity beside poker-equity. Our ranking tables are rebuilt for every count, as in a fresh process."""

from functools import partial
from statistics import median

import poker_equity

from engine.poker import ranking
from engine.poker.cards import VARIANTS, read_cards
from engine.poker.equity import exact_odds
from tests.benchmarks.measuring import report, timed

HOLDEM = ["AsKs", "QdQc", "JhTh", "8c8d", "Ad5d", "7s6s"]
OMAHA = ["AsAhKsKh", "JdTd9c8c", "QsQd7h6h", "Ac5c4d3s"]
CASES = [
    ("holdem", HOLDEM[:2], "", 5),
    ("holdem", HOLDEM[:3], "", 2.5),
    ("holdem", HOLDEM, "", 2.5),
    ("omaha", OMAHA[:2], "", 5),
    ("omaha", OMAHA, "", 2.5),
    ("holdem", HOLDEM[:2], "Qs7d2s", None),
    ("omaha", OMAHA[:2], "Qs7d2s", None),
]


def ours(variant, hands, board):
    ranking.plain_values.cache_clear()
    ranking.flush_values.cache_clear()
    return exact_odds(VARIANTS[variant], [read_cards(hand) for hand in hands], read_cards(board))


def run(home):
    for variant, hands, board, least in CASES:
        counts = [partial(count, variant, hands, board) for count in (ours, poker_equity.exact_from_text)]
        assert [seat.wins for seat in counts[0]().seats] == counts[1]()["win_count"]
        own, peer = map(median, zip(*([timed(count) for count in counts] for _ in range(7)), strict=True))
        case = f"{variant}, {len(hands)} hands, {'flop' if board else 'pre-flop'}"
        report(f"{case} ({own * 1e3:.1f} ms, peer {peer * 1e3:.1f} ms)", peer / own, "×", least=least)
