import re
from datetime import date
from functools import partial

import pytest
from rich.cells import cell_len

from model.demo import plan_season
from tui.common.widgets.shortcuts import shortcuts
from tui.common.words import set_language


@pytest.mark.slow
@pytest.mark.parametrize("tab", ["1", "1⏎", "3", "3⏎", "4", "5", "6", "7", "8"])
def test_no_key_writes_when_read_only(season, window, tmp_path, tab):
    before = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    app = window(read_only=True, theme="light")
    for key in "acdeimnorstux2" if tab != "6" else "2n":
        app.send("⎋⎋⎋" + tab + key, "x⏎y")
        assert "Preview" not in app.text
    app.send("⎋⎋⎋" + tab)
    hidden = {"do.new", "do.edit", "do.delete", "do.import", "do.export", "do.rename", "do.change_rules"}
    assert hidden.isdisjoint(each.binding.description for each in app.ask(lambda: shortcuts(app.app.screen)))
    assert {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()} == before


def test_an_empty_ledger_says_how_to_begin(window):
    assert "Check the tax formulas" in window().words


def test_the_language_key_is_remembered(cli, window):
    assert "榜单" in window().send("ｌ").text
    assert "榜单" in cli.ok("board") and "Leaderboard" in cli.ok("board --lang en")


def test_help_runs_the_action_picked(season, window):
    assert "Last 5 games" in window().send("？↓↓⏎").words


def test_amounts_line_up_and_keep_their_digits(cli, window):
    cli.save("add 猫猫侠朴par=-999999999 Bob=-1", "A name of the very greatest length here=1000000000")
    for size in ((40, 16), (80, 24)):
        lines = window(size=size).text.splitlines()
        ends = [
            next(cell_len(line[: line.index(n) + len(n)]) for line in lines if n in line)
            for n in ("-999,999,999", "+730")
        ]
        assert ends[0] == ends[1]
    assert "+1,000,000,000" in window(size=(40, 16)).send("3⏎").text


def test_deleting_and_restoring(season, cli, window):
    app = window().send("3g7⏎d")
    assert "Delete game #7" in app.words and "later games would get" in app.words
    app.send("ty")
    assert cli.json("rules check") == [] and len(cli.json("games")) == 47
    app.send("vr", "y")
    assert len(cli.json("games")) == 48


def test_anothers_save_moves_no_game_under_the_cursor(season, cli, window):
    app = window().send("3↓↓")
    cli.save("add A=1 B=-1 C=0 --date 2026-12-19")
    assert "Delete game #46" in app.poll().send("d").words


def test_the_trend_toggles_players(season, window):
    app = window().send("4")
    assert app.text.count("●") == 5 and any("\u2800" < character <= "\u28ff" for character in app.text)
    assert app.send("D").text.count("●") == 6 and app.send("o").text.count("●") == 1


def test_the_rules_page_follows_the_settings(cli, window):
    app = window().send("5e↓↓↓250⏎")
    assert "Allowance: 100 → 250" in app.words
    assert "A win of up to 250" in app.send("y", "↓↓↓").words
    assert "(800 - 250) × (22.22…% + 10%) = 177.22… → 177" in app.send("w800↓2000").words


def test_roster_changes(cli, window):
    app = window().send("7aAnn⏎y", "aAnnie⏎y", "↓o-50⏎y", "m⏎", "y", "r安⏎y", "sA⏎y", "u⏎", "y", "x", "y")
    assert cli.json("players") == [
        {"name": "安", "aliases": ["Annie", "A"], "archived": True, "opening": -50}
    ]
    assert "archived" in app.words


def test_export(cli, window, tmp_path):
    cli.save("add A=500 B=-300 C=-200")
    (tmp_path / "a.csv").write_text("mine")
    app = window()
    assert "already exists" in app.send("xa.csv⏎").words
    app.send("y")
    assert (tmp_path / "a.csv").read_text(encoding="utf-8-sig").startswith("game,date")


def test_chat_text_is_copied_and_shown(cli, window):
    cli.save("add A=500 B=-300 C=-220 --water 20 --date 2026-03-06")
    app = window().send("3c")
    assert app.app.clipboard.splitlines()[1] == "A +425 (pre-tax +500, tax 75)" and "B → A 300" in app.text


def test_the_leaderboard_has_tiles_and_form(season, window):
    app = window()
    assert "╭─ Tax pool" in app.text and "3,740" in app.text and "+10  ▃▄▄▅▄▆▇▇" in app.text


def test_a_wide_window_shows_the_selected_thing_beside_its_list(season, window):
    app = window(size=(140, 40)).send("↓")
    assert "Ann · rank 2" in app.text and "tax +10%" in app.text
    assert "Game #47" in app.send("3↓").text and "Who pays whom" in app.text
    assert "Who pays whom" not in app.resize((80, 24)).text


def test_a_players_history_opens_its_games(season, window):
    app = window().send("⏎↓↓⏎")
    assert "Game #45" in app.text and "rank 1" in app.send("⎋").text


def test_a_long_history_is_read_page_by_page(ledger, cli, window):
    ledger.write(partial(plan_season, last_day=date(2026, 12, 18), games=130, seats=(9, 9)))
    app = window().send("⏎⇲")
    first = cli.json(f"trend {cli.json('board')['players'][0]['player']}").popitem()[1][0]
    assert (
        "130/130" in app.text
        and f"1 {first['date']}" in app.words
        and f"{first['total']:+,} v rivals" in app.words
    )
    assert "Game #1 " in app.send("3⇲⏎").text


def test_a_period_can_be_a_range_of_dates(season, cli, window):
    app = window().send("p↓↓↓↓⏎2026-12-18⏎2026-11-01⏎")
    assert "after it ends" in app.words
    app.send("↑2026-11-01⏎2026-12-04⏎")
    board = cli.json("board --from 2026-11-01 --to 2026-12-04")
    assert "2026-11-01 ~ 2026-12-04" in app.text and f"{board['players'][0]['net']:+,}" in app.text


def test_the_trends_cursor_reads_out_a_game(season, cli, window):
    totals = {point["game"]: point["total"] for point in cli.json("trend 阿明")["阿明"]}
    app = window().send("4←←←")
    assert "Game #45 · 2026-11-27" in app.text and f"阿明 {totals[45]:+,}" in app.text
    assert f"阿明 {totals[45]:+,}" in app.send("→").text and 46 not in totals  # level while away
    assert "Who pays whom" in app.send("v").text


def test_the_trend_marks_thresholds_only_on_histories(season, window):
    app = window(size=(140, 40)).send("4")
    assert all(name in app.text for name in ("tax +10%", "tax +15%", "subsidy"))
    assert "subsidy" not in app.send("g").text


def test_the_legend_hides_nobody(season, cli, window):
    app = window(size=(40, 16)).send("4")
    assert all(name in app.text for name in cli.nets())
    cli.save("add", *(f"Guest{number}=0" for number in range(40)))
    assert (
        "Guest39" not in app.poll().text
        and "老周" in app.send("↑").text
        and "Guest39" in app.send("↑↑↑↑↑").text
    )


def test_the_chinese_rules_form_shows_no_raw_key(cli, window):
    cli.save("players add 阿明")
    set_language("zh")
    app = window(size=(140, 40))
    for keys in ("5", "e", "↓↓↓↓↓0", "4⏎", "y8"):
        assert not re.search("[a-z]+_[a-z]+|allowance|surcharges", app.send(keys).text), keys
    assert "几人免一人：3 → 4" in app.text


def test_switching_language_keeps_what_is_typed(window):
    app = window().send("5w777^l")
    assert "试算" in app.text and "777" in app.text and "2 录入" in app.text


@pytest.mark.parametrize("size", [(80, 24), (5, 3)])
def test_paging_a_list_before_it_is_drawn(season, window, size):
    app = window(size=size).send("? ⇞⎋:⇞⇟⎋s ⏎")
    assert "▾" in app.resize((80, 24)).text and "After-tax▾" not in app.text


def test_a_window_too_small_says_so(window):
    assert "larger" in window(size=(23, 7)).words


def test_a_list_marks_its_cursor_without_colour(season, window):
    assert "▸ 小雨" in window(size=(40, 16), theme="terminal").send("7m↓").text
