"""This module caches rendered text, because Textual renders a widget both to measure it and to paint it."""

from collections.abc import Callable

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.segment import Segment

ViewBuilder = Callable[[], RenderableType]


class Rendered:
    """A Rendered wraps a view and caches its lines, so that drawing it again is quick.

    The view is built again only when the width changes.
    """

    def __init__(self, write: ViewBuilder) -> None:
        self._write = write
        self._lines: dict[int, list[list[Segment]]] = {}

    def lines(self, console: Console, width: int) -> list[list[Segment]]:
        if width not in self._lines:
            segments = console.render(self._write(), console.options.update_width(width))
            self._lines = {width: list(Segment.split_lines(segments))}
        return self._lines[width]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for line in self.lines(console, options.max_width):
            yield from (*line, Segment.line())
