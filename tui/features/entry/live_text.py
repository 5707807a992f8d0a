"""This module holds the widget for the text around the entry grid, which changes with every key."""

from collections.abc import Callable, Iterable

from rich.text import Text

from tui.common.widgets.lines import Line, LineView


class LiveText(LineView):
    """A LiveText shows lines of text, and repaints only the cells that have changed.

    A `Static` repaints all of its cells, which takes a typed digit past its budget of 350 bytes.
    """

    def __init__(self, write: Callable[[int], Iterable[Text]], id: str | None = None) -> None:
        """Show the lines that `write` returns when it is given the width."""
        super().__init__(id=id)
        self._write = write

    def line_count(self, width: int) -> int:
        return 1  # The stylesheet fixes the height.

    def lines(self, top: int, height: int, width: int) -> Iterable[Line]:
        return map(self.segments, self._write(width))
