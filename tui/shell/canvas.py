"""The one widget. It draws the desk's lines, and sends the terminal only the rows that changed."""

from functools import lru_cache

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from tui.text import Line, cells
from tui.theme import BASE, LOOKS


@lru_cache(maxsize=512)
def _style(names: str, colour: bool) -> Style:
    looks = [LOOKS[name].app if colour else LOOKS[name].mono for name in names.split()]
    return Style.combine(map(Style.parse, [BASE if colour else "none", *filter(None, looks)]))


def _backdrop(style: Style) -> tuple[object, ...]:
    return style.bgcolor, style.reverse, style.underline


def _segments(line: Line, colour: bool) -> list[Segment]:
    """Spaces join their neighbour where that looks the same, since each segment costs 30 bytes."""
    segments: list[Segment] = []
    for text, names in line:
        if not text:
            continue
        style = _style(names, colour)
        if segments and (last := segments[-1]).style is not None:
            blank = text.isspace() or last.text.isspace()
            if style == last.style or (blank and _backdrop(style) == _backdrop(last.style)):
                segments[-1] = Segment(last.text + text, last.style if text.isspace() else style)
                continue
        segments.append(Segment(text, style))
    return segments


class Canvas(Widget):
    DEFAULT_CSS = "Canvas { width: 100%; height: 100%; }"
    ALLOW_SELECT = False

    def __init__(self, colour: bool) -> None:
        super().__init__()
        self._colour = colour
        self._rows: list[list[Segment]] = []

    def show(self, lines: list[Line]) -> bool:
        """Returns whether anything changed."""
        old, self._rows = self._rows, [_segments(line, self._colour) for line in lines]
        changed = [y for y, row in enumerate(self._rows) if y >= len(old) or row != old[y]]
        if changed:
            self.refresh(*(Region(0, y, self.app.size.width, 1) for y in changed))
        return bool(changed)

    def render_line(self, y: int) -> Strip:
        row = self._rows[y] if y < len(self._rows) else []
        strip = Strip(row, sum(cells(segment.text) for segment in row))
        return strip.adjust_cell_length(self.size.width, _style("", self._colour))
