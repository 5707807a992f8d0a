"""This module holds what the charts share: a y axis with round numbers, and drawing with plotext.

To draw a chart, get its y axis from `round_scale`, plot inside `new_figure`, and call `drawn` for Rich text
in the theme's colours.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from itertools import product
from threading import Lock
from typing import Any, NamedTuple

from rich.style import Style
from rich.text import Span, Text

from tui.common.views.text import SERIES

# plotext accepts colours but not style names, so each style is given to it as the colour code `_FIRST_CODE`
# plus the style's index here. `_restyled` turns the codes back into styles.
_STYLES = ("rule", "threshold", "ok", "warn", "key", "win", "loss", *SERIES)
_FIRST_CODE = 100
FRAME_ROWS = 3  # The frame takes a top edge, a bottom edge and a row of labels.
_FIGURE_LOCK = Lock()  # plotext has one global figure, so only one thread may draw at a time.


class Scale(NamedTuple):
    """A Scale is a chart's y axis. It says on which row of text each amount of money is drawn.

    Rows are counted from the bottom. With `step=500` and `rows_per_step=3`, every third row has a label, and
    the labels go up by 500.
    """

    step: int
    rows_per_step: int
    zero: int  # This is the row of the amount 0.
    rows: int

    def value(self, row: int) -> float:
        """Return the amount of money at a row of the chart. It is a float, so use it only for drawing."""
        return (row - self.zero) * self.step / self.rows_per_step

    def row(self, total: int) -> int:
        """Return the row of the chart, counted from the bottom, on which the amount `total` is drawn."""
        return self.zero + (2 * total * self.rows_per_step + self.step) // (2 * self.step)

    @property
    def ticks(self) -> list[int]:
        rows = range(self.zero % self.rows_per_step, self.rows, self.rows_per_step)
        return [(row - self.zero) // self.rows_per_step * self.step for row in rows]


def round_scale(low: int, high: int, rows: int) -> Scale:
    """Choose a y axis that is labelled at round numbers, for a chart that is `rows` rows tall.

    The axis covers the amounts from `low` to `high`, with as little empty space as possible. That range must
    include 0.
    """
    spacings = range(2, max(rows // 4, 4) + 1) if rows >= 9 else range(1, max(rows // 2, 1) + 1)
    fitting: list[Scale] = []
    for power in range(len(str(high - low)) + 1):
        for step, rows_per_step in product([first * 10**power for first in (1, 2, 3, 4, 5)], spacings):
            # Count the rows needed below and above zero. A curve may pass the middle of the top or bottom row
            # by a quarter of a row, and still be drawn in that row.
            below, above = (-((step - 4 * far * rows_per_step) // (4 * step)) for far in (-low, high))
            if (spare := rows - 1 - below - above) >= 0:
                fitting.append(Scale(step, rows_per_step, below + spare // 2, rows))
    return min(
        fitting,
        key=lambda scale: (Fraction(scale.step, scale.rows_per_step), abs(2 * scale.rows_per_step - 5)),
    )


def placeholder_pixel(style: str) -> object:
    """Return a plotext colour that stands for one of the app's named styles, such as `win`.

    The charting library, plotext, does not know these styles. So it draws in this colour, and the real style
    is swapped in when the chart is turned into text.
    """
    import plotext

    return plotext.pixel(foreground=_FIRST_CODE + _STYLES.index(style))


def marker(symbol: str, style: str) -> object:
    import plotext

    return plotext.marker(symbol, pixel=placeholder_pixel(style))


@contextmanager
def new_figure(width: int, scale: Scale) -> Iterator[Any]:
    """Yield an empty plotext chart that is `width` columns wide and has `scale` as its y axis.

    plotext has only one figure, so other threads wait until the `with` block ends.
    """
    import plotext

    with _FIGURE_LOCK:
        plotext.terminal.limit(False, False)
        figure = plotext.figure
        figure.clear()
        figure.theme("colorless")
        figure.plot_size(width, scale.rows + FRAME_ROWS)
        figure.axes(style="rounded")
        ruler = figure.ruler("y").lim(scale.value(0), scale.value(scale.rows - 1))
        ruler.ticks(scale.ticks, [f"{tick:,}" for tick in scale.ticks])
        yield figure


def _restyled(row: str) -> Text:
    """Convert one line of a chart that plotext drew into Rich text with the app's styles.

    plotext does not know the app's style names, such as `win`. So the chart is drawn with a stand-in colour
    for each style, and this function turns those colours back into styles.
    """
    line = Text.from_ansi(row)
    spans = [Span(0, len(line), "muted")]
    spans += [Span(*edge.span(), "rule") for edge in re.finditer("[─-╿]+", line.plain)]
    for start, end, style in line.spans:
        if isinstance(style, Style) and style.color and (code := style.color.number or 0) >= _FIRST_CODE:
            spans.append(Span(start, end, _STYLES[code - _FIRST_CODE]))
    return Text(line.plain, spans=spans)


def drawn(figure: Any, scale: Scale) -> list[Text]:
    """Render a plotext figure, and return its lines."""
    return [_restyled(row) for row in figure.build().string().splitlines()[: scale.rows + FRAME_ROWS]]
