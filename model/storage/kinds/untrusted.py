"""This module reads and validates the fields of a JSON export, which may have been edited by hand."""

from datetime import date
from typing import TypeVar

from engine.dates import read_full_date
from engine.errors import refuse

_LARGEST = 2**53
_T = TypeVar("_T")


def require(holds: object, key: str) -> None:
    """Check one field of a JSON export that is being imported, and raise Refused if `holds` is false.

    `key` is the field's name, which the error message shows.
    """
    if not holds:
        raise refuse("archive.field", key=key)


def field(record: object, key: str, kind: type[_T]) -> _T:
    """Return `record[key]`, or raise a refusal if it is missing, of the wrong type or too large."""
    value = record.get(key) if isinstance(record, dict) else None
    if type(value) is not kind or (isinstance(value, int) and abs(value) > _LARGEST):
        raise refuse("archive.field", key=key)
    return value


def optional(record: object, key: str, kind: type[_T]) -> _T | None:
    """Return `record[key]`, or None if it is missing or null. Refuse a wrong type or too large a number."""
    return None if isinstance(record, dict) and record.get(key) is None else field(record, key, kind)


def texts(record: object, key: str) -> list[str]:
    """Return `record[key]`, or raise a refusal unless it is a list of strings."""
    return [field({key: text}, key, str) for text in field(record, key, list)]


def optional_day(record: object, key: str) -> date | None:
    text = optional(record, key, str)
    return None if text is None else read_full_date(text)


def iso_or_none(day: date | None) -> str | None:
    return day.isoformat() if day else None
