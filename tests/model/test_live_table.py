import json
import random
import shutil
import subprocess
import sys
import time
from collections import Counter
from datetime import UTC, date, datetime, timedelta
from functools import partial

import pytest

from model.errors import Stale
from model.planners.games import NewGame, plan_add
from model.planners.live_table import Closing, plan_close
from model.planners.review import reviewed
from tests.terminal import PROGRAM, environment

NO_TABLE = {"open": False, "in_play": 0, "seats": [], "entries": [], "rate": None}


@pytest.fixture
def table(cli):
    for line in ("buy Ann 500", "buy Bo", "buy Cy", "buy Bo 300", "out Cy 0"):
        cli.ok(f"table {line}")


def test_a_night_becomes_a_game_and_undo_reopens_it(cli, table, monkeypatch):
    live = cli.json("table")
    assert live["in_play"] == 1800 and cli.json("board")["games"] == 0
    assert live["seats"][1:] == [
        {"player": "Bo", "bought": 800, "cashed": 0, "seated": True},
        {"player": "Cy", "bought": 500, "cashed": 0, "seated": False},
    ]
    assert live["entries"][1].keys() == {"id", "at", "who", "kind", "player", "amount", "void"}
    assert "A table is open" in cli("board").err
    assert cli.json("table close Ann=1200 Bo=580 --water 20 --dry-run")["id"] is None
    game = cli.json("table close Ann=1200 Bo=580 --water 20 --yes")
    assert cli.grosses() == [{"Ann": 700, "Bo": -220, "Cy": -500}] and game["date"] == live["date"]
    assert cli.json("table") == NO_TABLE and "closed as game #1" in cli.refused("table close --yes")
    assert "500+300" in cli.ok("show 1") and len(cli.json("show 1")["table"]["entries"]) == 7
    cli.save("undo")
    assert cli.json("table") == live and cli.json("games") == []
    assert cli.json("table discard --yes") == NO_TABLE == cli.json("table")
    assert "needs an amount" in cli.refused("table buy Ann")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("buy Ann 0", ["Ann", "more than 0"]),
        ("buy Zed -5", ["Zed", "more than 0"]),
        ("buy Ann 1.5", ["Ann", "fraction"]),
        ("buy water 5", ["water"]),
        ("out Di 5", ["Di", "not bought in"]),
        ("out Anne 5", ["Did you mean Ann"]),
        ("out Cy 5", ["Cy", "already cashed out"]),
        ("out Bo -5", ["Bo", "negative"]),
        ("void 3", ["Cy", "only buy-in"]),
        ("void 9", ["no entry #9"]),
        ("close Ann=5", ["Still seated: Bo"]),
        ("close Ann=5 Ann=6 Bo=1", ["Ann", "given twice"]),
        ("close Ann=900 Bo=950", ["+50", "Recount", "--water", "--gap-to", "--spread winners"]),
        ("close Ann=900 Bo=950 --gap-to Di", ["Di", "not in this game"]),
        ("close Ann=900 Bo=950 --gap-to Bo --spread winners", ["not both"]),
        ("close Ann=5 Bo=5 --spread winners", ["Nobody won"]),
        ("buy Ann --read-only", ["read-only"]),
    ],
)
def test_bad_input_names_its_cause_and_leaves_the_table(cli, ledger, table, line, words):
    cli.save("players add Di")
    before, said = ledger.path.read_bytes(), cli.refused(f"table {line} --yes")
    assert all(word in said for word in words) and ledger.path.read_bytes() == before


def test_two_players_are_no_game(cli):
    for line in ("buy Ann 5", "buy Bo"):
        cli.ok(f"table {line}")
    assert "at least 3" in cli.refused("table close Ann=10 Bo=0 --yes")


def test_warnings(cli, table, monkeypatch):
    assert cli("table buy Ann").err.count("\n") == 1
    monkeypatch.setenv("POKERLEDGER_USER", "another")
    assert "within the minute" in cli("table buy Ann").err
    monkeypatch.setattr("model.clock.now", lambda: datetime.now(UTC) + timedelta(seconds=70))
    assert "within the minute" not in cli("table buy Bo").err
    assert "more than the 3,300 in play" in cli("table out Ann 3301").err
    monkeypatch.setattr("model.clock.default_day", lambda: date(2999, 1, 1))
    assert "has been open since" in cli("table buy Bo").err


def test_a_void_counts_for_nothing_and_a_leaver_can_return(cli, table):
    assert cli.json("table void 1")["entries"][0]["void"] and "already void" in cli.refused("table void 1")
    assert cli.json("table buy Cy")["seats"][1] == {
        "player": "Cy",
        "bought": 1000,
        "cashed": 0,
        "seated": True,
    }


def test_renaming_and_merging_seated_players_loses_nothing(cli, table):
    cli.ok("table buy Anne=200")
    cli.save("players rename Bo Bob")
    cli.save("players merge Anne Ann")
    assert [(seat["player"], seat["bought"]) for seat in cli.json("table")["seats"]] == [
        ("Ann", 700),
        ("Bob", 800),
        ("Cy", 500),
    ]
    cli.save("table close Anne=2000 Bo=0")
    assert cli.grosses() == [{"Ann": 1300, "Bob": -800, "Cy": -500}]


def test_a_miscount_is_shown_as_counted_and_as_adjusted(cli):
    add = "add Ann=700 Bo=350 Cy=-400 Di=-600"
    assert "Ann +700 -33 +667" in " ".join(cli.save(f"{add} --spread winners").split())
    assert "Ann +700 -33 +667" in " ".join(cli.ok("show 1").split()) and "Bo -17" in cli.ok("show 1 --chat")
    assert cli.json(f"{add} --gap-to di --yes")["miscount"][3] == {
        "player": "Di",
        "counted": -600,
        "adjusted": -650,
    }
    assert "miscount" not in cli.json("add Ann=5 Bo=-5 Cy=0 --spread everyone --yes")
    cli.save("edit 1 Ann=600 Cy=-333")
    assert "edited since" in cli.ok("show 1")
    assert cli.json("edit 1 Ann=604 --spread everyone --yes")["miscount"] == cli.json("show 1")["miscount"]


def test_the_export_carries_tables_and_miscounts(cli, table, tmp_path):
    cli.save("table close Ann=900 Bo=950 --spread everyone")
    cli.ok("table buy Di 100")
    cli.ok("export whole.json")
    cli.save("import whole.json --db copy.db")
    for line in ("table", "show 1", "check"):
        assert cli.json(f"{line} --db copy.db") == cli.json(line)
    for section, spoilt in (
        ("nights", {"game": None}),
        ("table_entries", {"amount": 0}),
        ("table_entries", {"at": "x"}),
    ):
        whole = json.loads((tmp_path / "whole.json").read_text())
        whole[section][0] |= spoilt
        (tmp_path / "spoilt.json").write_text(json.dumps(whole))
        assert "invalid" in cli.refused("import spoilt.json --db other.db --yes")


def test_an_entry_leaves_other_previews_standing_but_not_the_closing_one(cli, ledger, table):
    adding = reviewed(
        partial(plan_add, request=NewGame([("Ann", 5), ("New", -5), ("Bo", 0)], date(2026, 1, 1)))
    )
    closing = partial(plan_close, request=Closing(stacks=[("Ann", 1800), ("Bo", 0)]))
    added, closed = ledger.plan(adding), ledger.plan(closing)
    cli.ok("table buy Zed")  # who takes the id that New was to have
    cli.ok("table void 6")
    with pytest.raises(Stale):
        ledger.commit(closed, closing)
    ledger.commit(added, adding)
    assert cli.grosses() == [{"Ann": 5, "New": -5, "Bo": 0}] and cli.json("check")["ok"]
    with pytest.raises(Stale):
        ledger.commit(added, adding)


def test_entries_do_not_hide_a_swapped_ledger(cli, ledger, table):
    shutil.copy(ledger.path, "other.db")
    cli.save("players opening Ann 0 --db other.db")
    cli.save("players opening Ann 3000 --db other.db")
    cli.ok("table buy Bo --db other.db")
    cli.save("players add Di")
    adding = partial(plan_add, request=NewGame([("Ann", 500), ("Bo", -200), ("Cy", -300)], date(2026, 1, 1)))
    change = ledger.plan(adding)
    shutil.copyfile("other.db", ledger.path)
    with pytest.raises(Stale):
        ledger.commit(change, adding)


@pytest.mark.parametrize("seed", range(8))
def test_a_closed_table_is_the_game_that_typing_its_results_gives(cli, ledger, season, seed):
    dice, results, seated = random.Random(seed), Counter(), set()
    shutil.copy(ledger.path, "typed.db")
    names = dice.sample(["阿明", "Bo", "小雨", "Cy", "老周", "Ann", "New"], dice.randint(3, 7))
    for name in names + dice.choices(names, k=8):
        leaving, amount = name in seated and dice.random() < 0.4, dice.randint(1, 900)
        entry = cli.json(f"table {'out' if leaving else 'buy'} {name} {amount}")["entries"][-1]
        if name in seated and dice.random() < 0.2:
            cli.ok(f"table void {entry['id']}")
        else:
            results[name] += amount if leaving else -amount
            (seated.remove if leaving else seated.add)(name)
    for name in sorted(seated):
        results[name] += (stack := dice.randint(0, 2000))
        cli.ok(f"table out {name} {stack}")
    options = f"--water {dice.choice((0, 40))} --spread {dice.choice(('winners', 'everyone'))} --yes --json"
    typed = cli(f"add {' '.join(f'{name}={results[name]}' for name in names)} {options} --db typed.db")
    assert cli(f"table close {options}")[:2] == typed[:2]
    assert cli.json("games") == cli.json("games --db typed.db")


BUYER = """
import sys
from tui.cli.main import main
for amount in sys.argv[2:]:
    if main(["table", "buy", sys.argv[1], amount]) == 0:
        print("acknowledged", amount, flush=True)
"""


@pytest.mark.slow
def test_eight_processes_record_200_buy_ins_while_some_are_killed(cli, tmp_path):
    def start(player, amounts):
        command = [sys.executable, "-c", BUYER, f"P{player}", *map(str, amounts)]
        return subprocess.Popen(
            command, env=environment(tmp_path), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )

    def acknowledged(lines):
        return [int(line.split()[1]) for line in lines if line.startswith("acknowledged")]

    dice, told = random.Random(1), []
    buyers = [start(player, range(25 * player + 1, 25 * player + 26)) for player in range(8)]
    for victim in buyers[:3]:
        told += acknowledged([next(line for line in victim.stdout if line.startswith("acknowledged"))])
        time.sleep(dice.random() / 10)
        victim.kill()
    for buyer in buyers:
        with buyer:
            told += acknowledged(buyer.stdout)
    recorded = Counter(entry["amount"] for entry in cli.json("table")["entries"])
    assert set(recorded.values()) == {1} and set(range(76, 201)) <= set(told) <= recorded.keys()
    assert len(recorded) - len(told) <= 3 and cli.json("check")["ok"]


def test_people_closing_at_once_make_one_game(cli, table, tmp_path):
    command, quiet = [*PROGRAM, "table", "close", "Ann=1800", "Bo=0", "--yes"], subprocess.DEVNULL
    closing = [
        subprocess.Popen(command, env=environment(tmp_path), stdout=quiet, stderr=quiet) for _ in range(3)
    ]
    assert sorted(process.wait() for process in closing) == [0, 2, 2] and len(cli.json("games")) == 1
