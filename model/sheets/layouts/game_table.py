"""This module reads a table of results in the same way, whichever way round the table is.

Some sheets have a row for each game and a column for each player. Others have a row for each player and a
column for each game.
"""

from collections.abc import Iterable, Sequence
from typing import Literal

from engine.errors import Finding
from engine.names import name_key, read_name
from model.sheets.files.grid import Cell, column_letters
from model.sheets.headings import role_of
from model.sheets.layouts.number_tracker import Reason
from model.sheets.layouts.player_columns import ColumnGroups
from model.sheets.layouts.reader import Reader
from model.sheets.options import Suggestion
from model.sheets.sheet import Reading, column_place, labelled, row_place


class GameTable:
    """A GameTable lets the same code read an imported table whether its games are rows or columns.

    If each game is a row, a "line" is a row and a "field" is a column. If each game is a column, the two
    swap. A field holds one player's results, or a detail such as the date.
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
        """Make a player's columns, such as `Ann buy-in` and `Ann cash-out`, look like one column, `Ann`.

        Other code can then assume that each player has one column. The text in that column may be only Ann's
        buy-in, so call `amount` to get her result.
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
        """Return one amount from the table, such as a player's result in one game.

        `line` picks the game, and `field` picks the player or a detail such as the water. A blank cell gives
        None. An unreadable cell also gives None, and adds a fault to `faults`.
        """
        if self.column_groups and field in self.column_groups.by_field:
            return self.column_groups.gross_and_tax(line, field, faults)[0]
        return self.reader.amount(self.cell(line, field), faults)

    def tax(self, line: int, field: int) -> int | None:
        """Return one player's tax in one game, or None if the sheet gives no tax.

        `line` is the game's row, and `field` is the player's column.
        """
        if self.column_groups and field in self.column_groups.by_field:
            return self.column_groups.gross_and_tax(line, field, [])[1]
        return None

    def totals(self, line: int, field: int) -> dict[str, int]:
        """Return the totals written in the sheet for one player, such as `{"gross": 500, "tax": 40}`.

        `line` is the row or column that holds the totals, and `field` identifies the player. The possible
        keys are "gross", "tax" and "after_tax".
        """
        if self.column_groups and field in self.column_groups.by_field:
            return self.column_groups.totals(line, field)
        total = self.amount(line, field, [])
        return {} if total is None else {"gross": total}

    def player_name(self, field: int) -> str:
        """Return the name of the player whose results are in the column or row at index `field`."""
        if self.column_groups and field in self.column_groups.by_field:
            return read_name(self.headings[field])
        return self.reader.name(self.cell(self.header, field), self.reader.sheet.faults)

    def cell(self, line: int, field: int) -> Cell:
        """Return the (row, column) of the cell for one game (`line`) and one player or detail (`field`).

        The line is normally the row. In a table with a player per row, it is the column.
        """
        return (field, line) if self.is_transposed else (line, field)

    def field_texts(self, field: int, lines: Sequence[int]) -> list[str]:
        """Return the text of one column's cells, such as Ann's results, for the games in `lines`.

        `field` is the column's index, or a row's index if the table has a player per row.
        """
        return [self.texts[line][field] for line in lines]

    def has_amount(self, lines: list[int], fields: list[int]) -> bool:
        """Return whether any of these games (`lines`) has a number for any of these players (`fields`)."""
        filled = ((line, field) for line in lines for field in fields if self.texts[line][field])
        return any(self.reader.is_amount(self._first_filled(line, field)) for line, field in filled)

    def _first_filled(self, line: int, field: int) -> Cell:
        """Return the position of the cell for one game (`line`) and one player (`field`).

        If the player has several cells in that game, such as a buy-in and a cash-out, choose the first one
        that is not empty.
        """
        group = self.column_groups and self.column_groups.by_field.get(field)
        if not group:
            return self.cell(line, field)
        return next((line, column) for column in group.columns.values() if self.reader.rows[line][column])

    def chosen_role(self, field: int) -> str:
        """Return the role, such as "water", that the user gave a column with `--column`, or "" if none.

        `field` is the column's index. In a table with one player on each row, it is a row's index instead.
        """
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
        """Record why a column is left out of the games, so that the import can tell the user.

        `field` is the column's index, or a row's index if the table has a player per row.
        """
        account = self.reader.account
        (account.mark_row if self.is_transposed else account.mark_column)(field, reason, self.headings[field])

    def skip_line(self, line: int, reason: Reason, label: str = "") -> None:
        """Record why the import skips a row of the table, such as a row of totals.

        If the table has a game per column, `line` is a column instead.
        """
        account = self.reader.account
        (account.mark_column if self.is_transposed else account.mark_row)(line, reason, label)

    def mark_cells_used(self, lines: Sequence[int], money: Sequence[int], labels: Sequence[int]) -> None:
        """Record which cells the import read, so that it can count the numbers that it left out.

        `lines` lists the games' rows, `money` the columns of amounts, and `labels` other columns such as the
        date. Rows and columns swap if the table has a player per row.
        """
        account = self.reader.account
        headers = [self.header]
        if self.is_transposed:
            account.mark_used(rows=money, columns=lines)
            account.mark_labels(rows=labels, columns=headers)
            return
        if self.column_groups:
            money = [*money, *self.column_groups.roles(money)]
            headers += [] if self.column_groups.second_header is None else [self.column_groups.second_header]
        account.mark_used(rows=lines, columns=money)
        account.mark_labels(rows=headers, columns=labels)

    def is_kept(self, line: int) -> bool:
        """Return whether the user has said to import this row or column as a game, and not as a total.

        The user says so with an option such as `--keep-row 7`.
        """
        reader = self.reader
        return (
            line in reader.overrides.kept_columns
            if self.is_transposed
            else line + 1 in reader.options.keep_rows
        )

    def ignored_lines(self) -> Sequence[int]:
        """Return the indexes of the rows that the user has asked to leave out of the import.

        If the table has one game per column, return the indexes of the ignored columns instead.
        """
        reader = self.reader
        return reader.overrides.blanked if self.is_transposed else [n - 1 for n in reader.options.ignore_rows]

    def line_suggestion(self, verb: Literal["keep", "ignore"], line: int) -> Suggestion:
        """Return the option that keeps or ignores a line, such as `--keep-row 7`."""
        return Suggestion(
            (f"{verb}-column", column_letters(line)) if self.is_transposed else (f"{verb}-row", line + 1)
        )

    def ignoring(self, fields: Iterable[int]) -> Suggestion:
        """Return the import options that would leave out these columns, such as `--ignore-column C`.

        If the table has a player per row, `fields` are rows instead, and the options are `--ignore-row`.
        """
        if self.is_transposed:
            return Suggestion(*(("ignore-row", field + 1) for field in sorted(fields)))
        return Suggestion(*(("ignore-column", column_letters(field)) for field in sorted(fields)))
