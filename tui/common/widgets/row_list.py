"""A row list is a table with a cursor. It loads rows only as needed, so it opens at once on 10,000 games."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from rich.segment import Segment
from textual import events
from textual.message import Message

from tui.common.views.table import Column, Layout, Row, widest
from tui.common.views.text import NOTHING, fit, span
from tui.common.widgets.lines import Line, LineView, with_cursor_mark
from tui.common.widgets.position import PAGING_KEYS
from tui.common.widgets.rendered import Rendered, ViewBuilder

PAGE = 50  # Rows are loaded this many at a time.


class RowList(LineView, can_focus=True):
    """A RowList is a scrolling table with a cursor, which loads its rows only as they come into sight.

    Any text above the table scrolls away, while the column headings stay. Textual's `DataTable` is not used,
    because it cuts digits off at 40 columns, and takes seconds to load 10,000 games.
    """

    BINDINGS = [*PAGING_KEYS]

    class Moved(Message):
        """This message says that the cursor has moved to another row."""

    @dataclass
    class Tapped(Message):
        again: bool  # This is true if the cursor was already on the tapped row.

    def __init__(
        self,
        columns: Callable[[], Sequence[Column]],
        rows: Callable[[int, int], Iterable[Row]],
        above: ViewBuilder = lambda: NOTHING,
    ) -> None:
        """Set up the table from three functions, which are called whenever their content is needed.

        `columns()` returns the columns, `rows(first, count)` returns `count` rows from index `first`, and
        `above()` returns the text to show above the table.
        """
        super().__init__()
        self._write_above, self._above = above, Rendered(above)
        self._columns, self._read_rows = columns, rows
        self.count = self.cursor = 0
        self._rows: dict[int, Row] = {}
        self._widest: Row = ()
        self._keep_cursor_in_sight = False  # While this is true, a resize scrolls the cursor back into sight.

    def show(self, count: int, cursor: int | None = None, follow: bool = False) -> None:
        """Redraw the table with `count` rows, and select the row at index `cursor` if one is given.

        If that changes the selection, or if `follow` is true, scroll to the selected row.
        """
        moved = cursor is not None and cursor != self.cursor
        self.count = count
        self.cursor = max(min(self.cursor if cursor is None else cursor, count - 1), 0)
        self.redraw()
        if moved or follow:
            self._scroll_to_cursor()

    def redraw(self) -> None:
        self._rows, self._widest, self._above = {}, (), Rendered(self._write_above)
        super().redraw()

    @property
    def position(self) -> str:
        if self.count and self.window.height and self._first_row >= self.window.bottom:
            return super().position  # No row is in sight yet.
        return f"{self.cursor + 1}/{self.count}" if self.count and self.max_scroll_y else ""

    def _lines_above(self, width: int) -> list[list[Segment]]:
        """Return the rendered lines of the text that is shown above the table."""
        return [[Segment(" "), *line] for line in self._above.lines(self.app.console, max(width - 1, 1))]

    def line_count(self, width: int) -> int:
        return len(self._lines_above(width)) + (self.count and self.count + 1)

    def _load(self, wanted: range) -> None:
        for first in {index - index % PAGE for index in wanted if index not in self._rows}:
            page = list(self._read_rows(first, PAGE))
            self._rows.update(enumerate(page, first))
            # Columns only ever widen, so that scrolling does not make them jump about.
            rows = [*page, self._widest] if self._widest else page
            self._widest = widest(rows)

    def lines(self, top: int, height: int, width: int) -> Iterable[Line]:
        above: list[list[Segment]] = self._lines_above(width)
        yield from above[top:]
        if not self.count:
            return
        first = max(top - len(above), 0)
        shown = range(first, min(first + height - 1, self.count))
        self._load(shown)
        layout = Layout(self._columns(), [self._widest] if self._widest else [], width - 2)
        yield self.segments(span("  ") + layout.line(layout.headings))
        for index in shown:
            if row := self._rows.get(index):
                yield self.segments(
                    with_cursor_mark(fit(layout.line(row), max(width - 2, 1)), index == self.cursor)
                )

    @property
    def _first_row(self) -> int:
        return len(self._lines_above(self.window.width)) + 1

    def _scroll_to_cursor(self) -> None:
        self._keep_cursor_in_sight = True
        self.show_line(self._first_row + self.cursor, covered=1)

    def on_resize(self) -> None:
        if self._keep_cursor_in_sight:
            self.repaint()
            self._scroll_to_cursor()

    @property
    def above_in_sight(self) -> bool:
        """Return whether the content just above the table's headings, such as a chart, is on screen.

        Only the last line of that content needs to be visible.
        """
        return self.window.y < self._first_row - 1 <= self.window.bottom

    def show_above(self) -> None:
        """Scroll to the text that comes above the table, such as a player's chart.

        If that text is taller than the window, its end is shown.
        """
        self._keep_cursor_in_sight = False
        self.scroll_line(self._first_row - 1 - self.window.height)

    def move_to(self, index: int) -> None:
        index = max(min(index, self.count - 1), 0)
        if index != self.cursor:
            self.cursor = index
            self.post_message(self.Moved())
        self._scroll_to_cursor()
        self.repaint()
        self.refresh_bindings()

    def action_step(self, lines: int) -> None:
        window, heading = self.window, self._first_row - 1
        out_of_sight = window.height and heading + 1 >= window.bottom
        if not self.count or (self.cursor == 0 and (lines < 0 or (out_of_sight and lines < self.count))):
            super().action_step(lines)  # Scroll through the view above the rows.
        else:
            self.move_to(self.cursor + lines)

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is None or offset.y == 0:
            return
        index = self.window.y + offset.y - self._first_row
        if 0 <= index < self.count:
            again = index == self.cursor
            self.move_to(index)
            self.post_message(self.Tapped(again))
