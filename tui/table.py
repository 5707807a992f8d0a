"""Tables that fit the window by dropping columns and shortening names, never digits."""

from collections.abc import Sequence
from typing import NamedTuple

from tui.text import Line, cells, fit, joined, span, width_of, wrap

_COMFORTABLE, _TIGHT, _SHORTEST = 14, 10, 6


class Column(NamedTuple):
    title: str
    drop: int = 0  # the highest goes first; 0 stays
    text: bool = False  # left-aligned; amounts are not
    shrinks: bool = False
    least: int = 0


def name_column(title: str, drop: int = 0) -> Column:
    return Column(title, drop, text=True, shrinks=True)


class Layout:
    def __init__(self, columns: Sequence[Column], rows: Sequence[Sequence[Line]], width: int) -> None:
        self._columns = columns
        natural = {
            index: max([cells(column.title), column.least, *(width_of(row[index]) for row in rows)])
            for index, column in enumerate(columns)
        }
        self._widths = {i: min(w, _COMFORTABLE) if columns[i].shrinks else w for i, w in natural.items()}
        self._gap = 2
        for index in sorted(natural, key=lambda index: -columns[index].drop):
            # A narrow window would rather lose air and the ends of long names than a column that matters.
            if self.width > width and columns[index].drop <= 2:
                self._gap = 1
                self._widths |= {i: min(w, _TIGHT) for i, w in self._widths.items() if columns[i].shrinks}
            if self.width > width and columns[index].drop:
                del self._widths[index]
        for index in self._widths:
            if columns[index].shrinks:
                room = self._widths[index] + width - self.width
                self._widths[index] = min(natural[index], max(room, _SHORTEST))
        if self.width + len(self._widths) - 1 <= width:
            self._gap = 2

    @property
    def width(self) -> int:
        return sum(self._widths.values()) + self._gap * (len(self._widths) - 1)

    def line(self, row: Sequence[Line]) -> Line:
        parts = (fit(row[i], width, not self._columns[i].text) for i, width in self._widths.items())
        return joined(parts, [(" " * self._gap, "")])

    def header(self) -> Line:
        return self.line([span(column.title, "head") for column in self._columns])

    def edge(self, index: int) -> int:
        """Where this column ends."""
        return sum(width + self._gap for i, width in self._widths.items() if i <= index) - self._gap


def listing(columns: Sequence[Column], rows: Sequence[Sequence[Line]], width: int) -> tuple[Line, list[Line]]:
    """The header, and exactly one line per row."""
    layout = Layout(columns, rows, width)
    return layout.header(), [layout.line(row) for row in rows]


def table(columns: Sequence[Column], rows: Sequence[Sequence[Line]], width: int) -> list[Line]:
    """Header and rows. A row that still does not fit runs on to the next line."""
    header, body = listing(columns, rows, width)
    return [part for line in (header, *body) for part in wrap(line, width, 2)]
