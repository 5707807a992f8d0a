"""This module lets a table with a game per row and one with a player per row be read in the same way."""

from collections.abc import Iterable, Sequence
from typing import Literal

from engine.errors import Finding
from engine.names import name_key, read_name
from model.sheets.files.grid import Cell, column_letters
from model.sheets.headings import role_of
from model.sheets.layouts.account import Reason
from model.sheets.layouts.player_columns import ColumnGroups
from model.sheets.layouts.reader import Reader
from model.sheets.options import Answer
from model.sheets.sheet import Reading, column_place, labelled, row_place


class GameTable:
    """A GameTable views a grid as lines, which each hold a game, and fields, which each hold a player.

    With a game per row, the lines are rows and the fields are columns. A transposed table is the other way
    round. A field may also hold the games' dates, water or notes.
    """

    def __init__(self, reader: Reader, reading: Reading) -> None:
        self.reader = reader
        self.is_transposed = reading.layout == "down"
        height, width = len(reader.rows), len(reader.rows[0])
        if self.is_transposed:
            self.header = reading.columns["player"]
            self.fields = list(range(reading.header, height))
            self.lines = [
                c for c in range(width) if c != self.header and reader.overrides.roles.get(c) != "skip"
            ]
            self.texts = [list(column) for column in zip(*reader.rows, strict=True)]
        else:
            self.header = reading.header
            self.fields = list(range(width))
            self.lines = list(range(reading.header + 1, height))
            self.texts = reader.rows
        self.headings = self.texts[self.header]
        self.roles = list(map(role_of, self.headings)) if self.is_transposed else reader.roles(self.header)
        self.column_groups = None if self.is_transposed else ColumnGroups(reader, self.header)
        if self.column_groups:
            self._join_column_groups(self.column_groups)
        self.line_place = column_place if self.is_transposed else row_place
        self.field_place = row_place if self.is_transposed else column_place

    def _join_column_groups(self, groups: ColumnGroups) -> None:
        """Make each player's several columns, such as buy-in and cash-out, appear as a single field.

        The field's cell takes the text of the first of those columns that is filled.
        """
        self.fields = [
            field for field in self.fields if field in groups.by_field or field not in groups.columns
        ]
        # These are copied, so that the changes below leave the reader's grid as it is.
        self.headings = list(self.headings)
        self.texts = [list(cells) for cells in self.texts]
        if groups.second_header is not None:
            self.lines = [line for line in self.lines if line != groups.second_header]
            second_roles = self.reader.roles(groups.second_header)
            for field in (field for field in self.fields if not self.headings[field]):
                self.headings[field] = self.texts[groups.second_header][field]
                self.roles[field] = second_roles[field]
        for field, (name, columns, _) in groups.by_field.items():
            self.headings[field] = name
            self.roles[field] = role_of(name)
            for cells in self.texts:
                cells[field] = next((cells[column] for column in columns.values() if cells[column]), "")

    def amount(self, line: int, field: int, faults: list[Finding]) -> int | None:
        """Return the amount in a line and field, or None if it is blank or cannot be read."""
        if self.column_groups and field in self.column_groups.by_field:
            return self.column_groups.gross_and_tax(line, field, faults)[0]
        return self.reader.amount(self.cell(line, field), faults)

    def tax(self, line: int, field: int) -> int | None:
        """Return the tax that the sheet records for a result, or None if it has no column for it."""
        if self.column_groups and field in self.column_groups.by_field:
            return self.column_groups.gross_and_tax(line, field, [])[1]
        return None

    def totals(self, line: int, field: int) -> dict[str, int]:
        """Return a player's figures in a line of totals, keyed by "gross", "tax" or "after_tax"."""
        if self.column_groups and field in self.column_groups.by_field:
            return self.column_groups.totals(line, field)
        total = self.amount(line, field, [])
        return {} if total is None else {"gross": total}

    def name(self, field: int) -> str:
        """Return the name of the player whose results are in a field."""
        if self.column_groups and field in self.column_groups.by_field:
            return read_name(self.headings[field])
        return self.reader.name(self.cell(self.header, field), self.reader.sheet.faults)

    def cell(self, line: int, field: int) -> Cell:
        """Return the grid's row and column for a line and a field."""
        return (field, line) if self.is_transposed else (line, field)

    def has_amount(self, lines: list[int], fields: list[int]) -> bool:
        """Return whether any of these lines holds a number in any of these fields."""
        filled = ((line, field) for line in lines for field in fields if self.texts[line][field])
        return any(self.reader.is_amount(self._first_filled(line, field)) for line, field in filled)

    def _first_filled(self, line: int, field: int) -> Cell:
        """Return the cell for one game and player. If the player has several, return the first filled one."""
        group = self.column_groups and self.column_groups.by_field.get(field)
        if not group:
            return self.cell(line, field)
        return next((line, column) for column in group.columns.values() if self.reader.rows[line][column])

    def chosen_role(self, field: int) -> str:
        """Return the role that `--column` gave to a field, or "" if it gave none."""
        overrides = self.reader.overrides
        return (
            overrides.names.get(name_key(self.headings[field]), "")
            if self.is_transposed
            else overrides.roles.get(field, "")
        )

    def field_label(self, field: int) -> Finding:
        """Return a field's place and heading for a message, such as `column C (Pizza)`."""
        return labelled(self.field_place(field), self.headings[field])

    def skip_field(self, field: int, reason: Reason) -> None:
        """Record why a field is not part of the games."""
        account = self.reader.account
        (account.mark_row if self.is_transposed else account.mark_column)(field, reason, self.headings[field])

    def skip_line(self, line: int, reason: Reason, label: str = "") -> None:
        """Record why a line is not a game."""
        account = self.reader.account
        (account.mark_column if self.is_transposed else account.mark_row)(line, reason, label)

    def account_for(self, lines: Sequence[int], money: Sequence[int], labels: Sequence[int]) -> None:
        """Record which lines and fields were used, so that the import can count the numbers it left out.

        `lines` are the games. `money` lists the fields of amounts, and `labels` the fields of dates, game
        numbers and notes.
        """
        account = self.reader.account
        headers = [self.header]
        if self.is_transposed:
            account.use(rows=money, columns=lines)
            account.label(rows=labels, columns=headers)
            return
        if self.column_groups:
            money = [*money, *self.column_groups.roles(money)]
            headers += [] if self.column_groups.second_header is None else [self.column_groups.second_header]
        account.use(rows=lines, columns=money)
        account.label(rows=headers, columns=labels)

    def is_kept(self, line: int) -> bool:
        """Return whether the user has said that this line is a game, however much it looks like a total."""
        reader = self.reader
        return (
            line in reader.overrides.kept_columns
            if self.is_transposed
            else line + 1 in reader.options.keep_rows
        )

    def ignored_lines(self) -> Sequence[int]:
        """Return the lines that the user has asked to leave out."""
        reader = self.reader
        return reader.overrides.blanked if self.is_transposed else [n - 1 for n in reader.options.ignore_rows]

    def line_answer(self, verb: Literal["keep", "ignore"], line: int) -> Answer:
        """Return the option that keeps or ignores a line, such as `--keep-row 7`."""
        return Answer(
            (f"{verb}-column", column_letters(line)) if self.is_transposed else (f"{verb}-row", line + 1)
        )

    def ignoring(self, fields: Iterable[int]) -> Answer:
        """Return the `--ignore-column` or `--ignore-row` options that leave these fields out."""
        if self.is_transposed:
            return Answer(*(("ignore-row", field + 1) for field in sorted(fields)))
        return Answer(*(("ignore-column", column_letters(field)) for field in sorted(fields)))
