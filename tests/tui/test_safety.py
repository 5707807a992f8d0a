"""Undo in the app, and an app whose ledger is swapped or removed under it."""

import os

import pytest

from model.storage import backups

ADD = "add Dee=300 Bo=-100 Cy=-200"
GAME = "nDee⏎500⏎Bo⏎-200⏎Cy⏎-300^s"


@pytest.mark.parametrize("tab", "134578")
def test_undo_is_previewed_from_any_tab_and_walks_back(cli, window, tab):
    cli.save(ADD)
    cli.save("delete 1")
    app = window(size=(40, 16)).send(tab, "z")
    assert "Undo · Delete" in app.words and cli.json("games") == []
    app.send("y")
    assert len(cli.json("games")) == 1 and "Undone" in app.text
    assert "Undo · New game" in app.send("zn", "z").words and len(cli.json("log")) == 3
    assert "no change to undo" in app.send("y", "z").words and cli.json("players") == []


def test_undo_by_tap_on_the_log(cli, window):
    cli.save(ADD)
    app = window(size=(40, 16)).send("8").tap("z undo", "y Undo")
    assert cli.json("games") == [] and "Undo" in app.text


def test_anothers_change_is_not_undone_by_keys_already_on_their_way(cli, window, monkeypatch):
    monkeypatch.setenv("POKERLEDGER_USER", "小雨")
    cli.save(ADD)
    monkeypatch.setenv("POKERLEDGER_USER", "Bo")
    app = window().send("zy")
    assert "someone else's change: New game, by 小雨" in app.words and len(cli.json("games")) == 1
    app.send("y")
    assert cli.json("games") == []


def test_a_guest_cannot_undo(cli, window):
    cli.save(ADD)
    assert "read-only" in window(read_only=True).send("z", "y").words and len(cli.json("games")) == 1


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


def test_a_game_is_undone_from_its_own_page(cli, window):
    assert "no longer in the ledger" in window().send(GAME, "y", "z", "y").text and cli.json("games") == []


def test_an_unfinished_edit_of_an_undone_game_reaches_no_other(cli, window):
    cli.save(ADD)
    app = window().send("3e400⏎=⎋", "z", "y")
    cli.save("add Dee=-7 Bo=3 Cy=4")
    assert "#1 is no longer in the ledger" in app.poll().send("n").words and "400" in app.text
    assert "no game #1" in app.send("^s").words
    assert cli.grosses() == [{"Dee": -7, "Bo": 3, "Cy": 4}]
