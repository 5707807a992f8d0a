"""Redo, and the ways back to what an undo removed once something else has been saved."""

import shlex
import shutil

import pytest

from tests import released

ADD = "add A=300 B=-100 C=-200 --date 2026-03-06"


def run_line(cli, text):
    """Run the command that a message ends with."""
    program, *words = shlex.split(text.strip().splitlines()[-1])
    assert program == "pokerledger"
    options = words.index("--date")
    cli.ok("", *words[:options], "--yes", *words[options:])


def test_a_game_comes_back_with_its_number_and_taxes(cli):
    cli.save(ADD)
    cli.save("edit 1 --set-tax A=7")
    game = cli.json("show 1")
    assert "nothing to redo" in cli.refused("redo --yes")
    cli.save("undo"), cli.save("undo")
    assert "A +272 B -100 C -200" in " ".join(cli.ok("redo --dry-run").split())
    assert cli.json("redo --dry-run") == {"saved": False} and cli("redo").status == 2
    assert "read-only" in cli.refused("redo --yes --read-only") and cli.json("games") == []
    assert cli.json("redo --yes") == cli.json("redo --yes") == {"saved": True}
    assert cli.json("show 1") == game and "nothing to redo" in cli.refused("redo --yes")
    assert [entry.get("redoes") for entry in cli.json("log")] == [None, None, None, None, 4, 3]
    assert "Redo · New game" in cli.ok("log") and "Undo · Edit" in cli.ok("undo --dry-run")


def test_a_redo_of_anothers_undo_says_whose(cli, monkeypatch):
    cli.save(ADD)
    monkeypatch.setenv("POKERLEDGER_USER", "小雨")
    cli.save("undo")
    monkeypatch.setenv("POKERLEDGER_USER", "Bo")
    assert "someone else undid: New game, undone by 小雨" in cli.ok("redo --dry-run")


def test_another_save_ends_the_redo_even_if_it_is_undone_too(cli):
    cli.save(ADD)
    cli.save("undo")
    cli.save("players add Di")
    refusal = cli.refused("redo --yes")
    assert "something was saved after it" in refusal and "show 1" in refusal
    cli.save("undo"), cli.save("redo")
    assert "something was saved after it" in cli.refused("redo --yes") and cli.json("games") == []


def test_an_edit_that_brought_in_a_new_player_is_redone(cli):
    cli.save(ADD)
    cli.save("edit 1 C=-150 Di=-50")
    cli.save("undo")
    assert "Di  →  C  50" in cli.save("redo") and cli.grosses() == [
        {"A": 300, "B": -100, "C": -150, "Di": -50}
    ]


def test_a_change_from_format_1_is_redone(cli, ledger):
    shutil.copyfile(released.FOLDER / "ledger.db", ledger.path)
    games = cli.json("games")
    for command in ("undo", "undo", "redo", "redo"):
        cli.save(command)
    assert cli.json("games") == games and cli.json("check")["ok"]


def test_show_gives_the_command_that_enters_an_undone_game_again(cli):
    cli.ok(
        "add --yes --date 2026-03-06 --water 20 --note", "-it's $HOME", "--", "--x=300", "B b=-120", "C=-200"
    )
    (game,) = cli.json("games")
    cli.save("undo")
    cli.save("players add Di")
    run_line(cli, cli.refused("show 1"))
    (again,) = cli.json("games")
    assert again == game | {"id": 2}


def test_table_gives_the_command_that_closes_it_again(cli):
    for line in ("buy Ann 500", "buy Bo", "buy Cy", "out Cy 0"):
        cli.ok(f"table {line}")
    cli.save("table close Ann=900 Bo=580 --water 20 --note 生日")
    (game,) = cli.json("games")
    assert "stacks are kept" in cli.save("undo")
    cli.save("players rename Bo Bob"), cli.save("players rename Bob Bo")
    run_line(cli, cli("table").err)
    assert cli.json("games") == [game | {"id": 2}]


@pytest.mark.parametrize("line", ["rules set rate=0.3", "money start A"])
def test_an_export_is_whole_after_an_undo_has_left_a_gap_in_the_numbers(cli, tmp_path, line):
    cli.save("players add A")
    cli.save(line), cli.save("undo"), cli.save(line), cli.save(ADD)
    cli.ok("export one.json")
    cli.save("import one.json --db copy.db")
    cli.ok("export two.json --db copy.db")
    assert (tmp_path / "one.json").read_bytes() == (tmp_path / "two.json").read_bytes()
    assert cli.ok("show 1") == cli.ok("show 1 --db copy.db") and cli.json("check")["ok"]


def test_a_number_stays_used_after_a_merge_and_a_recovery(cli):
    cli.save(ADD)
    cli.ok("backup copy.db")
    cli.save("players add Di"), cli.save("players merge Di A"), cli.save(ADD)
    cli.save("recover copy.db")
    cli.save("add A=1 B=-1 Eve=0")
    assert [(item["kind"], item["subject"]) for item in cli.json("log --last 1")[0]["items"]] == [
        ("game", 3),
        ("player", 5),
    ]
