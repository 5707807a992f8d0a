"""These tests undo and redo changes in the app."""

import pytest

from tests.window import PHONE
from tui.common.words import set_language

ADD = "add Dee=300 Bo=-100 Cy=-200"
ADD_DATED = "add Ann=300 Bo=-100 Cy=-200 --date 2026-03-06"


@pytest.mark.parametrize("tab", ["board", "games", "trend", "rules", "players", "log"])
def test_undo_is_previewed_from_any_tab_and_walks_back(cli, window, tab):
    cli.save(ADD)
    cli.save("delete 1")
    app = window(size=PHONE).follow(f"open_{tab}").undo()
    assert "Undo · Delete" in app.words and cli.json("games") == []
    app.confirm()
    assert len(cli.json("games")) == 1 and "Undone" in app.text
    assert "Undo · New game" in app.undo().decline().undo().words and len(cli.json("log")) == 3
    assert "no change to undo" in app.confirm().undo().words and cli.json("players") == []


def test_undo_by_tap_on_the_log(cli, window):
    cli.save(ADD)
    app = window(size=PHONE).open_log().tap("z undo", "y Undo")
    assert cli.json("games") == [] and "Undo" in app.text


def test_anothers_change_is_not_undone_by_keys_already_on_their_way(cli, window, monkeypatch):
    monkeypatch.setenv("POKERLEDGER_USER", "小雨")
    cli.save(ADD)
    monkeypatch.setenv("POKERLEDGER_USER", "Bo")
    app = window().send("zy")
    assert "someone else's change: New game, by 小雨" in app.words and len(cli.json("games")) == 1
    app.confirm()
    assert cli.json("games") == []


def test_a_guest_cannot_undo(cli, window):
    cli.save(ADD)
    assert "read-only" in window(read_only=True).undo().confirm().words and len(cli.json("games")) == 1


def test_a_game_is_undone_from_its_own_page(cli, window):
    app = window().enter_game(Dee=500, Bo=-200, Cy=-300).confirm()
    assert "no longer in the ledger" in app.undo().confirm().text and cli.json("games") == []


def test_an_unfinished_edit_of_an_undone_game_reaches_no_other(cli, window):
    cli.save(ADD)
    app = window().open_games().edit().fill_in(400).fill_remainder().back().undo().confirm()
    cli.save("add Dee=-7 Bo=3 Cy=4")
    assert "#1 is no longer in the ledger" in app.poll().new_game().words and "400" in app.text
    assert "no game #1" in app.preview().words
    assert cli.grosses() == [{"Dee": -7, "Bo": 3, "Cy": 4}]


@pytest.mark.parametrize(("language", "confirm"), [("en", "y Redo"), ("zh", "y 重做")])
def test_redo_by_tap_and_by_key(cli, window, language, confirm):
    cli.save(ADD_DATED)
    games = cli.json("games")
    set_language(language)
    app = window(size=PHONE).open_log().undo().confirm().tap_in_menu("do.redo").tap(confirm)
    assert cli.json("games") == games
    app.open_board().undo().confirm().redo().confirm()
    assert cli.json("games") == games and len(cli.json("log")) == 5


def test_the_log_puts_an_undone_game_back_in_the_grid(cli, window):
    cli.save(f"{ADD_DATED} --note 生日")
    (game,) = cli.json("games")
    cli.save("undo"), cli.save("players add Di")
    app = window(size=PHONE).open_log().redo_from_log()
    assert "open the log under More" in app.words
    assert "game #1, which was undone" in app.tap_in_menu("do.enter_again").tap("#1 2026-03-06").words
    app.preview().confirm()
    assert cli.json("games") == [game | {"id": 2}]


def test_an_undone_game_does_not_replace_an_unfinished_one(cli, window):
    cli.save(ADD_DATED), cli.save("undo")
    app = window().new_game().type_results(Di=77).back()
    app.open_log().list_undone_games().enter()
    assert "Di 77" in app.words and "Save or discard it first" in app.words
