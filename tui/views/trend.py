"""Who is on the trend chart, and its legend."""

from collections.abc import Collection, Sequence

from engine.standings import Tally
from model.queries import Board, Trend
from tui.text import Line, cells, fit, span
from tui.views.chart import chart, series_style
from tui.views.figures import money

_READABLE = 5


def readable_few(board: Board) -> list[int]:
    """The top and the bottom of the board, where the story is."""
    players = [row.tally.player for row in board.rows if row.tally.games]
    return players if len(players) <= _READABLE else players[:3] + players[-2:]


def colours(tallies: Sequence[Tally], shown: Collection[int]) -> dict[int, str]:
    """By place on the board while the palette lasts, so that toggling one line recolours no other."""
    styles: dict[int, str] = {}
    for index, tally in enumerate(tallies):
        if tally.player in shown:
            choices = [series_style(index + step) for step in range(len(shown))]
            styles[tally.player] = next((s for s in choices if s not in styles.values()), choices[0])
    return styles


def trend_chart(trend: Trend, tallies: Sequence[Tally], width: int, height: int) -> list[Line]:
    styles = colours(tallies, trend.totals)
    return chart(
        trend, [(t.player, t.name, styles[t.player]) for t in tallies if t.player in styles], width, height
    )


def legend(tallies: Sequence[Tally], shown: Collection[int], gross: bool = False) -> list[Line]:
    styles = colours(tallies, shown)
    items = []
    for tally in tallies:
        style = styles.get(tally.player, "dim")
        name = fit(span(tally.name, style), min(cells(tally.name), 14))
        mark = span("● " if tally.player in shown else "○ ", style)
        items.append(mark + name + span(" ") + money(tally.gross if gross else tally.net))
    return items
