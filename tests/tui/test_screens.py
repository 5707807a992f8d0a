import random
import shutil
from datetime import date
from functools import partial

import pytest

from model.demo import plan_season
from tui.text import cells
from tui.locales.words import set_language

# Keys from the leaderboard to every screen and modal.
TOUR = [
    *[
        "",
        "?",
        "⏎",
        "p",
        "p↓↓↓⏎",
        "s",
        "c",
        "i",
        "x",
        "n",
        "nz",
        "n^d",
        "n9⏎-9⏎0^s",
        "3",
        "3⏎",
        "3e",
        "3e^s",
        "3e^sa",
    ],
    *[
        "3d",
        "3v",
        "3g",
        "4",
        "4a",
        "4o",
        "4⏎g",
        "5",
        "5→",
        "5→→",
        "5←",
        "5w",
        "5e",
        "5e0.3⏎",
        "5c",
        "5a",
        "5t",
        "6",
    ],
    *["6Qs7s2d⏎AsKs:30⏎QdQc:50", "6^p15↓10", "7", "7a", "7m", "7o500⏎", "7x", "8"],
]


@pytest.fixture
def season(ledger):
    ledger.write(partial(plan_season, last_day=date(2026, 12, 18)))


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("size", [(40, 16), (80, 24), (160, 48)])
def test_every_screen_fits_with_nothing_cut_off(season, window, tmp_path, language, size):
    set_language(language)
    for keys in TOUR:
        app = window(size=size).send(keys)
        assert app.text.splitlines()[-1].startswith(" ? "), keys
        assert not any(line.endswith("…") and cells(line) == size[0] for line in app.text.splitlines()), (
            app.text
        )
        shutil.rmtree(tmp_path / "state", ignore_errors=True)  # or the next window is offered this draft


@pytest.mark.parametrize("seed", range(4))
def test_mashing_keys_breaks_nothing(season, cli, window, seed):
    dice, app = random.Random(seed), window()
    keys = [*"12345678?nnyyeedrvgpsamotuwc=/- 0.阿[", *"⏎⏎⏎⏎⎋⎋⎋⎋⎋↑↓↓←→⌫", "^s", "^d", "^l"]
    for _ in range(350):
        app.size = dice.choice([(40, 16), (80, 24), (24, 8), (135, 30), (5, 3)])
        app.send("".join(dice.choices(keys, k=dice.randint(1, 4))))
    assert cli.json("check")["ok"]


def test_no_key_writes_when_read_only(season, window, tmp_path):
    before = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    for tab in "1345678":
        for key in "abcdefghijklmnoprstuvwxyz2":
            app = window(read_only=True).send(tab, key, "x⏎", "y")
            assert not any(action.writes for action in app.desk.actions())
    assert {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()} == before


def test_an_empty_ledger_says_how_to_begin(window):
    assert "Check the tax formulas" in window().words


def test_the_language_key_is_remembered(cli, window):
    assert "榜单" in window().send("ｌ").text
    assert "榜单" in cli.ok("board") and "Leaderboard" in cli.ok("board --lang en")


def test_help_runs_the_action_picked(season, window):
    assert "Last 5 games" in window().send("？↓⏎").words


def test_amounts_line_up_and_keep_their_digits(cli, window):
    cli.save("add 猫猫侠朴par=-999999999 Bob=-1", "A name of the very greatest length here=1000000000")
    for size in ((40, 16), (80, 24)):
        lines = window(size=size).text.splitlines()
        ends = [
            next(cells(line[: line.index(n) + len(n)]) for line in lines if n in line)
            for n in ("-999,999,999", "+730")
        ]
        assert ends[0] == ends[1]
    assert "+1,000,000,000" in window(size=(40, 16)).send("3⏎").text


def test_deleting_and_restoring(season, cli, window):
    app = window().send("3g7⏎d")
    assert "Delete game #7" in app.words and "later games would get" in app.words
    app.send("ty")
    assert cli.json("rules check") == [] and len(cli.json("games")) == 47
    app.send("vry")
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
    assert "allowance: 100 → 250" in app.words
    assert "a win of up to 250" in app.send("y", " ").words
    assert "(800 - 250) × (22.22…% + 10%) = 177.22… → 177" in app.send("w800↓2000").words


def test_stale_odds_are_never_shown(window):
    app = window().send("6⏎AsKs⏎QdQc")
    assert "46.21%" in app.words
    app.queue("⌫h").paint()
    assert "Counting" in app.words and "%" not in app.words
    app.queue("⌫⌫Jd").settle()
    assert "%" in app.words and "46.21%" not in app.words


def test_a_bad_card_is_named_and_stays(window):
    assert "As is there twice" in window().send("6⏎AsKs⏎AsQc").words
    words = window().send("6⏎AsKx").words
    assert "“Kx” is not a card" in words and "AsKx" in words


def test_roster_changes(cli, window):
    app = window().send("7aAnn⏎y", "aAnnie⏎y", "↓o-50⏎y", "m⏎y", "r安⏎y", "sA⏎y", "u⏎y", "xy")
    assert cli.json("players") == [
        {"name": "安", "aliases": ["Annie", "A"], "archived": True, "opening": -50}
    ]
    assert "archived" in app.words


def test_import_and_export(cli, window, tmp_path):
    (tmp_path / "a.csv").write_text("date,A,B,C\n2025-01-01,500,-300,-220\n")
    app = window().send("ia.csv⏎")
    assert "--shortfall-as-water" in app.words and "Not imported" in app.words
    app.send("1", "u", "y")
    assert cli.nets() == {"A": 500, "B": -300, "C": -220}
    assert "already exists" in app.send("xa.csv⏎").words
    app.send("y")
    assert (tmp_path / "a.csv").read_text(encoding="utf-8-sig").startswith("game,date")


def test_chat_text_is_copied_and_shown(cli, window):
    cli.save("add A=500 B=-300 C=-220 --water 20 --date 2026-03-06")
    app = window().send("3c")
    assert app.copied[0].splitlines()[1] == "A +425 (pre-tax +500, tax 75)" and "B → A 300" in app.text
