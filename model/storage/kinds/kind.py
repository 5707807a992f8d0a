"""This module defines Kind, the base class for every kind of record in a ledger."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

import peewee as pw

from engine.errors import Finding
from engine.rules import RuleBook
from model.roster import Roster
from model.storage.numbers import next_number
from model.storage.session import Session, among

R = TypeVar("R")
Key = int | str
Json = dict[str, Any]
Loaded = Mapping["Kind[Any]", Sequence[Any]]


class Rewrite(NamedTuple, Generic[R]):
    """A Rewrite holds one record before and after a change.

    `before` is None if the change adds the record, and `after` is None if the change removes it.
    """

    before: R | None
    after: R | None


class LogContext(NamedTuple):
    """A LogContext holds what the log needs in order to describe a change.

    `roster` has the players after the change, so that new players can be named. `book` has the house rules
    before the change, so that the old rules can be shown.
    """

    roster: Roster
    book: RuleBook


class Kind(Generic[R]):
    """A Kind says in one place how one type of record is stored, logged, exported and checked."""

    name: str  # The log identifies the kind by this name.
    # A record may span several tables. For each table, this has the column that holds the record's id.
    keys: tuple[pw.Field, ...]
    is_logged = True  # If this is false, changes to these records do not appear in the log.

    def key(self, record: R) -> Key:
        raise NotImplementedError

    def next_number(self) -> int:
        """Return the id to give the next new record of this kind. Call it inside a ledger session."""
        return next_number(self.name, self.keys[0])

    def insert(self, session: Session, records: Sequence[R]) -> None:
        raise NotImplementedError

    def erase(self, keys: Collection[Key]) -> None:
        for field in reversed(self.keys):
            field.model.delete().where(among(field, keys)).execute()

    def snapshot(self, record: R, log_context: LogContext) -> Json:
        """Return the record as JSON for the log.

        Players' names are written out, so that the entry still makes sense after a rename.
        """
        raise NotImplementedError

    def logged(self, rewrite: Rewrite[R], log_context: LogContext) -> Rewrite[Json]:
        """Convert a record's (before, after) pair to the pair of JSON values that the change log stores."""
        before, after = rewrite
        return Rewrite(
            None if before is None else self.snapshot(before, log_context),
            None if after is None else self.snapshot(after, log_context),
        )

    def verify(self, record: R, roster: Roster) -> None:
        """Raise Refused if the record is invalid. This runs before saving, and by default checks nothing."""

    def faults(self, session: Session) -> Iterable[Finding]:
        """Return the problems that `check` should report in the stored records of this kind."""
        return ()

    def dump(self, session: Session, document: Json) -> None:
        """Add every stored record of this kind to `document`, the JSON export that is being built."""
        raise NotImplementedError

    def load(self, document: Json, loaded: Loaded) -> Sequence[R]:
        """Read and check one kind of record, such as games, from a JSON export.

        The file cannot be trusted. Kinds are read in the order of `KINDS`, and `loaded` holds the records of
        the earlier kinds, such as the players.
        """
        raise NotImplementedError
