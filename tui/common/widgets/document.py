"""A view on screen. It is written again whenever the language changes, or it is told to."""

from collections.abc import Callable, Iterable

from rich.console import RenderableType
from rich.segment import Segment

from tui.common.views.text import READING_WIDTH
from tui.common.widgets.lines import PAGING_KEYS, Line, LineView

Write = Callable[[], RenderableType]


class Caption(LineView):
    """As tall as its text."""

    def __init__(self, write: Write, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id, classes)
        self._write = write
        self._written: dict[int, list[list[Segment]]] = {}  # by width

    def written(self, width: int) -> list[list[Segment]]:
        if width not in self._written:
            console = self.app.console
            segments = console.render(self._write(), console.options.update_width(width))
            self._written = {width: list(Segment.split_lines(segments))}
        return self._written[width]

    def line_count(self, width: int) -> int:
        return len(self.written(width))

    def lines(self, top: int, height: int, width: int) -> Iterable[Line]:
        return self.written(width)[top : top + height]

    def redraw(self) -> None:
        self._written = {}
        super().redraw()


class Aside(Caption):
    """It scrolls by the wheel, and leaves the keys to its neighbour."""


class Document(Aside, can_focus=True):
    BINDINGS = [*PAGING_KEYS]

    def headings(self) -> dict[str, int]:
        """The line that each is on."""
        lines = self.written(self.window.width if self.size.width else READING_WIDTH)
        titles = (
            (line[0].style.meta.get("heading"), y) for y, line in enumerate(lines) if line and line[0].style
        )
        return {title: y for title, y in titles if title}
