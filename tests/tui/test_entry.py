"""The grid and its preview. Each argument of `send` is one packet."""

import sqlite3
from contextlib import closing

import pytest

from tests.window import keys_of
from tui.terminal.decoding import Unreadable

GAME = "nAnn⏎300⏎Bo⏎-100⏎Cy⏎-200⏎water⏎⏎"
SAVED = {"Ann": 300, "Bo": -100, "Cy": -200}


@pytest.fixture
def roster(cli):
    cli.save("add 张三=30 张思=-10 Bo=-10 Bob=-10 小雨=0 --date 2026-01-01")


def test_confirming_twice_saves_once_and_enter_never_does(cli, window):
    app = window().send(GAME + "⏎⏎")
    assert "Preview" in app.text and cli.grosses() == []
    assert "Who pays whom" in app.send("yyy").text and cli.grosses() == [SAVED]


def test_a_refusal_drops_queued_keys_and_keeps_what_was_typed(cli, window):
    app = window().send(GAME.replace("-200", "-220") + "y" + GAME + "y")
    assert "water 20 would balance it" in app.words and "typed ahead" in app.words and cli.grosses() == []
    app.send("20⏎y")
    assert cli.grosses() == [{**SAVED, "Cy": -220}]


def test_the_grid_is_live(window):
    words = window().send("nAnn⏎850-350⏎Bo⏎－３００⏎Cy⏎-180").words
    assert "3 players off by +20" in words and "Ann 850-350 new 75 +425" in words


def test_typing_replaces_a_cell_just_arrived_at_and_backspace_edits_it(cli, window):
    window().send("nAnn⏎999⏎Bo⏎-1000⏎Cy⏎=⏎Ann⏎300⏎⌫⏎-200⏎⏎y")
    assert cli.grosses() == [SAVED]


def test_second_looks(roster, window):
    words = window().send("nxy⏎100⏎Bobb⏎-300⏎张三⏎-100⏎water⏎=⏎").words
    for remark in (
        "“xy” was taken to mean 小雨",
        "water: +300 was filled in",
        "Bobb has a name like",
        "unusually large",
    ):
        assert remark in words


@pytest.mark.parametrize("typed", ["zs", "B", "小雨⏎5⏎xiaoy"])
def test_an_unsure_name_waits_for_a_choice(roster, window, typed):
    app = window().send(f"n{typed}⏎77⏎", "88")
    assert "Choose with" in app.words and "77" not in app.words and "88" not in app.words
    assert "99" in app.send("↓⏎99").words


@pytest.mark.parametrize("name", ["[/]", "-x", "[bold]{x}", "007", "Who?", "'; DROP TABLE game;--"])
def test_odd_names_are_plain_text_everywhere(cli, window, name):
    app = window().send(f"n/{name}⏎300⏎Bo⏎-100⏎Cy⏎-200⏎water⏎⏎y")
    assert list(cli.grosses()[0]) == [name, "Bo", "Cy"]
    assert all(name[:8] in app.send(keys).text for keys in ("1", "⏎", "3", "4", "7", "8"))


def test_pasting_results(cli, window):
    app = window().send("n").paste("2026-03-06\r阿明 +500\rPlayer 2：-300\n小雨-220\nwater 20\n好牌！")
    assert "好牌" in app.words
    app.send("⏎y")
    assert (
        cli.grosses() == [{"阿明": 500, "Player 2": -300, "小雨": -220}]
        and cli.json("show 1")["date"] == "2026-03-06"
    )


@pytest.mark.parametrize(
    "text",
    [
        "1. Ann +300\n2、Bo -100元\n3) Cy: -200",
        "Ann +300 Bo -100 Cy -200",
        "Ann+300，Bo-100，Cy-200。",
        "Ann 300\nBo -100\nCy -200\nTotal 0\nCy → Ann 200\nwater 0 · pool +28",
        "300\n-100\n-200\n",
        "- Ann +300\n- Bo -100\n- Cy -200",
    ],
)
def test_a_paste_invents_no_players(cli, window, text):
    cli.save("players add Ann Bo Cy")
    window().send("n").paste(text).send("^sy")
    assert cli.grosses() == [SAVED]


def test_a_pasted_minus_is_not_taken_for_a_bullet(cli, window):
    window().send("nAnn⏎300⏎Cy⏎-200⏎Bo⏎").paste("- 100").send("^sy")
    assert cli.grosses() == [SAVED]


def test_a_name_and_its_amount_on_one_line(cli, window):
    cli.save("players add Ann Bo")
    window().send("nAnn 300⏎Bo -100⏎Player 2⏎-200^sy")
    assert cli.grosses() == [{"Ann": 300, "Bo": -100, "Player 2": -200}]


def test_an_edit_shows_the_history_before_and_after(cli, window):
    cli.save("add Ann=300 Bo=-100 Cy=-200")
    cli.save("players opening Ann 3000")
    assert "Ann +300 0 28 +272 → +300 3,000 58 +242" in window(size=(40, 16)).send("3e^sr").words


def test_bad_cells_are_named_and_kept(window):
    app = window().send("nAnn⏎1.5⏎↑↑↑2-30^s")
    assert "no such date as “2-30”" in app.words and "Ann: “1.5” is a fraction" in app.words


def test_a_back_dated_game_shows_the_history_of_its_date(roster, window):
    app = window().send("n")
    assert "张三 30" in app.words
    assert "张三 0" in app.send("↑↑2025-01-01⏎⏎").words


def test_a_duplicate_must_be_seen(cli, window):
    app = window().send(GAME + "y" + GAME + "y")
    assert "already saved" in app.words and len(cli.grosses()) == 1
    app.send("y")
    assert len(cli.grosses()) == 2


def test_escape_keeps_the_draft_and_discarding_asks(window):
    app = window().send("nAnn⏎300⎋", "n55")
    assert "unfinished game of" in app.words and "Ann 300" in app.words
    assert "Ann 300" in app.send("^d⏎").words
    assert "Ann" not in app.send("^dy", "n").words


def test_a_dead_windows_draft_comes_back_once(cli, window):
    window().send(GAME[:14]).close()
    second, third = window().send("n"), window().send("n")
    assert (
        "Ann 300" in second.words
        and "▸ Bo" in second.text
        and "Bo -1" in second.words
        and "Ann" not in third.words
    )


def test_a_draft_taken_over_is_saved_once(cli, window):
    first = window().send(GAME)
    second = window().send("n")
    assert "Another window" in second.words
    second.send("^t", "^sy")
    assert "already saved, as game #1" in first.send("y").words and cli.grosses() == [SAVED]
    assert "unfinished" not in first.send("n").words


def test_a_draft_saved_just_before_a_crash_is_not_offered(cli, window, tmp_path):
    app = window().send(GAME)
    (path,) = tmp_path.rglob("*.new.json")
    draft = path.read_bytes()
    app.send("y").close()
    path.write_bytes(draft)
    assert "unfinished" not in window().send("n").words and not path.exists()


def test_a_stale_preview_is_shown_again(cli, window):
    app = window().send(GAME)
    cli.save("players opening Ann 3000")
    assert "new figures" in app.send("yy").words and "Ann +300 3,000 58" in app.words and cli.grosses() == []
    app.send("y")
    assert cli.column(1, "tax")["Ann"] == 58


def test_a_y_in_flight_does_not_confirm_figures_that_have_just_changed(cli, window):
    app = window().send(GAME)
    cli.save("players opening Ann 3000")
    assert "3,000" in app.poll().words
    app.send("y")
    assert cli.grosses() == []
    app.send("y")
    assert cli.grosses() == [SAVED]


def test_anothers_save_does_not_disturb_typing(cli, window):
    app = window().send("nAnn⏎3")
    cli.save("add Cy=5 Dee=-5 Ann=0 --date 2026-01-01")
    assert "Dee" in app.poll().words
    app.send("00⏎Bo⏎-100⏎Cy⏎-200^sy")
    assert cli.grosses()[1] == SAVED


def test_a_locked_ledger_keeps_the_draft_on_screen(roster, cli, window, ledger):
    app = window().send(GAME)
    with closing(sqlite3.connect(ledger.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert "locked" in app.send("y").words and "+300" in app.words
    app.send("y")
    assert cli.grosses()[1] == SAVED


def test_a_damaged_ledger_keeps_the_draft_on_screen(roster, window, ledger):
    app = window().send(GAME[:-1])
    ledger.path.write_bytes(ledger.path.read_bytes()[:5000])
    assert "damaged" in app.poll().send("⏎").words and "Ann 300" in app.words


def test_the_three_tax_choices_of_an_edit(cli, window):
    app = window().send(GAME + "y", "e500⏎-300^s")
    assert "28 → 75" in app.words
    assert "28 → 28*" in app.send("o").words
    app.send("a40⏎y")
    assert cli.column(1, "tax")["Ann"] == 40
    app.send("e^sry")
    assert (cli.column(1, "tax")["Ann"], cli.column(1, "manual")["Ann"]) == (75, False)


def test_an_unfinished_edit_comes_back_and_notices_anothers_change(cli, window, monkeypatch):
    window().send(GAME + "y", "e500⏎-300").close()
    monkeypatch.setenv("POKERLEDGER_USER", "Dee")
    cli.save("edit 1 Ann=400 Cy=-300")
    app = window().send("n")
    assert "unfinished edit of game #1" in app.words
    assert "Dee has changed game #1" in app.send("^sy").words and cli.grosses()[0]["Ann"] == 400
    app.send("o", "y")
    assert cli.column(1, "tax")["Ann"] == 28 and cli.grosses() == [{"Ann": 500, "Bo": -300, "Cy": -200}]


def test_text_that_is_not_utf8_is_refused(window):
    app = window().send("n")
    assert "not UTF-8" in app.feed([Unreadable("keys.garbled"), *keys_of("⏎")]).words
