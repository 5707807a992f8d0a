"""This module holds PickList, a scrolling widget in which the user selects a row of a table.

The widget can mix several tables with plain text. The cursor skips the text.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rich.console import RenderableType
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual import events
from textual.message import Message

from engine.errors import refuse
from tui.common.views.table import Column, Layout, Row
from tui.common.views.text import fit, span, styled
from tui.common.widgets.lines import Line, LineView, with_cursor_mark
from tui.common.widgets.position import PAGING_KEYS


class PickTable(NamedTuple):
    """A PickTable is a table whose rows the user can select with a cursor.

    `rows` has one item for each row. The key identifies the row, as a player's id might, and the value is the
    row's cells. If `headed` is true, the column titles are shown.
    """

    columns: Sequence[Column]
    rows: dict[Hashable, Row]
    headed: bool = False


Part = PickTable | RenderableType


def button(label: str, name: str) -> Text:
    """Return `label` as a tappable button to put in a list's row.

    When the button is tapped, the list selects the row and posts a `Tapped` message. The message carries
    `name`, so that the handler knows which button it was.
    """
    return styled(span(label, "key"), Style(meta={"button": name}))


class PickList(LineView, can_focus=True):
    """A PickList is a scrolling mix of text and tables, in which the user selects a table row with a cursor.

    The cursor stays on the same record when someone else's save moves the rows. Textual's `OptionList` is not
    used, because it scrolls when its rows are replaced, and its keys cannot reach text below the last row.
    """

    BINDINGS = [*PAGING_KEYS]

    class Moved(Message):
        """This message says that the cursor has moved to another row."""

    @dataclass
    class Tapped(Message):
        again: bool  # This is true if the cursor was already on the tapped row.
        button: str

    def __init__(self, parts: Callable[[], Iterable[Part]], classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self._make_parts = parts
        self._parts: list[Part] = []
        self._values: list[Hashable] = []
        # The lines are cached for the latest width.
        self._lines_by_width: dict[int, list[Line | tuple[Hashable, Text]]] = {}
        self.selected: Hashable = None

    def redraw(self) -> None:
        place = self._values.index(self.selected) if self.selected in self._values else 0
        self._parts, self._lines_by_width = list(self._make_parts()), {}
        self._values = [value for part in self._parts if isinstance(part, PickTable) for value in part.rows]
        if self.selected not in self._values:
            self.selected = self._values[min(place, len(self._values) - 1)] if self._values else None
        super().redraw()

    def _part_lines(self, part: Part, width: int) -> Iterable[Line | tuple[Hashable, Text]]:
        if not isinstance(part, PickTable):
            console = self.app.console
            lines = console.render_lines(part, console.options.update_width(max(width - 1, 1)), pad=False)
            yield from ([Segment(" "), *line] for line in lines)
        elif part.rows:
            room = max(width - 2, 1)
            layout = Layout(part.columns, list(part.rows.values()), room)
            if part.headed:
                yield self.segments(span("  ") + layout.line(layout.headings))
            yield from ((value, fit(layout.line(row), room)) for value, row in part.rows.items())

    def _all_lines(self, width: int) -> list[Line | tuple[Hashable, Text]]:
        if width not in self._lines_by_width:
            self._lines_by_width = {
                width: [line for part in self._parts for line in self._part_lines(part, width)]
            }
        return self._lines_by_width[width]

    def line_count(self, width: int) -> int:
        return len(self._all_lines(width))

    def lines(self, top: int, height: int, width: int) -> Iterable[Line]:
        for line in self._all_lines(width)[top : top + height]:
            yield line if isinstance(line, list) else self._row_line(*line)

    def _row_line(self, value: Hashable, text: Text) -> Line:
        # Every row's buttons look the same, so this metadata lets the write guard tell which row was tapped.
        mark = Style(meta={"row": repr(value)})
        return self.segments(styled(with_cursor_mark(text, value == self.selected), mark))

    def require_cursor_in_sight(self) -> None:
        """Raise `Refused` if the selected row is off screen, so that a key cannot act on a hidden row.

        The list first scrolls to the row, so that the user can check it and press the key again.
        """
        window = self.window
        in_sight = self._all_lines(window.width)[window.y : window.bottom]
        if not any(isinstance(line, tuple) and line[0] == self.selected for line in in_sight):
            self._scroll_to_cursor()
            raise refuse("keys.row_hidden")

    def _scroll_to_cursor(self) -> None:
        for y, line in enumerate(self._all_lines(self.window.width)):
            if isinstance(line, tuple) and line[0] == self.selected:
                self.show_line(y, covered=y if self.selected == self._values[0] else 1)
                self.show_line(y)

    def select(self, value: Hashable, scroll: bool = True) -> None:
        if value in self._values:
            if value != self.selected:
                self.selected = value
                self.post_message(self.Moved())
            self.repaint()
            if scroll:
                self._scroll_to_cursor()
            self.refresh_bindings()

    def action_step(self, lines: int) -> None:
        if not self._values or (lines > 0 and self.selected == self._values[-1]):
            super().action_step(lines)  # Scroll through the text below the last row.
        else:
            place = self._values.index(self.selected) + lines
            self.select(self._values[max(min(place, len(self._values) - 1), 0)])

    def action_page(self, pages: int) -> None:
        top = self.scroll_y
        super().action_page(pages)
        if pages > 0 and self.scroll_y == top:  # The cursor only moved to a row that was already in sight.
            super().action_page(pages)

    def on_click(self, event: events.Click) -> None:
        offset, lines = event.get_content_offset(self), self._all_lines(self.window.width)
        if offset is not None and (y := self.window.y + offset.y) < len(lines):
            line = lines[y]
            if isinstance(line, tuple):
                again = line[0] == self.selected
                self.select(line[0], scroll=False)  # Scrolling would move the row that was just tapped.
                self.post_message(self.Tapped(again, button=event.style.meta.get("button", "")))
