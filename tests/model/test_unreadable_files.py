"""A file that cannot be looked at is a fault. It is never taken for one that is not there."""

import errno
import os
import re
from pathlib import Path

import pytest

from model.storage import backups
from model.storage.files import backups_folder
from tests.terminal import ROOT

ADD = "add A=300 B=-100 C=-200"


@pytest.fixture
def forbid(monkeypatch):
    """Deny access to a path. The tests may run as root, whom no file mode stops."""

    def forbid_path(forbidden):
        def guarded(real):
            def call(path, *arguments, **options):
                if not isinstance(path, int) and Path(path).absolute() == forbidden:
                    raise PermissionError(errno.EACCES, "Permission denied", str(path))
                return real(path, *arguments, **options)

            return call

        for name in ("stat", "listdir", "scandir"):
            monkeypatch.setattr(os, name, guarded(getattr(os, name)))

    return forbid_path


@pytest.mark.parametrize("line", ["board", "check", "export good.json --yes", f"{ADD} --yes", "redo --yes"])
def test_an_unreadable_ledger_is_not_an_empty_one(cli, ledger, tmp_path, forbid, line):
    cli.save(ADD)
    cli.ok("export good.json")
    good = (tmp_path / "good.json").read_bytes()
    forbid(ledger.path)
    status, out, err = cli(line)
    assert (status, out) == (1, "") and "permission" in err.lower()
    assert (tmp_path / "good.json").read_bytes() == good


def test_unreadable_backups_do_not_hide_that_the_ledger_is_missing(cli, ledger, forbid):
    cli.save(ADD)
    ledger.path.unlink()
    forbid(backups_folder(ledger.path))
    assert cli("board").status == 1


def test_an_unreadable_members_file_is_not_an_empty_one(cli, ledger, forbid):
    cli.ok("members invite Ann")
    forbid(ledger.path.with_name("ledger.db.members"))
    assert cli("members").status == 1


def test_an_unreadable_file_in_a_folder_stops_the_import(cli, tmp_path, forbid):
    (tmp_path / "nights").mkdir()
    for day in ("06", "13"):
        (tmp_path / "nights" / f"{day}.csv").write_text(f"date,A,B,C\n2026-03-{day},3,-1,-2\n")
    forbid(tmp_path / "nights" / "13.csv")
    assert cli("import nights --yes").status == 1 and cli.json("games") == []


def test_no_source_asks_pathlib_whether_a_file_is_there():
    """Peewee's queries have an `exists` too, and follow a bracket or are named `later`."""
    source = [path for package in ("model", "tui") for path in (ROOT / package).rglob("*.py")]
    asking = re.compile(r"(?<!\))(?<!later)\.exists\(\)|\.is_(file|dir)\(\)|os\.path\.(exists|isfile|isdir)")
    assert [path.name for path in source if asking.search(path.read_text(encoding="utf-8"))] == []


def test_a_mistyped_ledger_does_not_replace_an_export(cli, tmp_path):
    cli.save(ADD)
    cli.ok("export good.json")
    good = (tmp_path / "good.json").read_bytes()
    assert "no ledger" in cli.refused("export good.json --yes --db legder.db")
    assert (tmp_path / "good.json").read_bytes() == good


@pytest.mark.parametrize(
    "line", ["backup OTHER.DB", "backup OTHER.DB-Journal", "export OTHER.DB --format csv"]
)
def test_the_ledger_is_known_under_another_name(cli, ledger, tmp_path, line):
    """A hard link stands in for a disk that ignores case."""
    cli.save(ADD)
    os.link(ledger.path, tmp_path / "OTHER.DB")
    assert "the ledger itself" in cli.refused(f"{line} --yes")


def test_backups_dated_in_the_future_displace_none(cli, ledger, monkeypatch):
    monkeypatch.setitem(backups.KEEP, "daily", 2)
    folder = backups_folder(ledger.path)
    cli.save(ADD)
    (today,) = backups.existing(ledger.path)
    today.rename(folder / "20200101-000000-000000-daily.db")
    for year in (2001, 2990, 2991):
        (folder / f"{year}0101-000000-000000-daily.db").touch()
    cli.save("players add Di")
    years = [backup.name[:4] for backup in backups.existing(ledger.path)]
    assert years == ["2020", today.name[:4], "2990", "2991"]
