"""This module holds LiveText, the widget for the lines of text around the entry grid.

These lines, such as the sum of the amounts, are updated as the user types.
"""

from collections.abc import Callable, Iterable

from rich.text import Text

from tui.common.widgets.lines import Line, LineView


class LiveText(LineView):
    """This widget shows lines of text, and repaints only the characters that have changed.

    To stay quick over SSH, we aim to send at most 350 bytes for each typed digit. Textual's `Static` would
    send more, because it repaints everything.
    """

    def __init__(self, write: Callable[[int], Iterable[Text]], id: str | None = None) -> None:
        """Set up the widget. `write` takes the widget's width and returns the lines of text to show."""
        super().__init__(id=id)
        self._write = write

    def line_count(self, width: int) -> int:
        return 1  # The stylesheet fixes the height.

    def lines(self, top: int, height: int, width: int) -> Iterable[Line]:
        return map(self.segments, self._write(width))
