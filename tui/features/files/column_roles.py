"""This module holds the widget that shows the first rows of a file that is being imported.

Above each column it shows what the import takes that column to hold, such as dates or player names.
"""

from collections.abc import Iterator

from rich.text import Text
from textual.message import Message

from model.sheets.files.grid import column_letters
from model.sheets.sheet import Sheet
from tui.common.base_app import TALL
from tui.common.views.text import Lines, fit, span, styled, tappable
from tui.common.widgets.document import Caption
from tui.common.words import t

# This many rows of the file are shown, counting its headings. The key is True for a tall window.
_ROWS = {True: 5, False: 3}
_WIDEST = 12


class ColumnRoles(Caption):
    class Tapped(Message):
        """This message says that the user tapped a column of the file that is being imported."""

    def __init__(self) -> None:
        super().__init__(lambda: Lines(self._lines))
        self._sheet: Sheet | None = None
        self.cursor = self._first = 0

    def show(self, sheet: Sheet | None) -> None:
        self._sheet = sheet
        self.move_to(self.cursor)

    @property
    def showing(self) -> bool:
        return self._sheet is not None

    @property
    def role_name(self) -> str:
        return self._role_name(self.cursor)

    def _role_name(self, column: int) -> str:
        return t(f"role.{self._sheet.roles.get(column, 'skip') if self._sheet else 'skip'}")

    @property
    def _rows(self) -> list[list[str]]:
        if not self._sheet or not self._sheet.grid:
            return []
        first = max(self._sheet.header, 0)
        rows = [row for row in self._sheet.grid.rows[first : first + 50] if any(row)]
        return rows[: _ROWS[self.app.size.height >= TALL]]

    def move_to(self, column: int) -> None:
        self.cursor = max(min(column, len(self._rows[0]) - 1), 0) if self._rows else 0
        self.redraw()

    def _cells(self, column: int) -> list[Text]:
        used = self._sheet is not None and column in self._sheet.roles
        role = span(
            f"{'▸' * (column == self.cursor)}{column_letters(column)} {self._role_name(column)}",
            "key" if used else "muted",
        )
        cells = [role, *(span(row[column], "" if used else "muted") for row in self._rows)]
        width = max(
            role.cell_len + (column != self.cursor), min(max(cell.cell_len for cell in cells), _WIDEST)
        )
        cells = [tappable(fit(cell, width), f"tap({column})") for cell in cells]
        return [styled(cell, "cursor") for cell in cells] if column == self.cursor else cells

    def _visible_columns(self, first: int, width: int) -> list[list[Text]]:
        """Return as many of the file's columns as fit in `width` characters, starting at index `first`.

        Each column is returned as a list of its cells, from top to bottom.
        """
        columns: list[list[Text]] = []
        for column in range(first, len(self._rows[0])):
            cells = self._cells(column)
            if (width := width - cells[0].cell_len - 1) < 0 and columns:
                break
            columns.append(cells)
        return columns

    def _lines(self, width: int) -> Iterator[Text]:
        if not self._rows:
            return
        self._first = min(self._first, self.cursor)
        while self._first + len(columns := self._visible_columns(self._first, width - 2)) <= self.cursor:
            self._first += 1
        last = self._first + len(columns) - 1
        left = tappable(span("‹", "warn"), f"slide({self._first - 1})") if self._first else span(" ")
        right = (
            tappable(span("›", "warn"), f"slide({last + 1})") if last + 1 < len(self._rows[0]) else span("")
        )
        for cells in zip(*columns, strict=True):
            yield fit(left + Text(" ").join(cells), width - 1) + right

    def action_slide(self, column: int) -> None:
        self.move_to(column)

    def action_tap(self, column: int) -> None:
        self.move_to(column)
        self.post_message(self.Tapped())
