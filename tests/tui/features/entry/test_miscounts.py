"""These tests resolve a game in the grid that does not balance."""

import pytest

from tests.window import PHONE


@pytest.mark.parametrize(
    ("way", "grosses", "water"),
    [
        ("water", [300, -100, -250], 50),
        ("one", [300, -50, -250], 0),
        ("winners", [350, -100, -250], 0),
        ("everyone", [317, -83, -234], 0),
    ],
)
def test_a_miscount_is_resolved_in_the_grid(cli, window, way, grosses, water):
    app = window(size=PHONE).new_game().type_results(A=300, B=-100, C=-250).send("^s↓↓↓⏎y")
    assert "50 short" in app.text and cli.json("games") == []  # What was typed ahead is dropped.
    app.resolve_miscount(way)
    if way == "one":
        app.choose("B")
    app.confirm()
    assert list(cli.grosses()[0].values()) == grosses and cli.json("games")[0]["water"] == water


def test_a_spread_lasts_through_an_edits_choice_of_tax(cli, window):
    cli.save("add A=300 B=-100 C=-200")
    app = window().open_games().edit().type_results(A=330).preview()
    app.resolve_miscount("everyone").recalculate_taxes().confirm()
    assert cli.grosses() == [{"A": 320, "B": -110, "C": -210}]
