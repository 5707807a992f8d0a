"""This module numbers new records.

A number is never used twice, because a screen, a draft or a chat message may still refer to it.
"""

from collections.abc import Iterable

import peewee as pw

from model.storage.tables import LastNumberRow


def next_number(kind: str, field: pw.Field) -> int:
    """Return a new id for a record of the given `kind`, such as "game". An id is never reused.

    `field` is the id column of the table that stores such records.
    """
    stored = field.model.select(pw.fn.MAX(field)).scalar()
    ever = LastNumberRow.select(LastNumberRow.number).where(LastNumberRow.kind == kind).scalar()
    return int(max(stored or 0, ever or 0)) + 1


def last_numbers() -> dict[str, int]:
    return {row.kind: row.number for row in LastNumberRow.select()}


def mark_used(numbers: Iterable[tuple[str, int]]) -> None:
    """Record these ids, such as `("game", 7)`, as used, so that they are never given out again."""
    stored = last_numbers()
    raised: dict[str, int] = {}
    for kind, number in numbers:
        if number > raised.get(kind, stored.get(kind, 0)):
            raised[kind] = number
    for kind, number in raised.items():
        LastNumberRow.insert(kind=kind, number=number).on_conflict_replace().execute()
