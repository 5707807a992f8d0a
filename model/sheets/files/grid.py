"""This module holds a table as rows of text, and reads one from CSV or similar text.

It also converts cell addresses such as `C2`, and checks a table against the import's size limits.
"""

import csv
import io
import re
from typing import NamedTuple

from engine.errors import Refused, refuse
from engine.limits import MAX_FILE_BYTES, MAX_FILE_CELLS, MAX_FILE_COLUMNS, MAX_FILE_ROWS

Cell = tuple[int, int]  # These are the row and the column, both counted from 0.
_SMALL_TABLE_CELLS = 200_000  # A table of up to this many cells is accepted, however many are blank.
# A larger table is accepted only if at least one cell in this many is filled. Otherwise it is probably a
# small table with a stray cell far away.
_MOST_CELLS_PER_FILLED = 100
_SEPARATOR_SAMPLE_CHARACTERS = 50_000  # The separator is looked for in this much of the start of the text.
_SEPARATOR_SAMPLE_LINES = 60  # At most this many lines decide which separator the text uses.
_PADDING = ' \t\xa0\u3000"'  # If the text has none of these characters, no cell needs stripping.


class Grid(NamedTuple):
    """A Grid is one table, with every cell as text."""

    name: str  # This is the worksheet's name. It is empty for a text file.
    rows: list[list[str]]  # The rows all have the same length, and the first cell is A1.


def column_letters(index: int) -> str:
    """Return a column's letters as a spreadsheet shows them: `A` for 0, and `AA` for 26."""
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def column_index(letters: str) -> int:
    """Return the index of the column with these letters: 0 for `A`, and 26 for `AA`."""
    return (column_index(letters[:-1]) + 1) * 26 + ord(letters[-1]) - ord("A") if letters else -1


def cell_place(cell: Cell) -> str:
    """Return a cell's address as a spreadsheet shows it, such as `C2`.

    `cell` is (row, column), counting from 0. So (1, 2) gives `C2`.
    """
    return f"{column_letters(cell[1])}{cell[0] + 1}"


def too_big() -> Refused:
    """Return the refusal for a file that is over the import's size limits."""
    return refuse(
        "sheet.too_big", megabytes=MAX_FILE_BYTES // 1_000_000, rows=MAX_FILE_ROWS, cells=MAX_FILE_CELLS
    )


def fits_limits(height: int, width: int, filled: int) -> bool:
    """Return whether a table of this size is small enough to load.

    `filled` is the number of cells that are not blank. A large table is also rejected if nearly all of it is
    blank.
    """
    within = height <= MAX_FILE_ROWS and width <= MAX_FILE_COLUMNS and height * width <= MAX_FILE_CELLS
    return within and height * width <= max(_SMALL_TABLE_CELLS, filled * _MOST_CELLS_PER_FILLED)


def _separator(text: str) -> str:
    """Return the character that separates the cells in CSV text, such as a comma or a tab.

    A first line such as `sep=;` settles the choice. Otherwise the separator is guessed from the text.
    """
    if declared := re.match(r'"?sep=([,;\t|])', text):
        return declared[1]
    unquoted = re.sub(r'"[^"]*"', "", text[:_SEPARATOR_SAMPLE_CHARACTERS])
    sample = unquoted.splitlines()[:_SEPARATOR_SAMPLE_LINES]
    # The separator on the most lines wins. Commas also occur inside numbers, so they lose a tie.
    line_counts = {separator: sum(separator in line for line in sample) for separator in "\t;,|，"}
    return max(line_counts, key=line_counts.__getitem__)


def _pad_rows(rows: list[list[str]]) -> list[list[str]]:
    """Drop a table's trailing blank rows, and add blank cells so that all its rows are equally long.

    Raise Refused if the table is too large to import.
    """
    while rows and not any(rows[-1]):
        rows.pop()
    widths = set(map(len, rows))
    width = max(widths, default=0)
    # The count of filled rows is a quick lower bound for the count of filled cells, so it is tried first.
    if not fits_limits(len(rows), width, filled=sum(map(any, rows))):
        for row in rows:
            while row and not row[-1]:
                row.pop()
        width = max(map(len, rows))
        if not fits_limits(len(rows), width, filled=sum(len(row) - row.count("") for row in rows)):
            raise too_big()
    elif len(widths) == 1:
        return rows
    for row in rows:
        if len(row) < width:
            row += [""] * (width - len(row))
    return rows


def text_grid(text: str) -> Grid:
    """Split CSV or similar text into a Grid."""
    separator = _separator(text)
    if max(text.count("\n"), text.count("\r")) > MAX_FILE_ROWS or text.count(separator) > MAX_FILE_CELLS:
        raise too_big()
    rows: list[list[str]] = []
    # The reader is strict, because an unclosed quote would otherwise swallow the games after it.
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True
    )
    padded = any(mark in text for mark in _PADDING)
    try:
        rows += ([*map(str.strip, row)] for row in reader) if padded else reader
    except csv.Error:
        raise refuse("sheet.quotes", row=len(rows) + 1) from None
    return Grid("", _pad_rows(rows))
