"""Keeping the rows that a change is about to touch, and putting them back. The same for every kind."""

from collections.abc import Collection
from typing import Any

import orjson

from model.storage.kinds import KINDS
from model.storage.kinds.kind import Key, Kind
from model.storage.log import compact_json
from model.storage.session import Session, among
from model.storage.tables import PriorRow


def keep(session: Session, revision: int, kind: Kind[Any], keys: Collection[Key]) -> None:
    tables = {}
    for field in kind.keys:
        rows = list(session.database.execute(field.model.select().where(among(field, keys))))
        columns = [each.column_name for each in field.model._meta.sorted_fields]
        tables[field.model._meta.table_name] = {"columns": columns, "rows": rows}
    PriorRow.create(
        revision=revision, kind=kind.name, keys=compact_json(list(keys)), rows=compact_json(tables)
    )


def touched_by(revision: int) -> list[tuple[Kind[Any], list[Key]]]:
    """Return the keys of the records that a change touched, by kind."""
    kept = PriorRow.select(PriorRow.kind, PriorRow.keys).where(PriorRow.revision == revision)
    keys = {prior.kind: orjson.loads(prior.keys) for prior in kept}
    return [(kind, keys[kind.name]) for kind in KINDS if kind.name in keys]


def put_back(session: Session, revision: int) -> None:
    """Restore the rows that a change replaced. Every later change must have been reversed first."""
    kept = {prior.kind: prior for prior in PriorRow.select().where(PriorRow.revision == revision)}
    with session.decoding():
        for kind in (kind for kind in KINDS if kind.name in kept):
            kind.erase(orjson.loads(kept[kind.name].keys))
            tables = orjson.loads(kept[kind.name].rows)
            for table in (field.model for field in kind.keys):
                stored = tables[table._meta.table_name]
                session.database.insert_raw(table, stored["columns"], stored["rows"])
    PriorRow.delete().where(PriorRow.revision == revision).execute()
