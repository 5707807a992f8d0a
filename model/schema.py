"""Creating the tables, and bringing an older format up to date."""

from collections.abc import Callable

import peewee as pw

from engine.rules import Rules
from model.commit import store_rules
from model.session import Session
from model.tables import APPLICATION_ID, TABLES, RevisionRow

# Step n turns format n + 1 into n + 2. A step that rebuilds a table must use `playhouse.migrations`:
# a raw SqliteMigrator rebuild with foreign keys on deletes every child row.
MIGRATIONS: list[Callable[[Session], None]] = []


def current_format() -> int:
    return len(MIGRATIONS) + 1


def create(session: Session) -> None:
    for table in TABLES:
        pw.SchemaManager(table, session.database).create_all(safe=False)
    session.insert(RevisionRow, [(1, 0)])
    store_rules(session, [Rules()])
    session.database.pragma("application_id", APPLICATION_ID)
    session.database.pragma("user_version", current_format())


def migrate(session: Session, found: int) -> None:
    for step in MIGRATIONS[found - 1 :]:
        step(session)
    session.database.pragma("user_version", current_format())
