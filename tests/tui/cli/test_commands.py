import re
import subprocess
from pathlib import Path

import click
import pytest

from tests.terminal import PROGRAM, ROOT, environment
from tui.cli.main import root


def commands(group=root, prefix=""):
    for name in group.list_commands(None):
        command = group.get_command(None, name)
        yield prefix + name, command
        if isinstance(command, click.Group):
            yield from commands(command, f"{prefix}{name} ")


def test_every_command_and_option_is_documented(cli):
    manual = "".join(
        (ROOT / "docs" / page).read_text(encoding="utf-8") for page in ("commands.md", "files.md")
    )
    for name, command in commands():
        assert re.search(f"^\\| `{name}[ `]", manual, re.M), name
        for option in (p.opts[0] for p in command.params if isinstance(p, click.Option)):
            assert option in manual
        assert name in cli.ok(f"{name} --help") and "选项" in cli.ok(f"{name} --help --lang zh")


def test_links_in_the_docs_lead_somewhere():
    for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md")):
        for target in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), target


def test_json_shapes(cli):
    draft = cli.json("add 阿明=500 Bo=-320 Cy=-200 --water 20 --date 2026-03-06 --dry-run")
    assert draft["id"] is None and not Path("ledger.db").exists()
    game = cli.json("add 阿明=500 Bo=-320 Cy=-200 --water 20 --date 2026-03-06 --yes --lang zh")
    assert game == {**draft, "id": 1} == cli.json("games")[0]
    assert game["results"][0] == {
        "player": "阿明",
        "gross": 500,
        "history": 0,
        "exempt": False,
        "rule": "normal",
        "tax": 75,
        "net": 425,
        "manual": False,
    }
    assert {"from": "Cy", "to": None, "amount": 95} in cli.json("show 1")["transfers"]
    board = cli.json("board")
    assert (board["games"], board["water"], board["pool"]) == (1, 20, 75)
    assert board["players"][0] == {
        "rank": 1,
        "player": "阿明",
        "net": 425,
        "gross": 500,
        "tax": 75,
        "games": 1,
        "wins": 1,
    }
    assert cli.json("trend Bo") == {"Bo": [{"game": 1, "date": "2026-03-06", "total": -320}]}
    assert cli.json("pot-limit --pot 15 --bet 10") == {"call": 10, "max_raise_to": 35}
    assert cli.json("hand holdem AhKd:300 fold:75 9c9h:300 --board Ad8c8s2h3d")["seats"][:2] == [
        {
            "category": "two_pair",
            "best": ["Ah", "Ad", "8s", "8c", "Kd"],
            "wins": 1,
            "ties": 0,
            "equity": 1.0,
            "won": 675,
        },
        {"category": None, "best": None, "wins": 0, "ties": 0, "equity": 0.0, "won": 0},
    ]


@pytest.mark.parametrize(
    "command", ["board", "games", "trend", "players", "rules", "rules check", "log", "check", ""]
)
def test_reading_an_absent_ledger_creates_nothing(cli, tmp_path, command):
    assert cli.ok(command) and cli.json(command) is not None and list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "command",
    [
        "nope",
        "show",
        "show x",
        "show 9",
        "show 1 2",
        "delete 3-2",
        "player X",
        "board --last 0",
        "board --sort x",
        "board --from",
        "add A",
        "rules set x=1",
        "rules set cap=5",
        "hand stud AsKs",
        "hand holdem As",
        "hand holdem AsKs --board 2c",
        "hand holdem fold:5",
        "hand holdem AsKs:5 QdQc",
        "pot-limit --pot 5 --bet 10",
        "import none.csv",
        "export a.txt",
    ],
)
def test_refusals_are_in_the_chosen_language(cli, command):
    assert re.search("[\u4e00-\u9fff]", cli.refused(f"--lang zh {command}").splitlines()[0])


def test_without_a_terminal(tmp_path):
    def run(*arguments, stdin=b""):
        env = environment(tmp_path, LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
        return subprocess.run([*PROGRAM, *arguments], env=env, input=stdin, capture_output=True, check=False)

    assert run("add", "A=1", "B=-1", "C=0", stdin=b"y\n").returncode == 2 and list(tmp_path.iterdir()) == []
    assert run("import", "-", "--yes", stdin=b"date,A,B,C\n2026-01-01,1,-1,0\n").returncode == 0
    assert run("add", "阿明=1", "-x=-1", "C=0", "--yes").returncode == 0
    board = run()
    assert "阿明".encode() in board.stdout and b"\x1b" not in board.stdout and b"ssh -t" in board.stderr


def test_the_help_is_by_job_and_the_shell_completes(cli, monkeypatch):
    assert "At the table:\n  hand" in cli.ok("--help")
    cli.save("add Ann=1 Al=-1 Bo=0"), cli.save("seasons start Winter")
    monkeypatch.setenv("_POKERLEDGER_COMPLETE", "bash_complete")
    for typed, offered in {
        "ver": "versus",
        "versus Bo a": "Ann Al",
        "money pay Bo an": "Ann",
        "players merge Al b": "Bo",
        "table out b": "Bo",
        "board --season w": "Winter",
        "nope --x y": "",
    }.items():
        monkeypatch.setenv("COMP_WORDS", f"pokerledger {typed}")
        monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
        assert cli.ok("").replace("plain,", "").split() == offered.split()
