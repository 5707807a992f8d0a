"""The ledger file: opening it safely, reading it, and committing to it.

Every session has its own connection, so an open app follows the file through a `recover`.
The rollback journal is used because a read-only user cannot open a WAL database.
"""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from engine.errors import Failed, Finding, fail, finding, refuse
from model.errors import Damaged, NewerFormat, Stale
from model.storage import backups, schema
from model.storage.database import Database
from model.storage.files import (
    SIDECARS,
    create_shared,
    exists,
    is_file,
    is_folder,
    make_folders,
    plain_faults,
    same_file,
)
from model.storage.session import Session, State
from model.storage.tables import APPLICATION_ID, RevisionRow

if TYPE_CHECKING:  # the first frame needs none of what writes
    from model.storage.change import Change, Planner
    from model.storage.targets import Target

PATIENT, BRIEF = 60.0, 5.0  # seconds to wait for a lock: a command, and a person at the app
_MAGIC = b"SQLite format 3\0"
_APPLICATION_ID_AT = slice(68, 72)
_WRITING_CACHE_KIB = 64_000  # holds a large import, so that no page is written twice


class Saved(NamedTuple):
    change: Change
    remarks: tuple[Finding, ...] = ()  # to be said along with "saved"


class _KeptInMemory(sqlite3.Connection):
    """A database that any thread may copy from. It closes once the last of them has let go of it."""

    def __del__(self) -> None:
        self.close()


class Ledger:
    def __init__(self, path: Path, read_only: bool = False, wait: float = PATIENT) -> None:
        self.path = Path(os.path.realpath(path))
        self.read_only, self.wait = read_only, wait
        self._recognised = self._once_stored = False
        self._upgraded: dict[State, sqlite3.Connection] = {}

    def require_writable(self) -> None:
        if self.read_only:
            raise refuse("ledger.read_only")

    def require_other_file(self, path: Path) -> None:
        """Refuse a path that names the ledger, or one of the files that SQLite keeps beside it."""
        real = os.path.realpath(path)
        stems = [real, *(real[: -len(ending)] for ending in SIDECARS if real.lower().endswith(ending))]
        with plain_faults(path):
            if any(same_file(Path(stem), self.path) for stem in stems):
                raise refuse("file.is_ledger", path=path)

    @property
    def exists(self) -> bool:
        with plain_faults(self.path):
            return exists(self.path)

    @property
    def missing(self) -> bool:
        """It is not there, and yet it was: it has backups, or this program has read it."""
        return not self.exists and (self._once_stored or bool(backups.existing(self.path)))

    def state(self, wait: float) -> State:
        """A quick look at whether anything has changed."""
        if not self.exists:
            return State(missing=self.missing)
        with self._opened(wait) as (database, opened), database.atomic():
            return self._look(database, opened)[1]

    @contextmanager
    def reading(self, wait: float | None = None) -> Iterator[Session]:
        """A consistent view. A ledger that does not exist reads as an empty one."""
        state, upgraded = State(missing=self.missing), None
        if self.exists:
            with self._opened(self.wait if wait is None else wait) as (database, opened), database.atomic():
                found, state = self._look(database, opened)
                if found == schema.current_format():
                    yield Session(database, self.path, state)
                    return
                upgraded = self._upgraded_copy(database, found, state) if found else None
        with plain_faults(self.path), Database(":memory:").opened() as memory:
            session = Session(memory, self.path, state)
            if upgraded:
                upgraded.backup(memory.connection())
            else:
                schema.create(session)
            yield session

    def _upgraded_copy(self, database: Database, found: int, state: State) -> sqlite3.Connection:
        """Reading never alters the file, so an older format is upgraded in memory, once for each state."""
        if not (copy := self._upgraded.get(state)):
            with Database(":memory:").opened() as memory:
                database.connection().backup(memory.connection())
                memory.pragma("foreign_keys", 0)
                with memory.atomic():
                    schema.migrate(memory, found)
                copy = sqlite3.connect(":memory:", check_same_thread=False, factory=_KeptInMemory)
                memory.connection().backup(copy)
            self._upgraded = {state: copy}
        return copy

    def plan(self, planner: Planner) -> Change:
        with self.reading() as session:
            return planner(session)

    def commit(self, change: Change, planner: Planner | None = None) -> Saved:
        """Save a previewed change, unless the ledger is no longer the one that it was planned on.

        With the planner that made it, it outlasts entries at the live table.
        """
        from model.storage.freshness import carried_over

        return self.write(lambda session: carried_over(session, change, planner) if planner else change)

    def record(self, planner: Planner, target: Target) -> Saved:
        """Save a change that has no preview, unless its target is no longer as the person saw it."""

        def plan(session: Session) -> Change:
            session.require_not_missing()
            target.verify(session)
            return planner(session)

        return self.write(plan)

    def write(self, planner: Planner) -> Saved:
        """Plan and commit under one lock, so that the plan cannot go stale."""
        from model.storage import commit

        self.require_writable()
        first = None
        if not self.exists:
            # Plan first: refused input, or a stale preview, must leave no file behind.
            with self.reading() as session:
                commit.verify(session, first := planner(session))
            if first.empty:
                return Saved(first)
            self._create()
        with self.writing() as session:
            if first and not session.revision:
                change = first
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
        except Failed as error:  # the change is saved, and must not be reported as lost
            remarks.append(finding("backup.failed", **error.findings[0].facts))
        return Saved(change, tuple(remarks))

    def _create(self) -> None:
        with plain_faults(self.path), suppress(FileExistsError):
            make_folders(self.path.parent)
            orphans = backups.existing(self.path)
            create_shared(self.path)
            if orphans:
                backups.set_aside(self.path)

    @contextmanager
    def writing(self) -> Iterator[Session]:
        """An older format is migrated in the same transaction, and only if something is logged in it."""
        with self._opened(self.wait) as (database, opened):
            # Foreign keys must be off for a migration, and cannot be turned off inside a transaction.
            older = 0 < database.pragma("user_version") < schema.current_format()
            database.pragma("foreign_keys", int(not older))
            database.pragma("cache_size", -_WRITING_CACHE_KIB)
            with database.atomic("IMMEDIATE") as transaction:
                found, state = self._look(database, opened)
                session, migrating = Session(database, self.path, state), 0 < found < schema.current_format()
                if migrating and not older:
                    raise Stale  # another file took its place just now
                if not found:
                    schema.create(session)
                elif not database.is_sound():
                    raise self._damaged()  # writing on would spread the damage into the backups
                elif migrating:
                    schema.migrate(database, found)
                yield session
                if RevisionRow.get().number == state.revision:
                    transaction.rollback()
                elif older and database.orphans():
                    raise self._damaged()
                elif migrating:
                    backups.take(self.path, "before-migration")  # nothing has reached the file yet

    @contextmanager
    def _opened(self, wait: float) -> Iterator[tuple[Database, int]]:
        """The connection, and which file it is to."""
        with plain_faults(self.path):
            self._recognise()
            uri = f"{self.path.as_uri()}?mode={'ro' if self.read_only else 'rw'}"
            inode = self.path.stat().st_ino
            with Database(uri, wait).opened() as database:
                yield database, inode

    def _damaged(self) -> Damaged:
        return Damaged(finding("file.damaged", path=self.path))

    def _recognise(self) -> None:
        """Look at the header before SQLite does, since opening someone else's database can alter it.

        Only once: closing any handle on the file drops every lock that this process holds on it.
        """
        if self._recognised:
            return
        if not is_file(self.path) and not is_folder(self.path):
            raise fail("file.foreign", path=self.path)
        with self.path.open("rb") as file:
            header = file.read(100)
        ours = header.startswith(_MAGIC) and int.from_bytes(header[_APPLICATION_ID_AT]) == APPLICATION_ID
        if header and not ours:
            raise self._damaged() if backups.existing(self.path) else fail("file.foreign", path=self.path)
        self._recognised = True

    def _look(self, database: Database, opened: int) -> tuple[int, State]:
        """The file's format, 0 if it is empty, and its state. The lock that this takes holds both still."""
        owner, found = database.pragma("application_id"), int(database.pragma("user_version"))
        if not owner and not database.get_tables():
            if backups.existing(self.path):
                raise self._damaged()  # it once held a ledger
            return 0, State()
        if owner != APPLICATION_ID or found < 1:
            raise fail("file.foreign", path=self.path)
        if found > schema.current_format():
            raise NewerFormat(
                finding("file.newer", path=self.path, found=found, known=schema.current_format())
            )
        revision, now = database.execute(RevisionRow.select(RevisionRow.number)).fetchone(), self.path.stat()
        if not revision or not isinstance(revision[0], int):
            raise self._damaged()
        self._once_stored = True
        # Whatever writes to the file, or puts another in its place, changes one of these.
        return found, State(revision[0], (opened, now.st_ino, now.st_size, now.st_mtime_ns, now.st_ctime_ns))
