"""This module parses an import's options, and writes suggested options back as command-line words.

The `import` command and the app both use it.
"""

import codecs
import re
import shlex
from collections.abc import Mapping, Sequence
from datetime import date, timedelta, timezone, tzinfo
from fractions import Fraction
from typing import NamedTuple, cast

from engine.amounts import read_count
from engine.dates import FIRST_YEAR, LAST_YEAR
from engine.errors import at, refuse
from engine.limits import MAX_FILE_ROWS
from engine.miscounts import Among
from engine.names import name_key
from model.clock import typed_day
from model.sheets.headings import role_of

# An option takes one of a few choices, one text, or a list of texts, or it is a flag with no value.
CHOICES = {
    "as": ("games", "untaxed", "totals"),
    "date-order": ("mdy", "dmy", "ymd"),
    "decimal-mark": ("point", "comma"),
    "on-conflict": ("keep", "replace", "add"),
    "spread": ("winners", "everyone"),
    "amounts": ("results", "running", "owed"),
}
TEXTS = ("date", "year", "scale", "sheet", "encoding", "timezone")
LISTS = ("column", "absent", "ignore-column", "ignore-row", "keep-column", "keep-row")
FLAGS = ("zero-absent", "shortfall-as-water", "skip-invalid", "keep-apart")
# This maps each word that `--column` accepts to the role that the readers use for it.
ROLES = {
    "date": "date",
    "game": "game",
    "player": "player",
    "amount": "gross",
    "buy-in": "buy_in",
    "cash-out": "cash_out",
    "tax": "tax",
    "water": "water",
    "note": "note",
    "skip": "skip",
}
WORDS = {role: word for word, role in ROLES.items()}

Typed = dict[str, list[str]]  # This maps each option's name to the values that were typed for it.


class Suggestion:
    """A Suggestion holds import options that are suggested to fix a fault, such as `--column amount=C`."""

    def __init__(self, *options: tuple[str, object]) -> None:
        """Store the suggested import options as (name, value) pairs, such as ("column", "amount=C").

        For a flag, which has no value on the command line, pass "yes" as the value.
        """
        self.options = [(name, str(value)) for name, value in options]

    def __str__(self) -> str:
        return shlex.join(as_arguments(self.added_to({})))

    def __repr__(self) -> str:
        return f"Suggestion({self})"

    def added_to(self, typed: Typed) -> Typed:
        """Return the import options that the user typed, plus the options that this Suggestion proposes.

        If an option can have only one value, the suggested value replaces the typed value. `typed` itself is
        not changed.
        """
        result = dict(typed)
        for name, value in self.options:
            earlier = result.get(name, []) if name in LISTS else []
            result[name] = list(dict.fromkeys([*earlier, value]))
        return result


def as_arguments(typed: Typed) -> list[str]:
    """Return import options as command-line arguments, such as `["--scale", "100"]`."""
    words = []
    for name, values in typed.items():
        for value in values:
            if name in FLAGS:
                words.append(f"--{name}")
            else:
                words += [f"--{name}={value}"] if value.startswith("-") else [f"--{name}", value]
    return words


class Options(NamedTuple):
    """Options holds the parsed options of one import. docs/files.md describes each of them."""

    mode: str = ""  # This is the value of `--as`.
    date_order: str = ""
    decimal_mark: str = ""
    on_conflict: str = ""
    day: date | None = None
    year: int | None = None
    scale: Fraction = Fraction(1)
    sheet: str = ""
    encoding: str = ""
    absent: tuple[str, ...] = ()
    ignore_columns: tuple[str, ...] = ()
    ignore_rows: frozenset[int] = frozenset()  # These and `keep_rows` count from 1, as the user does.
    keep_columns: tuple[str, ...] = ()
    keep_rows: frozenset[int] = frozenset()
    zero_absent: bool = False
    shortfall_as_water: bool = False
    skip_invalid: bool = False
    keep_apart: bool = False
    spread: Among | None = None
    amounts: str = ""  # This is "results", "running" or "owed", or empty if the user has not said.
    zone: tzinfo | None = None  # None means the host's time zone.
    columns: tuple[tuple[str, str], ...] = ()  # Each pair is a role and a column's letter or heading.


def read_column(text: str) -> tuple[str, str]:
    """Split a `--column` value such as `date=A` into a role and a column: ("date", "A").

    The column may be a letter or a heading. The role is returned under the code's name for it, so `amount`
    becomes "gross".
    """
    word, _, column = text.replace("＝", "=").partition("=")
    role = ROLES.get(name_key(word).replace("_", "-")) or role_of(word)
    if role not in WORDS or not column.strip():
        raise refuse("sheet.bad_column", text=text, roles=list(ROLES))
    return role, column.strip()


def _read_rows(typed: Mapping[str, Sequence[str]], option: str) -> frozenset[int]:
    """Read the row numbers that were typed for an option, such as `4,7` or `18-33`."""
    rows: set[int] = set()
    with at(f"--{option}"):
        for part in (part for text in typed.get(option, ()) for part in text.split(",")):
            first, _, last = part.partition("-")
            start = read_count(first or part, least=1)
            end = read_count(last, least=start) if last else start
            if end > MAX_FILE_ROWS:
                raise refuse("sheet.no_row", number=end)
            rows.update(range(start, end + 1))
    return frozenset(rows)


def _read_zone(text: str) -> tzinfo:
    """Parse a time zone that is given as a name such as `Asia/Shanghai`, or as an offset such as `UTC+8`."""
    from zoneinfo import ZoneInfo, available_timezones

    if offset := re.fullmatch(r"(?i:utc|gmt)? ?([+-])(0?\d|1[0-4])(?::?([0-5]\d))?", text):
        return timezone(int(f"{offset[1]}1") * timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0)))
    for name in available_timezones():
        if name.casefold() == text.casefold().replace(" ", "_"):
            return ZoneInfo(name)
    raise refuse("sheet.bad_zone", text=text)


def read_options(typed: Mapping[str, Sequence[str]]) -> Options:
    """Parse the options that the user typed for an import, such as `--date`.

    `typed` maps each option's name to its values, as in `{"date": ["2026-03-06"]}`. For an on/off option, any
    text that is not blank means on.
    """

    def text_of(name: str) -> str:
        return "".join(typed.get(name, ())).strip()

    with at("--date"):
        day = typed_day(text_of("date")) if text_of("date") else None
    with at("--year"):
        year = read_count(text_of("year"), FIRST_YEAR) if text_of("year") else None
        if year and year > LAST_YEAR:
            raise refuse("date.impossible", text=text_of("year"))
    scale = text_of("scale") or "1"
    if not re.fullmatch(r"[0-9]{0,9}\.?[0-9]{1,9}", scale) or not Fraction(scale):
        raise refuse("sheet.bad_scale", text=scale)
    try:
        codecs.lookup(text_of("encoding") or "utf-8")
    except (LookupError, ValueError):
        raise refuse("sheet.encoding") from None
    return Options(
        mode=text_of("as"),
        date_order=text_of("date-order"),
        decimal_mark=text_of("decimal-mark"),
        on_conflict=text_of("on-conflict"),
        day=day,
        year=year,
        scale=Fraction(scale),
        sheet=text_of("sheet"),
        encoding=text_of("encoding"),
        absent=tuple(typed.get("absent", ())),
        ignore_columns=tuple(typed.get("ignore-column", ())),
        ignore_rows=_read_rows(typed, "ignore-row"),
        keep_columns=tuple(typed.get("keep-column", ())),
        keep_rows=_read_rows(typed, "keep-row"),
        zero_absent=bool(text_of("zero-absent")),
        shortfall_as_water=bool(text_of("shortfall-as-water")),
        skip_invalid=bool(text_of("skip-invalid")),
        keep_apart=bool(text_of("keep-apart")),
        spread=cast(Among, text_of("spread")) or None,
        amounts=text_of("amounts"),
        zone=_read_zone(text_of("timezone")) if text_of("timezone") else None,
        columns=tuple(map(read_column, typed.get("column", ()))),
    )
