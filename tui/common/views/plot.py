"""What every plotext chart shares: round scales, and our styles in place of colours."""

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

# plotext is given each style's place here as a colour code, and the codes are turned back into styles.
_STYLES = ("rule", "threshold", "ok", "warn", "key", "win", "loss", *SERIES)
_FIRST_CODE = 100
FRAME_ROWS = 3  # the top and bottom edges, and the labels beneath
_DRAWING = Lock()  # plotext has one figure


class Scale(NamedTuple):
    """Rows count up from the bottom. A tick falls on a row every `every` rows, so they are evenly spaced."""

    step: int
    every: int
    zero: int  # the row of 0
    rows: int

    def value(self, row: int) -> float:
        """Only for plotext, which draws in floats."""
        return (row - self.zero) * self.step / self.every

    def row(self, total: int) -> int:
        return self.zero + (2 * total * self.every + self.step) // (2 * self.step)

    @property
    def ticks(self) -> list[int]:
        rows = range(self.zero % self.every, self.rows, self.every)
        return [(row - self.zero) // self.every * self.step for row in rows]


def round_scale(low: int, high: int, rows: int) -> Scale:
    """The scale with round ticks that spreads `low` ≤ 0 ≤ `high` over the most rows."""
    spacings = range(2, max(rows // 4, 4) + 1) if rows >= 9 else range(1, max(rows // 2, 1) + 1)
    fitting: list[Scale] = []
    for power in range(len(str(high - low)) + 1):
        for step, every in product([first * 10**power for first in (1, 2, 3, 4, 5)], spacings):
            # A curve may pass the middle of the top or bottom row by a quarter, and stay in the row.
            below, above = (-((step - 4 * far * every) // (4 * step)) for far in (-low, high))
            if (spare := rows - 1 - below - above) >= 0:
                fitting.append(Scale(step, every, below + spare // 2, rows))
    return min(fitting, key=lambda scale: (Fraction(scale.step, scale.every), abs(2 * scale.every - 5)))


def ink(style: str) -> object:
    import plotext

    return plotext.pixel(foreground=_FIRST_CODE + _STYLES.index(style))


def marker(symbol: str, style: str) -> object:
    import plotext

    return plotext.marker(symbol, pixel=ink(style))


@contextmanager
def new_figure(width: int, scale: Scale) -> Iterator[Any]:
    import plotext

    with _DRAWING:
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
    line = Text.from_ansi(row)
    spans = [Span(0, len(line), "muted")]
    spans += [Span(*edge.span(), "rule") for edge in re.finditer("[─-╿]+", line.plain)]
    for start, end, style in line.spans:
        if isinstance(style, Style) and style.color and (code := style.color.number or 0) >= _FIRST_CODE:
            spans.append(Span(start, end, _STYLES[code - _FIRST_CODE]))
    return Text(line.plain, spans=spans)


def drawn(figure: Any, scale: Scale) -> list[Text]:
    return [_restyled(row) for row in figure.build().string().splitlines()[: scale.rows + FRAME_ROWS]]
