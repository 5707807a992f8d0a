"""This module creates a new ledger's tables, and migrates a ledger from an older format."""

from collections.abc import Callable

import peewee as pw

from engine.rules import Rules
from model.pinyin import pinyin_of
from model.storage import numbers, tables
from model.storage.database import Database
from model.storage.session import Session
from model.storage.tables import APPLICATION_ID, RevisionRow, Table, all_tables


def rebuild(database: Database, table: type[Table]) -> None:
    """Recreate a table in the database so that it matches its Peewee class, and keep its rows.

    The rows are copied into a new table, and the old table is dropped. Turn foreign keys off first, or the
    drop would also delete related rows in other tables.
    """
    assert not database.pragma("foreign_keys"), "they must be turned off before the transaction"
    name, manager = table._meta.table_name, pw.SchemaManager(table, database)
    kept = ", ".join(f'"{c.name}"' for c in database.get_columns(name) if c.name in table._meta.columns)
    # Without this, other tables' foreign keys would follow the table to its new name.
    database.pragma("legacy_alter_table", 1)
    database.execute_sql(f'ALTER TABLE "{name}" RENAME TO replaced')
    database.pragma("legacy_alter_table", 0)
    manager.create_table(safe=False)
    database.execute_sql(f'INSERT INTO "{name}" ({kept}) SELECT {kept} FROM replaced')
    database.execute_sql("DROP TABLE replaced")
    manager.create_indexes(safe=False)


def _to_format_2(database: Database) -> None:
    """Migrate a ledger from version 1 of the file format to version 2.

    Version 2 gives dates their own column type, records which save each undo reversed, and adds an index on
    imported games.
    """
    for table in (tables.PlayerRow, tables.RulesRow, tables.GameRow, tables.SourceRow, tables.LogRow):
        rebuild(database, table)


def _to_format_3(database: Database) -> None:
    """Migrate a ledger from version 2 of the file format to version 3.

    The log gets a `redoes` column, which links a redo to the undo that it reverses. A new table remembers the
    highest id given to each kind of record, so that the id of an undone game, for example, is never reused.
    """
    rebuild(database, tables.LogRow)
    pw.SchemaManager(tables.LastNumberRow, database).create_all(safe=False)
    item = tables.LogItemRow
    highest = item.select(item.kind, pw.fn.MAX(item.subject)).group_by(item.kind)
    numbers.mark_used(database.execute(highest).fetchall())


def _to_format_4(database: Database) -> None:
    """Migrate a ledger from version 3 of the file format to version 4.

    Version 4 adds chip rates, which convert chips to money. Each payment and expense gains a `last_game`
    column, which holds the id of the last game saved before it. Each Chinese name is stored with all its
    common pinyin (Latin) spellings.
    """
    pw.SchemaManager(tables.ChipRateRow, database).create_all(safe=False)
    for table in (tables.NightRow, tables.TableEntryRow, tables.MoneyEntryRow):
        if table._meta.table_name in database.get_tables():  # A ledger from format 1 has none of these yet.
            rebuild(database, table)
    _fill_in_last_games(database)
    name = tables.NameRow
    for key, text in database.execute(name.select(name.key, name.text)).fetchall():
        database.execute(name.update(pinyin=pinyin_of(text)).where(name.key == key))


def _fill_in_last_games(database: Database) -> None:
    """Fill in the `last_game` column of each payment and expense while migrating an older ledger.

    `last_game` is the highest game id that existed when the payment or expense was recorded. It is worked out
    from the change log.
    """
    item, entry = tables.LogItemRow, tables.MoneyEntryRow
    added = item.select(item.kind, item.subject).where(
        item.kind.in_(("game", "money")), item.before.is_null()
    )
    last_game = 0
    for kind, id in database.execute(added.order_by(item.revision, item.number)).fetchall():
        if kind == "game":
            last_game = max(last_game, id)
        else:
            database.execute(entry.update(last_game=last_game).where(entry.id == id))


# The step at index n turns format n + 1 into n + 2. New tables are created afterwards, and need no step.
MIGRATIONS: list[Callable[[Database], None]] = [_to_format_2, _to_format_3, _to_format_4]


def current_format() -> int:
    return len(MIGRATIONS) + 1


def _create_missing_tables(database: Database) -> None:
    """Create the tables that the file lacks, and mark the file as having the current format."""
    stored = database.get_tables()
    for table in all_tables():
        if table._meta.table_name not in stored:
            pw.SchemaManager(table, database).create_all(safe=False)
    database.pragma("user_version", current_format())


def create(session: Session) -> None:
    # This import is delayed because the app's first frame does not need the code that writes.
    from model.storage.kinds import RULES

    _create_missing_tables(session.database)
    RevisionRow.create(id=1, number=0)
    RULES.insert(session, [Rules()])
    session.database.pragma("application_id", APPLICATION_ID)


def migrate(database: Database, found: int) -> None:
    """Migrate the database from format `found` to the current format.

    The caller must begin the transaction with foreign keys off, and check for orphaned rows before
    committing.
    """
    for step in MIGRATIONS[found - 1 :]:
        step(database)
    _create_missing_tables(database)
