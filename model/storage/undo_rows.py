"""This module copies the database rows that a change is about to alter, and restores them to undo it.

An undo is itself a change, so a redo works in the same way.
"""

import json
from collections.abc import Collection
from typing import Any

from model.storage.kinds import KINDS
from model.storage.kinds.kind import Key, Kind
from model.storage.log import compact_json
from model.storage.session import Session, among
from model.storage.tables import UndoRows


def keep(session: Session, revision: int, kind: Kind[Any], keys: Collection[Key]) -> None:
    """Save a copy of the records that a change is about to alter, so that the change can be undone.

    `revision` is the change's number in the log, and `keys` holds the ids of the records, all of one `kind`.
    """
    tables = {}
    for field in kind.keys:
        rows = list(session.database.execute(field.model.select().where(among(field, keys))))
        columns = [each.column_name for each in field.model._meta.sorted_fields]
        tables[field.model._meta.table_name] = {"columns": columns, "rows": rows}
    UndoRows.create(
        revision=revision, kind=kind.name, keys=compact_json(list(keys)), rows=compact_json(tables)
    )


def touched_by(revision: int) -> list[tuple[Kind[Any], list[Key]]]:
    """Return (kind of record, ids) pairs for the records that the change at `revision` altered."""
    kept = UndoRows.select(UndoRows.kind, UndoRows.keys).where(UndoRows.revision == revision)
    keys = {rows.kind: json.loads(rows.keys) for rows in kept}
    return [(kind, keys[kind.name]) for kind in KINDS if kind.name in keys]


def restore_rows(session: Session, revision: int) -> None:
    """Undo the change at `revision` by restoring the records that it altered or removed.

    Records that the change added are removed. The old rows come from a copy that was stored with the change,
    and that copy is then deleted. Every later change must have been undone first.
    """
    kept = {rows.kind: rows for rows in UndoRows.select().where(UndoRows.revision == revision)}
    with session.decoding():
        for kind in (kind for kind in KINDS if kind.name in kept):
            kind.erase(json.loads(kept[kind.name].keys))
            tables = json.loads(kept[kind.name].rows)
            for table in (field.model for field in kind.keys):
                # A change saved under an older file format has no copy of the tables that were added later.
                if stored := tables.get(table._meta.table_name):
                    session.database.insert_raw(table, stored["columns"], stored["rows"])
    UndoRows.delete().where(UndoRows.revision == revision).execute()
