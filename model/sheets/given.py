"""What the person said about a grid's columns and rows, now or for the last file with these headings."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.errors import Finding, refuse
from engine.names import name_key
from model.sheets.grid import Grid, column_index, column_letters
from model.sheets.options import WORDS, Options, read_column
from model.sheets.sheet import column_place, labelled, row_place

HEADER_WITHIN = 40  # rows


class Given(NamedTuple):
    roles: Mapping[int, str] = {}  # by column
    names: Mapping[str, str] = {}  # `player` or `water`, by the key of a name that heads a row
    ignored: Sequence[Finding] = ()
    blanked: Sequence[int] = ()  # the columns among those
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


def read_given(grid: Grid, options: Options, mappings: Mapping[str, str]) -> tuple[Grid, Given]:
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
    if missing := [number for number in options.ignore_rows if number > len(grid.rows)]:
        raise refuse("sheet.no_row", number=missing[0])
    ignored = [labelled(column_place(column), "--ignore-column") for column in blanked]
    ignored += [labelled(row_place(number - 1), "--ignore-row") for number in options.ignore_rows]
    if ignored:
        rows = [
            [
                "" if column in blanked or number in options.ignore_rows else cell
                for column, cell in enumerate(row)
            ]
            for number, row in enumerate(grid.rows, 1)
        ]
        grid = grid._replace(rows=rows)
    return grid, Given(roles, names, ignored, blanked, remembered)
