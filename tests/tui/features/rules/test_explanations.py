"""A tax is explained step by step, by a command and by a tap on its result."""

import random
import re
from datetime import date
from fractions import Fraction

import pytest

from engine.formulas.formula import Formula
from engine.game import Game
from engine.rules import RuleBook, Rules
from engine.tax import assess_game
from model.roster import Player, Roster
from tests.tui.features.rules.formulas import random_settings
from tests.window import PHONE
from tui.common.words import set_language
from tui.features.rules.views.explanation import tax_story

ADD = "add Ann=599 Bo=-299 Cy=-300 --date 2026-03-06"


def calculate(text):
    """Work out a sum as it is printed, such as "[400 × 15%, at most 120]"."""
    text = re.sub(r"(?<=[0-9]),(?=[0-9]{3})|…", "", text)
    if limited := re.fullmatch(r"\[(.*), at (most|least) ([0-9.]+)\]", text):
        inner, kind, bound = limited.groups()
        value = calculate(f"[{inner}]" if ", at " in inner else inner)
        return (min if kind == "most" else max)(value, Fraction(bound))
    return Formula(text, allowed=())({})


def tax_by_the_steps(steps):
    """Check each printed sum, and that it uses the figure before it. Return the tax that the steps end on."""
    rate = amount = None
    for step in steps:
        for line in step.lines:
            if step.name != "rule" and " = " in line:
                terms, result = line.split(" = ")
                assert abs(calculate(terms) - calculate(result)) < Fraction(1, 50), line
            last = (re.findall(r"-?[0-9][0-9,]*(?:\.[0-9]+)?…?%?", line) or [None])[-1]
            if step.name == "rate":
                rate = last
            elif step.name == "surcharge" and (" = " in line or "is used" in line):
                assert " = " not in line or line.startswith(rate)
                rate = last
            elif step.name in ("normal_tax", "subsidy", "total", "rounding") and last:
                if " = " in line and step.name == "normal_tax" and rate:
                    assert rate in line
                if step.name in ("total", "rounding"):
                    assert amount in line
                amount = last
    sign = -1 if any(step.name == "subsidy" for step in steps) else 1
    return sign * calculate(amount) if amount else 0


@pytest.mark.parametrize("seed", range(60))
def test_the_numbers_in_an_explanation_lead_to_the_stored_tax(seed):
    chance = random.Random(seed)
    rules = Rules().with_settings(random_settings(chance))
    roster = Roster([Player(id, f"P{id}") for id in range(1, 8)])
    for _ in range(5):
        grosses = {id: chance.randint(-1500, 1500) for id in range(1, 8)}
        histories = {id: chance.randrange(-2000, 2500, 250) for id in grosses}
        game = Game(1, date(2026, 3, 6), 0, "", False, assess_game(rules, grosses, histories))
        for result in game.results:
            story = tax_story(RuleBook([rules]), game, result, roster)
            assert tax_by_the_steps(story.steps) == result.tax, story


def test_every_step_of_a_surcharged_win_above_the_cap(cli):
    cli.save("players add Ann"), cli.save("players opening Ann 2500")
    cli.save("add Ann=1205 Bo=-905 Cy=-300")
    assert cli.ok("why Ann --chat").splitlines()[1:] == [
        "Pre-tax +1,205, tax 565, after-tax +640",
        "This uses a formula that the group has not confirmed yet.",
        "1. History: before this game, Ann's after-tax total was +2,500.",
        "2. Exemption: no. From the lowest history up, this is place 3 of 3, and only place 1 is exempt.",
        "Exempt: Bo.",
        "3. Rule: the 205 above the cap of 1,000 is all tax. "
        "Below the cap, the taxable part is 1,000 - 100 = 900.",
        "4. Rate: from 10% when the taxable part is 0, evenly to 30% when it is 900",
        "Here the taxable part is 900, so the rate is 30%.",
        "5. Surcharge: a history of 2,000 or more adds 10%.",
        "30% + 10% = 40%",
        "6. Normal tax: the taxable part times the rate",
        "900 × 40% = 360",
        "7. Total: 205 + 360 = 565",
    ]


def test_a_manual_tax_stands_beside_the_automatic_one(cli):
    cli.save(ADD), cli.save("edit 1 --set-tax Ann=30")
    assert "set by hand. The automatic tax would be 105" in cli.ok("why Ann 1")
    assert cli.json("why Ann").items() >= {"game": 1, "tax": 30, "automatic": 105, "manual": True}.items()


def test_why_refuses_someone_who_did_not_play(cli):
    cli.save(ADD), cli.save("players add Di")
    assert "has not played" in cli.refused("why Di") and "no result in game #1" in cli.refused("why Di 1")


@pytest.mark.parametrize(
    ("language", "why", "step"), [("en", "[why?]", "1. History"), ("zh", "[为什么]", "1. 历史总计")]
)
def test_two_taps_from_the_start_reach_the_latest_tax(cli, season, window, language, why, step):
    set_language(language)
    app = window(size=PHONE, read_only=True).tap("阿明", why)
    assert step in app.text and app.copy().clipboard == cli.ok(f"why 阿明 --chat --lang {language}").strip()


def test_a_result_explains_itself_on_the_games_page_by_tap_and_by_keys(cli, window):
    cli.save(ADD)
    app = window(size=PHONE).open_games().open_row()
    assert "Pre-tax +599, tax 105" in app.tap("+494").words
    assert "Bo · game #1" in app.back().enter().choose("Bo").text


def test_a_result_explains_itself_in_a_preview_before_it_is_saved(cli, window):
    app = window(size=PHONE).enter_game(Ann=599, Bo=-299, Cy=-300)
    assert "Pre-tax +599, tax 105" in app.tap("+494").words and cli.grosses() == []
    assert "Saved" in app.back().confirm().text


def test_a_players_page_mentions_only_thresholds_within_reach(cli, season):
    assert "surcharge" not in cli.ok("player 老周") and "Losses are subsidised" in cli.ok("player 老周")
    assert "55 short of the +10% surcharge" in cli.ok("player 小雨") and "subsid" not in cli.ok("player 小雨")


def test_an_exemption_from_before_an_edit_is_not_counted_among_the_present_players(cli):
    cli.save("add Ann=500 Bo=200 Cy=-700"), cli.save("edit 1 Di=0 --tax original")
    story = cli.ok("why Bo --chat")
    assert "Exemption: no, among the players that the game had" in story and "of 4" not in story
