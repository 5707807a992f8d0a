import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pokerkit import OmahaHoldemHand, StandardHighHand

from engine.poker.cards import DECK, HOLDEM, OMAHA
from engine.poker.draws import prospects
from engine.poker.equity import exact_odds
from engine.poker.notation import read_cards
from engine.poker.pots import Pot, cut_pots, pot_limit, split_pot
from engine.poker.ranking import CATEGORIES, best_hand, category_of, value_of
from engine.poker.seats import read_seat
from engine.poker.showdown import judge
from engine.poker.study import finished_study


def showdown(seats, board, variant=HOLDEM, pot=None, runs=""):
    seats, runs = list(map(read_seat, seats.split())), list(map(read_cards, runs.split()))
    return judge(variant, seats, read_cards(board), pot, runs)


def deal(dice, variant, players, board, deck=DECK):
    cards = dice.sample(deck, players * variant.hole + board)
    return [cards[board + seat :: players] for seat in range(players)], cards[:board]


@pytest.mark.slow
def test_every_five_card_hand():
    values = Counter(map(value_of, combinations(DECK, 5)))
    distinct, hands = Counter(), Counter()
    for value, count in values.items():
        distinct[category_of(value)] += 1
        hands[category_of(value)] += count
    assert len(values) == 7462
    assert [distinct[c] for c in range(10)] == [1277, 2860, 858, 858, 10, 1277, 156, 156, 9, 1]
    assert [hands[c] for c in range(10)] == [1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 36, 4]


@pytest.mark.parametrize(("variant", "oracle"), [(HOLDEM, StandardHighHand), (OMAHA, OmahaHoldemHand)])
def test_showdowns_agree_with_pokerkit(variant, oracle):
    dice = random.Random(1)
    # Short decks make the rare categories and the ties common.
    decks = [DECK, DECK[:24], [card for card in DECK if card.suit < 2], DECK[:4] + DECK[-20:]]
    for turn in range(240):
        holes, board = deal(dice, variant, 3, 5, decks[turn % 4])
        ours = [best_hand(variant, hole, board).value for hole in holes]
        theirs = [oracle.from_game("".join(map(str, hole)), "".join(map(str, board))) for hole in holes]
        for a, b in combinations(range(3), 2):
            assert (ours[a] > ours[b], ours[a] == ours[b]) == (theirs[a] > theirs[b], theirs[a] == theirs[b])


@pytest.mark.parametrize(
    ("variant", "hole", "board", "category", "ranks"),
    [
        (HOLDEM, "As2d", "3c4d5h9sKc", "straight", "5432A"),
        (HOLDEM, "AsKd", "Qc2d3h9s8c", "high_card", "AKQ98"),
        (HOLDEM, "7c5s", "4d8s4h7d8c", "two_pair", "88775"),
        (HOLDEM, "TdJs", "6cQcAd6sAc", "two_pair", "AA66Q"),
        (HOLDEM, "AsAh", "KsQsJsTs9d", "royal_flush", "AKQJT"),
        (OMAHA, "AsKs5d7c", "Ts7d8h4s2c", "pair", "77AT8"),
    ],
)
def test_best_five(variant, hole, board, category, ranks):
    hand = best_hand(variant, read_cards(hole), read_cards(board))
    assert (CATEGORIES[hand.category], "".join(str(card)[0] for card in hand.cards)) == (category, ranks)


@pytest.mark.parametrize(
    ("seats", "board", "won"),
    [
        ("5dAh:10 Qc7d:10", "QdJd9dKc6d", [0, 20]),
        ("TdJs:10 3s3d:10", "6cQcAd6sAc", [10, 10]),
        ("AsAh:10 Ac9s:10", "KsQsJsTs9d", [20, 0]),
        ("2c3d:10000 2d3h:10000 2h3c:10000 fold:300", "AsKsQsJsTs", [10100, 10100, 10100, 0]),
        ("AsAh:50 KsQd:100 KhQc:100", "2c7d9h3s4d", [150, 50, 50]),
        ("AsAh:50 KsKh:50 fold:100 fold:100", "2c7d9h3s4d", [300, 0, 0, 0]),
        ("AsAh:50 KsKh:50 fold:120", "2c7d9h3s4d", [150, 0, 70]),
        ("fold:2 2c3d:10 2d3h:10 2h3c:10", "AsKsQsJsTs", [0, 11, 11, 10]),
    ],
)
def test_payouts(seats, board, won):
    assert showdown(seats, board).won == won


def test_chips_already_in_go_to_the_main_pot():
    assert showdown("AsAh:0 KsKh:40 QsQh:40", "2c7d9h3s4d", pot=90).won == [90, 80, 0]


@given(
    st.lists(st.tuples(st.integers(0, 40), st.integers(0, 3)), min_size=1, max_size=9),
    st.integers(0, 9),
    st.integers(1, 4),
)
def test_chips_are_conserved(seats, already, runs):
    put_in = [chips for chips, _ in seats]
    values = {seat: value for seat, (_, value) in enumerate(seats) if value} or {0: 1}
    pots = cut_pots(put_in, values, already)
    shares = [share for pot in pots.pots for share in split_pot(pot, [values] * runs)]
    won = [sum(share.get(seat, 0) for share in (pots.returned, *shares)) for seat in range(len(seats))]
    assert sum(won) == sum(put_in) + already
    assert all(won[seat] == pots.returned.get(seat, 0) for seat in range(len(seats)) if seat not in values)


@given(st.integers(1, 200), st.integers(2, 6), st.integers(1, 4))
def test_seats_that_tie_every_run_are_paid_as_if_it_were_run_once(amount, seats, runs):
    pot, tie = Pot(amount, tuple(range(seats))), dict.fromkeys(range(seats), 1)
    shares = split_pot(pot, [tie] * runs)
    assert {seat: sum(share[seat] for share in shares) for seat in tie} == split_pot(pot, [tie])[0]


def test_odd_chips_go_first_to_the_winners_who_have_had_the_fewest():
    runs = [{0: 1, 1: 1, 2: 0}, {0: 1, 1: 0, 2: 1}, {0: 1, 1: 1, 2: 1}]
    assert split_pot(Pot(21, (0, 1, 2)), runs) == [{0: 4, 1: 3}, {0: 3, 2: 4}, {0: 2, 1: 3, 2: 2}]


def test_pot_limit():
    assert pot_limit(15, 10) == (10, 35)
    assert pot_limit(15, 10, put_in=5) == (5, 30)
    assert pot_limit(100, 0) == (0, 100)
    assert pot_limit(15, 10, put_in=5, stack=12) == (5, 17)


@pytest.mark.parametrize(
    ("variant", "hands", "boards", "wins", "ties"),
    [
        (HOLDEM, "AsKs QdQc", 1712304, [787966, 917606], [6732, 6732]),
        (OMAHA, "AsAhKsKh JdTd9c8c", 1086008, [667649, 418273], [86, 86]),
        (
            OMAHA,
            "AsAhKsKh JdTd9c8c QsQd7h6h Ac5c4d3s",
            376992,
            [125717, 113613, 61400, 76235],
            [27, 27, 0, 0],
        ),
    ],
)
def test_preflop_equity(variant, hands, boards, wins, ties):
    odds = exact_odds(variant, [read_cards(hand) for hand in hands.split()], ())
    assert (odds.boards, [s.wins for s in odds.seats], [s.ties for s in odds.seats]) == (boards, wins, ties)
    assert sum(seat.equity for seat in odds.seats) == 1


@pytest.mark.parametrize(
    ("variant", "players", "shown"),
    [(HOLDEM, 3, 3), (HOLDEM, 4, 4), (OMAHA, 2, 3), (OMAHA, 4, 4), (HOLDEM, 21, 0)],
)
def test_equity_equals_walking_every_board(variant, players, shown):
    dice = random.Random(players)
    for deck in (DECK, [card for card in DECK if card.suit < 2 or not shown]):
        holes, board = deal(dice, variant, players, shown, deck)
        rest = set(DECK) - {*board, *(card for hole in holes for card in hole)}
        shares, runouts = [Fraction(0)] * players, list(combinations(rest, 5 - shown))
        for runout in runouts:
            values = [best_hand(variant, hole, [*board, *runout]).value for hole in holes]
            for seat, value in enumerate(values):
                shares[seat] += Fraction(value == max(values), values.count(max(values)) * len(runouts))
        assert [seat.equity for seat in exact_odds(variant, holes, board).seats] == shares


def test_outs():
    behind, ahead = exact_odds(HOLDEM, [read_cards("AsKs"), read_cards("QdQc")], read_cards("Qs7s2d3h")).seats
    assert " ".join(map(str, behind.outs)) == "Js Ts 9s 8s 6s 5s 4s"  # the 3 and the 2 pair the board
    assert ahead.outs == ()


def test_odd_chips_go_to_the_earliest_runs_and_then_the_earliest_seats():
    ran = showdown("AsKd:7 AhKc:7 2c3d:9 fold:2", "Qs7d8h", runs="4c4d 2d2h 9c9d")
    assert [run.shares for run in ran.runs] == [({0: 4, 1: 4},), ({2: 8},), ({0: 4, 1: 3},)]
    assert ran.won == [8, 7, 10, 0]


def test_equity_street_by_street():
    study = finished_study(showdown("AsKs QdQc", "Qs7s2d3h4s"))
    assert [(street, odds.seats[0].equity) for street, odds in study.streets] == [
        ("preflop", Fraction(787966 + 6732 // 2, 1712304)),
        ("flop", Fraction(253, 990)),
        ("turn", Fraction(7, 44)),
        ("river", 1),
    ]


@pytest.mark.parametrize(
    ("variant", "hole", "board", "draws"),
    [
        (HOLDEM, "AhKh", "QhJh2c", {"royal_flush": 1, "flush": 9, "gutshot": 4, "pair": 6}),
        (HOLDEM, "8s7d", "6c5hKd", {"open_ended": 8, "pair": 6}),
        (HOLDEM, "2s3d", "4c5hKd", {"open_ended": 8, "pair": 6}),
        (HOLDEM, "Js7d", "9c8h5d", {"double_gutshot": 8, "pair": 6}),
        (HOLDEM, "7s7d", "7cKh2d", {"four_of_a_kind": 1, "full_house": 6}),
        (HOLDEM, "AsKd", "Kc7h2d", {"three_of_a_kind": 2, "two_pair": 3}),
        (HOLDEM, "2s2d", "AhKh9h6h", {"three_of_a_kind": 1}),  # a fifth heart is the board's flush
        (HOLDEM, "2s2d", "9c8h7d6s", {"three_of_a_kind": 2}),
        (OMAHA, "JsTd7c6h", "9c8h2d", {"wrap": 20}),
        (OMAHA, "AhKsQd2c", "9h8h3h", {"pair": 12}),  # one heart in hand never makes a flush
    ],
)
def test_draws(variant, hole, board, draws):
    found = prospects(variant, read_cards(hole), read_cards(board)).draws
    assert {draw.kind: len(draw.outs) for draw in found} == draws


@pytest.mark.parametrize("variant", [HOLDEM, OMAHA])
def test_a_lone_hands_endings_equal_walking_every_board(variant):
    dice = random.Random(2)
    for deck in (DECK, DECK[:24], [card for card in DECK if card.suit < 2], DECK[::4]):
        (hole,), board = deal(dice, variant, 1, 3, deck)
        runouts = combinations(set(DECK) - {*hole, *board}, 2)
        walked = Counter(best_hand(variant, hole, [*board, *runout]).category for runout in runouts)
        assert prospects(variant, tuple(hole), tuple(board)).endings == walked
