"""These tests cover what holds on every screen: read-only mode, the language and the window's size."""

import pytest

from tui.common.widgets.shortcuts import shortcuts


@pytest.mark.slow
@pytest.mark.parametrize(
    "steps",
    [
        "open_board",
        "open_board open_row",
        "open_games",
        "open_games open_row",
        "open_trend",
        "open_rules",
        "open_hands",
        "open_players",
        "open_log",
        "open_table",
        "open_money",
    ],
)
def test_no_key_writes_when_read_only(season, window, tmp_path, steps):
    before = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    app = window(read_only=True, theme="light")
    for key in "acdefimnostuvxz" if steps != "open_hands" else "n":
        app.back(3).follow(steps).send(key, "x⏎y")
        assert "Preview" not in app.text
    app.back(3).follow(steps)
    hidden = {"do.new", "do.edit", "do.delete", "do.import", "do.export", "do.rename", "do.change_rules"}
    assert hidden.isdisjoint(each.binding.id for each in app.ask(lambda: shortcuts(app.app.screen)))
    assert {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()} == before


def test_the_language_key_is_remembered(cli, window):
    assert "榜单" in window().send("ｌ").text
    assert "榜单" in cli.ok("board") and "Leaderboard" in cli.ok("board --lang en")


def test_switching_language_keeps_what_is_typed(window):
    app = window().open_rules().what_if().type(777).switch_language()
    assert "试算" in app.text and "777" in app.text and "2 今晚" in app.text


def test_a_window_too_small_says_so(window):
    assert "larger" in window(size=(23, 7)).words
