import os
import resource
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date
from functools import partial
from pathlib import Path

import pytest

from engine.replay import GameMoney
from model.errors import DraftSaved, FileExists, Locked, Stale
from model.planners.games import NewGame, plan_add
from model.storage import backups
from model.storage.files import atomic_write, backups_folder
from model.storage.ledger import Ledger
from model.storage.session import START
from tests.killing import kill_writers
from tests.terminal import PROGRAM, environment

GAME = NewGame([("A", 300), ("B", -100), ("C", -200)], date(2026, 3, 6))
ADD = "add A=300 B=-100 C=-200"


def sql(path, *statements):
    with closing(sqlite3.connect(path)) as connection, connection:
        for statement in statements:
            connection.execute(statement)


def leave_unfinished_write(path):
    script = f"""
import os, sqlite3
db = sqlite3.connect({str(path)!r})
db.execute("PRAGMA cache_size = 1")
db.execute("UPDATE game SET note = 'half written'")
db.execute("CREATE TABLE filler AS SELECT zeroblob(500000)")
os._exit(9)"""
    subprocess.run([sys.executable, "-c", script], check=False)
    assert Path(f"{path}-journal").exists()


def test_a_stale_preview_is_refused(ledger):
    first, second = (ledger.plan(partial(plan_add, request=GAME)) for _ in range(2))
    ledger.commit(first)
    with pytest.raises(Stale):
        ledger.commit(second)


def test_a_draft_is_saved_once(ledger):
    planner = partial(plan_add, request=GAME._replace(draft="abc"))
    ledger.write(planner)
    with pytest.raises(DraftSaved):
        ledger.write(planner)


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE result SET gross = 12.7",
        "UPDATE game SET water = -1",
        "UPDATE game SET day = '2026-02-30'",
        "UPDATE result SET player = 1",
        "UPDATE name SET key = 'water'",
    ],
)
def test_the_file_defends_itself(cli, ledger, statement):
    cli.save(ADD)
    with pytest.raises(sqlite3.IntegrityError):
        sql(ledger.path, statement)


def test_check_finds_a_game_altered_from_outside(cli, ledger):
    cli.save(ADD)
    assert "sound" in cli.ok("check")
    sql(ledger.path, "UPDATE result SET gross = 301 WHERE gross = 300")
    outcome = cli("check")
    assert outcome.status == 1 and "Game #1: Off by +1" in outcome.err


def overwrite_middle(path):
    data = path.read_bytes()
    path.write_bytes(data[:8192] + b"\xff" * (len(data) - 8192))


SPOILERS = {
    "newer pokerledger": lambda path: sql(path, "PRAGMA user_version = 99"),
    "not a pokerledger": lambda path: (
        shutil.rmtree(backups_folder(path)),
        sql(path, "PRAGMA application_id = 7"),
    ),
    "damaged and": overwrite_middle,
    "is damaged": lambda path: path.write_bytes(path.read_bytes()[:5000]),
    "ledger is damaged": lambda path: path.write_bytes(b""),
}


@pytest.mark.parametrize("words", SPOILERS)
def test_a_file_that_cannot_be_used_is_left_untouched(cli, ledger, words):
    cli.save(ADD)
    SPOILERS[words](ledger.path)
    before = ledger.path.read_bytes()
    for command in ("board", f"{ADD} --yes", "backup", "export out.json"):
        status, _, message = cli(command)
        assert status == 1 and words in message and message.count("\n") == 1
    assert ledger.path.read_bytes() == before


@pytest.mark.parametrize(
    ("old", "new"), [(b"\x01\x2c\x1c", b"\x05\x2c\x1c"), (b'"normal_tax"', b'"normal_tax ')]
)
def test_damage_that_sqlite_reads_past_stops_a_save(cli, ledger, old, new):
    cli.save(ADD)
    data = ledger.path.read_bytes()
    at = (
        data.rindex(old) if old[0] == 1 else data.index(old)
    )  # the index's copy of 300 and its tax; the rules
    ledger.path.write_bytes(data[:at] + new + data[at + len(new) :])
    assert all("damaged" in cli(command).err for command in (f"{ADD} --yes", "check"))
    cli.save("recover", backups.existing(ledger.path)[0])
    assert cli.nets()["A"] == 272


def test_a_removed_ledger_is_called_missing_but_can_be_started_again(cli, ledger, tmp_path):
    assert str(ledger.path) in cli(f"{ADD} --yes").err
    assert str(ledger.path) not in cli(f"{ADD} --yes").err
    ledger.path.unlink()
    assert cli("check").status == 1
    for command in ("board", f"{ADD} --dry-run"):
        status, shown, said = cli(command)
        assert status == 0 and "missing" in shown + said and "recover" in shown + said
    (tmp_path / "last.csv").write_text("the best copy left")
    for command in ("export last.csv --overwrite", "backup", "undo --yes"):
        status, _, said = cli(command)
        assert status == 1 and said.count("missing") == 1 and str(backups_folder(ledger.path)) in said
    assert not ledger.path.exists() and (tmp_path / "last.csv").read_text() == "the best copy left"
    assert str(ledger.path) in cli("add A=1 B=-1 C=0 --yes").err
    assert cli.nets()["A"] == 1 and len(list(tmp_path.glob("ledger.db.backups.set-aside-*/*.db"))) == 1


def test_a_preview_does_not_start_a_new_ledger_where_its_own_has_gone(cli, ledger):
    cli.save(ADD)
    preview = ledger.plan(partial(plan_add, request=GAME))
    ledger.path.unlink()
    with pytest.raises(Stale):
        ledger.commit(preview)
    assert not ledger.path.exists()


@pytest.mark.parametrize("swap", [os.replace, shutil.copyfile, shutil.copy2])
def test_a_preview_is_not_saved_to_another_copy_with_as_many_saves(cli, ledger, tmp_path, swap):
    cli.save("players add Dee B C")
    cli.save("players add Eve B C --db other.db")
    request = NewGame([("Dee", 500), ("B", -200), ("C", -300)], date(2026, 3, 6))
    preview = ledger.plan(partial(plan_add, request=request))
    swap(tmp_path / "other.db", ledger.path)
    with pytest.raises(Stale):
        ledger.commit(preview)
    assert cli.json("games") == []


def test_a_commit_syncs_the_removal_of_its_journal(cli, ledger):
    cli.save(ADD)
    with ledger.writing() as session:
        assert session.database.pragma("synchronous") == 3  # EXTRA


def test_a_programs_own_fault_is_not_taken_for_damage(cli, ledger):
    cli.save(ADD)
    statements = []
    with pytest.raises(TypeError), ledger.reading() as session:
        session.database.connection().set_trace_callback(statements.append)
        len(5)
    assert statements == ["ROLLBACK"]


@pytest.mark.parametrize("command", ["export out.csv", "export out.xlsx", "export out.json", "backup out.db"])
def test_an_overwritten_file_stays_private(cli, tmp_path, command):
    cli.save(ADD)
    file = tmp_path / command.split()[1]
    file.touch(0o600)
    cli.ok(f"{command} --overwrite")
    assert file.stat().st_size and file.stat().st_mode & 0o777 == 0o600


def test_a_save_whose_output_is_lost_still_succeeds(cli, tmp_path):
    cli.save(ADD)
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [*PROGRAM, *ADD.split(), "--yes"],
        env=environment(tmp_path),
        stdout=writer,
        stderr=subprocess.PIPE,
        check=False,
    )
    os.close(writer)
    assert (done.returncode, done.stderr, len(cli.json("games"))) == (0, b"Saved.\n", 2)


def test_recover_leaves_a_newer_ledger_alone(cli, ledger):
    cli.save(ADD)
    sql(ledger.path, "PRAGMA user_version = 99")
    assert "newer" in cli("recover --yes", backups.existing(ledger.path)[0]).err


def test_damage_met_while_exporting_names_the_ledger(cli, ledger):
    cli.save(ADD)
    overwrite_middle(ledger.path)
    assert cli("export out.csv").err.endswith(f"{ledger.path}\n")


def test_a_locked_ledger(cli, ledger):
    cli.save(ADD)
    with closing(sqlite3.connect(ledger.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert cli.json("board")["games"] == 1
        with pytest.raises(Locked):
            Ledger(ledger.path, wait=0.01).write(partial(plan_add, request=GAME))


def test_a_full_disk(cli, ledger, tmp_path):
    cli.save(ADD)
    before = ledger.path.read_bytes()

    def no_room():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    command = [*PROGRAM, *ADD.split(), "--yes"]
    env = environment(tmp_path, PYTHONDONTWRITEBYTECODE="1")
    done = subprocess.run(command, env=env, preexec_fn=no_room, capture_output=True, text=True, check=False)
    assert done.returncode == 1 and "disk is full" in done.stderr
    assert ledger.path.read_bytes() == before


def test_an_unfinished_write_is_undone_by_a_writer_and_not_by_a_guest(cli, ledger):
    cli.save(ADD)
    leave_unfinished_write(ledger.path)
    before = ledger.path.read_bytes()
    assert "left unfinished" in cli("board --read-only").err and ledger.path.read_bytes() == before
    assert cli.json("show 1")["note"] == "" and cli.json("board --read-only")["games"] == 1


@pytest.mark.parametrize(
    "command",
    [
        f"{ADD} --yes",
        "delete 1 --yes",
        "edit 1 --note x --yes",
        "retax --yes",
        "rules confirm --yes",
        "players add X --yes",
        "import x.csv --dry-run",
        "export x.csv",
        "backup",
        "recover x --yes",
    ],
)
def test_read_only_refuses_every_write(cli, tmp_path, command):
    cli.save(ADD)
    before = {path: path.read_bytes() for path in tmp_path.rglob("*.*") if path.is_file()}
    assert "read-only" in cli.refused(f"--read-only {command}")
    assert {path: path.read_bytes() for path in tmp_path.rglob("*.*") if path.is_file()} == before


def test_a_setgid_folder_gets_a_group_writable_ledger(cli, ledger, tmp_path):
    os.chown(tmp_path, -1, os.getgid())
    tmp_path.chmod(0o2775)
    umask = os.umask(0o077)
    try:
        cli.save(ADD)
    finally:
        os.umask(umask)
    paths = ledger.path, *backups.existing(ledger.path), backups_folder(ledger.path)
    assert [path.stat().st_mode & 0o7777 for path in paths] == [0o664, 0o664, 0o2775]


def test_backups_are_daily_and_before_bulk_changes_and_rotate(cli, ledger, monkeypatch):
    monkeypatch.setitem(backups.KEEP, "before", 2)
    cli.save(ADD)
    cli.ok("backup")
    for rate in ("0.3", "0.4", "0.5"):
        cli.save(f"rules set rate={rate}")
        cli.save("retax")
    kept = backups.existing(ledger.path)
    assert [path.stem.split("-", 3)[3] for path in kept] == [
        "daily",
        "manual",
        "before-retax",
        "before-retax",
    ]
    assert cli.json("board --db", kept[-1])["pool"] == 80


def test_a_failed_daily_backup_does_not_undo_the_save(cli, ledger):
    backups_folder(ledger.path).touch()
    assert "backup could not be written" in cli(f"{ADD} --yes").err and len(cli.json("games")) == 1


@pytest.mark.parametrize("spoil", [overwrite_middle, leave_unfinished_write, lambda path: None])
def test_recover(cli, ledger, tmp_path, spoil):
    cli.save(ADD)
    cli.ok("backup copy.db")
    cli.save("add A=1 B=-1 C=0")
    preview = ledger.plan(partial(plan_add, request=GAME))
    spoil(ledger.path)
    old = {path.read_bytes() for path in tmp_path.glob("ledger.db*") if path.is_file()}
    cli.save("recover copy.db")
    assert {path.read_bytes() for path in tmp_path.glob("ledger.db.set-aside-*")} == old
    assert cli.json("check") == {"ok": True, "games": 1, "players": 3}
    assert cli.json("log")[-1]["revision"] > preview.base.state.revision
    with pytest.raises(Stale):
        ledger.commit(preview)


def test_a_replay_reads_each_game_in_seat_order(ledger, season):
    with ledger.reading() as session:
        games = list(session.games())
        assert any(list(game.grosses) != sorted(game.grosses) for game in games)
        assert session.money_since(START) == [GameMoney.of(game) for game in games]
        histories = {id: inputs[0] for id, inputs in session.tax_inputs_since(START).items()}
        assert histories == {game.id: [result.why.history for result in game.results] for game in games}


def test_recover_is_not_overruled_by_a_leftover_wal_file(cli, ledger, tmp_path):
    cli.save(ADD)
    cli.ok("backup copy.db")
    script = f"""
import os, sqlite3
db = sqlite3.connect({str(ledger.path)!r}, isolation_level=None)
db.execute("PRAGMA journal_mode = WAL")
db.execute("UPDATE game SET note = 'only in the WAL'")
os._exit(9)"""
    subprocess.run([sys.executable, "-c", script], check=False)
    cli.save("recover copy.db")
    assert not (tmp_path / "ledger.db-wal").exists()
    assert cli.json("show 1")["note"] == "" and cli.json("check")["ok"]
    (aside,) = tmp_path.glob("ledger.db.set-aside-*[0-9]")
    assert cli.json("show 1 --db", aside)["note"] == "only in the WAL"


def test_recover_refuses_a_bad_backup(cli, tmp_path):
    cli.save(ADD)
    (tmp_path / "junk.db").write_text("junk")
    assert cli("recover junk.db --yes").status == 1 and len(cli.json("games")) == 1


def test_the_log_says_who_changed_what(cli, monkeypatch):
    cli.save(ADD)
    monkeypatch.setenv("POKERLEDGER_USER", "小雨")
    cli.save("edit 1 A=400 B=-200")
    assert "小雨  Edit game\n  #1 · A +300 (tax 28) → +400 (tax 50) · B -100 → -200" in cli.ok("log")


@pytest.mark.slow
def test_eight_processes_at_once(cli, tmp_path):
    script = """
import sys
from tui.cli.main import main
for n in range(int(sys.argv[1]), int(sys.argv[1]) + 5):
    assert main(["add", f"A={2 * n}", f"B=-{n}", f"C=-{n}", "--date", "2026-03-06", "--yes"]) == 0"""
    commands = [[sys.executable, "-c", script, str(start)] for start in range(200, 240, 5)]
    writers = [subprocess.Popen(c, env=environment(tmp_path), stdout=subprocess.DEVNULL) for c in commands]
    assert [writer.wait() for writer in writers] == [0] * 8
    assert sorted(-game["B"] for game in cli.grosses()) == list(range(200, 240))
    totals = dict.fromkeys("ABC", 0)
    for result in (result for game in cli.json("games") for result in game["results"]):
        assert result["history"] == totals[result["player"]]
        totals[result["player"]] += result["net"]
    assert cli.json("rules check") == []


@pytest.mark.slow
def test_kill_9_while_writing(tmp_path):
    acknowledged, saved, _ = kill_writers(tmp_path, rounds=6)
    assert 6 <= acknowledged <= saved


def test_a_file_that_appears_during_an_export_is_not_overwritten(tmp_path):
    target = tmp_path / "games.csv"
    with pytest.raises(FileExists), atomic_write(target) as scratch:
        scratch.write_text("ours")
        target.write_text("someone else's")
    assert target.read_text() == "someone else's" and not scratch.exists()
