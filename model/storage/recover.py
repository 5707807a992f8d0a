"""This module restores a backup in place of the ledger, and keeps the file that it replaces."""

import fcntl
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from engine.errors import Failed, Finding, finding, refuse
from engine.names import UNPRINTABLE
from model.errors import Locked, NewerFormat
from model.storage import backups, log, numbers
from model.storage.check import check
from model.storage.files import (
    SIDECARS,
    exists,
    make_folders,
    scratch_beside,
    sync,
    take_access_from,
    translate_file_errors,
)
from model.storage.ledger import BRIEF, Ledger
from model.storage.session import NOT_DELETED, Session
from model.storage.tables import GameRow

# These are the length and offset of the bytes that SQLite locks, as its file format defines them.
_SQLITE_LOCK_BYTES = 512, 0x40000000


class Contents(NamedTuple):
    """A Contents summarises a ledger or a backup, so that the user can compare them before restoring."""

    revision: int
    games: int
    last: log.Entry | None
    last_numbers: dict[str, int]


class Recovery(NamedTuple):
    backup: Path
    restored: Contents
    current: Contents | None
    trouble: Finding | None  # If `current` is None, this says why.


def _contents(session: Session) -> Contents:
    return Contents(
        session.revision,
        GameRow.select().where(NOT_DELETED).count(),
        next(iter(log.entries(session, 1, items=0)), None),
        numbers.last_numbers(),
    )


def plan_recovery(ledger: Ledger, backup: Path) -> Recovery:
    """Check that the backup is sound, and summarise both the backup and the current ledger."""
    source = Ledger(backup, read_only=True)
    if not source.exists or not source.path.stat().st_size:
        raise refuse("file.missing", path=backup)
    ledger.require_other_file(backup)
    with source.reading() as session:
        if faults := check(session).faults:
            raise Failed(finding("recover.unsound", path=backup), *faults)
        restored = _contents(session)
    current = None
    trouble = None if ledger.exists else finding("file.missing", path=ledger.path)
    try:
        with Ledger(ledger.path, read_only=True, wait=BRIEF).reading() as session:
            current = None if trouble else _contents(session)
    except NewerFormat:
        raise
    except Failed as error:
        trouble = error.findings[0]
    return Recovery(source.path, restored, current, trouble)


def recover(ledger: Ledger, recovery: Recovery) -> Path | None:
    """Replace the ledger with the backup, and return where the old file, if any, was set aside."""
    ledger.require_writable()
    path = ledger.path
    with translate_file_errors(path):
        make_folders(path.parent)
        with scratch_beside(path) as scratch:
            backups.copy_into(recovery.backup, scratch)
            _prepare_restored_copy(scratch, recovery)
            aside = path.with_name(f"{path.name}.set-aside-{backups.stamp()}")
            with _locked(path, ledger.wait) as present:
                if present:
                    take_access_from(path, scratch)
                    try:
                        # A hard link keeps the ledger's path in place throughout, so nobody starts a new
                        # ledger there.
                        os.link(path, aside)
                    except OSError:
                        path.rename(aside)
                # A leftover journal or WAL file would be played into the backup, and corrupt it.
                for ending in SIDECARS:
                    with suppress(FileNotFoundError):
                        Path(f"{path}{ending}").rename(f"{aside}{ending}")
                scratch.replace(path)
                sync(path.parent)
    return aside if present else None


def _prepare_restored_copy(copy: Path, recovery: Recovery) -> None:
    """Add a "restored from a backup" entry to the log of `copy`, which will become the new ledger.

    Also move the copy's revision number past the old ledger's, so that no number is used twice. Do the same
    for record ids, if the old ledger can still be read.
    """
    # A damaged ledger cannot report its last revision. The current time in microseconds is higher than any
    # revision that it can have used.
    known = max(recovery.restored.revision, recovery.current.revision if recovery.current else 0)
    revision = max(known + 1, time.time_ns() // 1000)
    before = {"games": recovery.current.games} if recovery.current else None
    after = {"games": recovery.restored.games, "backup": UNPRINTABLE.sub("?", recovery.backup.name)}
    with Ledger(copy).writing() as session:
        log.record(session, revision, log.Action.RECOVER, [log.Item("ledger", 0, before, after)])
        if recovery.current:
            numbers.mark_used(recovery.current.last_numbers.items())


@contextmanager
def _locked(path: Path, wait: float) -> Iterator[bool]:
    """Lock a ledger file that may be damaged, and yield whether the file exists.

    SQLite cannot lock a file that it cannot open. So this takes the same exclusive lock directly from the
    operating system, waiting up to `wait` seconds for it.
    """
    if not exists(path):
        yield False
        return
    with path.open("r+b") as file:
        deadline = time.monotonic() + wait
        while True:
            try:
                fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB, *_SQLITE_LOCK_BYTES)
                break
            except (BlockingIOError, PermissionError):
                if time.monotonic() > deadline:
                    raise Locked(finding("file.locked", path=path)) from None
                time.sleep(0.05)
        yield True
