"""This module holds a scrolling text widget for previews and the log, which can run to thousands of lines."""

from collections.abc import Iterable

from tui.common.widgets.lines import Line, LineView
from tui.common.widgets.position import PAGING_KEYS
from tui.common.widgets.rendered import Rendered, ViewBuilder


class LongDocument(LineView, can_focus=True):
    """A LongDocument shows scrollable text of any length, and paints only the lines in sight, for speed.

    With Textual's `Static`, the longest preview takes 1.6 to 2.5 times as long.
    """

    BINDINGS = [*PAGING_KEYS]

    def __init__(self, write: ViewBuilder, classes: str | None = None) -> None:
        super().__init__(classes=classes)
        self._write, self._rendered = write, Rendered(write)

    def line_count(self, width: int) -> int:
        return len(self._rendered.lines(self.app.console, width))

    def lines(self, top: int, height: int, width: int) -> Iterable[Line]:
        return self._rendered.lines(self.app.console, width)[top : top + height]

    def redraw(self) -> None:
        self._rendered = Rendered(self._write)
        super().redraw()
