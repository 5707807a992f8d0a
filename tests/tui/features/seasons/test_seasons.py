"""These tests start, rename and remove seasons, and show their standings."""

from datetime import date, timedelta

import pytest

from model import clock
from tests.window import PHONE
from tui.common.words import set_language

ADD = "add A=300 B=-100 C=-200 --date"


def test_no_season_changes_a_tax(cli):
    for ledger in ("with.db", "without.db"):
        cli.save("add A=3000 B=-3500 C=500 --date 2026-01-05 --db", ledger)
        if ledger == "with.db":
            cli.save("seasons start New --date 2026-02-01 --db", ledger)
        cli.save("players opening A 3000 --date 2026-01-01 --db", ledger)
        cli.save("add A=800 B=-600 C=-200 --date 2026-02-05 --db", ledger)
    assert cli.json("games --db with.db") == cli.json("games --db without.db")
    page = cli.ok("player A --season New --db with.db")
    assert (
        "all-time total" in page
        and "Pays the +15% surcharge" in page
        and cli.json("player A --season New --db with.db")["gross"] == 800
    )


@pytest.mark.parametrize(("night", "is_final"), [(date(2026, 2, 28), False), (date(2026, 3, 1), True)])
def test_a_season_is_not_final_until_its_last_night_has_ended(cli, monkeypatch, night, is_final):
    cli.save(f"{ADD} 2026-01-05")
    cli.save("seasons start Winter --date 2026-01-01"), cli.save("seasons start Spring --date 2026-03-01")
    monkeypatch.setattr(clock, "today", lambda: date(2026, 3, 1))
    monkeypatch.setattr(clock, "default_day", lambda: night)
    assert ("Final standings" in cli.ok("seasons show Winter")) == is_final


def test_starting_renaming_and_removing(cli):
    cli.save(f"{ADD} 2026-01-05"), cli.save(f"{ADD} 2026-03-05")
    assert "冬 has 2 games" in cli.save("seasons start 冬 --date 2026-01-01")
    preview = cli.save("seasons start Spring --date 2026-03-01")
    assert "1 game will move out of 冬" in preview and "冬 then ends on 2026-02-28, with 1 game" in preview
    assert "冬 → Winter" in cli.save("seasons rename 冬 Winter")
    assert cli.json("seasons") == [
        {"name": "Winter", "from": "2026-01-01", "to": "2026-02-28"},
        {"name": "Spring", "from": "2026-03-01", "to": None},
    ]
    summary = cli.ok("seasons show winter --chat")
    assert (
        "Final standings, 2026-01-01 to 2026-02-28\n1. A +272" in summary and "Biggest win: A +300" in summary
    )
    cli.ok("export all.json")
    cli.save("seasons start Stray --date 2026-03-01 --db copy.db"), cli.save("import all.json --db copy.db")
    assert cli.json("seasons --db copy.db") == cli.json("seasons")
    cli.save("seasons remove Spring")
    assert cli.json("board --season Winter")["games"] == 2


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("board --season Autumn", "no season called “Autumn”. The seasons are Winter."),
        ("seasons remove Autumn --yes", "no season called"),
        ("seasons start WINTER --yes", "already a season called Winter"),
        ("seasons start Spring --date 2026-01-01 --yes", "Winter already starts on 2026-01-01"),
        ("trend --season Winter --to 2026-02-01", "its own dates"),
        ("versus A a", "Both names mean A"),
        ("versus A Zed", "never played in the same game"),
        ("versus A B --to 2025-12-31", "no game in that period"),
        ("versus A Ze", "Zed"),
    ],
)
def test_bad_input(cli, line, message):
    (
        cli.save(f"{ADD} 2026-01-05"),
        cli.save("players add Zed"),
        cli.save("seasons start Winter --date 2026-01-01"),
    )
    assert message in cli.refused(line)


def test_a_season_by_taps_on_a_phone(season, cli, window):
    set_language("zh")
    app = window(size=PHONE).tap("更多", "赛季", "新赛季").fill_in("秋季", "2026-09-01", "").tap("保存")
    assert "1. 阿明" in app.tap_in_menu("do.copy_season").clipboard
    app.back().tap("[ ]")
    app = window(size=PHONE)
    assert "秋季 ▾" in app.words and "场次 16" in app.words
    assert "纪录 · 秋季" in app.tap("纪录").words
    biggest = cli.json("records --season 秋季")["biggest_loss"]
    assert f"{biggest['game']}" in app.tap("单场输最多", "单场输最多").lines[0]


def test_a_guest_cannot_choose_where_everyone_opens(season, cli, window):
    cli.save("seasons start Autumn --date 2026-09-01")
    app = window(read_only=True).open_seasons()
    assert "[ ]" not in app.text and "present season" not in app.open_help().text
    assert "All time" in window().words


@pytest.mark.parametrize("line", ["start Spring --date 2026-03-01", "rename Winter 冬", "remove Winter"])
def test_a_dry_run_lists_the_seasons_as_they_would_be(cli, line):
    cli.save("seasons start Winter --date 2026-01-01")
    before, foreseen = cli.json("seasons"), cli.json(f"seasons {line} --dry-run")
    assert cli.json("seasons") == before != foreseen
    assert cli.json(f"seasons {line} --yes") == foreseen == cli.json("seasons")


def test_a_shown_season_follows_the_ledger(season, cli, window):
    cli.save("seasons start Autumn --date 2026-09-01")
    app = window().choose_period("Autumn")
    cli.save("seasons rename Autumn Fall"), cli.save("seasons start Winter --date 2026-12-01")
    assert "Fall" in app.poll().words and "│ 13 " in app.text
    cli.save("seasons remove Fall")
    assert "All time" in app.poll().words
    assert "Winter" in app.open_games().choose_period("Winter").words and app.text.count("2026-1") == 3
    assert "Winter" in app.open_trend().words and "Winter" in app.open_board().words
    assert "So far, from 2026-12-01" in app.search("wint").enter().open_row().copy().clipboard


def test_a_dry_run_shows_the_seasons_as_they_would_be(cli):
    cli.save("seasons start Spring --date 2026-03-01")
    for line in ("start Summer --date 2026-06-01", "rename Summer 夏", "remove Spring"):
        before, foreseen = cli.json("seasons"), cli.json(f"seasons {line} --dry-run")
        assert cli.json("seasons") == before != foreseen == cli.json(f"seasons {line} --yes")


def test_a_season_is_renamed_and_another_removed_in_the_app(cli, window):
    cli.save("seasons start Winter --date 2026-01-01")
    cli.save("seasons start Spring --date 2026-03-01")
    app = window().open_seasons()
    app.rename_season("Winter", to="Opening").confirm()
    app.remove_season("Spring").confirm()
    assert cli.json("seasons") == [{"name": "Opening", "from": "2026-01-01", "to": None}]


@pytest.mark.parametrize(("played_tonight", "days_on"), [(True, 1), (False, 0)])
def test_in_the_app_a_season_started_after_tonights_game_begins_tomorrow(
    cli, window, played_tonight, days_on
):
    cli.save("seasons start Old --date 2026-01-01")
    cli.save(ADD, clock.default_day() if played_tonight else "2026-01-05")
    window().open_seasons().tap("a start").fill_in("New", "").confirm()
    assert cli.json("seasons")[-1]["from"] == str(clock.default_day() + timedelta(days_on))
    assert cli.json("board --season Old")["games"] == 1


@pytest.mark.parametrize("is_first", [True, False])
def test_the_command_starts_today_and_warns_that_tonights_game_moves(cli, is_first):
    if not is_first:
        cli.save("seasons start Old --date 2026-01-01")
    cli.save(ADD, clock.default_day())
    assert "Tonight's game will move into New" in cli.save("seasons start New")
    assert cli.json("board --season New")["games"] == 1


def test_the_first_season_offers_to_name_the_games_before_it(cli, window):
    cli.save(f"{ADD} 2026-03-05"), cli.save(f"{ADD} 2026-01-05")
    assert "in no season" in cli.ok("seasons start New --dry-run")
    by_command = cli.json("seasons start New --date 2026-04-01 --earlier Early --dry-run")
    app = window(size=PHONE).open_seasons().tap("a start")
    assert "2 earlier games" in app.words
    app.fill_in("New", "2026-04-01", "Early").confirm()
    assert cli.json("seasons") == by_command
    assert by_command[0] == {"name": "Early", "from": "2026-01-05", "to": "2026-03-31"}
    assert "only when it is the first" in cli.refused("seasons start Next --earlier More")
    cli.save("undo")
    assert cli.json("seasons") == []
    assert "already a season called" in cli.refused("seasons start New --earlier new")


def test_a_total_is_not_shown_as_one_nights_figure(cli):
    cli.save("seasons start Winter --date 2026-01-01")
    cli.save(f"{ADD} 2026-01-05"), cli.save(f"{ADD} 2026-01-12")
    assert "Most tax: A 56 in all\n" in cli.ok("seasons show Winter --chat") + "\n"
    (line,) = [line for line in cli.ok("records").splitlines() if "Most tax" in line]
    assert line.split() == ["Most", "tax", "A", "56", "in", "all"]
