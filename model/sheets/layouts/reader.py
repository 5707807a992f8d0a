"""This module reads the cells of one grid, and collects every fault instead of stopping at the first."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from operator import itemgetter

from engine.amounts import read_cell_amount
from engine.errors import Finding, Refused, finding, located
from engine.names import name_key, read_name, read_note
from model.sheets.dates import PlayedAt, is_zoned, may_have_lost_a_zero, read_dates, zone_name
from model.sheets.files.grid import Cell, Grid, cell_place, column_letters
from model.sheets.headings import is_explicit_date_heading, role_of
from model.sheets.layouts.number_tracker import NumberTracker, Reason, check_only_roles
from model.sheets.layouts.overrides import Overrides
from model.sheets.options import Options
from model.sheets.sheet import LedgerFacts, Progress, Sheet, labelled, no_progress

# This matches a spreadsheet's error, such as `#REF!`, in any language.
_ERROR = re.compile(r"#(?:[A-ZÀ-Ý/0_]{3,20}[!?]|N/A|NV|#+)|Err:\d{3}")
SAMPLE_ROWS = 50  # This many rows are enough to see what kind of thing a column holds.
_LABEL_ROLES = ("date", "game", "player", "note", "manual")
# This maps the code of an error in a typed amount to the code that words the same error for a sheet's cell.
_SHEET_FAULT_CODES = {"amount.fraction": "sheet.fraction", "amount.unreadable": "sheet.not_amount"}


def is_error(text: str) -> bool:
    """Return whether the text is a spreadsheet's error, such as `#REF!` or `#N/A`."""
    return bool(_ERROR.fullmatch(text))


class Reader:
    """A Reader parses the cells of an imported table as amounts, names, notes and dates.

    An import may try several layouts for one table, and each attempt has its own Reader.

    Some methods take a list called `faults`. They add a bad cell's error to the list, and do not raise it.
    """

    def __init__(
        self,
        grid: Grid,
        options: Options,
        known: LedgerFacts,
        overrides: Overrides,
        progress: Progress = no_progress,
    ) -> None:
        self.grid = grid
        self.rows = grid.rows
        self.options = options
        self.progress = progress
        self.known = known
        self.overrides = overrides
        self.sheet = Sheet(layout="unknown", grid=grid)  # This is filled in as the grid is read.
        self.account = NumberTracker()
        for column in overrides.blanked:
            self.account.mark_column(column, "option")
        for number in options.ignore_rows:
            self.account.mark_row(number - 1, "option")
        self._absent_marks = {"", *map(name_key, options.absent)}
        # This caches the amount of each text that has been read without a fault.
        self.amounts: dict[str, int | None] = {"": None}
        self._amount_faults: dict[str, Finding] = {}  # This caches why each other text is not an amount.

    def fresh_copy(self, progress: Progress = no_progress) -> "Reader":
        """Return a new Reader of the same grid, so that another layout can be tried from the start.

        The copy has the same options, but none of the games, faults or notes that this Reader has collected.
        """
        return Reader(self.grid, self.options, self.known, self.overrides, progress)

    def text(self, cell: Cell) -> str:
        return self.rows[cell[0]][cell[1]]

    def headings(self, header: int) -> list[str]:
        """Return the table's column headings, which are the cells in the row with index `header`.

        A `header` of -1 means that the table has no headings, and gives a row of blanks.
        """
        return self.rows[header] if header >= 0 else [""] * len(self.rows[0])

    def roles(self, header: int) -> list[str]:
        """Return what each column holds, such as "date", or "" for a column whose role is unknown.

        The roles come from the headings in row `header`. An option such as `--column date=C` overrides the
        headings.
        """
        chosen_roles = self.overrides.roles
        taken = set(chosen_roles.values()) - {"player", "skip"}
        heading_roles = (role_of(heading) for heading in self.headings(header))
        return [
            chosen_roles.get(column, "skip" if role in taken else role)
            for column, role in enumerate(heading_roles)
        ]

    def columns_by_role(self, header: int) -> dict[str, int]:
        """Return the column that holds each role, such as `{"date": 0, "player": 1}`.

        `header` is the row of headings. If several columns have the same role, only one is picked, and the
        user's `--column` option has priority.
        """
        headings, roles = self.headings(header), self.roles(header)
        ranked = sorted(
            range(len(roles)),
            key=lambda c: (c not in self.overrides.roles, not is_explicit_date_heading(headings[c])),
        )
        return {roles[column]: column for column in reversed(ranked) if roles[column] not in ("", "skip")}

    def is_blank(self, cell: Cell) -> bool:
        """Return whether a cell is empty, or holds the user's mark for a player who did not play.

        The user names such a mark, for example `-`, with the `--absent` option.
        """
        text = self.text(cell)
        return not text or (len(self._absent_marks) > 1 and name_key(text) in self._absent_marks)

    def skip_row(self, row: int, reason: Reason) -> None:
        """Record why the import skips this row, so that the user can be told.

        The row is labelled with the text of its first filled cell. A blank row is not recorded.
        """
        if label := next(filter(None, self.rows[row]), ""):
            self.account.mark_row(row, reason, label)

    def use_columns(self, header: int, columns: Mapping[str, int], rows: Sequence[int]) -> None:
        """Record which rows and columns hold the results, so that the import can report what it left out.

        `columns` maps each role, such as "date", to its column. `header` is the row of headings.
        """
        self.sheet.roles = {column: role for role, column in columns.items()}
        below = self.rows[header + 1 : header + SAMPLE_ROWS]
        headings = self.headings(header)
        for column, heading in enumerate(headings):
            if column not in self.sheet.roles and (heading or any(row[column] for row in below)):
                self.account.mark_column(column, "unused", heading)
        for role in check_only_roles(columns):
            self.account.mark_column(columns[role], "checked", headings[columns[role]])
        self.account.mark_used(rows, columns.values())
        self.account.mark_labels(
            [header], [column for role, column in columns.items() if role in _LABEL_ROLES]
        )

    def is_empty_or_zero(self, cell: Cell) -> bool:
        return self.is_blank(cell) or self.amount(cell, []) == 0

    def is_amount(self, cell: Cell) -> bool:
        """Return whether a cell holds a number, whether or not it is a valid amount.

        For example, `12.5` counts, although amounts must be whole.
        """
        faults: list[Finding] = []
        amount = self.amount(cell, faults)
        return amount is not None or any(f.facts["what"].code != "sheet.not_amount" for f in faults)

    def amount(self, cell: Cell, faults: list[Finding]) -> int | None:
        """Return a cell's amount, or None if the cell is blank or cannot be read.

        If the cell cannot be read, the reason is added to `faults`.
        """
        text = self.text(cell)
        if text not in self.amounts and text not in self._amount_faults:
            self._parse_amount(cell)
        if fault := self._amount_faults.get(text):
            faults.append(located(cell_place(cell), fault))
        return self.amounts.get(text)

    def _parse_amount(self, cell: Cell) -> None:
        """Read a cell as an amount, and cache either the amount or the reason why it cannot be read."""
        text, options = self.text(cell), self.options
        try:
            self.amounts[text] = (
                None if self.is_blank(cell) else read_cell_amount(text, options.scale, options.decimal_mark)
            )
        except Refused as error:
            code, facts = error.findings[0]
            code = "sheet.error" if is_error(text) else _SHEET_FAULT_CODES.get(code, code)
            self._amount_faults[text] = Finding(code, {**facts, "text": text})

    def _read_text(self, parse: Callable[[str], str], cell: Cell, faults: list[Finding]) -> str:
        """Pass a cell's text to `parse`, and return the result.

        On failure, add a fault to `faults` and return "". A spreadsheet error in a workbook, such as `#REF!`,
        also counts as a failure.
        """
        try:
            if is_error(text := self.text(cell)) and self.grid.name:
                raise Refused(finding("sheet.error", text=text))
            return parse(text)
        except Refused as error:
            faults.append(located(cell_place(cell), error.findings[0]))
            return ""

    def name(self, cell: Cell, faults: list[Finding]) -> str:
        return self._read_text(read_name, cell, faults)

    def note(self, cell: Cell, faults: list[Finding]) -> str:
        return self._read_text(read_note, cell, faults)

    def dates(
        self, cells: Sequence[Cell], texts: Sequence[str] | None = None
    ) -> list[PlayedAt | Finding | None]:
        """Parse each cell as a date. A blank cell gives None, and an invalid cell gives a fault.

        If the cells hold other words too, as lines of chat do, pass just their dates in `texts`.

        Unclear dates, such as ones with no year, raise `Refused`. An import of players' totals can do without
        dates, so it ignores unclear ones instead.
        """
        # The rows of one game repeat its date, so each run of equal cells is read once.
        written = zip(texts or map(self.text, cells), cells, strict=True)
        runs = [(text, [cell for _, cell in run]) for text, run in groupby(written, itemgetter(0))]
        titles = [self.grid.name, *(text for row in self.rows[: max(self.sheet.header, 0)] for text in row)]
        dates, question = read_dates([text for text, _ in runs], self.options, bool(self.grid.name), titles)
        if question and self.options.mode != "totals":
            raise Refused(located(cell_place(runs[question[0]][1][0]), question[1]))
        if question:
            return [None] * len(cells)
        for (text, _), played_at in list(zip(runs, dates, strict=True))[:SAMPLE_ROWS]:
            if played_at and is_zoned(text):
                self.sheet.notes.append(
                    finding("sheet.zone", zone=zone_name(self.options.zone, played_at.day))
                )
                break

        def fault(cell: Cell, text: str) -> Finding:
            code = "sheet.error" if is_error(text) else "sheet.not_date"
            if self.grid.name and may_have_lost_a_zero(text):
                code = "sheet.number_date"
            return located(cell_place(cell), finding(code, text=text))

        return [
            played_at or (fault(cell, text) if text else None)
            for (text, run), played_at in zip(runs, dates, strict=True)
            for cell in run
        ]

    def column_label(self, header: int, column: int) -> Finding:
        """Return a column's letter and heading for a message, such as `C (Pizza)`."""
        return labelled(finding("text", text=column_letters(column)), self.headings(header)[column])
