"""Consistent copies of a ledger, and the rotating ones kept in a folder beside it."""

import sqlite3
import stat
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from model.storage.files import backups_folder, is_folder, plain_faults, written_whole

KEEP = {"daily": 30, "before": 20}
_WAIT = 60


def stamp() -> str:
    """For a file's name, so that names sort by age."""
    return f"{datetime.now():%Y%m%d-%H%M%S-%f}"


def existing(ledger: Path, kind: str = "") -> list[Path]:
    """List the backups, oldest first. A folder that cannot be read is a fault, and not an empty folder."""
    folder = backups_folder(ledger)
    with plain_faults(folder):
        paths = folder.iterdir() if is_folder(folder) else ()
        return sorted(path for path in paths if path.match(f"[0-9]*-{kind}*.db"))


def _taken_so_far(ledger: Path, kind: str) -> list[Path]:
    """Leave out the backups that a wrong clock dated in the future. They must not displace real ones."""
    now = stamp()
    return [backup for backup in existing(ledger, kind) if backup.name[: len(now)] <= now]


def copy_into(ledger: Path, target: Path) -> None:
    """SQLite's own copy, taken under a read lock, so it never holds half a write."""
    with (
        closing(sqlite3.connect(f"{ledger.absolute().as_uri()}?mode=ro", uri=True, timeout=_WAIT)) as source,
        closing(sqlite3.connect(target)) as copy,
    ):
        # Take the lock first: a backup that meets a busy file would retry for ever.
        source.execute("BEGIN")
        source.execute("SELECT count(*) FROM sqlite_master").fetchall()
        copy.execute("PRAGMA journal_mode = OFF")
        source.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")  # a copy of a file in WAL mode would be in it too


def copy_to(ledger: Path, target: Path, overwrite: bool = False) -> Path:
    with written_whole(target, overwrite) as scratch:
        scratch.chmod(stat.S_IMODE(ledger.stat().st_mode) | stat.S_IWUSR)
        copy_into(ledger, scratch)
    return target


def take(ledger: Path, reason: str) -> Path:
    """`reason` is `daily`, `before-…` or `manual`. Manual backups are never rotated away."""
    folder = backups_folder(ledger)
    with plain_faults(folder), suppress(FileExistsError):
        folder.mkdir()
        folder.chmod(stat.S_IMODE(ledger.parent.stat().st_mode))
    target = copy_to(ledger, folder / f"{stamp()}-{reason}.db")
    kind = reason.partition("-")[0]
    if kind in KEEP:
        for old in _taken_so_far(ledger, kind)[: -KEEP[kind]]:
            with suppress(OSError):
                old.unlink()
    return target


def set_aside(ledger: Path) -> None:
    """A new ledger under an old name must not rotate the old one's backups away."""
    folder = backups_folder(ledger)
    folder.rename(f"{folder}.set-aside-{stamp()}")


def take_daily(ledger: Path) -> None:
    today = f"{datetime.now():%Y%m%d}"
    if not any(backup.name.startswith(today) for backup in _taken_so_far(ledger, "daily")):
        take(ledger, "daily")
