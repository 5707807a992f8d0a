"""This module opens the ledger file safely, reads it and commits changes to it.

Every session has its own connection, so a running app sees the new file after a backup is restored. The file
uses SQLite's rollback journal, because a read-only user cannot open a database in WAL mode.
"""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from engine.errors import Failed, Finding, fail, finding, refuse
from model.errors import Damaged, Locked, NewerFormat, Stale
from model.storage import backups, schema
from model.storage.database import Database
from model.storage.files import (
    SIDECARS,
    create_shared,
    exists,
    is_file,
    is_folder,
    make_folders,
    same_file,
    translate_file_errors,
)
from model.storage.session import Session, State
from model.storage.tables import APPLICATION_ID, RevisionRow

if TYPE_CHECKING:  # The code that writes is imported later, because the app's first frame does not need it.
    from model.storage.change import Change, Planner
    from model.storage.targets import Target

# These are the numbers of seconds to wait for a lock. Commands use PATIENT, and the interactive app uses
# BRIEF.
PATIENT, BRIEF = 60.0, 5.0
_MAGIC = b"SQLite format 3\0"
_APPLICATION_ID_AT = slice(68, 72)
# SQLite's page cache is big enough for a large import, so that no page is written twice.
_WRITING_CACHE_KIB = 64_000


class Saved(NamedTuple):
    change: Change
    remarks: tuple[Finding, ...] = ()  # These are shown along with the "saved" message.


class _KeptInMemory(sqlite3.Connection):
    """A _KeptInMemory is a SQLite connection that holds a copy of the ledger in memory.

    The connection closes itself when it is garbage-collected.
    """

    def __init__(self) -> None:
        super().__init__(":memory:", check_same_thread=False)  # Any thread may collect it.

    def __del__(self) -> None:
        self.close()


class Ledger:
    def __init__(self, path: Path, read_only: bool = False, wait: float = PATIENT) -> None:
        self.path = Path(os.path.realpath(path))
        self.read_only, self.wait = read_only, wait
        self._header_checked = self._once_stored = False
        self._upgraded: dict[State, sqlite3.Connection] = {}

    def require_writable(self) -> None:
        if self.read_only:
            raise refuse("ledger.read_only")

    def require_other_file(self, path: Path) -> None:
        """Refuse a path that names the ledger or one of the files that SQLite keeps beside it."""
        real = os.path.realpath(path)
        stems = [real, *(real[: -len(ending)] for ending in SIDECARS if real.lower().endswith(ending))]
        with translate_file_errors(path):
            if any(same_file(Path(stem), self.path) for stem in stems):
                raise refuse("file.is_ledger", path=path)

    def require_worth_copying(self) -> None:
        """Raise a failure if the ledger is missing, empty or damaged, because a backup would be of no use."""
        with self.reading() as session:
            session.require_not_missing()
            if not session.revision:
                raise fail("ledger.none", path=self.path)
            if not session.database.is_sound():
                raise self._damaged()

    @property
    def exists(self) -> bool:
        with translate_file_errors(self.path):
            return exists(self.path)

    @property
    def missing(self) -> bool:
        """Return whether the file once existed and is now gone.

        It is known to have existed if it has backups, or if this Ledger object has read it before.
        """
        return not self.exists and (self._once_stored or bool(backups.existing(self.path)))

    def state(self, wait: float) -> State:
        """Return the file's revision, inode, size and times, as a cheap way to tell whether it changed.

        `wait` is how many seconds to wait for a lock.
        """
        if not self.exists:
            return State(missing=self.missing)
        with self._opened(wait) as (database, opened_inode), database.atomic():
            return self._format_and_state(database, opened_inode)[1]

    @contextmanager
    def reading(self, wait: float | None = None, is_quick: bool = False) -> Iterator[Session]:
        """Yield a session for reading the ledger. The data stays the same throughout the `with` block.

        A missing ledger reads as empty. `wait` is how many seconds to wait for a lock.

        Read-only users, such as guests, read a copy in memory, so that they do not hold up other people's
        saves. For a short query, pass `is_quick=True` to skip the copy.
        """
        state, copy = State(missing=self.missing), None
        if self.exists:
            with (
                self._opened(self.wait if wait is None else wait) as (database, opened_inode),
                database.atomic(),
            ):
                file_format, state = self._format_and_state(database, opened_inode)
                if file_format != schema.current_format():
                    copy = self._upgraded_copy(database, file_format, state) if file_format else None
                elif self.read_only and not is_quick:
                    copy = _KeptInMemory()
                    database.connection().backup(copy)
                else:
                    yield Session(database, self.path, state)
                    return
        with translate_file_errors(self.path), Database(":memory:").opened() as memory:
            session = Session(memory, self.path, state)
            if copy:
                copy.backup(memory.connection())
                del copy
            else:
                schema.create(session)
            yield session

    def _upgraded_copy(self, database: Database, file_format: int, state: State) -> sqlite3.Connection:
        """Return an in-memory copy of an older ledger, migrated to the current format.

        Reading must never alter the file. The copy is reused until the file's state changes.
        """
        if not (copy := self._upgraded.get(state)):
            with Database(":memory:").opened() as memory:
                database.connection().backup(memory.connection())
                memory.pragma("foreign_keys", 0)
                with memory.atomic():
                    schema.migrate(memory, file_format)
                copy = _KeptInMemory()
                memory.connection().backup(copy)
            self._upgraded = {state: copy}
        return copy

    def roll_back_unfinished_save(self) -> None:
        """Roll back a save whose process was killed. Until that is done, no read-only user can open the file.

        Reading the file with write access is enough, because SQLite then rolls back by itself.
        """
        if not self.read_only and exists(self.path.with_name(f"{self.path.name}-journal")):
            with suppress(Locked):  # The journal belongs to a save that is still going on.
                self.state(wait=0)

    def plan(self, planner: Planner) -> Change:
        with self.reading() as session:
            return planner(session)

    def commit(self, change: Change, planner: Planner | None = None) -> Saved:
        """Save a previewed change, or raise Stale if the ledger has changed since it was planned.

        Someone else may record a buy-in or cash-out while the user reads the preview. Pass `planner` to allow
        for that: the change is then planned again, and saved if its preview is the same.
        """
        from model.storage.freshness import replan_if_needed

        return self.write(lambda session: replan_if_needed(session, change, planner) if planner else change)

    def record(self, planner: Planner, target: Target) -> Saved:
        """Plan and save a change without a preview, such as a buy-in.

        `target` is what the user acted on, as it was on screen. The save is refused if that has changed.
        """

        def plan(session: Session) -> Change:
            session.require_not_missing()
            target.verify(session)
            return planner(session)

        return self.write(plan)

    def write(self, planner: Planner) -> Saved:
        """Run the planner and save its change under one lock, so that no other save can come between.

        The first save creates the file, and an empty change saves nothing. A backup is taken before a large
        change such as an import, and after the first save of each day.
        """
        from model.storage import commit

        self.require_writable()
        first_plan = None
        if not self.exists:
            # Plan before creating the file, because refused input or a stale preview must leave no file
            # behind.
            with self.reading() as session:
                commit.verify(session, first_plan := planner(session))
            if first_plan.empty:
                return Saved(first_plan)
            self._create()
        with self.writing() as session:
            if first_plan and not session.revision:
                change = first_plan
            else:
                commit.verify(session, change := planner(session))
            if change.empty:
                return Saved(change)
            if session.revision and (reason := commit.backup_reason(change)):
                backups.take(self.path, reason)
            commit.apply(session, change)
        remarks = [] if session.revision else [finding("ledger.created", path=self.path)]
        try:
            backups.take_daily(self.path)
        except Failed as error:  # The change is already saved, and must not be reported as lost.
            remarks.append(finding("backup.failed", **error.findings[0].facts))
        return Saved(change, tuple(remarks))

    def _create(self) -> None:
        with translate_file_errors(self.path), suppress(FileExistsError):
            make_folders(self.path.parent)
            old_backups = backups.existing(self.path)
            create_shared(self.path)
            if old_backups:
                backups.set_aside(self.path)

    @contextmanager
    def writing(self) -> Iterator[Session]:
        """Open a write transaction on the ledger, and yield its session.

        The transaction is rolled back unless the caller adds a log entry, because every save must be logged.

        A file in an older format is backed up and migrated as part of the save. Raise `Damaged` if the file
        is corrupt.
        """
        with self._opened(self.wait) as (database, opened_inode):
            # Foreign keys must be off for a migration, and cannot be turned off inside a transaction.
            older = 0 < database.pragma("user_version") < schema.current_format()
            database.pragma("foreign_keys", int(not older))
            database.pragma("cache_size", -_WRITING_CACHE_KIB)
            with database.atomic("IMMEDIATE") as transaction:
                file_format, state = self._format_and_state(database, opened_inode)
                session = Session(database, self.path, state)
                migrating = 0 < file_format < schema.current_format()
                if migrating and not older:
                    raise Stale  # Another file replaced the ledger just now.
                if not file_format:
                    schema.create(session)
                elif not database.is_sound():
                    raise self._damaged()  # Writing more would spread the damage into the backups.
                elif migrating:
                    schema.migrate(database, file_format)
                yield session
                if RevisionRow.get().number == state.revision:
                    transaction.rollback()
                elif older and database.orphans():
                    raise self._damaged()
                elif migrating:
                    # Nothing has been written to the file yet, so the backup has the old format.
                    backups.take(self.path, "before-migration")

    @contextmanager
    def _opened(self, wait: float) -> Iterator[tuple[Database, int]]:
        """Open the ledger file, and yield the database connection and the file's inode number.

        The inode lets the caller notice if the file is replaced while it is open.
        """
        with translate_file_errors(self.path):
            self._check_header()
            uri = f"{self.path.as_uri()}?mode={'ro' if self.read_only else 'rw'}"
            inode = self.path.stat().st_ino
            with Database(uri, wait).opened() as database:
                yield database, inode

    def _damaged(self) -> Damaged:
        return Damaged(finding("file.damaged", path=self.path))

    def _check_header(self) -> None:
        """Check that the file is empty or starts like a ledger, and raise an error if not.

        This runs before SQLite opens the file, because SQLite might alter another program's database just by
        opening it.

        The check is not repeated once it has passed. It has to open and close the file, and closing would
        release every lock that this process holds on the file.
        """
        if self._header_checked:
            return
        if not is_file(self.path) and not is_folder(self.path):
            raise fail("file.foreign", path=self.path)
        with self.path.open("rb") as file:
            header = file.read(100)
        ours = header.startswith(_MAGIC) and int.from_bytes(header[_APPLICATION_ID_AT]) == APPLICATION_ID
        if header and not ours:
            raise self._damaged() if backups.existing(self.path) else fail("file.foreign", path=self.path)
        self._header_checked = True

    def _format_and_state(self, database: Database, opened_inode: int) -> tuple[int, State]:
        """Return the ledger's format version, and a State that is used to notice changes to the file.

        The State differs after any save, or if the file is replaced. An empty file has version 0.

        Call this inside a transaction, so that no other save can make the answer out of date.
        """
        owner, file_format = database.pragma("application_id"), int(database.pragma("user_version"))
        if not owner and not database.get_tables():
            if backups.existing(self.path):
                raise self._damaged()  # The file is empty, but its backups show that it once held a ledger.
            return 0, State()
        if owner != APPLICATION_ID or file_format < 1:
            raise fail("file.foreign", path=self.path)
        if file_format > schema.current_format():
            raise NewerFormat(
                finding("file.newer", path=self.path, found=file_format, known=schema.current_format())
            )
        revision, now = database.execute(RevisionRow.select(RevisionRow.number)).fetchone(), self.path.stat()
        if not revision or not isinstance(revision[0], int):
            raise self._damaged()
        self._once_stored = True
        # Any write to the file, or any replacement of it, changes at least one of these values.
        return file_format, State(
            revision[0], (opened_inode, now.st_ino, now.st_size, now.st_mtime_ns, now.st_ctime_ns)
        )
