from datetime import date

import pytest

from engine.examples import what_if
from engine.rules import DEFAULTS, RuleBook, Rules
from engine.standings import Tally, ranks, standings, streak
from engine.tax import assess_game


def rules(**settings):
    return Rules({**DEFAULTS, **settings})


@pytest.mark.parametrize(
    ("gross", "history", "exempt", "rule", "tax"),
    [
        (-1500, -3000, True, "subsidy", -280),
        (-106, -3000, False, "subsidy", -2),
        (-105, -3000, False, "subsidy", -1),
        (-101, -3001, False, "subsidy", -1),
        (-100, -3000, False, "none", 0),
        (-1500, -2999, False, "none", 0),
        (0, -3000, True, "none", 0),
        (100, 0, True, "exempt", 0),
        (1500, 3000, True, "exempt", 0),
        (100, 3000, False, "allowance", 0),
        (101, 0, False, "normal", 0),
        (500, 1999, False, "normal", 75),
        (500, 2000, False, "normal", 115),
        (500, 2999, False, "normal", 115),
        (500, 3000, False, "normal", 135),
        (1000, 0, False, "normal", 270),
        (1001, 0, False, "capped", 271),
        (1500, 3000, False, "capped", 905),
    ],
)
def test_each_boundary(gross, history, exempt, rule, tax):
    assert what_if(rules(), gross, history, exempt)[:2] == (rule, tax)


def test_arithmetic_is_exact():
    assert what_if(rules(rate="0.35"), 280, 0).tax == 63  # floats give 62


def test_results_are_held_in_range():
    assert what_if(rules(rate="5"), 500, 0).tax == 400
    assert what_if(rules(rate="-1"), 500, 3000).tax == 0
    assert what_if(rules(normal_tax="9999"), 500, 0).tax == 500
    assert what_if(rules(subsidy="9999"), -500, -3000).tax == -500


def test_ties_for_exemption_go_to_the_lower_gross_then_the_roster():
    results = assess_game(rules(), {1: 200, 2: 200, 3: 200, 4: -600}, {})
    assert [result.why.exempt for result in results] == [True, False, False, True]
    assert all(result.why.tie for result in results)
    assert not any(r.why.tie for r in assess_game(rules(), {1: 5, 2: 5, 3: -10}, {1: -9, 2: 4, 3: 4}))


def test_a_formula_that_reads_the_table_is_not_remembered_by_amount():
    house = rules(normal_tax="history + players + place + winnings / 100")
    taxes = [assess_game(house, {1: 500, 2: -250, 3: -250}, {1: history})[0].tax for history in (10, 20)]
    assert taxes == [10 + 3 + 3 + 5, 20 + 3 + 3 + 5]


def test_a_change_for_all_time_keeps_each_periods_other_settings():
    book = RuleBook([Rules()])
    book = RuleBook(book.versions + book.amend({"cap": "2000"}, date(2026, 6, 1)))
    book = RuleBook(book.versions + book.amend({"rate": "0.2"}))
    spring, summer = book.on(date(2026, 5, 31)), book.on(date(2026, 6, 1))
    assert (spring.cap, summer.cap, spring.rate.text, summer.rate.text) == (1000, 2000, "0.2", "0.2")
    assert summer.assumed == ("normal_tax", "subsidy")
    assert book.version(1).values == Rules().values


def test_standings():
    assert ranks({1: 100, 2: 100, 3: -200}) == {1: 1, 2: 1, 3: 3}
    tallies = [Tally(1, "A", gross=50, games=2), Tally(2, "B", gross=90, games=2), Tally(3, "C", games=1)]
    rows = standings(tallies, {1: -100, 2: 100, 3: 0})
    assert [(row.tally.name, row.move) for row in rows] == [("B", 1), ("A", -1), ("C", None)]
    assert [streak(run) for run in ([5, 9, -1], [-1, -1, 0, -1], [0, 5], [])] == [2, -2, 0, 0]
