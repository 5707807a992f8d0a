import json
import shutil
import sqlite3
import subprocess
from contextlib import closing
from datetime import date

import pytest
from python_calamine import CalamineWorkbook

from tests import released
from tests.terminal import PROGRAM, environment

GAME = "add Bo=500 Cy=-220 Di=-300 --water 20 --date 2026-03-06"


@pytest.fixture(autouse=True)
def today(monkeypatch):
    monkeypatch.setattr("model.clock.today", lambda: date(2026, 3, 7))


@pytest.fixture
def owing(cli):
    for line in ("players add Ann", "money start Ann --kitty 100", GAME):
        cli.save(line)


def lines(transfers):
    return [(each["from"], each["to"], each["amount"]) for each in transfers]


def listed(cli, options=""):
    return lines(cli.json(f"money {options}")["transfers"])


def test_a_night_is_paid_for_corrected_and_handed_over(cli, owing):
    steps = [
        ([], (195, 95, 425, -220, -300)),
        (["money pay Di Bo 300", "money pay Cy Bo 100"], (195, 95, 25, -120, 0)),
        (["money spend 60 snacks --by Di"], (135, 35, 25, -120, 60)),
        (["edit 1 Bo=400 Cy=-120"], (110, 10, -50, -20, 60)),
        (["money treasurer Cy"], (110, -100, -50, 90, 60)),
    ]
    for commands, (kitty, *balances) in steps:
        for line in commands:
            cli.save(line)
        money = cli.json("money")
        assert money["kitty"] == kitty
        assert money["balances"] == {
            n: b for n, b in zip(("Ann", "Bo", "Cy", "Di"), balances, strict=True) if b
        }
    assert [
        (line["what"], line["amount"], line["balance"]) for line in cli.json("money statement Ann")["lines"]
    ] == [
        ("takings", 70, 70),
        ("expense", -60, 10),
        ("handover", -110, -100),
    ]
    assert cli.json("board")["pool"] == 50


def test_json_shapes(cli):
    assert cli.json("money") == {
        "started": False,
        "treasurer": None,
        "kitty": 0,
        "balances": {},
        "transfers": [],
    }
    cli.save("players add Ann")
    assert cli.json("money start Ann --kitty 100 --yes")["kitty"] == 100
    cli.save(GAME)
    paid = {"id": 1, "kind": "payment", "date": "2026-03-07", "from": "Di", "to": "Bo", "amount": 300}
    paid |= {"note": "", "void": False}
    assert cli.json("money pay Di Bo --dry-run") == paid | {"id": None}
    assert cli.json("money pay di bo --yes") == paid
    spent = paid | {"id": 2, "kind": "expense", "from": "Ann", "to": None, "amount": 5, "note": "ice"}
    assert cli.json("money spend 5 ice --yes") == spent
    assert cli.json("money void 2 --yes") == spent | {"void": True} == cli.json("money entries")[1]
    assert cli.json("money statement Bo --from 2026-03-07 --lang zh") == {
        "opening": 425,
        "lines": [
            {"date": "2026-03-07", "what": "payment", "amount": -300, "balance": 125, "entry": 1}
            | {"from": "Di", "to": "Bo", "note": ""}
        ],
        "closing": 125,
    }
    assert cli.json("money statement --to 2026-03-05") == {"opening": 100, "lines": [], "closing": 100}
    assert cli.json("player Bo")["balance"] == 125
    assert cli.json("money settle --yes")["balances"] == {} == cli.json("money settle --yes")["balances"]


def test_a_void_brings_its_line_back(cli, owing):
    for line in ("pay Cy Bo", "pay Cy Ann 5", "void 1"):
        cli.save(f"money {line}")
    assert listed(cli) == [("Cy", "Ann", 90), ("Cy", "Bo", 125), ("Di", "Bo", 300)]


def test_everyone_can_settle_with_the_treasurer(cli, owing):
    assert listed(cli, "--via-treasurer") == [("Cy", "Ann", 220), ("Di", "Ann", 300), ("Ann", "Bo", 425)]
    assert "!" not in cli.save("money pay Cy Ann --via-treasurer")
    assert listed(cli, "--via-treasurer") == [("Di", "Ann", 300), ("Ann", "Bo", 425)]
    cli.save("money settle --via-treasurer")
    assert listed(cli) == [] and len(cli.json("money entries")) == 3


def test_the_list_holds_still_when_a_part_payment_would_allow_a_shorter_one(cli):
    for line in ("players add A", "money start A", "add A=70 B=30 C=-60 D=-40"):
        cli.save(line)
    assert listed(cli) == [("C", "A", 60), ("D", "A", 10), ("D", "B", 30)]
    cli.save("money pay C A 30")  # now C owes just what B is owed, and D what A is
    held = [("C", "A", 30), ("D", "A", 10), ("D", "B", 30)]
    assert listed(cli) == held
    for line in ("spend 9 ice", "pay D A 4", "void 3"):
        cli.save(f"money {line}")
    cli.ok("export whole.json")
    cli.save("import whole.json --db copy.db")
    assert listed(cli) == held == listed(cli, "--db copy.db")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("pay Cyy Bo 5", "Did you mean Cy"),
        ("spend 5 x --by Zed", "Zed"),
        ("treasurer Zed", "Zed"),
        ("treasurer Ann", "already"),
        ("pay Bo bo 5", "themselves"),
        ("pay Cy Bo 0", "more than 0"),
        ("pay Cy Bo -5", "more than 0"),
        ("pay Cy Bo 1.5", "fraction"),
        ("pay Bo Cy", "no transfer from Bo to Cy"),
        ("pay Di Bo", "already recorded: #1"),
        ("spend 0 x", "cannot be 0"),
        ("void 2", "already void"),
        ("void 99999999999999999999999", "no payment, expense or shared cost"),
        ("void 2-1", "not an entry"),
        ("start Bo", "twice"),
        ("pay Cy Bo --read-only", "read-only"),
    ],
)
def test_bad_input_names_its_cause_and_saves_nothing(cli, ledger, owing, line, cause):
    for each in ("pay Di Bo", "spend 5 ice", "void 2"):
        cli.save(f"money {each}")
    before = ledger.path.read_bytes()
    assert cause in cli.refused(f"money {line} --yes") and ledger.path.read_bytes() == before


@pytest.mark.parametrize("line", ["pay Cy Bo 5", "settle", "spend 5 x", "treasurer Bo", "void 1"])
def test_nothing_is_entered_before_the_start(cli, line):
    cli.save(GAME)
    assert "not tracked yet" in cli.refused(f"money {line} --yes")


def test_warnings(cli, owing):
    assert "more than Cy owes, which is 220" in cli.ok("money pay Cy Bo 221 --dry-run")
    assert "negative, at -5" in cli.save("money spend 200 chairs") and "negative" in cli.ok("money")
    assert "duplicate" in cli.ok("money spend 200 chairs --dry-run")
    cli.save("money pay Cy Bo 10")
    assert "duplicate" in cli.ok("money pay Cy Bo 10 --dry-run")


def test_a_correction_says_who_owes_the_difference_even_untracked(cli):
    cli.save(GAME)
    difference = [("Bo", "Cy", 75), (None, "Cy", 25)]
    assert lines(cli.json("edit 1 Bo=400 Cy=-120 --dry-run")["difference"]) == difference
    assert "Kitty → Cy 25" in " ".join(cli.ok("edit 1 Bo=400 Cy=-120 --dry-run").split())
    assert cli.json("edit 1 --note x --dry-run")["difference"] == []
    refunds = lines(cli.json("delete 1 --yes")["difference"])
    assert {(b, a, n) for a, b, n in lines(cli.json("restore 1 --yes")["difference"])} == set(refunds)
    cli.save("rules set rate=0.25")
    assert "Bo → Kitty 25" in " ".join(cli.ok("retax --dry-run").split())


def test_a_game_names_the_treasurer_and_what_is_outstanding(cli, owing):
    assert "Cy → Ann 95" in cli.ok("show 1 --chat") and "→ Kitty" not in " ".join(cli.ok("show 1").split())
    cli.save("money pay Di Bo")
    assert "Still to pay, in all\nCy → Ann 95\nCy → Bo 125\n" in cli.ok("show 1 --chat")
    assert (("Cy", None, 95)) in lines(cli.json("show 1")["transfers"])  # as released
    assert "Owes 220: 95 to Ann, 125 to Bo" in cli.ok("player Cy")


def test_a_format_1_ledger_owes_nothing_and_then_exactly_a_correction(cli, ledger):
    shutil.copyfile(released.FOLDER / "ledger.db", ledger.path)
    assert cli.json("money start Ann --kitty 50 --yes") == cli.json("money")
    assert cli.json("money")["balances"] == {}
    before, pool = cli.nets(), cli.json("board")["pool"]
    cli.save("edit 3 阿明=460 老周=-380")
    moved = {name: net - before[name] for name, net in cli.nets().items() if net != before[name]}
    taxed = cli.json("board")["pool"] - pool
    assert taxed and cli.json("money")["balances"] == moved | {"Ann": taxed}
    assert [line["what"] for line in cli.json("money statement 老周")["lines"]] == ["correction"]


def test_an_import_says_how_many_games_count_as_paid(cli, owing, tmp_path):
    (tmp_path / "old.csv").write_text("date,Bo,Cy,Di\n2026-01-02,900,-400,-500\n2026-03-07,10,-10,0\n")
    assert "1 game is from before" in cli.save("import old.csv")
    assert cli.json("money")["balances"] == {"Ann": 95, "Bo": 435, "Cy": -230, "Di": -300}


def test_exports_carry_the_money(cli, owing, tmp_path):
    for line in ("pay Di Bo", "spend 60 =1+1 --by Di", "treasurer Cy", "void 1"):
        cli.save(f"money {line}")
    cli.ok("export whole.json")
    assert (
        json.loads((tmp_path / "whole.json").read_text())["version"] == 2
    )  # version 1 readers would drop it
    cli.ok("export book.xlsx")
    rows = CalamineWorkbook.from_path("book.xlsx").get_sheet_by_name("Money").to_python()
    assert [row[2:8] for row in rows[1:]] == [
        ["start", "", "Ann", 100, "", ""],
        ["handover", "Ann", "Cy", "", "", ""],
        ["payment", "Di", "Bo", 300, "", 1],
        ["expense", "Di", "", 60, "=1+1", ""],
    ]
    cli.save("import book.xlsx --db copy.db")
    assert cli.json("games --db copy.db")[0]["water"] == 20


@pytest.mark.parametrize(
    "spoil",
    [
        lambda whole: whole.pop("treasurers"),
        lambda whole: whole["treasurers"][0].update(id=2),
        lambda whole: whole["treasurers"][0].update(cash=10**12),
        lambda whole: whole["money_entries"][0].update(amount=-1),
        lambda whole: whole["money_entries"][0].update(amount=1.5),
        lambda whole: whole["money_entries"][0].update(payer="Zed"),
        lambda whole: whole["agreed_transfers"][0].update(amount=0),
        lambda whole: whole.update(paid_games=[{"game": 1, "seats": [{"player": "Bo"}]}]),
        lambda whole: whole.update(paid_games=[{"game": 7, "seats": []}]),
    ],
)
def test_a_spoilt_export_is_refused(cli, owing, tmp_path, spoil):
    cli.save("money pay Di Bo")
    cli.ok("export whole.json")
    spoil(whole := json.loads((tmp_path / "whole.json").read_text()))
    (tmp_path / "whole.json").write_text(json.dumps(whole))
    assert cli.refused("import whole.json --db copy.db --yes") and not (tmp_path / "copy.db").exists()


@pytest.mark.parametrize(
    "statement",
    ["DELETE FROM term", "UPDATE money_entry SET amount = -3", "UPDATE money_entry SET payee = 99"],
)
def test_check_finds_spoilt_money(cli, ledger, owing, statement):
    cli.save("money pay Di Bo")
    with closing(sqlite3.connect(ledger.path)) as connection, connection:
        connection.execute("PRAGMA ignore_check_constraints = 1")
        connection.execute(statement)
    assert cli("check").status == 1


def test_people_marking_one_transfer_at_once_record_it_once(cli, owing, tmp_path):
    command, quiet = [*PROGRAM, "money", "pay", "Di", "Bo", "--yes"], subprocess.DEVNULL
    marking = [
        subprocess.Popen(command, env=environment(tmp_path), stdout=quiet, stderr=quiet) for _ in range(4)
    ]
    assert sorted(process.wait() for process in marking) == [0, 2, 2, 2]
    assert len(cli.json("money entries")) == 1


def test_previews_say_when_other_peoples_money_moves(cli, owing):
    def preview(line):
        return " ".join(cli.ok(f"{line} --dry-run").split())

    assert "new reminder" in preview("money pay Cy Bo 200") and "new reminder" not in preview(
        "money pay Cy Bo 9"
    )
    assert preview("money pay Cy Ann --via-treasurer").endswith("Di → Ann 300 Ann → Bo 425")
    assert "+95 and +425 make +520" in preview("players merge Ann Bo")
    cli.save("edit 1 Bo=400 Cy=-120")
    assert "Cy → Ann 25 Cy → Bo 75" in preview("undo")


def test_a_paid_game_never_asks_to_be_paid_again(cli):
    for line in (GAME, "money start Bo"):
        cli.save(line)
    assert "→" not in cli.ok("show 1 --chat")
    cli.save(GAME)
    assert "→" not in cli.ok("show 1 --chat") and "Still to pay, in all" in cli.ok("show 2 --chat")
