"""Equity beside poker-equity. Our ranking tables are rebuilt for every count, as in a fresh process."""

from functools import partial
from math import isclose
from statistics import median

import poker_equity

from engine.poker import bulk_ranking, ranking
from engine.poker.cards import VARIANTS
from engine.poker.notation import read_cards
from engine.poker.seats import read_seat
from engine.poker.showdown import judge
from engine.poker.study import finished_study
from tests.benchmarks.app import from_fresh_start, in_y, season
from tests.benchmarks.measuring import report, timed, wall_time
from tests.terminal import PROGRAM

HOLDEM = ["AsKs", "QdQc", "JhTh", "8c8d", "Ad5d", "7s6s"]
OMAHA = ["AsAhKsKh", "JdTd9c8c", "QsQd7h6h", "Ac5c4d3s"]
RANGES = ["QQ+,AKs", "22+,AJs+,KQs"]
CASES = [
    ("holdem", HOLDEM[:2], "", 5),
    ("holdem", HOLDEM[:3], "", 2.5),
    ("holdem", HOLDEM, "", 2.5),
    ("omaha", OMAHA[:2], "", 5),
    ("omaha", OMAHA, "", 2.5),
    ("holdem", HOLDEM[:2], "Qs7d2s", None),
    ("omaha", OMAHA[:2], "Qs7d2s", None),
    ("holdem", ["AhKh", "QQ"], "", 10),
    ("holdem", ["AsKd", "QQ"], "", 10),
    ("holdem", RANGES, "Ks7d2c", 0.5),
]


def ours(variant, hands, board):
    for table in (ranking.non_flush_values, ranking.flush_values, bulk_ranking.value_table):
        table.cache_clear()
    showdown = judge(VARIANTS[variant], list(map(read_seat, hands)), read_cards(board))
    return finished_study(showdown, by_street=False).odds


def beside_the_peer():
    for variant, hands, board, least in CASES:
        counts = [partial(count, variant, hands, board) for count in (ours, poker_equity.exact_from_text)]
        odds, peers = counts[0](), counts[1]()["players"]
        assert not odds.error and isclose(odds.seats[0].equity, peers[0]["equity"])
        own, peer = map(median, zip(*([timed(count) for count in counts] for _ in range(7)), strict=True))
        seats = f"{len(hands)} hands" if hands[-1] in HOLDEM + OMAHA else " v ".join(hands)
        case = f"{variant}, {seats}, {'flop' if board else 'pre-flop'}"
        report(f"{case} ({own * 1e3:.1f} ms, peer {peer * 1e3:.1f} ms)", peer / own, "×", least=least)


def run(home):
    beside_the_peer()
    env = season(home, games=10)

    def command(*seats):
        return wall_time([*PROGRAM, "hand", *seats], env)

    typed = ["6", "\r", RANGES[0], "\r"]
    cases = [
        ("Sampled, the whole command: two ranges, pre-flop", partial(command, "holdem", *RANGES), 6),
        ("  Omaha against two unknown hands", partial(command, "omaha", OMAHA[0], "any", "any"), 6),
        ("On screen: the first figure", partial(from_fresh_start, env, RANGES[1], "Equity", typed), None),
        ("  the last", partial(from_fresh_start, env, RANGES[1], "Sampled", typed), 6),
    ]
    in_y(cases, rounds=5)
