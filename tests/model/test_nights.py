"""A whole night by commands: the forecast, the chip rate, shared costs, cash, and the one close."""

import json
import shutil
import sqlite3

import pytest
from python_calamine import CalamineWorkbook

from tests.released_format_2 import FOLDER

SETTLED = {
    "Ann": {"net": -100, "costs": -62, "paid": 0, "kitty": 106, "earlier": 0, "balance": -56},
    "Bo": {"net": 494, "costs": -62, "paid": -100, "kitty": 0, "earlier": 50, "balance": 382},
    "Cy": {"net": -300, "costs": -62, "paid": 100, "kitty": 0, "earlier": -50, "balance": -312},
    "Di": {"net": -200, "costs": 186, "paid": 0, "kitty": 0, "earlier": 0, "balance": -14},
}
CLOSE = "table close Ann=4005 Bo=10995 Cy=7000 Di=3000"


@pytest.fixture
def seated(cli):
    for line in ("players add Ann", "money start Ann", "add Bo=50 Cy=-50 Di=0", "table rate 1000 100"):
        cli.save(line)
    for line in ("Ann 500", "Bo", "Cy", "Di", "Cy"):
        cli.ok(f"table buy {line}")


@pytest.fixture
def night(cli, seated):
    for line in ("money split 250 dinner --by Di", "money pay Cy Bo 100", CLOSE):
        cli.save(line)


def settling(cli, game=2):
    return {row.pop("player"): row for row in cli.json(f"show {game}")["settling"]}


def results(game):
    return game["water"], sorted((r["player"], r["gross"], r["tax"]) for r in game["results"])


def test_every_part_of_every_balance(cli, night):
    assert results(cli.json("show 2")) == (
        1,
        [("Ann", -100, 0), ("Bo", 599, 105), ("Cy", -300, 0), ("Di", -200, 0)],
    )
    assert settling(cli) == SETTLED
    assert cli.json("money")["balances"] == {name: row["balance"] for name, row in SETTLED.items()}


def test_the_preview_says_that_rounding_goes_to_water(cli, seated):
    outcome = cli(f"{CLOSE} --dry-run")
    assert "The 1 left over is added to water" in " ".join((outcome.out + outcome.err).split())


def test_the_chat_text_has_a_line_for_each_person_and_one_list_of_transfers(cli, night):
    lines = cli.ok("show 2 --chat").splitlines()
    assert "Cy pays 312: game -300, shared costs -62, already paid +100, earlier -50" in lines
    assert [line for line in lines if "→" in line] == ["Ann → Bo 56", "Cy → Bo 312", "Di → Bo 14"]
    assert not any("  " in line for line in lines), "a proportional font would undo any alignment"


def test_an_older_game_has_no_present_debts(cli, night):
    assert "settling" not in cli.json("show 1")
    assert "→" not in cli.ok("show 1 --chat") and "→" not in cli.ok("show 1")


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("game", [1, 2])
def test_a_chat_text_imports_as_its_game(cli, night, tmp_path, language, game):
    (tmp_path / "chat.txt").write_text(cli.ok(f"show {game} --chat --lang {language}"), encoding="utf-8")
    cli.save("import chat.txt --db other.db")
    assert list(map(results, cli.json("games --db other.db"))) == [results(cli.json(f"show {game}"))]


def test_someone_who_only_has_a_balance_is_listed_but_not_imported(cli, night, tmp_path):
    cli.save("add Ann=30 Bo=-10 Cy=-20")
    assert settling(cli, 3)["Di"]["earlier"] == -14
    (tmp_path / "chat.txt").write_text(cli.ok("show 3 --chat"), encoding="utf-8")
    cli.save("import chat.txt --db other.db")
    assert list(map(results, cli.json("games --db other.db"))) == [results(cli.json("show 3"))]


@pytest.mark.parametrize(
    "text",
    [
        "Game #1 · 2026-03-06 Fri\nBo +425 (pre-tax +500, tax 75)\nCy -220\nDi -300\n"
        "water 20 · to the tax pool +75\n\nStill to pay, in all\nCy → Ann 95\nCy → Bo 125\nDi → Bo 300\n"
        "Ann, the treasurer, takes water and tax.\n",
        "第 1 场 · 2026-03-06 周五\nBo +425（税前 +500，税 75）\nCy -220\nDi -300\n"
        "water 20 · 入税池 +75\n\n全部待转账\nCy → Ann 95\nCy → Bo 125\nDi → Bo 300\n"
        "water 和税交给管账人 Ann。\n",
    ],
)
def test_the_chat_text_of_commit_c340e9a_still_imports(cli, load, text):
    assert load(text).status == 0
    (game,) = cli.json("games")
    assert results(game) == (20, [("Bo", 500, 75), ("Cy", -220, 0), ("Di", -300, 0)])


def test_cash_during_the_night_is_no_overpayment_and_the_list_says_to_wait(cli, seated):
    outcome = cli("money pay Di Bo 400 --yes")
    assert "more than" not in outcome.out + outcome.err
    for line in ("money", "money --chat"):
        assert "Wait for the table to close" in " ".join(cli.ok(line).split())


def test_a_cash_out_keeps_its_chips_and_gives_a_provisional_result(cli, seated):
    outcome = cli("table out Bo 10995")
    assert "+494 (provisional)" in outcome.out + outcome.err
    table = cli.json("table")
    assert table["rate"] == {"chips": 1000, "money": 100}
    assert (table["entries"][-1]["chips"], table["entries"][-1]["amount"]) == (10995, 1099)


def test_the_rate_holds_for_the_next_table_until_it_is_turned_off(cli, night):
    cli.ok("table buy Ann 100")
    assert cli.json("table")["rate"] == {"chips": 1000, "money": 100}
    cli.save("table rate 1 1")
    assert cli.json("table out Ann 70")["seats"][0]["cashed"] == 70 and cli.json("table")["rate"] is None


def test_the_shares_of_a_cost_sum_to_it(cli, seated):
    entry = cli.json("money split 250 dinner --by Di --yes")
    assert (entry["kind"], entry["from"], entry["to"]) == ("cost", "Di", None)
    assert entry["shares"] == {"Ann": 62, "Bo": 62, "Cy": 62, "Di": 64}
    assert cli.json("money split 101 taxi --by Ann --among Bo --among Cy --yes")["shares"] == {
        "Bo": 50,
        "Cy": 50,
        "Ann": 1,
    }


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("table rate 0 100", "at least 1"),
        ("table rate 1000 -5", "at least 1"),
        ("table rate 500 100", "Bo has cashed out"),
        ("money split 90 tea --by Di --among Di", "someone besides"),
        ("money split 90 tea --by Zed", "Zed"),
        ("money split 90 tea --by Di --among Zed", "Zed"),
        ("money split 90 tea --by Di --among Bo --among bo", "twice"),
        ("money split 3 tea --by Di", "4"),
        ("money split 0 tea --by Di", "more than 0"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(cli, ledger, seated, line, cause):
    cli.ok("table out Bo 100")
    before = ledger.path.read_bytes()
    assert cause.lower() in " ".join(cli.refused(f"{line} --yes").split()).lower()
    assert ledger.path.read_bytes() == before


def test_a_miscount_is_given_in_chips_too(cli, seated):
    assert "about 500 chips" in " ".join(cli.refused(CLOSE.replace("3000", "3500"), "--yes").split())


def test_costs_and_the_rate_are_logged_undone_and_redone(cli, night):
    actions = [entry["action"] for entry in cli.json("log")]
    assert {"split", "chip_rate"} <= set(actions)
    assert "dinner" in cli.ok("log") and "1,000 chips = 100" in cli.ok("log")
    steps = len(actions) - 3
    for _ in range(steps):
        cli.save("undo")
    assert cli.json("table")["rate"] is None and cli.json("money entries") == []
    for _ in range(steps):
        cli.save("redo")
    assert settling(cli) == SETTLED and cli.json("check")["ok"]


def test_a_cost_is_in_each_statement_until_it_is_void(cli, night):
    def costs(name):
        lines = cli.json(f"money statement {name}")["lines"]
        return [line["amount"] for line in lines if line["what"] == "cost"]

    assert (costs("Di"), costs("Bo"), costs("")) == ([186], [-62], [])
    cli.save("money void 1")
    assert costs("Di") == [] and settling(cli)["Di"]["balance"] == -200


def test_a_merged_player_has_both_shares(cli, seated):
    cli.save("players add Bobby")
    cli.save("money split 90 tea --by Ann --among Bo --among Bobby --among Cy")
    cli.save("players merge Bobby Bo")
    assert cli.json("money entries")[0]["shares"] == {"Bo": 60, "Cy": 30}
    cli.save("undo")
    assert cli.json("money entries")[0]["shares"] == {"Bo": 30, "Bobby": 30, "Cy": 30}


def test_a_json_export_carries_costs_and_the_rate(cli, night, tmp_path):
    cli.ok("export whole.json")
    cli.save("import whole.json --db other.db")
    for line in ("show 2", "money entries", "table", "money"):
        assert cli.json(f"{line} --db other.db") == cli.json(line)
    # An older release refuses this version, where it would have dropped the shares.
    assert json.loads((tmp_path / "whole.json").read_text(encoding="utf-8"))["version"] == 3


def test_a_workbook_lists_them_and_still_imports(cli, night, tmp_path):
    cli.ok("export book.xlsx")
    book = CalamineWorkbook.from_path(tmp_path / "book.xlsx")
    cells = [
        cell for name in book.sheet_names for row in book.get_sheet_by_name(name).to_python() for cell in row
    ]
    assert "dinner" in cells and 1000 in cells and any("Di 64" in str(cell) for cell in cells)
    cli.save("import book.xlsx --db other.db")
    assert list(map(results, cli.json("games --db other.db"))) == list(map(results, cli.json("games")))


@pytest.mark.parametrize(
    "damage",
    ["UPDATE table_entry SET chips = 5 WHERE chips = 7000", "UPDATE money_entry SET amount = 2 WHERE id = 1"],
)
def test_check_finds_chips_or_shares_that_do_not_add_up(cli, ledger, night, damage):
    with sqlite3.connect(ledger.path) as database:
        database.execute(damage)
    database.close()
    assert cli("check").status != 0


def test_a_released_ledger_learns_which_game_each_payment_followed(cli, ledger):
    shutil.copy(FOLDER / "ledger.db", ledger.path)
    cli.save("players add Newcomer")
    with sqlite3.connect(ledger.path) as database:
        assert database.execute("SELECT DISTINCT last_game FROM money_entry").fetchall() == [(12,)]
    database.close()


def test_the_forecast_names_the_exempt_the_surcharged_and_the_subsidised(cli):
    for name, opening in {"Ann": 3000, "Bo": -3000, "Cy": 0, "Di": 0}.items():
        cli.save(f"players add {name}")
        cli.save(f"players opening {name} {opening}") if opening else None
    keys = "exempt", "surcharge", "on_win", "on_loss"
    assert {row["player"]: [row[key] for key in keys] for row in cli.json("tonight Ann Bo Cy Di")} == {
        "Ann": [False, "3/20", 365, -500],
        "Bo": [True, "0", 500, -420],
        "Cy": [None, "0", 425, -500],
        "Di": [None, "0", 425, -500],
    }
    text = cli.ok("tonight Ann Bo Cy Di --chat --amount 200")
    assert "Exempt: Bo" in text and "Ann +15%" in text and "Bo +200 or -180" in text


def test_the_forecast_needs_known_players(cli):
    assert "Name the players" in cli.refused("tonight")
    cli.save("add Ann=1 Bo=-1 Cy=0")
    assert [row["player"] for row in cli.json("tonight")] == ["Ann", "Bo", "Cy"]
    assert "Zed" in cli.refused("tonight Ann Bo Zed") and "at least 3" in cli.refused("tonight Ann Bo")


def test_a_game_that_counted_as_paid_stays_paid_for_two_players_who_are_merged(cli):
    for line in (
        "add Ann=100 Bo=-30 Bob=-20 Cy=-50",
        "money start Ann",
        "edit 1 Bo=-50 Bob=",
        "players merge Bob Bo",
    ):
        cli.save(line)
    assert {row[part] for row in cli.json("show 1")["settling"] for part in ("net", "kitty", "earlier")} == {
        0
    }


@pytest.mark.parametrize("first", ["add Ann=100 Bo=-50 Cy=-50", "players add Ann Bo Cy"])
def test_a_handover_after_an_undo_keeps_its_place_through_an_export(cli, first):
    for line in (first, "money start Ann --kitty 100", "add Ann=1 Bo=-1 Cy=0", "undo", "money treasurer Bo"):
        cli.save(line)
    cli.ok("export whole.json"), cli.save("import whole.json --db copy.db")
    for ledger in ("", "--db copy.db"):
        cli.save(f"add Ann=-60 Bo=0 Cy=20 --water 40 {ledger}")
        lines = cli.json(f"money statement Ann {ledger}")["lines"]
        assert {line["what"]: line["amount"] for line in lines} == {"handover": -100, "game": -60}
        assert cli.json(f"check {ledger}")["ok"]
