"""This module holds the widget that shows the trend chart, with a cursor on one game."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from textual import events
from textual.message import Message

from tui.common.views.text import span
from tui.common.widgets.lines import Line, LineView
from tui.common.words import t
from tui.features.trend.views.chart import Chart


class ChartView(LineView, can_focus=True):
    @dataclass
    class Tapped(Message):
        game: int

    def __init__(self, plot: Callable[[int, int], Chart | None]) -> None:
        """Set up the widget. `plot` takes a width and a height, and returns the chart to show, if any."""
        super().__init__()
        self._plot = plot
        self._plotted: dict[tuple[int, int], Chart | None] = {}
        self.cursor: int | None = None

    def _chart(self) -> Chart | None:
        size = self.window.size
        if size not in self._plotted:
            self._plotted = {size: self._plot(*size)}
        return self._plotted[size]

    def line_count(self, width: int) -> int:
        return 1

    def lines(self, top: int, height: int, width: int) -> Iterable[Line]:
        if not (chart := self._chart()):
            return [self.segments(span(t("board.none"), "muted"))]
        return map(self.segments, chart.lines if self.cursor is None else chart.with_cursor(self.cursor))

    def redraw(self) -> None:
        self._plotted = {}
        super().redraw()

    def on_click(self, event: events.Click) -> None:
        if (chart := self._chart()) and (offset := event.get_content_offset(self)):
            self.post_message(self.Tapped(chart.game_at(offset.x)))
