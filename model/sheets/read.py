"""Recognising a file's layout from its headers, and reading it."""

import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from engine.errors import finding, refuse
from engine.limits import MIN_PLAYERS
from engine.names import name_key
from model.sheets import pokernow
from model.sheets.export import unguarded
from model.sheets.grid import Grid, column_index, decode, is_workbook, text_grid, workbook_grids
from model.sheets.headers import columns_by_role, game_number, role_of
from model.sheets.long import AMOUNTS, read_long
from model.sheets.options import Options
from model.sheets.sheet import Progress, Reader, Sheet, column_place, no_progress, row_place
from model.sheets.stamps import is_date, is_plainly_date
from model.sheets.totals import TOTALS, read_headed_totals, read_totals
from model.sheets.wide import read_wide

_HEADER_WITHIN = 40
_LONG_WORDS = ("player", *AMOUNTS)


class _Layout(NamedTuple):
    header: int
    read: Callable[[], Sheet]
    has_games: bool = True


def _ignore(reader: Reader) -> None:
    rows, options = reader.rows, reader.options
    for text in options.ignore_columns:
        column: int | None = column_index(text) if re.fullmatch("[A-Z]{1,3}", text) else None
        if column is None or column >= len(rows[0]):
            named = (
                c
                for row in rows[:_HEADER_WITHIN]
                for c, cell in enumerate(row)
                if name_key(cell) == name_key(text)
            )
            column = next(named, None)
        if column is None:
            raise refuse("sheet.no_column", text=text)
        reader.skip(column_place(column), "--ignore-column")
        for row in rows:
            row[column] = ""
    for number in options.ignore_rows:
        if number > len(rows):
            raise refuse("sheet.no_row", number=number)
        reader.skip(row_place(number - 1), "--ignore-row")
        rows[number - 1] = [""] * len(rows[0])


def _names_in(reader: Reader, row: int) -> list[int]:
    return [
        c
        for c, cell in enumerate(reader.rows[row])
        if cell and not is_date(cell) and not reader.is_amount((row, c))
    ]


def _by_keywords(reader: Reader, row: int) -> _Layout | None:
    cells = reader.rows[row]
    roles = columns_by_role(cells)
    if roles.keys() >= pokernow.REQUIRED:
        return _Layout(row, partial(pokernow.read_pokernow, reader, row))
    if "player" in roles:
        if any(is_plainly_date(c) or (game_number(c) and not c[0].isdigit()) for c in cells):
            return _Layout(row, partial(read_wide, reader, row, roles["player"]))
        has_amount = not roles.keys().isdisjoint(AMOUNTS)
        if roles.keys() >= {"buy_in", "cash_out"} or (has_amount and roles.keys() & {"date", "game"}):
            return _Layout(row, partial(read_long, reader, row))
        if has_amount and reader.options.day and reader.options.mode != "totals":
            return _Layout(row, partial(read_long, reader, row))
        if not roles.keys().isdisjoint(TOTALS):
            return _Layout(row, partial(read_headed_totals, reader, row), False)
    players = [column for column in _names_in(reader, row) if not role_of(cells[column])]
    if sum(map(is_plainly_date, cells)) >= 2 and len(players) < MIN_PLAYERS:
        below = next(filter(None, (_names_in(reader, other) for other in _rows_below(reader, row))), None)
        if below and not is_date(cells[below[0]]):
            return _Layout(row, partial(read_wide, reader, row, below[0]))
    if roles.keys() & {"date", "game"} and len(players) >= 2 and roles.keys().isdisjoint(_LONG_WORDS):
        return _Layout(row, partial(read_wide, reader, row))
    return None


def _rows_below(reader: Reader, row: int) -> list[int]:
    return [r for r in range(row + 1, min(row + _HEADER_WITHIN, len(reader.rows))) if any(reader.rows[r])]


def _by_shape(reader: Reader, row: int) -> _Layout | None:
    """With no telling word: names over rows that are dated or balance, or pairs of name and amount."""
    below, names = _rows_below(reader, row), _names_in(reader, row)
    if columns_by_role(reader.rows[row]).keys().isdisjoint(_LONG_WORDS):
        for other in below:
            amounts = [n for column in names if (n := reader.amount((other, column), [])) is not None]
            dated = any(map(is_plainly_date, reader.rows[other]))
            if len(amounts) >= MIN_PLAYERS and (dated or not sum(amounts)):
                return _Layout(row, partial(read_wide, reader, row))
    filled = [column for column, cell in enumerate(reader.rows[row]) if cell]
    if len(filled) == 2 and names == filled[:1] and reader.is_amount((row, filled[1])):
        is_first = all(sum(map(bool, cells)) < 2 for cells in reader.rows[:row])
        if is_first and all(sum(map(bool, reader.rows[other])) <= 2 for other in below):
            return _Layout(row, partial(read_totals, reader, row, *filled), False)
    return None


def _layout(reader: Reader) -> _Layout | None:
    for recognise in (_by_keywords, _by_shape):
        for row in range(min(_HEADER_WITHIN, len(reader.rows))):
            if any(reader.rows[row]) and (layout := recognise(reader, row)):
                return layout
    return None


def _chosen(grids: list[Grid], options: Options) -> Grid:
    names = [grid.name for grid in grids]
    if options.sheet:
        grids = [grid for grid in grids if name_key(grid.name) == name_key(options.sheet)]
    elif len(grids := [grid for grid in grids if any(map(any, grid.rows))]) > 1:
        known = [(grid, layout) for grid in grids if (layout := _layout(Reader(grid, options, no_progress)))]
        # A summary sheet must not stand in, unasked, for games that could not be read.
        totals = [grid for grid, _ in known if options.mode == "totals"]
        grids = ([grid for grid, layout in known if layout.has_games] or totals) if known else grids[:1]
    if len(grids) != 1:
        raise refuse("sheet.which", names=names)
    return grids[0]


def read_sheet(data: bytes, options: Options, progress: Progress = no_progress) -> Sheet:
    grids = workbook_grids(data) if is_workbook(data) else [text_grid(decode(data, options.encoding))]
    if not any(any(row) for grid in grids for row in grid.rows):
        raise refuse("sheet.empty")
    grid = _chosen(grids, options)
    for row in () if grid.name else grid.rows:
        row[:] = [unguarded(cell) if cell[:1] == "'" else cell for cell in row]
    reader = Reader(grid, options, progress)
    _ignore(reader)
    layout = _layout(reader)
    if layout is None:
        raise refuse("sheet.unknown")
    for above in range(layout.header):
        reader.skip_row(above)
    sheet = layout.read()
    if not sheet.games and not sheet.totals and not sheet.warnings:
        raise refuse("sheet.empty")
    amounts = [amount for _, amount in sheet.totals]
    if (
        sheet.totals
        and options.mode != "totals"
        and (options.mode or (len(amounts) >= MIN_PLAYERS and not sum(amounts)))
    ):
        raise refuse("sheet.totals_or_game")
    if others := [other.name for other in grids if other is not grid and other.rows]:
        sheet.notes.append(finding("sheet.other_sheets", name=grid.name, names=others))
    return sheet
