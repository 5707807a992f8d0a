"""What a kind of record says about itself, once: how it is stored, logged, exported and checked."""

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
    """One record's change. None is a record that does not exist."""

    before: R | None
    after: R | None


class Naming(NamedTuple):
    """What a log entry is written with: the roster after the change, and the rules before it."""

    roster: Roster
    book: RuleBook


class Kind(Generic[R]):
    name: str  # in the log
    keys: tuple[pw.Field, ...]  # for each of its tables, the field that holds a record's key

    def key(self, record: R) -> Key:
        raise NotImplementedError

    def next_number(self) -> int:
        """Return the number for a new record, in the ledger whose session is open."""
        return next_number(self.name, self.keys[0])

    def insert(self, session: Session, records: Sequence[R]) -> None:
        raise NotImplementedError

    def erase(self, keys: Collection[Key]) -> None:
        for field in reversed(self.keys):
            field.model.delete().where(among(field, keys)).execute()

    def snapshot(self, record: R, naming: Naming) -> Json | None:
        """For the log, with names written out so that it outlives renames. None keeps it out of the log."""
        raise NotImplementedError

    def logged(self, rewrite: Rewrite[R], naming: Naming) -> Rewrite[Json]:
        before, after = rewrite
        return Rewrite(
            None if before is None else self.snapshot(before, naming),
            None if after is None else self.snapshot(after, naming),
        )

    def verify(self, record: R, roster: Roster) -> None:
        """Refuse a record that must never be stored."""

    def faults(self, session: Session) -> Iterable[Finding]:
        """For `check`."""
        return ()

    def dump(self, session: Session, document: Json) -> None:
        """Add every record to the JSON export."""
        raise NotImplementedError

    def load(self, document: Json, loaded: Loaded) -> Sequence[R]:
        """The records in a JSON export, none of which is trusted. `loaded` has the earlier kinds'."""
        raise NotImplementedError
