"""A table with a cursor. Only the rows in sight are ever made, so it opens at once on 10,000 games."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from rich.segment import Segment
from textual import events
from textual.message import Message

from tui.common.views.table import Column, Layout, Row, widest
from tui.common.views.text import NOTHING, fit, span
from tui.common.widgets.lines import Line, LineView, pointed
from tui.common.widgets.position import PAGING_KEYS
from tui.common.widgets.rendered import Rendered, Write

PAGE = 50


class RowList(LineView, can_focus=True):
    """A RowList shows a table under a view. The view scrolls away with the rows, and the headings stay.

    Textual's `DataTable` cuts digits off at 40 columns, and takes seconds to load 10,000 games.
    """

    BINDINGS = [*PAGING_KEYS]

    class Moved(Message):
        """The cursor is on another row."""

    @dataclass
    class Tapped(Message):
        again: bool  # the cursor was on that row already

    def __init__(
        self,
        columns: Callable[[], Sequence[Column]],
        rows: Callable[[int, int], Iterable[Row]],
        above: Write = lambda: NOTHING,
    ) -> None:
        """`rows` is given the first row wanted, and how many."""
        super().__init__()
        self._write_above, self._above = above, Rendered(above)
        self._columns, self._read_rows = columns, rows
        self.count = self.cursor = 0
        self._rows: dict[int, Row] = {}
        self._widest: Row = ()
        self._following = False  # the cursor, as opposed to wherever the wheel went

    def show(self, count: int, cursor: int | None = None, follow: bool = False) -> None:
        """The rows have changed. The cursor is brought into sight if it moves, or with `follow`."""
        moved = cursor is not None and cursor != self.cursor
        self.count = count
        self.cursor = max(min(self.cursor if cursor is None else cursor, count - 1), 0)
        self.redraw()
        if moved or follow:
            self._follow()

    def redraw(self) -> None:
        self._rows, self._widest, self._above = {}, (), Rendered(self._write_above)
        super().redraw()

    @property
    def position(self) -> str:
        if self.count and self.window.height and self._first_row >= self.window.bottom:
            return super().position  # no row is in sight yet
        return f"{self.cursor + 1}/{self.count}" if self.count and self.max_scroll_y else ""

    def _lines_above(self, width: int) -> list[list[Segment]]:
        """Return the lines of the view that stands above the rows."""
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
                yield self.segments(pointed(fit(layout.line(row), max(width - 2, 1)), index == self.cursor))

    @property
    def _first_row(self) -> int:
        return len(self._lines_above(self.window.width)) + 1

    def _follow(self) -> None:
        self._following = True
        self.show_line(self._first_row + self.cursor, covered=1)

    def on_resize(self) -> None:
        if self._following:
            self.repaint()
            self._follow()

    @property
    def above_in_sight(self) -> bool:
        """Whether the end of what is above the rows is."""
        return self.window.y < self._first_row - 1 <= self.window.bottom

    def show_above(self) -> None:
        """Bring the end of what is above the rows into sight."""
        self._following = False
        self.scroll_line(self._first_row - 1 - self.window.height)

    def move_to(self, index: int) -> None:
        index = max(min(index, self.count - 1), 0)
        if index != self.cursor:
            self.cursor = index
            self.post_message(self.Moved())
        self._follow()
        self.repaint()
        self.refresh_bindings()

    def action_step(self, lines: int) -> None:
        window, heading = self.window, self._first_row - 1
        out_of_sight = window.height and heading + 1 >= window.bottom
        if not self.count or (self.cursor == 0 and (lines < 0 or (out_of_sight and lines < self.count))):
            super().action_step(lines)  # through what is above the rows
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
