"""This module caches rendered text, because Textual renders a widget both to measure it and to paint it."""

from collections.abc import Callable

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.segment import Segment

Write = Callable[[], RenderableType]


class Rendered:
    """This renderable caches the lines of the view that `write()` builds, until the width changes."""

    def __init__(self, write: Write) -> None:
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
