"""This module applies the user's choices of rows and columns, such as `--column` and `--ignore-row`.

The choices are typed for this import, or remembered from an earlier import with the same headings.
"""

import hashlib
import re
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from engine.errors import refuse
from engine.names import name_key
from model.sheets.files.grid import Grid, column_index, column_letters
from model.sheets.options import WORDS, Options, read_column

HEADER_SEARCH_ROWS = 40  # The headings are looked for in this many rows at the top of a table.
_DIGEST_LENGTH = 20  # The ledger stores this many hex digits of the hash of a file's headings.


class Overrides(NamedTuple):
    """Overrides holds the user's instructions for how to read one imported table.

    They come from options such as `--column`, which says what a column holds, and `--ignore-column`.
    """

    roles: Mapping[int, str] = {}  # This maps a column to the role that was chosen for it.
    # If `--column` named a row's label instead of a column, this maps its `name_key` to "player" or "water".
    names: Mapping[str, str] = {}
    blanked: Sequence[int] = ()  # These columns are ignored.
    kept_columns: Sequence[int] = ()  # These columns are read as games, even if they look like totals.
    all_rows: Sequence[Sequence[str]] = ()  # This is the table before anything ignored was blanked out.
    remembered: bool = False  # This is true if the roles come from an earlier import with these headings.

    @property
    def mapping(self) -> str:
        """Return the user's choices of what each column holds, as text such as `date=A|amount=C`.

        The ledger stores this text for the next import of a file with the same headings.
        """
        column_options = [
            f"{WORDS[role]}={column_letters(column)}" for column, role in sorted(self.roles.items())
        ]
        return "|".join(column_options + [f"{role}={name}" for name, role in self.names.items()])


def headings_digest(headings: Sequence[str]) -> str:
    """Return a hash of a row of headings, by which a later file with the same headings is recognised."""
    words = "\n".join(map(name_key, headings)).rstrip()
    return hashlib.sha256(words.encode(errors="replace")).hexdigest()[:_DIGEST_LENGTH]


def _find_cell(grid: Grid, text: str, rows: int | None = HEADER_SEARCH_ROWS) -> tuple[int, int] | None:
    """Return the (row, column) of the first cell that holds this text, or None if no cell does.

    Only the top `rows` rows are searched, or the whole grid if `rows` is None.
    """
    key = name_key(text)
    cells = ((r, c, cell) for r, row in enumerate(grid.rows[:rows]) for c, cell in enumerate(row) if cell)
    return next(((row, column) for row, column, cell in cells if name_key(cell) == key), None)


def _find_column(grid: Grid, text: str) -> int:
    """Return the column that the user named by its letter or its heading, or refuse an unknown one."""
    if re.fullmatch("[A-Z]{1,3}", text) and column_index(text) < len(grid.rows[0]):
        return column_index(text)
    if found := _find_cell(grid, text):
        return found[1]
    if re.fullmatch("[a-z]", text):
        return _find_column(grid, text.upper())
    raise refuse("sheet.no_column", text=text)


def _labels_a_row(grid: Grid, text: str) -> bool:
    """Return whether `text` is the label of a row of amounts, as `Ann` is in `Ann, 300, -120`.

    Some sheets have a row for each player. There, `--column player=Ann` means Ann's row and not a column.
    """
    if re.fullmatch("[A-Z]", text) or not (found := _find_cell(grid, text, rows=None)):
        return False
    return any(re.fullmatch(r"[-+(]?[0-9.,]+\)?", cell) for cell in grid.rows[found[0]])


def _earlier_column_options(grid: Grid, mappings: Mapping[str, str]) -> tuple[tuple[str, str], ...] | None:
    """Return the `--column` options of an earlier import with the same headings, or else None."""
    digests = (headings_digest(row) for row in grid.rows[:HEADER_SEARCH_ROWS])
    if mapping := next((mappings[digest] for digest in digests if digest in mappings), ""):
        return tuple(read_column(text) for text in mapping.split("|") if "=" in text)
    return None


def _blanked_out(grid: Grid, columns: Collection[int], row_numbers: Collection[int]) -> Grid:
    """Return the grid with these columns and rows made blank. Columns count from 0, and rows from 1."""
    if not columns and not row_numbers:
        return grid
    rows = [
        ["" if column in columns or number in row_numbers else cell for column, cell in enumerate(row)]
        for number, row in enumerate(grid.rows, 1)
    ]
    return grid._replace(rows=rows)


def read_overrides(grid: Grid, options: Options, mappings: Mapping[str, str]) -> tuple[Grid, Overrides]:
    """Apply import options such as `--ignore-row` and `--column` to a table.

    Return the table with its ignored cells blanked out, and an Overrides that says which columns the options
    refer to.

    `mappings` holds the `--column` options of earlier imports. If the user gives none this time, a table with
    the same headings reuses them.
    """
    earlier = _earlier_column_options(grid, mappings) if mappings and not options.columns else None
    column_options = earlier or options.columns
    names = {
        name_key(text): role
        for role, text in column_options
        if role in ("player", "water") and _labels_a_row(grid, text)
    }
    roles = {_find_column(grid, text): role for role, text in column_options if name_key(text) not in names}
    for role in set(roles.values()) - {"player", "skip"}:
        if len(columns := [column_letters(column) for column in roles if roles[column] == role]) > 1:
            raise refuse("sheet.role_twice", columns=columns)
    blanked = [_find_column(grid, text) for text in options.ignore_columns]
    if missing := [number for number in options.ignore_rows | options.keep_rows if number > len(grid.rows)]:
        raise refuse("sheet.no_row", number=min(missing))
    kept = [_find_column(grid, text) for text in options.keep_columns]
    overrides = Overrides(roles, names, blanked, kept, all_rows=grid.rows, remembered=earlier is not None)
    return _blanked_out(grid, blanked, options.ignore_rows), overrides
