import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from engine.poker import dealing, range_equity
from engine.poker.bulk_ranking import best_values, places
from engine.poker.cards import DECK, HOLDEM, OMAHA
from engine.poker.equity import exact_odds
from engine.poker.notation import read_cards
from engine.poker.ranking import best_hand
from engine.poker.seats import read_seat
from engine.poker.showdown import judge
from engine.poker.study import finished_study


def table(seats, board="", variant=HOLDEM):
    return judge(variant, list(map(read_seat, seats.split())), read_cards(board))


def odds(*arguments):
    return finished_study(table(*arguments)).odds


@pytest.mark.parametrize("variant", [HOLDEM, OMAHA])
def test_bulk_values_are_the_showdowns_own(variant):
    dice, decks = random.Random(1), [DECK, DECK[:24], DECK[::2], DECK[::4], DECK[:4] + DECK[-20:]]
    deals = [dice.sample(deck, 5 + variant.hole) for deck in decks for _ in range(200)]
    cards = places(deals)
    expected = [best_hand(variant, deal[5:], deal[:5]).value for deal in deals]
    assert best_values(variant, cards[:, 5:], cards[:, :5]).tolist() == expected


@pytest.mark.parametrize(
    ("seats", "board", "equity"),
    [("AhKh QQ", "", 0.460485258), ("QQ+,AKs 22+,AJs+,KQs", "Ks7d2c", 0.791455850)],
)
def test_known_exact_figures(seats, board, equity):
    found = odds(seats, board)
    assert found.error is None and round(float(found.seats[0].equity), 9) == equity


@pytest.mark.parametrize(("seats", "equity"), [("QQ+,AKs 22+,AJs+,KQs", "0.7026"), ("AsAh any", "0.852")])
def test_known_figures_are_within_the_stated_error(seats, equity):
    found = odds(seats)
    assert abs(found.seats[0].equity - Fraction(equity)) <= found.error <= Fraction(3, 1000)
    assert found == odds(seats)


@pytest.mark.parametrize(
    ("seats", "board"),
    [
        ("AKs AA,KQs", ""),
        ("AKs QQ,KQs JdTd", "QsJs2d"),
        ("AA,KK AA,AKs KK,QJs", "Ts9s2d3s"),
        ("AK KQ", "KsQs2s3s4d"),
    ],
)
def test_an_exact_count_equals_counting_each_matchup(seats, board):
    deal, totals, boards = table(seats, board).deal, Counter(), 0
    for holes in product(*(getattr(holding, "hands", [holding]) for holding in deal.holdings.values())):
        if len({card for hole in holes for card in hole}) == 2 * len(holes):
            own = exact_odds(HOLDEM, holes, deal.board)
            totals.update({seat: chances.equity * own.boards for seat, chances in enumerate(own.seats)})
            boards += own.boards
    found = odds(seats, board)
    assert (found.boards, found.error) == (boards, None)
    assert [chances.equity * boards for chances in found.seats] == list(totals.values())


@pytest.mark.parametrize(
    ("seats", "board", "variant"),
    [
        ("AA,KK,72s AA,AKs,83s AK,KK,94s", "Ts9s2d", HOLDEM),  # who is dealt first must not matter
        ("any AKs", "Ts9s2d", HOLDEM),
        ("any AsAhKs2h", "3s4s9d9sKd", OMAHA),
    ],
)
def test_a_sample_agrees_with_the_exact_count(seats, board, variant, monkeypatch):
    exact = odds(seats, board, variant)
    monkeypatch.setattr(dealing, "MOST_PAIRINGS", 0)
    monkeypatch.setattr(range_equity, "MOST_PAIRINGS", 0)
    sampled = odds(seats, board, variant)
    assert exact.error is None and sampled.error
    for counted, estimated in zip(exact.seats, sampled.seats, strict=True):
        assert abs(counted.equity - estimated.equity) <= 2 * sampled.error


def test_a_full_table_of_unknown_hands():
    found = odds("any " * 11, "", OMAHA)
    assert all(abs(chances.equity - Fraction(1, 11)) < 2 * found.error for chances in found.seats)
