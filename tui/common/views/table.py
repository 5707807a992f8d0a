"""These tables fit the window by dropping columns and shortening names. They never cut digits."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from rich import box
from rich.cells import cell_len
from rich.console import RenderableType
from rich.text import Text

from tui.common.views.text import ByWidth, Lines, fit, span, tappable, wrap
from tui.common.words import t

Row = Sequence[Text]
# A column of names is shortened to these widths in turn as the room runs out.
_COMFORTABLE, _TIGHT, _SHORTEST = 14, 10, 6


class Column(NamedTuple):
    title: str
    drop: int = 0  # The column with the highest number is dropped first, and 0 is never dropped.
    text: bool = False  # Text is aligned left, and amounts are aligned right.
    shrinks: bool = False  # If true, the cells may be cut short with an ellipsis.
    least: int = 0  # This is the minimum width.
    tap: str = ""  # A tap on the title runs this action.

    @property
    def heading(self) -> Text:
        title = span(self.title, "head")
        return tappable(title, self.tap) if self.tap else title


def column(key: str, drop: int = 0, text: bool = False, least: int = 0) -> Column:
    """Return a table column whose title is the message `column.<key>`.

    A narrow window hides the columns with the highest `drop` first, and never hides one with `drop=0`.
    `text=True` aligns the cells left. `least` is the minimum width.
    """
    return Column(t(f"column.{key}"), drop, text, least=least)


def name_column(key: str = "player", drop: int = 0) -> Column:
    """Return a table column for names. A long name is shortened to fit.

    The title is the message `column.<key>`. In a narrow window, the column with the highest `drop` is hidden
    first, and 0 means never hide it.
    """
    return Column(t(f"column.{key}"), drop, text=True, shrinks=True)


def widest(rows: Iterable[Row]) -> Row:
    """Return a row made of the widest cell of each column, so that column widths can be set from one row."""
    return [max(cells, key=lambda cell: cell.cell_len) for cells in zip(*rows, strict=True)]


class Layout:
    """A Layout decides which of a table's columns fit in the window, and how wide each of them is."""

    def __init__(self, columns: Sequence[Column], rows: Sequence[Row], width: int) -> None:
        self.columns, self.room = columns, width
        natural = {
            index: max([cell_len(column.title), column.least, *(row[index].cell_len for row in rows)])
            for index, column in enumerate(columns)
        }
        self.widths = {i: min(w, _COMFORTABLE) if columns[i].shrinks else w for i, w in natural.items() if w}
        self.gap = 2
        for index in sorted(self.widths, key=lambda index: -columns[index].drop):
            # Narrow the gaps and shorten long names before dropping an important column.
            if self.width > width and columns[index].drop <= 2:
                self.gap = 1
                self.widths |= {i: min(w, _TIGHT) for i, w in self.widths.items() if columns[i].shrinks}
            if self.width > width and columns[index].drop:
                del self.widths[index]
        for index in self.widths:
            if columns[index].shrinks:
                room = self.widths[index] + width - self.width
                self.widths[index] = min(natural[index], max(room, _SHORTEST))
        if self.width + len(self.widths) - 1 <= width:
            self.gap = 2

    @property
    def width(self) -> int:
        return sum(self.widths.values()) + self.gap * (len(self.widths) - 1)

    def start(self, index: int) -> int:
        """Return the offset from the left edge at which the column `index` starts."""
        return sum(width + self.gap for other, width in self.widths.items() if other < index)

    def cells(self, row: Row) -> list[Text]:
        return [fit(row[i], width, right=not self.columns[i].text) for i, width in self.widths.items()]

    def line(self, row: Row) -> Text:
        return Text(" " * self.gap).join(self.cells(row))

    @property
    def headings(self) -> Row:
        return [column.heading for column in self.columns]


def listing(
    columns: Sequence[Column], rows: Sequence[Row], headed: bool = True, taps: Sequence[str] = ()
) -> Lines:
    """Return a table of plain aligned lines, which is quick to draw even with thousands of rows.

    A row that is too wide is wrapped. If `taps` is given, tapping row i runs the action `taps[i]`.
    """

    def write(width: int) -> Iterable[Text]:
        layout = Layout(columns, rows, width)
        if headed:
            yield from wrap(layout.line(layout.headings), width, hang=2)
        for row, tap in zip_longest(rows, taps):
            line = layout.line(row)
            yield from wrap(tappable(line, tap) if tap else line, width, hang=2)

    return Lines(write)


def table(columns: Sequence[Column], rows: Sequence[Row]) -> RenderableType:
    """Return a table with a line under its headings.

    If the table is too wide for the window, it is shown as plain wrapped lines, so that no digits are cut
    off.
    """
    from rich.table import Table

    def choose(width: int) -> RenderableType:
        layout = Layout(columns, rows, width)
        if layout.width > width:
            return listing(columns, rows)  # Rich's Table would cut digits off.
        ruled = Table(
            box=box.SIMPLE_HEAD,
            border_style="rule",
            header_style="",
            show_edge=False,
            padding=(0, layout.gap - 1, 0, 0),
            pad_edge=False,
        )
        for heading in layout.cells(layout.headings):
            ruled.add_column(heading, no_wrap=True)
        for row in rows:
            ruled.add_row(*layout.cells(row))
        return ruled

    return ByWidth(choose)


def glossary(entries: Sequence[tuple[Text, Text]]) -> RenderableType:
    """Return a list of terms, each with its meaning beside it, or beneath it in a narrow window."""

    def write(width: int) -> Iterable[Text]:
        left = max(term.cell_len for term, _ in entries) + 2
        for term, meaning in entries:
            if 3 * left <= width or left + meaning.cell_len <= width:
                yield from wrap(fit(term, left) + meaning, width, hang=left)
            else:
                yield from (*wrap(term, width), *wrap(span("  ") + meaning, width, hang=2))

    return Lines(write)
