"""The ledger file: opening it safely, reading it, and committing to it.

Every session has its own connection, so an open app follows the file through a `recover`.
The rollback journal is used because a read-only user cannot open a WAL database.
"""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path

import peewee as pw

from engine.errors import Failed, fail, finding, refuse
from model import backups, commit, schema
from model.change import Change, Planner
from model.check import UNREADABLE, check
from model.files import create_shared, plain_faults
from model.session import Session
from model.tables import APPLICATION_ID

PATIENT, BRIEF = 60.0, 5.0  # seconds to wait for a lock: a command, and a person at the app
_MAGIC = b"SQLite format 3\0"
_APPLICATION_ID_AT = slice(68, 72)
# Without `cache_spill = OFF`, a long write would lock readers out long before it commits.
_PRAGMAS = {"foreign_keys": 1, "cache_spill": 0, "trusted_schema": 0}


class Ledger:
    def __init__(self, path: Path, read_only: bool = False, wait: float = PATIENT) -> None:
        self.path = Path(os.path.realpath(path))
        self.read_only, self.wait = read_only, wait
        self._recognised = False

    def require_writable(self) -> None:
        if self.read_only:
            raise refuse("ledger.read_only")

    def require_other_file(self, path: Path) -> None:
        if os.path.realpath(path) in (str(self.path), f"{self.path}-journal"):
            raise refuse("file.is_ledger", path=path)

    @property
    def exists(self) -> bool:
        with plain_faults(self.path):
            return self.path.exists()

    @contextmanager
    def reading(self, wait: float | None = None) -> Iterator[Session]:
        """A consistent view. A ledger that does not exist yet reads as an empty one."""
        found = 0
        if self.exists:
            with self._transaction("DEFERRED", self.wait if wait is None else wait) as session:
                if (found := self._format(session)) == schema.current_format():
                    yield session
                    return
        with plain_faults(self.path), pw.SqliteDatabase(":memory:") as memory:
            session = Session(memory)
            if found:
                # Reading never alters the file: an older format is upgraded in a copy.
                memory.commit()
                with self._transaction("DEFERRED", self.wait) as old:
                    found = self._format(old)
                    old.database.connection().backup(memory.connection())
                memory.begin()
                schema.migrate(session, found)
            else:
                schema.create(session)
            yield session

    def plan(self, planner: Planner) -> Change:
        with self.reading() as session:
            return planner(session)

    def commit(self, change: Change) -> Change:
        """Save a previewed change, unless the ledger has moved on since."""
        return self.write(lambda _: change)

    def write(self, planner: Planner) -> Change:
        """Plan and commit under one lock, so that the plan cannot go stale."""
        self.require_writable()
        if not self.exists:
            # Plan first: refused input must leave no file behind.
            first = self.plan(planner)
            if first.empty:
                return first
            planner = _reusing(first, planner)
            with plain_faults(self.path), suppress(FileExistsError):
                self.path.parent.mkdir(parents=True, exist_ok=True)
                orphans = backups.existing(self.path)
                create_shared(self.path)
                if orphans:
                    backups.set_aside(self.path)
        with self.writing() as session:
            change = planner(session)
            commit.verify(session, change)
            if change.empty:
                return change
            if session.revision and (change.action == "import" or change.retaxed):
                backups.take(self.path, "before-import" if change.action == "import" else "before-retax")
            commit.apply(session, change)
        try:
            backups.take_daily(self.path)
        except Failed as error:
            # The change is saved, and must not be reported as lost.
            return replace(
                change, warnings=(*change.warnings, finding("backup.failed", **error.findings[0].facts))
            )
        return change

    @contextmanager
    def writing(self) -> Iterator[Session]:
        with self._transaction("IMMEDIATE", self.wait) as session:
            found = self._format(session)
            if not found:
                schema.create(session)
            elif not session.is_sound():
                # Writing on would spread the damage into the backups.
                raise fail("file.damaged", path=self.path)
            elif found < schema.current_format():
                backups.take(self.path, "before-migration")
                schema.migrate(session, found)
            yield session

    @contextmanager
    def _transaction(self, lock: str, wait: float) -> Iterator[Session]:
        with plain_faults(self.path):
            self._recognise()
            uri = f"{self.path.as_uri()}?mode={'ro' if self.read_only else 'rw'}"
            database = pw.SqliteDatabase(uri, uri=True, timeout=wait, lock_type=lock, pragmas=_PRAGMAS)
            with database, closing(Session(database)) as session:
                try:
                    yield session
                except UNREADABLE:
                    # Garbled values that SQLite cannot see, or else a fault of our own.
                    if check(session).faults:
                        raise fail("file.damaged", path=self.path) from None
                    raise

    def _recognise(self) -> None:
        """Look at the header before SQLite does, since opening someone else's database can alter it.

        Only once: closing any handle on the file drops every lock that this process holds on it.
        """
        if self._recognised:
            return
        if not self.path.is_file() and not self.path.is_dir():
            raise fail("file.foreign", path=self.path)
        with self.path.open("rb") as file:
            header = file.read(100)
        ours = header.startswith(_MAGIC) and int.from_bytes(header[_APPLICATION_ID_AT]) == APPLICATION_ID
        if header and not ours:
            raise fail("file.damaged" if backups.existing(self.path) else "file.foreign", path=self.path)
        self._recognised = True

    def _format(self, session: Session) -> int:
        """The file's format version, or 0 for an empty file."""
        database = session.database
        owner, found = database.pragma("application_id"), int(database.pragma("user_version"))
        if not owner and not database.get_tables():
            if backups.existing(self.path):
                raise fail("file.damaged", path=self.path)  # it once held a ledger
            return 0
        if owner != APPLICATION_ID or found < 1:
            raise fail("file.foreign", path=self.path)
        if found > schema.current_format():
            raise fail("file.newer", path=self.path, found=found, known=schema.current_format())
        return found


def _reusing(first: Change, planner: Planner) -> Planner:
    return lambda session: first if session.revision == first.revision else planner(session)
