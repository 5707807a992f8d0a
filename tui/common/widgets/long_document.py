"""A preview can list 30,000 changed taxes, so its widget styles only the lines that are in sight."""

from collections.abc import Iterable

from tui.common.widgets.lines import Line, LineView
from tui.common.widgets.position import PAGING_KEYS
from tui.common.widgets.rendered import Rendered, Write


class LongDocument(LineView, can_focus=True):
    """A LongDocument replaces `Document`, whose `Static` makes the longest preview over twice as slow."""

    BINDINGS = [*PAGING_KEYS]

    def __init__(self, write: Write) -> None:
        super().__init__()
        self._write, self._rendered = write, Rendered(write)

    def line_count(self, width: int) -> int:
        return len(self._rendered.lines(self.app.console, width))

    def lines(self, top: int, height: int, width: int) -> Iterable[Line]:
        return self._rendered.lines(self.app.console, width)[top : top + height]

    def redraw(self) -> None:
        self._rendered = Rendered(self._write)
        super().redraw()
