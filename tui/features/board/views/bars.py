"""One player's results after tax as plotext bars, by game or by month. The latest that fit are shown."""

from itertools import pairwise

from rich.console import Group, RenderableType
from rich.text import Text

from model.queries.trend import Trend
from tui.common.views.plot import FRAME_ROWS, drawn, marker, new_figure, round_scale
from tui.common.views.text import ByWidth, Lines, fit, span
from tui.common.words import t

BY = ("game", "month")
_MARGIN, _BAR, _LABEL = 10, 2, 12  # columns: beside the bars, for each at least, and for a date


def results_by(trend: Trend, player: int, by: str) -> list[tuple[str, int]]:
    """Each bar's date and height. A month without a game has no bar."""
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
    lift = scale.step / scale.every / 8  # off the zero line, so that a loss does not rise above it
    with new_figure(width, scale) as figure:
        for style, sign in (("win", 1), ("loss", -1)):
            for place, net in enumerate(heights):
                if net * sign > 0:  # one at a time, since plotext sizes bars by the gaps between them
                    figure.draw(
                        figure.bar(
                            [place],
                            [sign * lift],
                            [sign * max(abs(net), lift)],
                            marker=marker("hd", style),
                            width=0.4,
                        )
                    )
        ticks = range(len(bars) - 1, -1, -(len(bars) * _LABEL // max(width - _MARGIN, 1) + 1))
        figure.ruler("x").lim(-0.5, len(bars) - 0.5).ticks(list(ticks), [bars[place][0] for place in ticks])
        return drawn(figure, scale)


def bars_view(trend: Trend, player: int, by: str, height: int) -> ByWidth:
    results = results_by(trend, player, by)

    def view(width: int) -> RenderableType:
        width = min(width, 120)
        bars = results[-max((width - _MARGIN) // _BAR, 1) :]
        title = t(f"bars.{by}") + (
            t(f"bars.latest_{by}", count=len(bars)) if len(bars) < len(results) else ""
        )
        return Group(fit(span(title, "muted"), width), Lines(lambda _: _chart(bars, width, height)))

    return ByWidth(view)
