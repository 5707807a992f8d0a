"""This module wraps a SQLite connection to a ledger, for the Peewee models to use."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from sqlite3 import SQLITE_LIMIT_VARIABLE_NUMBER, Cursor
from typing import Any
from weakref import WeakSet

import peewee as pw

from model.storage.tables import Table, all_tables

_ROWS_PER_INSERT = 200  # A longer statement costs more to compile than it saves.
_PRAGMAS = {
    "foreign_keys": 1,
    "trusted_schema": 0,
    "temp_store": "MEMORY",
    "cache_spill": 0,  # Spilling would lock readers out long before a large write commits.
    # SQLite commits by deleting the journal file, and only EXTRA syncs that deletion to disk.
    "synchronous": "EXTRA",
    "fullfsync": 1,  # On macOS, a plain fsync leaves the data in the drive's cache.
}


class Database(pw.SqliteDatabase):
    def __init__(self, uri: str, wait: float = 0) -> None:
        super().__init__(uri, uri=True, timeout=wait, pragmas=_PRAGMAS)
        self._cursors: WeakSet[Cursor] = WeakSet()

    def cursor(self, *arguments: Any, **options: Any) -> Any:
        cursor = pw.SqliteDatabase.cursor(self, *arguments, **options)
        self._cursors.add(cursor)
        return cursor

    @contextmanager
    def opened(self) -> Iterator["Database"]:
        """Connect, and make the Peewee models use this database in this thread until the block ends."""
        with self.connection_context(), self.bind_ctx(all_tables(), bind_refs=False, bind_backrefs=False):
            try:
                yield self
            finally:
                # A half-read query would keep its lock on the file even after the connection closed.
                for cursor in list(self._cursors):
                    cursor.close()

    def insert_raw(
        self, table: type[Table], columns: Sequence[str], rows: Iterable[Sequence[object]]
    ) -> None:
        """Insert many rows quickly, skipping Peewee's conversion of their values.

        The values must therefore be types that SQLite accepts, in the order of `columns`. Speed matters
        because an import can write 100,000 rows.
        """
        fields = [table._meta.columns[column] for column in columns]
        for_one_row, _ = table.insert_many([[pw.SQL("?")] * len(fields)], fields).sql()
        another_row = f", ({', '.join('?' * len(fields))})"
        most_rows = min(
            _ROWS_PER_INSERT, self.connection().getlimit(SQLITE_LIMIT_VARIABLE_NUMBER) // len(fields)
        )
        remaining = iter(rows)
        while batch := list(islice(remaining, most_rows)):
            values: list[object] = []
            for row in batch:
                values += row
            self.execute_sql(for_one_row + another_row * (len(batch) - 1), values)

    def is_sound(self) -> bool:
        """Return whether the file passes SQLite's integrity check of its pages and indexes."""
        self.pragma("ignore_check_constraints", 1)  # Checking constraints is slow, so it is left to `check`.
        verdict = self.pragma("integrity_check(1)")
        self.pragma("ignore_check_constraints", 0)
        return bool(verdict == "ok")

    def orphans(self) -> list[str]:
        """Return a string such as `result → player` for each row whose foreign key points to a missing row.

        The string names the row's own table, and then the table that it points to.
        """
        return [f"{child} → {parent}" for child, _, parent, _ in self.execute_sql("PRAGMA foreign_key_check")]
