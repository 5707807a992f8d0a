"""These tests cover the grid and its preview. Each argument of `send` is one packet, typed ahead."""

import sqlite3
from contextlib import closing

import pytest

from tests.window import PHONE, keys_of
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
    app.fill_in(20).confirm()
    assert cli.grosses() == [{**SAVED, "Cy": -220}]


def test_the_grid_is_live(window):
    words = window().new_game().type_results(Ann="850-350", Bo="－３００", Cy=-180).words
    assert "3 players off by +20" in words and "Ann 850-350 new 75 +425" in words


def test_typing_replaces_a_cell_just_arrived_at_and_backspace_edits_it(cli, window):
    app = window().new_game().type_results(Ann=999, Bo=-1000)
    app.go_to_player("Cy").fill_remainder().enter()
    app.go_to_player("Ann").fill_in(300)
    app.erase().enter()  # Bo's -1000 becomes -100.
    app.fill_in(-200).enter().confirm()
    assert cli.grosses() == [SAVED]


def test_second_looks(roster, window):
    app = window().new_game().type_results(xy=100, Bobb=-300, 张三=-100)
    words = app.go_to_player("water").fill_remainder().enter().words
    for remark in (
        "“xy” was taken to mean 小雨",
        "water: +300 was filled in",
        "Bobb has a name like",
        "unusually large",
    ):
        assert remark in words


@pytest.mark.parametrize("typed", ["zs", "B", "小雨⏎5⏎xiaoy"])
def test_an_unsure_name_waits_for_a_choice(roster, window, typed):
    app = window().new_game().send(f"{typed}⏎77⏎", "88")
    assert "Choose with" in app.words and "77" not in app.words and "88" not in app.words
    assert "99" in app.down().enter().type(99).words


@pytest.mark.slow
@pytest.mark.parametrize("name", ["[/]", "-x", "[bold]{x}", "007", "Who?", "'; DROP TABLE game;--"])
def test_odd_names_are_plain_text_everywhere(cli, window, name):
    app = window().new_game().begin_name().fill_in(name, 300)
    app.type_results(Bo=-100, Cy=-200).preview().confirm()
    assert list(cli.grosses()[0]) == [name, "Bo", "Cy"]
    for step in ("open_board", "open_row", "open_games", "open_trend", "open_players", "open_log"):
        assert name[:8] in app.follow(step).text


def test_pasting_results(cli, window):
    app = window().new_game().paste("2026-03-06\r阿明 +500\rPlayer 2：-300\n小雨-220\nwater 20\n好牌！")
    assert "好牌" in app.words
    app.enter().confirm()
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
    window().new_game().paste(text).preview().confirm()
    assert cli.grosses() == [SAVED]


def test_a_pasted_minus_is_not_taken_for_a_bullet(cli, window):
    app = window().new_game().type_results(Ann=300, Cy=-200)
    app.go_to_player("Bo").paste("- 100").preview().confirm()
    assert cli.grosses() == [SAVED]


def test_a_name_and_its_amount_on_one_line(cli, window):
    cli.save("players add Ann Bo")
    window().new_game().fill_in("Ann 300", "Bo -100", "Player 2", -200).preview().confirm()
    assert cli.grosses() == [{"Ann": 300, "Bo": -100, "Player 2": -200}]


def test_an_edit_shows_the_history_before_and_after(cli, window):
    cli.save("add Ann=300 Bo=-100 Cy=-200")
    cli.save("players opening Ann 3000")
    app = window(size=PHONE).open_games().edit().preview().recalculate_taxes()
    assert "Ann +300 0 28 +272 → +300 3,000 58 +242" in app.words


def test_bad_cells_are_named_and_kept(window):
    app = window().new_game().type_results(Ann="1.5").go_to_date().type("2-30").preview()
    assert "no such date as “2-30”" in app.words and "Ann: “1.5” is a fraction" in app.words


def test_a_back_dated_game_shows_the_history_of_its_date(roster, window):
    app = window().new_game()
    assert "张三 30" in app.words
    assert "张三 0" in app.go_to_date().fill_in("2025-01-01").enter().words


def test_a_duplicate_must_be_seen(cli, window):
    app = window().send(GAME + "y" + GAME + "y")
    assert "already saved" in app.words and len(cli.grosses()) == 1
    app.confirm()
    assert len(cli.grosses()) == 2


def test_escape_keeps_the_draft_and_discarding_asks(window):
    app = window().new_game().type_results(Ann=300).back()
    app.send("n55")  # The digits are typed ahead of the draft coming back, so they are dropped.
    assert "unfinished game of" in app.words and "Ann 300" in app.words
    assert "Ann 300" in app.discard_draft().enter().words
    assert "Ann" not in app.discard_draft().confirm().new_game().words


def test_a_dead_windows_draft_comes_back_once(cli, window):
    window().new_game().type_results(Ann=300, Bo=-1).close()
    second, third = window().new_game(), window().new_game()
    assert (
        "Ann 300" in second.words
        and "▸ Bo" in second.text
        and "Bo -1" in second.words
        and "Ann" not in third.words
    )


def test_a_draft_taken_over_is_saved_once(cli, window):
    first = window().enter_game(**SAVED)
    second = window().new_game()
    assert "Another window" in second.words
    second.take_over_draft().preview().confirm()
    assert "already saved, as game #1" in first.confirm().words and cli.grosses() == [SAVED]
    assert "unfinished" not in first.new_game().words


def test_a_draft_saved_just_before_a_crash_is_not_offered(cli, window, tmp_path):
    app = window().enter_game(**SAVED)
    (path,) = tmp_path.rglob("*.new.json")
    draft = path.read_bytes()
    app.confirm().close()
    path.write_bytes(draft)
    assert "unfinished" not in window().new_game().words and not path.exists()


def test_a_stale_preview_is_shown_again(cli, window):
    app = window().enter_game(**SAVED)
    cli.save("players opening Ann 3000")
    assert "new figures" in app.send("yy").words and "Ann +300 3,000 58" in app.words and cli.grosses() == []
    app.confirm()
    assert cli.column(1, "tax")["Ann"] == 58


def test_a_y_in_flight_does_not_confirm_figures_that_have_just_changed(cli, window):
    app = window().enter_game(**SAVED)
    cli.save("players opening Ann 3000")
    assert "3,000" in app.poll().words
    app.confirm()
    assert cli.grosses() == []
    app.confirm()
    assert cli.grosses() == [SAVED]


def test_anothers_save_does_not_disturb_typing(cli, window):
    app = window().new_game().type_results(Ann=3)
    cli.save("add Cy=5 Dee=-5 Ann=0 --date 2026-01-01")
    assert "Dee" in app.poll().words
    app.fill_in("00").type_results(Bo=-100, Cy=-200).preview().confirm()
    assert cli.grosses()[1] == SAVED


def test_a_locked_ledger_keeps_the_draft_on_screen(roster, cli, window, ledger):
    app = window().enter_game(**SAVED)
    with closing(sqlite3.connect(ledger.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert "locked" in app.confirm().words and "+300" in app.words
    app.confirm()
    assert cli.grosses()[1] == SAVED


def test_a_damaged_ledger_keeps_the_draft_on_screen(roster, window, ledger):
    app = window().new_game().type_results(**SAVED)
    ledger.path.write_bytes(ledger.path.read_bytes()[:5000])
    assert "damaged" in app.poll().preview().words and "Ann 300" in app.words


def test_the_three_tax_choices_of_an_edit(cli, window):
    app = window().enter_game(**SAVED).confirm()
    app.edit().type_results(Ann=500, Bo=-300).preview()
    assert "28 → 75" in app.words
    assert "28 → 28*" in app.restore_taxes().words
    app.adjust_tax(40).confirm()
    assert cli.column(1, "tax")["Ann"] == 40
    app.edit().preview().recalculate_taxes().confirm()
    assert (cli.column(1, "tax")["Ann"], cli.column(1, "manual")["Ann"]) == (75, False)


def test_an_unfinished_edit_comes_back_and_notices_anothers_change(cli, window, monkeypatch):
    window().enter_game(**SAVED).confirm().edit().type_results(Ann=500, Bo=-300).close()
    monkeypatch.setenv("POKERLEDGER_USER", "Dee")
    cli.save("edit 1 Ann=400 Cy=-300")
    app = window().new_game()
    assert "unfinished edit of game #1" in app.words
    assert "Dee has changed game #1" in app.send("^sy").words and cli.grosses()[0]["Ann"] == 400
    app.restore_taxes().confirm()
    assert cli.column(1, "tax")["Ann"] == 28 and cli.grosses() == [{"Ann": 500, "Bo": -300, "Cy": -200}]


def test_text_that_is_not_utf8_is_refused(window):
    app = window().new_game()
    assert "not UTF-8" in app.feed([Unreadable("keys.garbled"), *keys_of("⏎")]).words


def test_pasted_words_give_the_sign_and_unclear_lines_are_shown(cli, window):
    app = window().new_game().paste("李四 输了200\n张三 500 1190\nAnn won 300\n王五 水下 100")
    assert "张三 500 1190" in app.words and "balanced" in app.words
    app.enter().confirm()
    assert cli.grosses() == [{"李四": -200, "Ann": 300, "王五": -100}]


@pytest.mark.parametrize("typed", ["张三 500 1190", "张三 买入 500", "Eve 500 1190"])
def test_an_unclear_line_from_a_terminal_that_does_not_mark_pastes(roster, window, typed):
    app = window().new_game().fill_in(typed)
    assert f"an amount: {typed}" in app.words and "new player" not in app.words


def test_a_paste_is_never_cut_short_silently(roster, window):
    app = window().new_game()
    assert "301 lines" in app.paste("Bo 1\n" * 301).words and "0 players" in app.words
    assert "7 amounts, but there are only 6 rows" in app.paste("1\n" * 7).words and "0 players" in app.words
    assert "too long" in app.go_to_note().paste("x" * 2001).words and "xx" not in app.words
    assert "one two" in app.paste("one\ntwo").words


def test_more_unclear_lines_than_fit_can_all_be_read(window):
    app = window(size=PHONE).new_game().paste("\n".join(f"line {n} of {n}?" for n in range(20)))
    assert "20 of the 20 lines" in app.words and "the rest is under ?" in app.words
    assert "line 19 of 19" in app.show_last_message().to_end().words


def test_undo_walks_back_through_typing_pastes_and_remainders(cli, window):
    app = window().new_game().type_results(**SAVED).go_to_player("Ann")
    assert "Typing replaces this; → adds to it." in app.words
    assert "Was 300" in app.type(55).words
    app.paste("Bo -1\nDee 7").go_to_player("Cy").fill_remainder()
    assert "off by -245" in app.undo_typing(2).words and "undo" in app.open_help().words
    app.back().undo_typing().preview().confirm()
    assert cli.grosses() == [SAVED]


def test_the_right_arrow_adds_to_a_cell(cli, window):
    app = window().new_game().type_results(Ann=800, Bo=-100, Cy=-200)
    app.go_to_player("Ann").right().type(-500).preview().confirm()
    assert cli.grosses() == [SAVED]


def test_the_remainder_never_makes_water_negative(window):
    app = window().new_game().type_results(Ann=320, Bo=-100, Cy=-200).enter().fill_remainder()
    assert "the wins are 20 more" in app.words and "-20 " not in app.words


def test_an_edit_names_the_old_rule_and_the_pool_means_one_thing(cli, window):
    cli.save("add Ann=300 Bo=-100 Cy=-200")
    cli.save("edit 1 --set-tax Ann=40")
    app = window(size=(100, 30)).open_games().edit().preview().recalculate_taxes()
    assert "manual → normal" in app.words and "To the tax pool +40 → +28" in app.words
    assert "To the tax pool +28" in app.confirm().words


def test_surnames_are_found_by_their_everyday_reading(cli, window):
    cli.save("players add 张伟 曾伟")
    app = window().new_game().go_to_player("zw")
    assert "Choose with" in app.words and "张伟 曾伟 add" in app.words
    assert "曾伟 55" in app.back().type_results(zengwei=55).words


def test_a_long_roster_scrolls_under_its_headings(cli, window):
    cli.save("players add", *(f"Guest{number}" for number in range(60)))
    app = window(size=PHONE).new_game().type_results(Guest50=77)
    assert "Guest50 77" in app.words and "Pre-tax" in app.words and "Guest0" not in app.words
    assert "Guest50" not in app.wheel("Guest48", -9).words and "Guest50 778" in app.type(8).words


@pytest.mark.parametrize("step", ["begin_name", "go_to_date"])
def test_results_can_be_pasted_on_the_name_or_the_date(cli, window, step):
    window().new_game().follow(step).paste("Ann +300\nBo -100\nCy -200").preview().confirm()
    assert cli.grosses() == [SAVED]


def test_a_paste_says_what_it_replaced_and_undo_takes_its_rows_away(window):
    app = window()
    assert "start a new game first" in app.paste("Ann +300").words
    app.new_game().type_results(Ann=500)
    assert "replaced the amounts of Ann" in app.paste("Ann +300\nZed -1").words
    assert "Ann 500" in app.undo_typing().words and "Zed" not in app.words


def test_a_tax_set_by_hand_is_a_step_of_its_own_to_undo(cli, window):
    app = window().enter_game(**SAVED).confirm()
    app.edit().type_results(Ann=600, Bo=-400).preview().adjust_tax(50).decline()
    assert "600 0 50 +550 manual" in app.words
    assert "600 0 105 +495" in app.undo_typing().words and "balanced" in app.words


def test_a_game_is_entered_with_taps_between_its_amounts(season, cli, window):
    app = window(size=PHONE).tap_tab("tonight").tap("Enter the results")
    app.tap("Cy").type(50).tap("Dee").type(-20)
    app.tap("type one").type("z").tap("张三", "? menu", "remainder")
    assert "Preview" not in app.tap("^s preview", "n Back").text and len(cli.grosses()) == 48
    app.tap("^s preview", "y Save")
    assert cli.grosses()[-1] == {"Cy": 50, "Dee": -20, "张三": -30}


def test_a_draft_is_saved_once_however_its_game_is_undone_and_redone(cli, window):
    first = window().new_game().type_results(**SAVED)
    window().new_game().take_over_draft().preview().confirm()
    cli.save("undo"), cli.save("redo")
    assert "already saved, as game #1" in first.preview().words and len(cli.json("games")) == 1


def test_a_new_game_is_entered_while_an_edit_is_unfinished(cli, window):
    app = window().enter_game(**SAVED).confirm()
    app.edit().type_results(Ann=999).new_game_instead()
    app.type_results(Ann=5, Bo=-5, Cy=0).preview().confirm()
    assert cli.grosses() == [SAVED, {"Ann": 5, "Bo": -5, "Cy": 0}]
    assert "Ann 999" in app.new_game().words
