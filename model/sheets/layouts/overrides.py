"""What the person said about a grid's columns and rows, now or for the last file with these headings."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.errors import refuse
from engine.names import name_key
from model.sheets.files.grid import Grid, column_index, column_letters
from model.sheets.options import WORDS, Options, read_column

HEADER_WITHIN = 40  # rows


class Overrides(NamedTuple):
    roles: Mapping[int, str] = {}  # by column
    names: Mapping[str, str] = {}  # `player` or `water`, by the key of a name that heads a row
    blanked: Sequence[int] = ()  # These columns are ignored.
    kept_columns: Sequence[int] = ()  # These are games, even if they look like totals.
    all_rows: Sequence[Sequence[str]] = ()  # This is the table before anything ignored was blanked out.
    remembered: bool = False

    @property
    def mapping(self) -> str:
        """As it is remembered."""
        said = [f"{WORDS[role]}={column_letters(column)}" for column, role in sorted(self.roles.items())]
        return "|".join(said + [f"{role}={name}" for name, role in self.names.items()])


def headings_digest(headings: Sequence[str]) -> str:
    words = "\n".join(map(name_key, headings)).rstrip()
    return hashlib.sha256(words.encode(errors="replace")).hexdigest()[:20]


def _find(grid: Grid, text: str, rows: int | None = HEADER_WITHIN) -> tuple[int, int] | None:
    key = name_key(text)
    cells = ((r, c, cell) for r, row in enumerate(grid.rows[:rows]) for c, cell in enumerate(row) if cell)
    return next(((row, column) for row, column, cell in cells if name_key(cell) == key), None)


def _column(grid: Grid, text: str) -> int:
    """By its letter, or else by its heading."""
    if re.fullmatch("[A-Z]{1,3}", text) and column_index(text) < len(grid.rows[0]):
        return column_index(text)
    if found := _find(grid, text):
        return found[1]
    if re.fullmatch("[a-z]", text):
        return _column(grid, text.upper())
    raise refuse("sheet.no_column", text=text)


def _heads_a_row(grid: Grid, text: str) -> bool:
    """With names down a column, a player has no column of their own."""
    if re.fullmatch("[A-Z]", text) or not (found := _find(grid, text, rows=None)):
        return False
    return any(re.fullmatch(r"[-+(]?[0-9.,]+\)?", cell) for cell in grid.rows[found[0]])


def read_overrides(grid: Grid, options: Options, mappings: Mapping[str, str]) -> tuple[Grid, Overrides]:
    """The grid comes back with what is ignored blanked out."""
    said, remembered = options.columns, False
    if not said and mappings:
        digests = (headings_digest(row) for row in grid.rows[:HEADER_WITHIN])
        if mapping := next((mappings[digest] for digest in digests if digest in mappings), ""):
            said, remembered = tuple(read_column(text) for text in mapping.split("|") if "=" in text), True
    names = {
        name_key(text): role
        for role, text in said
        if role in ("player", "water") and _heads_a_row(grid, text)
    }
    roles = {_column(grid, text): role for role, text in said if name_key(text) not in names}
    for role in set(roles.values()) - {"player", "skip"}:
        if len(columns := [column_letters(column) for column in roles if roles[column] == role]) > 1:
            raise refuse("sheet.role_twice", columns=columns)
    blanked = [_column(grid, text) for text in options.ignore_columns]
    if missing := [number for number in options.ignore_rows | options.keep_rows if number > len(grid.rows)]:
        raise refuse("sheet.no_row", number=min(missing))
    kept, all_rows = [_column(grid, text) for text in options.keep_columns], grid.rows
    if blanked or options.ignore_rows:
        rows = [
            [
                "" if column in blanked or number in options.ignore_rows else cell
                for column, cell in enumerate(row)
            ]
            for number, row in enumerate(grid.rows, 1)
        ]
        grid = grid._replace(rows=rows)
    return grid, Overrides(roles, names, blanked, kept, all_rows, remembered)
