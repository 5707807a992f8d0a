"""What every layout produces, and the cell reading they share."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import groupby
from typing import NamedTuple

from engine.amounts import read_cell_amount
from engine.errors import Finding, Refused, finding, located
from engine.game import game_faults
from engine.names import name_key, read_name, read_note
from model.sheets.grid import Grid, column_letters
from model.sheets.options import Options
from model.sheets.stamps import Stamp, read_dates

Progress = Callable[[str, int, int], None]  # stage, done, total
Cell = tuple[int, int]  # row and column, from 0
_MOST_FAULTS = 1000
_WITH_OPTION = {"amount.fraction": "sheet.fraction", "amount.unreadable": "sheet.not_amount"}


def no_progress(stage: str, done: int, total: int) -> None:
    """For callers with nowhere to show it."""


@dataclass
class SheetGame:
    where: Finding
    stamp: Stamp | None = None
    entries: list[tuple[str, int]] = field(default_factory=list)
    taxes: dict[str, int] = field(default_factory=dict)  # as recorded, by name
    manual: set[str] = field(default_factory=set)
    water: int = 0
    note: str = ""
    faults: list[Finding] = field(default_factory=list)

    @property
    def day(self) -> date:
        assert self.stamp, "only totals are read without dates"
        return self.stamp.day


class Sheet(NamedTuple):
    layout: str
    games: list[SheetGame]  # in the order they were played
    totals: list[tuple[str, int]]  # of a file that holds nothing else
    notes: list[Finding]
    warnings: list[Finding]


def row_place(row: int) -> Finding:
    return finding("where.row", number=row + 1)


def column_place(column: int) -> Finding:
    return finding("where.column", letters=column_letters(column))


def cell_place(cell: Cell) -> str:
    return f"{column_letters(cell[1])}{cell[0] + 1}"


class Reader:
    """Reads cells, and collects every fault instead of stopping at the first."""

    def __init__(self, grid: Grid, options: Options, progress: Progress) -> None:
        self.rows, self.options, self.progress = grid.rows, options, progress
        self._workbook = bool(grid.name)
        self._absent = {"", *map(name_key, options.absent)}
        self.faults: list[Finding] = []
        self.notes: list[Finding] = []
        self.warnings: list[Finding] = []
        self._skipped: list[Finding] = []

    def text(self, cell: Cell) -> str:
        return self.rows[cell[0]][cell[1]]

    def blank(self, cell: Cell) -> bool:
        text = self.text(cell)
        return not text or (len(self._absent) > 1 and name_key(text) in self._absent)

    def skip(self, place: Finding, label: str) -> None:
        self._skipped.append(finding("where.labelled", where=place, text=label) if label else place)

    def skip_row(self, row: int) -> None:
        if label := next(filter(None, self.rows[row]), ""):
            self.skip(row_place(row), label)

    def skip_columns_but(self, header: int, used: Collection[int]) -> None:
        for column, heading in enumerate(self.rows[header]):
            if heading and column not in used:
                self.skip(column_place(column), heading)

    def is_amount(self, cell: Cell) -> bool:
        """Whether the cell is a number at all, even one that will be refused."""
        faults: list[Finding] = []
        amount = self.amount(cell, faults)
        return amount is not None or any(f.facts["what"].code != "sheet.not_amount" for f in faults)

    def amount(self, cell: Cell, faults: list[Finding]) -> int | None:
        if self.blank(cell):
            return None
        try:
            return read_cell_amount(self.text(cell), self.options.scale, self.options.decimal_mark)
        except Refused as error:
            code, facts = error.findings[0]
            place = {"row": cell[0] + 1, "column": column_letters(cell[1])}
            faults.append(located(cell_place(cell), finding(_WITH_OPTION.get(code, code), **facts, **place)))
            return None

    def _read(self, read: Callable[[str], str], cell: Cell, faults: list[Finding]) -> str:
        try:
            return read(self.text(cell))
        except Refused as error:
            faults.append(located(cell_place(cell), error.findings[0]))
            return ""

    def name(self, cell: Cell, faults: list[Finding]) -> str:
        return self._read(read_name, cell, faults)

    def note(self, cell: Cell, faults: list[Finding]) -> str:
        return self._read(read_note, cell, faults)

    def stamps(self, cells: Sequence[Cell]) -> list[Stamp | Finding | None]:
        """For each cell its date, or its fault, or None if it is blank."""
        runs = [(text, list(run)) for text, run in groupby(cells, self.text)]  # a game's rows share a date
        stamps, question = read_dates([text for text, _ in runs], self.options, self._workbook)
        if question and self.options.mode != "totals":
            raise Refused(located(cell_place(runs[question[0]][1][0]), question[1]))
        if question:
            return [None] * len(cells)
        return [
            stamp or (located(cell_place(cell), finding("sheet.not_date", text=text)) if text else None)
            for (text, run), stamp in zip(runs, stamps, strict=True)
            for cell in run
        ]

    def finish(self, layout: str, games: list[SheetGame], totals: Sequence[tuple[str, int]] = ()) -> Sheet:
        valid = [game for game in games if self._valid(game)]
        if undated := [game for game in valid if not game.stamp]:
            if self.options.day:
                for game in undated:
                    game.stamp = Stamp(self.options.day)
            elif self.options.mode != "totals":
                self.faults.append(finding("sheet.undated", places=[game.where for game in undated]))
        if self.faults:
            more = len(self.faults) - _MOST_FAULTS
            tail = [finding("sheet.more_faults", count=more)] if more > 0 else []
            if any(game.faults for game in games) and not self.options.skip_invalid:
                tail.append(finding("sheet.or_skip"))
            raise Refused(finding("sheet.refused"), *self.faults[:_MOST_FAULTS], *tail)
        if self._skipped:
            self.notes.append(finding("sheet.skipped", places=tuple(self._skipped)))
        return Sheet(layout, in_playing_order(valid), list(totals), self.notes, self.warnings)

    def _valid(self, game: SheetGame) -> bool:
        if self.options.zero_absent:
            game.entries = [(name, gross) for name, gross in game.entries if gross or game.taxes.get(name)]
        if not game.faults:
            short = -sum(gross for _, gross in game.entries) - game.water
            if short > 0 and game.water >= 0 and self.options.shortfall_as_water:
                game.water += short
                self.notes.append(located(game.where, finding("sheet.water_added", amount=short)))
            for fault in game_faults(game.entries, game.water):
                if fault.code == "game.short" and fault.facts["gap"] < 0:
                    fault = Finding("sheet.short", fault.facts)
                game.faults.append(located(game.where, fault))
        if self.options.skip_invalid:
            self.warnings += [finding("sheet.left_out", why=fault) for fault in game.faults[:1]]
        else:
            self.faults += game.faults
        return not game.faults


def in_playing_order(games: list[SheetGame]) -> list[SheetGame]:
    """By date, then the day's counter, then the time if all of that day's games have one; else as filed."""
    untimed = {game.day for game in games if game.stamp and game.stamp.seconds is None}

    def order(game: SheetGame) -> tuple[date, int, int]:
        day, counter, seconds = game.stamp or Stamp(date.min)
        return day, counter, 0 if day in untimed else seconds or 0

    return sorted(games, key=order)


def set_stamp(game: SheetGame, stamp: Stamp | Finding | None, counter: int | None = None) -> None:
    if isinstance(stamp, Finding):
        game.faults.append(stamp)
    elif stamp:
        game.stamp = stamp if counter is None else stamp._replace(counter=counter)
