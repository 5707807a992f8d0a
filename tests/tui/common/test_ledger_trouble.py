"""These tests swap or remove the ledger under an open app."""

import os

import pytest

from model.storage import backups

ADD = "add Dee=300 Bo=-100 Cy=-200"


@pytest.mark.parametrize("noticed", [False, True])
def test_a_ledger_swapped_under_a_preview(cli, ledger, window, noticed):
    cli.save("players add Dee Bo Cy")
    cli.save("players add Eve Bo Cy --db other.db")
    app = window().enter_game(Dee=500, Bo=-200, Cy=-300)
    os.replace("other.db", ledger.path)
    if noticed:
        assert "has just changed" in app.poll().words
    app.confirm()
    assert "Eve" not in cli.nets()


def test_an_open_app_notices_a_swap(cli, ledger, window):
    cli.save(ADD)
    cli.save("add Eve=300 Bo=-100 Cy=-200 --db other.db")
    app = window()
    os.replace("other.db", ledger.path)
    assert "Eve" in app.poll().text and "Dee" not in app.text


def test_a_missing_ledger_is_named_and_comes_back_with_recover(cli, ledger, window):
    cli.save(ADD)
    app = window()
    ledger.path.unlink()
    for each in (app.poll(), window()):
        assert "ledger is missing" in each.words and "recover" in each.words and "No games" not in each.words
    cli.save("recover", backups.existing(ledger.path)[0])
    assert "Dee" in app.poll().text and "missing" not in app.words.replace(str(ledger.path), "")


def test_the_app_asks_before_starting_afresh(cli, ledger, window):
    cli.save(ADD)
    app = window().enter_game(Dee=500, Bo=-200, Cy=-300)
    ledger.path.unlink()
    assert "ledger is missing" in app.send("yyy").words and not ledger.path.exists()
    assert "zero history" in app.send("yyy").words and not ledger.path.exists()
    app.decline().confirm().confirm()
    assert cli.grosses() == [{"Dee": 500, "Bo": -200, "Cy": -300}]


@pytest.mark.slow
@pytest.mark.parametrize(
    "steps",
    [
        "open_row",
        "open_games open_row",
        "open_games open_row copy",
        "open_games delete",
        "open_games edit",
        "open_games edit preview",
        "open_trend",
        "open_players",
        "open_players open_row",
        "open_players start_rename",
        "open_players start_merge",
        "open_players start_opening_total",
        "open_log",
        "new_game",
    ],
)
@pytest.mark.parametrize("fate", ["undone", "removed"])
def test_a_screen_outlives_what_it_shows(cli, ledger, window, steps, fate):
    cli.save(ADD)
    app = window(size=(140, 40)).follow(steps)
    cli.save("undo") if fate == "undone" else ledger.path.unlink()
    assert app.poll().down().enter().back().back().back().app.is_running and cli.json("games") == []
