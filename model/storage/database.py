"""One connection to a ledger, with the tables bound to it while it is open."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice
from sqlite3 import SQLITE_LIMIT_VARIABLE_NUMBER, Cursor
from typing import Any
from weakref import WeakSet

import peewee as pw

from model.storage.tables import Table, all_tables

_ROWS = 800  # in one statement; a longer one costs more to compile than it saves
_PRAGMAS = {
    "foreign_keys": 1,
    "trusted_schema": 0,
    "temp_store": "MEMORY",
    "cache_spill": 0,  # or a long write would lock readers out long before it commits
    # A commit is the removal of its journal, and only EXTRA syncs the folder after that.
    "synchronous": "EXTRA",
    "fullfsync": 1,  # macOS's plain fsync leaves the data in the drive's cache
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
        """Insert rows of SQLite's own values, many to a statement, because an import writes 100,000."""
        fields = [table._meta.columns[column] for column in columns]
        for_one_row, _ = table.insert_many([[pw.SQL("?")] * len(fields)], fields).sql()
        another_row = f", ({', '.join('?' * len(fields))})"
        most_rows = min(_ROWS, self.connection().getlimit(SQLITE_LIMIT_VARIABLE_NUMBER) // len(fields))
        all_values = chain.from_iterable(rows)
        while values := list(islice(all_values, most_rows * len(fields))):
            self.execute_sql(for_one_row + another_row * (len(values) // len(fields) - 1), values)

    def is_sound(self) -> bool:
        """Whether every page reads and the indexes, which give the totals, agree with the tables."""
        self.pragma("ignore_check_constraints", 1)  # slow, and left to `check`
        verdict = self.pragma("integrity_check(1)")
        self.pragma("ignore_check_constraints", 0)
        return bool(verdict == "ok")

    def orphans(self) -> list[str]:
        """`child → parent`, for each row whose foreign key leads nowhere."""
        return [f"{child} → {parent}" for child, _, parent, _ in self.execute_sql("PRAGMA foreign_key_check")]
