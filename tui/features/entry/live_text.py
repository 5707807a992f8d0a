"""The lines around the entry grid follow every key, so they repaint only the cells that changed."""

from collections.abc import Callable, Iterable

from rich.text import Text

from tui.common.widgets.lines import Line, LineView


class LiveText(LineView):
    """This stands in for a `Static`, which repaints whole and so takes a typed digit past its 350 bytes."""

    def __init__(self, write: Callable[[int], Iterable[Text]], id: str | None = None) -> None:
        """`write` is given the width, and returns the lines."""
        super().__init__(id=id)
        self._write = write

    def line_count(self, width: int) -> int:
        return 1  # The stylesheet fixes the height.

    def lines(self, top: int, height: int, width: int) -> Iterable[Line]:
        return map(self.segments, self._write(width))
