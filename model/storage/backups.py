"""This module backs up a ledger into a folder beside it, and deletes the oldest backups."""

import re
import sqlite3
import stat
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from model.storage.files import atomic_write, backups_folder, is_folder, translate_file_errors

KEEP = {"daily": 30, "before": 20}
_WAIT = 60


def stamp() -> str:
    """Return the current time in a form that makes file names sort by age."""
    return f"{datetime.now():%Y%m%d-%H%M%S-%f}"


def existing(ledger: Path, kind: str = "") -> list[Path]:
    """Return the ledger's backup files, oldest first.

    `kind` narrows the list to "daily", "manual" or "before" backups. A "before" backup is one taken just
    before a step such as a migration.

    Raise `Failed` if the backups folder cannot be read, because an empty list would wrongly say that there
    are no backups.
    """
    folder = backups_folder(ledger)
    with translate_file_errors(folder):
        paths = folder.iterdir() if is_folder(folder) else ()
        return sorted(path for path in paths if path.match(f"[0-9]*-{kind}*.db"))


def time_and_kind(backup: Path) -> tuple[str, str]:
    """Return a backup's time and kind, read from its file name.

    An example is `("2026-03-01 21:30", "daily")`. The kind is `daily`, `manual` or `before` (taken before a
    large change). A file that was named by hand, such as `old.db`, gives `("old", "manual")`.
    """
    match = re.match(r"(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)\d\d-\d+-(daily|before|manual)", backup.name)
    return (match.expand(r"\1-\2-\3 \4:\5"), match[6]) if match else (backup.stem, "manual")


def _taken_so_far(ledger: Path, kind: str) -> list[Path]:
    """List the ledger's backups of one `kind`, such as `daily`, leaving out any dated in the future.

    A wrong clock can give an old backup a future date. It would then always look like the newest, and a
    backup that really is new could be deleted to make room for it.
    """
    now = stamp()
    return [backup for backup in existing(ledger, kind) if backup.name[: len(now)] <= now]


def copy_into(ledger: Path, target: Path) -> None:
    """Copy the ledger to the file `target`, using SQLite's backup API.

    The ledger is locked against writes meanwhile, so the copy never contains a half-finished save.
    """
    with (
        closing(sqlite3.connect(f"{ledger.absolute().as_uri()}?mode=ro", uri=True, timeout=_WAIT)) as source,
        closing(sqlite3.connect(target)) as copy,
    ):
        # Take the lock first, because a backup that meets a busy file would retry for ever.
        source.execute("BEGIN")
        source.execute("SELECT count(*) FROM sqlite_master").fetchall()
        copy.execute("PRAGMA journal_mode = OFF")
        source.backup(copy)
        # Without this, the copy of a file in WAL mode would be in WAL mode too.
        copy.execute("PRAGMA journal_mode = DELETE")


def copy_to(ledger: Path, target: Path, overwrite: bool = False) -> Path:
    """Copy the ledger to `target`. The new file does not appear there until it is complete."""
    with atomic_write(target, overwrite) as scratch:
        scratch.chmod(stat.S_IMODE(ledger.stat().st_mode) | stat.S_IWUSR)
        copy_into(ledger, scratch)
    return target


def take(ledger: Path, reason: str) -> Path:
    """Back up the ledger, and return the new backup's path.

    `reason` goes in the file's name. It is `daily`, `manual` or a label such as `before-import`.

    The oldest automatic backups are deleted once there are more than the limit in `KEEP`. Manual backups are
    never deleted.
    """
    folder = backups_folder(ledger)
    with translate_file_errors(folder), suppress(FileExistsError):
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
    """Rename a backups folder that was left behind by an earlier ledger at the same path.

    Call this when creating a ledger. Otherwise the new ledger would treat those backups as its own, and would
    delete them as they grew old.
    """
    folder = backups_folder(ledger)
    folder.rename(f"{folder}.set-aside-{stamp()}")


def take_daily(ledger: Path) -> None:
    """Take today's daily backup, unless it already exists."""
    today = f"{datetime.now():%Y%m%d}"
    if not any(backup.name.startswith(today) for backup in _taken_so_far(ledger, "daily")):
        take(ledger, "daily")
