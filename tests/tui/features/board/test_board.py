"""These tests cover the leaderboard and a player's page."""

from datetime import date
from functools import partial

from rich.cells import cell_len

from model.demo import plan_season
from tests.window import PHONE


def test_an_empty_ledger_says_how_to_begin(window):
    assert "Check the tax formulas" in window().words


def test_amounts_line_up_and_keep_their_digits(cli, window):
    cli.save("add 猫猫侠朴par=-999999999 Bob=-1", "A name of the very greatest length here=1000000000")
    for size in ((40, 16), (80, 24)):
        lines = window(size=size).text.splitlines()
        ends = [
            next(cell_len(line[: line.index(n) + len(n)]) for line in lines if n in line)
            for n in ("-999,999,999", "+730")
        ]
        assert ends[0] == ends[1]
    assert "+1,000,000,000" in window(size=PHONE).open_games().open_row().text


def test_the_leaderboard_has_tiles_and_form(season, window):
    app = window()
    assert "╭─ Tax pool" in app.text and "3,740" in app.text and "+10  ▃▄▄▅▄▆▇▇" in app.text


def test_a_wide_window_shows_the_selected_thing_beside_its_list(season, window):
    app = window(size=(140, 40)).down()
    assert "Ann · rank 2" in app.text and "tax +10%" in app.text
    assert "Game #47" in app.open_games().down().text and "Who pays whom" in app.text
    assert "Who pays whom" not in app.resize((80, 24)).text


def test_a_players_history_opens_its_games(season, window):
    app = window().open_row().down(2).open_row().enter()
    assert "Game #45" in app.text and "rank 1" in app.back().text


def test_a_long_history_is_read_page_by_page(ledger, cli, window):
    ledger.write(partial(plan_season, last_day=date(2026, 12, 18), games=130, seats=(9, 9)))
    app = window().open_row().to_end()
    first = cli.json(f"trend {cli.json('board')['players'][0]['player']}").popitem()[1][0]
    assert (
        "130/130" in app.text
        and f"1 {first['date']}" in app.words
        and f"{first['total']:+,} ? menu" in app.words
    )
    assert "Game #1 " in app.open_games().to_end().open_row().text


def test_a_row_opens_at_a_tap_or_is_selected_first_when_wide(season, window):
    assert "Ann · rank 2" in window().tap("Ann").text
    app = window(size=(140, 40)).open_games().tap("2026-11-27")
    assert "Game #45" in app.text and "Games, newest first" in app.text
    assert "‹ Game #45" in app.tap("45  2026-11-27").text


def test_history_rows_and_latest_games_open_their_game(season, window):
    assert "Game #47" in window().tap("2026-12-11").text
    assert "Game #47" in window().tap("阿明", "47  2026-12-11", "open game").text


def test_a_heading_sorts(season, window):
    app = window().tap("Win%")
    assert (
        "Win%▾" in app.text
        and app.place("小雨")[1] < app.place("大伟")[1] < app.place("张三")[1] < app.place("Dee")[1]
    )
    app.tap_tab("more").tap("Players", "Total")
    assert app.place("Ann")[1] < app.place("Bo")[1]
