"""This module defines RowKind, for the kinds of record that take one database row each.

It also converts a column's values to and from JSON, for the change log and the export.
"""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from operator import attrgetter
from typing import Any

import peewee as pw

from engine.dates import read_full_date
from engine.errors import Finding
from engine.names import read_note
from model.roster import Roster
from model.storage.kinds.kind import Json, Key, Kind, Loaded, LogContext, R
from model.storage.kinds.players import PLAYERS
from model.storage.kinds.untrusted import field, optional, require
from model.storage.session import LARGEST_ID, Session
from model.storage.tables import PlayerRow, Table


def is_player(column: pw.Field) -> bool:
    """Return whether the column is a foreign key to a player."""
    return isinstance(column, pw.ForeignKeyField) and column.rel_model is PlayerRow


def to_json(column: pw.Field, value: Any, roster: Roster) -> object:
    """Convert a column's value for JSON. A player becomes a name, and a date becomes ISO 8601 text."""
    if value is not None and is_player(column):
        return roster[value].name
    return value.isoformat() if isinstance(value, date) else value


def from_json(column: pw.Field, record: object, roster: Roster) -> object:
    """Read and validate one column's value from a record of a JSON export."""
    read = optional if column.null else field
    if isinstance(column, pw.BooleanField):
        return read(record, column.name, bool)
    if not (is_player(column) or isinstance(column, pw.DateField | pw.TextField)):
        return read(record, column.name, int)
    if (text := read(record, column.name, str)) is None:
        return None
    if is_player(column):
        return roster.named(text).id
    return read_full_date(text) if isinstance(column, pw.DateField) else read_note(text)


def _with_real_dates(columns: Iterable[pw.Field], row: Json) -> Json:
    """Return the row unchanged, or raise ValueError if any of its date columns holds an invalid date.

    Peewee returns an invalid date as a string instead of raising an error.
    """
    if any(isinstance(column, pw.DateField) and isinstance(row[column.name], str) for column in columns):
        raise ValueError(row)
    return row


class RowKind(Kind[R]):
    """A RowKind handles a type of record, such as seasons, that is stored as one row of an SQL table.

    The table's columns also decide how a record is written in the change log and the JSON export.
    """

    def __init__(self, name: str, table: type[Table], record: Callable[..., R], section: str = "") -> None:
        """Define a type of record that is stored as one row of `table`.

        For example, `RowKind("loan", LoanRow, Loan)` stores each `Loan` as a `LoanRow`. The two classes must
        have the same field names. The change log uses the `name`, "loan". The JSON export uses the `section`,
        by default "loans".
        """
        self._order = tuple(table._meta.get_primary_keys())
        self.name, self.keys = name, self._order
        self.section = section or f"{name}s"
        self._table, self._record, self._columns = table, record, table._meta.sorted_fields

    def key(self, record: R) -> Key:
        key: Key = getattr(record, self.keys[0].name)
        return key

    def all(self, session: Session, where: Any = None) -> list[R]:
        with session.decoding():
            rows: Iterable[Any] = self._table.select().where(where).order_by(*self._order).dicts()
            return [self._record(**_with_real_dates(self._columns, row)) for row in rows]

    def find(self, session: Session, id: int) -> R | None:
        return next(iter(self.all(session, where=self.keys[0] == min(id, LARGEST_ID))), None)

    def insert(self, session: Session, records: Sequence[R]) -> None:
        columns = [map(column.db_value, map(attrgetter(column.name), records)) for column in self._columns]
        rows = zip(*columns, strict=True)
        session.database.insert_raw(self._table, [column.column_name for column in self._columns], rows)

    def _json(self, record: R, roster: Roster) -> Json:
        return {
            column.name: to_json(column, getattr(record, column.name), roster) for column in self._columns
        }

    def _from_json(self, record: object, roster: Roster) -> R:
        return self._record(**{column.name: from_json(column, record, roster) for column in self._columns})

    def snapshot(self, record: R, log_context: LogContext) -> Json:
        return self._json(record, log_context.roster)

    def faults(self, session: Session) -> Iterable[Finding]:
        self.all(session)  # The result is unused. Reading the rows raises a failure if they are damaged.
        return ()

    def dump(self, session: Session, document: Json) -> None:
        # An empty section is left out, so that adding a kind does not change an older ledger's export.
        if records := self.all(session):
            document[self.section] = [self._json(record, session.roster) for record in records]

    def load(self, document: Json, loaded: Loaded) -> Sequence[R]:
        section, roster = self.section, Roster(loaded[PLAYERS])
        records = [self._from_json(record, roster) for record in optional(document, section, list) or ()]
        require(len(set(map(self.key, records))) == len(records), section)
        return records
