import random

import pytest

from engine.rules import Rules
from tests.hidden_rules import RATES, READINGS, SUBSIDIES, fitted, hidden_rules, recorded_games

FAMILIES = [
    *((rate, "share", "ours") for rate in RATES),
    *(("flat", subsidy, "ours") for subsidy in list(SUBSIDIES)[1:]),
    *(("win", "share", reading) for reading in READINGS[1:]),
]


def games_under(games=60, altered=0.0, **settings):
    return recorded_games(random.Random(1), Rules().with_settings(settings), games, altered)[0]


@pytest.mark.slow
@pytest.mark.parametrize(("rate", "subsidy", "reading"), FAMILIES)
def test_each_family_is_recovered_and_the_altered_taxes_listed(rate, subsidy, reading):
    dice = random.Random(f"{rate} {subsidy} {reading}")
    games, altered = recorded_games(dice, hidden_rules(dice, rate, subsidy, [reading]))
    fit = fitted(games)
    assert {(miss.game, miss.player) for miss in fit.candidates[0].misses} == altered
    assert fit.verdict == ("near" if altered else "exact")


def test_the_formulas_come_in_round_numbers():
    fit = fitted(
        games_under(rate="0.05 if taxable <= 300 else 0.12 if taxable <= 600 else 0.2", subsidy="loss / 10")
    )
    assert fit.candidates[0].settings == {
        "rate": "steps(taxable, 300, 5%, 600, 12%, 20%)",
        "normal_tax": "taxable * rate",
        "subsidy": "loss * 10%",
    }
    assert fit.vouched == ["rate", "normal_tax", "subsidy"]


def test_a_few_taxes_prove_nothing():
    fit = fitted(games_under(games=3, rate="17%"))
    assert (fit.verdict, fit.candidates, fit.usable) == ("thin", [], False)


def test_taxes_that_follow_no_formula_are_no_match():
    fit = fitted(
        games_under(rate="(gross * 37 - 100 * floor(gross * 37 / 100))% / 3", subsidy_history="-99999")
    )
    assert (fit.verdict, fit.usable) == ("poor", False)


def test_our_own_assumed_formulas_prove_nothing():
    fit = fitted(games_under())
    assert (fit.verdict, fit.usable) == ("own", False)


def test_candidates_that_the_records_cannot_tell_apart_say_where_they_part():
    fit = fitted(games_under(games=25, rate="steps(taxable, 320, 10%, 20%)"))
    rivals = [each for each in fit.candidates if each.disagreement]
    assert rivals
    for rival in rivals:
        assert rival.matches == fit.candidates[0].matches
        assert rival.disagreement.first != rival.disagreement.own


def test_a_side_that_fits_badly_is_counted_as_it_will_stay():
    fit = fitted(games_under(rate="(gross * 37 - 100 * floor(gross * 37 / 100))% / 3", subsidy="loss * 10%"))
    assert (fit.verdict, fit.vouched) == ("partial", ["subsidy"])
    assert fit.candidates[0].settings["rate"] == Rules().rate.text
