"""What released versions stored, and the way from one format to the next."""

import json
import shlex
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from model.addresses import Address
from model.members import Member, Members
from model.sheets.export import archive
from model.storage import backups, schema
from model.storage.kinds import KINDS
from model.storage.tables import GameRow, PlayerRow
from tests import released, released_format_2
from tests.terminal import environment

ADD = "add Ann=300 Bo=-100 小雨=-200 --date 2026-04-10"
ANSWERS = dict(map(json.loads, (released.FOLDER / "answers.jsonl").read_text().splitlines()))
SECOND_ANSWERS = dict(map(json.loads, (released_format_2.FOLDER / "answers.jsonl").read_text().splitlines()))
FIXTURES = released.FOLDER.parent
STORED = [
    (FIXTURES / "format-1.db", FIXTURES / "format-1.json"),
    (released.FOLDER / "ledger.db", released.FOLDER / "export.json"),
    (FIXTURES / "format-2.db", FIXTURES / "format-2.json"),
    (released_format_2.FOLDER / "ledger.db", released_format_2.FOLDER / "export.json"),
    (FIXTURES / "format-4.db", FIXTURES / "format-4.json"),
]


def query(path, statement):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(statement).fetchall()


def format_of(path):
    return query(path, "PRAGMA user_version")[0][0]


def with_keys_of(old, new):
    """Return the JSON value `new` without the keys that were added since `old` was written."""
    if isinstance(old, dict):
        return {key: with_keys_of(old[key], new[key]) for key in old}
    if isinstance(old, list):
        return [with_keys_of(*pair) for pair in zip(old, new, strict=True)]
    return new


@pytest.fixture
def old(ledger, tmp_path):
    """The released ledger is in place. This is its bytes."""
    shutil.copy(released.FOLDER / "sheet.csv", tmp_path)
    shutil.copyfile(released.FOLDER / "ledger.db", ledger.path)
    assert format_of(ledger.path) == 1
    return ledger.path.read_bytes()


def migrate_alone(ledger):
    """The product migrates only along with a change, which would show in the answers."""
    with ledger.writing() as session:
        session.database.commit()
        session.database.begin()
    assert format_of(ledger.path) == schema.current_format()


@pytest.mark.parametrize("migrated", [False, True])
@pytest.mark.parametrize("line", released.READS + released.WRITES)
@pytest.mark.slow
def test_every_released_command_gives_the_same_json(cli, ledger, old, line, migrated):
    if migrated:
        migrate_alone(ledger)
    assert released.answer(lambda line: cli.json("", *shlex.split(line)), line) == ANSWERS[line]
    assert migrated or line in released.WRITES or ledger.path.read_bytes() == old


@pytest.mark.parametrize("line", released_format_2.ASKED)
def test_the_second_releases_commands_give_the_same_values_for_their_keys(cli, ledger, line):
    shutil.copyfile(released_format_2.FOLDER / "ledger.db", ledger.path)
    then = SECOND_ANSWERS[line]
    assert with_keys_of(then, cli.json("", *shlex.split(line))) == then


@pytest.mark.parametrize(("database", "export"), STORED)
def test_a_released_ledger_and_its_export_open_whole(cli, ledger, tmp_path, database, export):
    def exported(options=""):
        cli.ok(f"export whole.json --overwrite {options}")
        return json.loads((tmp_path / "whole.json").read_bytes())

    stored = json.loads(export.read_bytes())
    shutil.copyfile(database, ledger.path)
    assert with_keys_of(stored, exported()) == stored
    migrate_alone(ledger)
    assert with_keys_of(stored, exported()) == stored and cli.json("check")["ok"]
    cli.save("import --db fresh.db", export)
    assert with_keys_of(stored, exported("--db fresh.db")) == stored


def test_a_released_members_file_opens_whole(ledger):
    members = Members(ledger.path)
    shutil.copyfile(released_format_2.FOLDER / "ledger.db.members", members.path)
    assert [each.member for each in members.listed()] == [("Ann", "guest"), ("小雨", "scorekeeper")]
    assert members.by_key() == {released_format_2.FINGERPRINT: Member("小雨", "scorekeeper")}
    assert members.last_served_at == Address("0.0.0.0", 2200) and format_of(members.path) == 1
    assert (
        members.invite("Ann", language="zh").member == ("Ann", "guest") and members.language_of("ann") == "zh"
    )


@pytest.mark.parametrize(("database", "export"), STORED)
def test_a_migrated_ledger_has_the_tables_of_a_new_one(cli, ledger, database, export):
    shutil.copyfile(database, ledger.path)
    migrate_alone(ledger)
    cli.save(f"{ADD} --db fresh.db")
    layout = "SELECT name, sql FROM sqlite_master ORDER BY name"
    assert query(ledger.path, layout) == query("fresh.db", layout)


def test_an_old_ledger_is_read_without_serialize(cli, ledger, old, monkeypatch):
    """Some builds of Python's sqlite3 lack these two methods."""

    class Lacking(sqlite3.Connection):
        serialize = deserialize = None

    connect = sqlite3.connect
    monkeypatch.setattr(
        sqlite3, "connect", lambda *a, **options: connect(*a, **{"factory": Lacking} | options)
    )
    assert cli.json("board") == ANSWERS["board"]


def test_numbers_that_the_release_undid_are_not_used_again(cli, ledger):
    shutil.copyfile(released_format_2.FOLDER / "ledger.db", ledger.path)
    used = {(item["kind"], item["subject"]) for entry in cli.json("log") for item in entry["items"]}
    assert "older pokerledger" in cli.refused("redo --yes") and "撤销的一场" in cli.refused("show 13")
    for line in released_format_2.UNDONE:
        cli.save(line)
    items = [
        item for entry in cli.json(f"log --last {len(released_format_2.UNDONE)}") for item in entry["items"]
    ]
    assert {item["kind"] for item in items} == {"rules", "season", "money", "term", "chips", "player", "game"}
    assert used.isdisjoint((item["kind"], item["subject"]) for item in items) and cli.json("check")["ok"]


@pytest.mark.parametrize(("version", "later_kinds"), [(2, ["chip_rate"]), (schema.current_format(), [])])
@pytest.mark.slow
def test_a_fixture_holds_every_kind_of_its_time_and_can_be_undone_whole(cli, ledger, version, later_kinds):
    fixture = FIXTURES / f"format-{version}.db"
    loaded = archive.load(fixture.with_suffix(".json").read_bytes())
    assert [kind.name for kind in KINDS if not loaded[kind]] == later_kinds and format_of(fixture) == version
    shutil.copyfile(fixture, ledger.path)
    while cli("undo --yes").status == 0:
        assert cli.json("check")["ok"]
    assert cli.json("games") == cli.json("players") == []


def test_looking_leaves_an_old_ledger_untouched(cli, ledger, tmp_path, old, window):
    files, stamp = set(tmp_path.glob("ledger.db*")), ledger.path.stat().st_mtime_ns
    assert cli.json("board --read-only") == ANSWERS["board"]
    assert "老周" in window(read_only=True).send("3", "4", "8", "1").text
    assert cli("add A=1 B=1 C=1 --yes").status == 2  # nor does a refused write, or one that changes nothing
    cli.save("players archive Guest")
    assert (ledger.path.read_bytes(), ledger.path.stat().st_mtime_ns) == (old, stamp)
    assert set(tmp_path.glob("ledger.db*")) == files


def test_the_first_save_migrates_and_keeps_a_copy(cli, ledger, old):
    cli.save(ADD)
    assert format_of(ledger.path) == schema.current_format()
    (copy,) = backups.existing(ledger.path, "before-migration")
    assert format_of(copy) == 1 and cli.json("games --db", copy) == ANSWERS["games"]
    cli.save("recover", copy)
    assert cli.json("games") == ANSWERS["games"] and cli.json("check")["ok"]


def test_a_later_format_can_rebuild_tables_that_have_children(cli, ledger, old, monkeypatch):
    def rebuild(database):
        schema.rebuild(database, GameRow)
        schema.rebuild(database, PlayerRow)

    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, rebuild])
    cli.save(ADD)
    assert format_of(ledger.path) == len(schema.MIGRATIONS) + 1 and cli.json("games")[:-1] == ANSWERS["games"]
    assert cli.json("check")["ok"]


@pytest.mark.parametrize("statement", ["no good", "DELETE FROM game WHERE id = 7"])
def test_a_migration_that_fails_or_leaves_orphans_changes_nothing(cli, ledger, old, monkeypatch, statement):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, lambda db: db.execute_sql(statement)])
    assert cli(f"{ADD} --yes").status == 1 and ledger.path.read_bytes() == old


# Dies at the nth statement that alters the schema, or at the commit. The tiny cache gets half of it on disk.
KILLED = """
import os, re, signal, sys
from model.storage import database, ledger
from tui.cli.main import main
database._PRAGMAS.update(cache_spill=1, cache_size=1)
ledger._WRITING_CACHE_KIB = 1
left = int(sys.argv[1])
def watch(statement):
    global left
    left -= bool(re.match("ALTER|DROP|PRAGMA user_version =", statement))
    if left == 0 or statement.startswith('UPDATE "revision"'):
        os.kill(os.getpid(), signal.SIGKILL)
connect = database.Database._connect
def watched(self):
    connection = connect(self)
    if self.database != ":memory:":
        connection.set_trace_callback(watch)
    return connection
database.Database._connect = watched
main(sys.argv[2:])
"""


@pytest.mark.parametrize("statements", [2, 5, 6, 10, 11, 99])
@pytest.mark.slow
def test_a_kill_during_migration_leaves_the_ledger_whole(cli, ledger, tmp_path, old, statements):
    command = [sys.executable, "-c", KILLED, str(statements), *ADD.split(), "--yes"]
    done = subprocess.run(command, env=environment(tmp_path), capture_output=True, check=False)
    assert done.returncode == -signal.SIGKILL and ledger.path.read_bytes() != old
    assert cli.json("games") == ANSWERS["games"] and format_of(ledger.path) == 1
    cli.save(ADD)
    assert cli.json("games")[:-1] == ANSWERS["games"] and cli.json("check")["ok"]
