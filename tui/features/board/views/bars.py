"""This module draws one player's results after tax as a plotext bar chart, by game or by month."""

from itertools import pairwise

from rich.console import Group, RenderableType
from rich.text import Text

from model.queries.trend import Trend
from tui.common.views.plot import FRAME_ROWS, drawn, marker, new_figure, round_scale
from tui.common.views.text import ByWidth, Lines, fit, span
from tui.common.words import t

BY = ("game", "month")
# These are widths in columns: the margin beside the bars, the narrowest bar, and a date label.
_MARGIN, _MIN_BAR_WIDTH, _LABEL_WIDTH = 10, 2, 12


def results_by(trend: Trend, player: int, by: str) -> list[tuple[str, int]]:
    """Return the bars of a chart of one player's results after tax, as (date label, amount) pairs.

    `by` is "game" for a bar per game, such as ("03-14", 250), or "month" for a bar per month played.
    """
    totals = [(0, trend.starts[player]), *trend.totals[player]]
    nets = [(trend.games[place][1], now - was) for (_, was), (place, now) in pairwise(totals)]
    if by == "game":
        return [(day.isoformat()[5:], net) for day, net in nets]
    months: dict[str, int] = {}
    for day, net in nets:
        month = day.isoformat()[:7]
        months[month] = months.get(month, 0) + net
    return list(months.items())


def _chart(bars: list[tuple[str, int]], width: int, height: int) -> list[Text]:
    heights = [net for _, net in bars]
    scale = round_scale(min(0, *heights), max(0, *heights), height - FRAME_ROWS)
    # Bars start just off the zero line, so that a loss is not drawn above the line.
    lift = scale.step / scale.rows_per_step / 8
    with new_figure(width, scale) as figure:
        for style, sign in (("win", 1), ("loss", -1)):
            for place, net in enumerate(heights):
                # Bars are drawn one at a time, because plotext sizes them by the gaps between them.
                if net * sign > 0:
                    figure.draw(
                        figure.bar(
                            [place],
                            [sign * lift],
                            [sign * max(abs(net), lift)],
                            marker=marker("hd", style),
                            width=0.4,
                        )
                    )
        ticks = range(len(bars) - 1, -1, -(len(bars) * _LABEL_WIDTH // max(width - _MARGIN, 1) + 1))
        figure.ruler("x").lim(-0.5, len(bars) - 0.5).ticks(list(ticks), [bars[place][0] for place in ticks])
        return drawn(figure, scale)


def bars_view(trend: Trend, player: int, by: str, height: int) -> ByWidth:
    """Return a bar chart of the player's results after tax, showing as many of the latest as fit.

    `by` is "game" for a bar per game, or "month" for a bar per month.
    """
    results = results_by(trend, player, by)

    def view(width: int) -> RenderableType:
        width = min(width, 120)
        bars = results[-max((width - _MARGIN) // _MIN_BAR_WIDTH, 1) :]
        title = t(f"bars.{by}") + (
            t(f"bars.latest_{by}", count=len(bars)) if len(bars) < len(results) else ""
        )
        return Group(fit(span(title, "muted"), width), Lines(lambda _: _chart(bars, width, height)))

    return ByWidth(view)
