"""Adding, editing and deleting, as tiny ledgers."""

import time
from datetime import UTC, datetime

import pytest

from model import clock


@pytest.fixture
def season(cli):
    """A's first win makes B the exempt one in game 2; without it, A is."""
    cli.save("add A=500 B=-300 C=-200 --date 2026-03-01")
    cli.save("add A=400 B=400 C=-800 --date 2026-03-08")
    cli.save("add A=300 B=-100 C=-200 --date 2026-03-15")
    return cli


@pytest.mark.parametrize(
    ("entries", "words"),
    [
        ("A=300 B=-200 C=-120", "Off by -20: water 20 would balance it"),
        ("A=300 B=200 C=-100", "B: -200 instead of +200"),
        ("A=300 B=-300 C=", "at least 3 players, and this has 2"),
        ("A=300 B=-200 C=-80 --water -20", "cannot be negative, and it is -20"),
        ("A=1.5 B=-1 C=0", "A: “1.5” is a fraction"),
        ("A=lots B=-1 C=0", "“lots” is not an amount"),
        ("A=1 ａ=-1 C=0", "A appears twice"),
        ("A=1 B=-1 C=0 --date 2026-02-30", "2026-02-30"),
        ("A=1000000001 B=-1 C=0", "1,000,000,001"),
        ("A=1 B=-1 C=0 Water=0", "reserved"),
        ("A=1 B=-1 C=0 --watr=0", "no option --watr"),
        (" ".join(f"P{n}=0" for n in range(101)), "this has 101"),
    ],
)
def test_bad_input_names_its_cause_and_makes_no_file(cli, tmp_path, entries, words):
    assert words in cli.refused(f"add {entries} --yes")
    assert list(tmp_path.iterdir()) == []


def test_the_default_date_is_local(cli, monkeypatch):
    class Evening(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.fromtimestamp(datetime(2026, 7, 4, 3, tzinfo=UTC).timestamp(), tz)

    with monkeypatch.context() as patch:
        patch.setenv("TZ", "PST8PDT")
        patch.setattr(clock, "datetime", Evening)
        time.tzset()
        day = cli.json("add A=1 B=-1 C=0 --dry-run")["date"]
    time.tzset()
    assert day == "2026-07-03"


def test_an_edit_keeps_the_date_and_the_place(season):
    season.save("add A=1 B=-1 C=0 --date 2026-03-01")
    season.save("edit 1 A=600 B=-400")
    assert [(game["id"], game["date"][-2:]) for game in season.json("games")] == [
        (1, "01"),
        (4, "01"),
        (2, "08"),
        (3, "15"),
    ]


def test_history_is_what_came_before_by_date(season):
    season.save("add A=1 B=-1 C=0 --date 2026-03-02")
    assert season.column(4, "history") == {"A": 425, "B": -300, "C": -200}
    season.save("edit 1 --date 2026-03-09")
    assert season.column(1, "history") == {"A": 351, "B": 399, "C": -800}


def test_deleting_one_game_of_three(season):
    taxes = season.column(2, "tax")
    season.save("delete 1")
    assert season.json("board")["games"] == len(season.json("games")) == len(season.json("trend")["A"]) == 2
    assert season.column(2, "tax") == taxes
    histories = {r["player"]: r["history"] for r in season.json("add A=1 B=-1 C=0 --dry-run")["results"]}
    assert histories == season.nets() == {"A": 622, "B": 300, "C": -1000}
    assert "Restore it" in season.refused("edit 1 --note x --yes")
    assert "later game" not in season.save("restore 1")
    assert season.json("rules check") == []


def test_later_games_are_recalculated_only_on_request(season):
    assert "1 later game would get another" in season.ok("delete 1 --dry-run")
    assert "0 → 50" in season.save("delete 1 --retax-later")
    assert season.column(2, "tax") == {"A": 50, "B": 50, "C": 0}
    assert season.json("rules check") == []


def test_differences_already_there_are_not_counted_or_touched(season):
    season.save("rules set rate=0.5")
    assert "later game" not in season.save("edit 1 A=501 B=-301 --retax-later")
    assert season.column(3, "tax")["A"] == 28


def test_manual_taxes(season):
    season.save("edit 2 --set-tax A=7 --set-tax B=9")
    season.save("edit 2 B=410 C=-810")
    assert season.column(2, "tax") == {"A": 7, "B": 0, "C": 0}
    assert season.column(2, "manual") == {"A": True, "B": False, "C": False}
    season.save("rules set rate=0.5")
    season.save("retax")
    assert (season.column(1, "tax")["A"], season.column(2, "tax")["A"]) == (200, 7)
    season.save("edit 2 --tax auto")
    assert (season.column(2, "tax")["A"], season.column(2, "manual")["A"]) == (150, False)


def test_restoring_the_original_taxes(season):
    season.save("edit 1 A=600 B=-700 D=300 --tax original")
    assert season.column(1, "tax") == {"A": 75, "B": 0, "C": 0, "D": 28}
    assert season.column(1, "manual") == {"A": True, "B": False, "C": False, "D": False}


def test_a_note_changes_no_tax(season):
    season.save("rules set rate=0.5")
    before = season.json("show 1")
    season.save("edit 1 --note hello")
    assert season.json("show 1") == {**before, "note": "hello"}


def test_rules_apply_from_their_date(season):
    assert "would not give 1 stored tax " in season.save("rules set rate=0.5 --from 2026-03-10")
    assert season.json("rules check") == [
        {"game": 3, "player": "A", "stored": 28, "computed": 100, "manual": False}
    ]


def test_a_formula_that_fails_on_a_real_game_stops_the_save(season):
    season.save("rules set rate=0/(gross-777)")
    assert "division by zero" in season.refused("add A=777 B=-777 C=0 --yes")
    assert len(season.json("games")) == 3


def test_formulas_are_called_assumed_until_confirmed(cli):
    assert "Assumed formulas" in cli.ok("rules") and "Assumed formulas" in cli.ok(
        "add A=1 B=-1 C=0 --dry-run"
    )
    cli.save("rules confirm")
    assert "Assumed formulas" not in cli.ok("rules") + cli.ok("add A=1 B=-1 C=0 --dry-run")


def test_periods_leave_out_opening_totals(season):
    season.save("players opening A 1000")
    assert season.nets()["A"] == season.json("trend")["A"][-1]["total"] == 2047
    assert (
        season.json("board --last 1")["players"][0]["net"]
        == season.json("trend --last 1")["A"][0]["total"]
        == 272
    )
    assert season.json("board --from 2026-03-02 --to 2026-03-08")["pool"] == 50


def test_archiving_changes_no_total(season):
    board = season.json("board")
    season.save("players archive A")
    assert season.json("board") == board and season.json("players")[0]["archived"]


def test_merging(season):
    season.save("add Al=100 B=-50 C=-50 --date 2026-03-20")
    season.save("players opening A 10")
    season.save("players opening Al -3")
    total = season.nets()["A"] + season.nets()["Al"]
    season.save("players merge A Al")
    assert season.json("players")[0] == {"name": "Al", "aliases": ["A"], "archived": False, "opening": 7}
    assert season.nets()["Al"] == total and len(season.nets()) == 3


def test_players_who_met_even_in_a_deleted_game_cannot_merge(cli):
    cli.save("add A=1 B=-1 C=0")
    cli.save("delete 1")
    assert "both played" in cli.refused("players merge A B --yes")


def test_openings_and_merges_preview_their_effect_on_later_taxes(season):
    season.save("players opening Old 5000")
    for change in ("players opening A 5000", "players merge Old A"):
        assert "3 later games" in season.ok(f"{change} --dry-run")
    season.save("players merge Old A --retax-later")
    assert season.column(1, "tax")["A"] == 135 and season.json("rules check") == []


def test_names_and_aliases_are_unique(season):
    season.save("players rename A 阿明")
    assert "already means 阿明" in season.refused("players alias B a --yes")
    season.save("players alias 阿明 A --remove")
    season.save("players alias B a")
    assert season.json("player Ａ")["player"] == "B"
