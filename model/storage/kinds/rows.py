"""A kind whose record is one row. All that it has to say follows from its table."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from operator import attrgetter
from typing import Any

import peewee as pw

from engine.dates import read_full_date
from engine.errors import Finding
from engine.names import read_note
from model.roster import Roster
from model.storage.kinds.kind import Json, Key, Kind, Loaded, Naming, R
from model.storage.kinds.players import PLAYERS
from model.storage.kinds.untrusted import field, optional, require
from model.storage.session import LARGEST_ID, Session
from model.storage.tables import PlayerRow, Table


def is_player(column: pw.Field) -> bool:
    return isinstance(column, pw.ForeignKeyField) and column.rel_model is PlayerRow


def to_json(column: pw.Field, value: Any, roster: Roster) -> object:
    if value is not None and is_player(column):
        return roster[value].name
    return value.isoformat() if isinstance(value, date) else value


def from_json(column: pw.Field, record: object, roster: Roster) -> object:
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
    """Peewee hands over a date that it cannot read as text."""
    if any(isinstance(column, pw.DateField) and isinstance(row[column.name], str) for column in columns):
        raise ValueError(row)
    return row


class RowKind(Kind[R]):
    def __init__(self, name: str, table: type[Table], record: Callable[..., R], section: str = "") -> None:
        """`record` has the table's fields, under the same names. `section` is its list in the export."""
        self.name, self.keys = name, tuple(table._meta.get_primary_keys())
        self.section = section or f"{name}s"
        self._table, self._record, self._columns = table, record, table._meta.sorted_fields

    def key(self, record: R) -> Key:
        key: Key = getattr(record, self.keys[0].name)
        return key

    def all(self, session: Session, where: Any = None) -> list[R]:
        with session.decoding():
            rows: Iterable[Any] = self._table.select().where(where).order_by(*self.keys).dicts()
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

    def snapshot(self, record: R, naming: Naming) -> Json | None:
        return self._json(record, naming.roster)

    def faults(self, session: Session) -> Iterable[Finding]:
        self.all(session)  # only to see that it can be read
        return ()

    def dump(self, session: Session, document: Json) -> None:
        # Left out while there are none, so that a new kind changes no older ledger's export.
        if records := self.all(session):
            document[self.section] = [self._json(record, session.roster) for record in records]

    def load(self, document: Json, loaded: Loaded) -> Sequence[R]:
        section, roster = self.section, Roster(loaded[PLAYERS])
        records = [
            self._record(**{column.name: from_json(column, record, roster) for column in self._columns})
            for record in optional(document, section, list) or ()
        ]
        require(len(set(map(self.key, records))) == len(records), section)
        return records
