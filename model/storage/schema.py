"""Creating the tables, and bringing an older format up to date."""

from collections.abc import Callable

import peewee as pw

from engine.rules import Rules
from model.storage import numbers, tables
from model.storage.database import Database
from model.storage.session import Session
from model.storage.tables import APPLICATION_ID, RevisionRow, Table, all_tables


def rebuild(database: Database, table: type[Table]) -> None:
    """Give a stored table its model's present columns, constraints and indexes, and keep its rows.

    Its children are safe only because foreign keys are off: with them on, this would delete them.
    """
    assert not database.pragma("foreign_keys"), "they must be turned off before the transaction"
    name, manager = table._meta.table_name, pw.SchemaManager(table, database)
    kept = ", ".join(f'"{c.name}"' for c in database.get_columns(name) if c.name in table._meta.columns)
    database.pragma("legacy_alter_table", 1)  # or the children would follow it to its new name
    database.execute_sql(f'ALTER TABLE "{name}" RENAME TO replaced')
    database.pragma("legacy_alter_table", 0)
    manager.create_table(safe=False)
    database.execute_sql(f'INSERT INTO "{name}" ({kept}) SELECT {kept} FROM replaced')
    database.execute_sql("DROP TABLE replaced")
    manager.create_indexes(safe=False)


def _to_format_2(database: Database) -> None:
    """Dates get their own column type, the log learns what an entry undoes, and sources get an index."""
    for table in (tables.PlayerRow, tables.RulesRow, tables.GameRow, tables.SourceRow, tables.LogRow):
        rebuild(database, table)


def _to_format_3(database: Database) -> None:
    """The log learns what an entry redoes, and every number that it mentions is marked as used."""
    rebuild(database, tables.LogRow)
    pw.SchemaManager(tables.LastNumberRow, database).create_all(safe=False)
    item = tables.LogItemRow
    highest = item.select(item.kind, pw.fn.MAX(item.subject)).group_by(item.kind)
    numbers.mark_used(database.execute(highest).fetchall())


# Step n turns format n + 1 into n + 2. Tables that are new are then created, and need no step.
MIGRATIONS: list[Callable[[Database], None]] = [_to_format_2, _to_format_3]


def current_format() -> int:
    return len(MIGRATIONS) + 1


def _complete(database: Database) -> None:
    stored = database.get_tables()
    for table in all_tables():
        if table._meta.table_name not in stored:
            pw.SchemaManager(table, database).create_all(safe=False)
    database.pragma("user_version", current_format())


def create(session: Session) -> None:
    from model.storage.kinds import RULES  # the first frame needs none of what writes

    _complete(session.database)
    RevisionRow.create(id=1, number=0)
    RULES.insert(session, [Rules()])
    session.database.pragma("application_id", APPLICATION_ID)


def migrate(database: Database, found: int) -> None:
    """In a transaction begun with foreign keys off. The caller looks for orphans before it commits."""
    for step in MIGRATIONS[found - 1 :]:
        step(database)
    _complete(database)
