"""A table as rows of text, whatever saved it."""

import csv
import io
import re
from typing import NamedTuple

from engine.errors import Refused, refuse
from engine.limits import MAX_FILE_BYTES, MAX_FILE_CELLS, MAX_FILE_COLUMNS, MAX_FILE_ROWS

Cell = tuple[int, int]  # row and column, from 0
# Past this many cells, a table that is nearly all blank is a small one and a stray cell.
_SMALL, _SPARSEST = 200_000, 100
_PADDING = ' \t\xa0\u3000"'  # without one of these, no cell needs stripping


class Grid(NamedTuple):
    name: str  # a worksheet's; empty for a text file
    rows: list[list[str]]  # all of one length, starting at A1


def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def column_index(letters: str) -> int:
    return (column_index(letters[:-1]) + 1) * 26 + ord(letters[-1]) - ord("A") if letters else -1


def cell_place(cell: Cell) -> str:
    return f"{column_letters(cell[1])}{cell[0] + 1}"


def too_big() -> Refused:
    return refuse(
        "sheet.too_big", megabytes=MAX_FILE_BYTES // 1_000_000, rows=MAX_FILE_ROWS, cells=MAX_FILE_CELLS
    )


def fits(height: int, width: int, filled: int) -> bool:
    """Whether a table of this size may be held whole."""
    within = height <= MAX_FILE_ROWS and width <= MAX_FILE_COLUMNS and height * width <= MAX_FILE_CELLS
    return within and height * width <= max(_SMALL, filled * _SPARSEST)


def _separator(text: str) -> str:
    if declared := re.match(r'"?sep=([,;\t|])', text):
        return declared[1]
    sample = re.sub(r'"[^"]*"', "", text[:50_000]).splitlines()[:60]
    # The mark on the most lines. Commas also come inside numbers, so they lose a tie.
    lines = {mark: sum(mark in line for line in sample) for mark in "\t;,|，"}
    return max(lines, key=lines.__getitem__)


def _squared(rows: list[list[str]]) -> list[list[str]]:
    while rows and not any(rows[-1]):
        rows.pop()
    widths = set(map(len, rows))
    width = max(widths, default=0)
    if not fits(len(rows), width, filled=sum(map(any, rows))):  # at least so many, and quick to count
        for row in rows:
            while row and not row[-1]:
                row.pop()
        width = max(map(len, rows))
        if not fits(len(rows), width, filled=sum(len(row) - row.count("") for row in rows)):
            raise too_big()
    elif len(widths) == 1:
        return rows
    for row in rows:
        if len(row) < width:
            row += [""] * (width - len(row))
    return rows


def text_grid(text: str) -> Grid:
    separator = _separator(text)
    if max(text.count("\n"), text.count("\r")) > MAX_FILE_ROWS or text.count(separator) > MAX_FILE_CELLS:
        raise too_big()
    rows: list[list[str]] = []
    # Strict, because an unclosed quote would otherwise swallow the games after it.
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=True
    )
    padded = any(mark in text for mark in _PADDING)
    try:
        rows += ([*map(str.strip, row)] for row in reader) if padded else reader
    except csv.Error:
        raise refuse("sheet.quotes", row=len(rows) + 1) from None
    return Grid("", _squared(rows))
