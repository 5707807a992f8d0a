"""These tests resolve a game in the grid that does not balance."""

import pytest

from tests.window import PHONE


@pytest.mark.parametrize(
    ("way", "grosses", "water"),
    [
        (["↓⏎"], [300, -100, -250], 50),
        (["↓↓⏎", "↓⏎"], [300, -50, -250], 0),
        (["↓↓↓⏎"], [350, -100, -250], 0),
        (["↓↓↓↓⏎"], [317, -83, -234], 0),
    ],
)
def test_a_miscount_is_resolved_in_the_grid(cli, window, way, grosses, water):
    app = window(size=PHONE).send("nA⏎300⏎B⏎-100⏎C⏎-250^s↓↓↓⏎y")
    assert "50 short" in app.text and cli.json("games") == []  # what was typed ahead is dropped
    app.send(*way, "y")
    assert list(cli.grosses()[0].values()) == grosses and cli.json("games")[0]["water"] == water


def test_a_spread_lasts_through_an_edits_choice_of_tax(cli, window):
    cli.save("add A=300 B=-100 C=-200")
    window().send("3e330^s", "↓↓↓⏎", "r", "y")
    assert cli.grosses() == [{"A": 320, "B": -110, "C": -210}]
