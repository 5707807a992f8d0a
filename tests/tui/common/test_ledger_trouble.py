"""These tests swap or remove the ledger under an open app."""

import os

import pytest

from model.storage import backups

ADD = "add Dee=300 Bo=-100 Cy=-200"
GAME = "nDee⏎500⏎Bo⏎-200⏎Cy⏎-300^s"


@pytest.mark.parametrize("noticed", [False, True])
def test_a_ledger_swapped_under_a_preview(cli, ledger, window, noticed):
    cli.save("players add Dee Bo Cy")
    cli.save("players add Eve Bo Cy --db other.db")
    app = window().send(GAME)
    os.replace("other.db", ledger.path)
    if noticed:
        assert "has just changed" in app.poll().words
    app.send("y")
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
    app = window().send(GAME)
    ledger.path.unlink()
    assert "ledger is missing" in app.send("yyy").words and not ledger.path.exists()
    assert "zero history" in app.send("yyy").words and not ledger.path.exists()
    app.send("n", "y", "y")
    assert cli.grosses() == [{"Dee": 500, "Bo": -200, "Cy": -300}]


@pytest.mark.slow
@pytest.mark.parametrize(
    "keys", ["⏎", "3⏎", "3⏎c", "3d", "3e", "3e^s", "4", "7", "7⏎", "7r", "7m", "7o", "8", "n"]
)
@pytest.mark.parametrize("fate", ["undone", "removed"])
def test_a_screen_outlives_what_it_shows(cli, ledger, window, keys, fate):
    cli.save(ADD)
    app = window(size=(140, 40)).send(keys)
    cli.save("undo") if fate == "undone" else ledger.path.unlink()
    assert app.poll().send("↓", "⏎", "⎋", "⎋", "⎋").app.is_running and cli.json("games") == []
