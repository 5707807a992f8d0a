"""Running totals as a plotext chart, with each line named at its end."""

import re
from collections.abc import Mapping, Sequence
from itertools import count

from model.queries import Trend
from tui.text import Line, cells, fit, span
from tui.theme import SERIES

_SGR = re.compile(r"((?:\x1b\[[0-9;]*m)+)")
_FRAME_ROWS = 3  # the top and bottom edges, and the dates
_ZERO_LINE = 240

Point = tuple[int, int]


def series_style(index: int) -> str:
    return f"c{SERIES[index % len(SERIES)]}"


def label_room(width: int) -> int:
    return width // 7


def _points(trend: Trend, player: int, buckets: int) -> list[Point]:
    """Level while the player is away; thinned to the chart's width, keeping each peak and trough."""
    games = len(trend.games)
    points = [(0, trend.starts[player])]
    for index, total in trend.totals[player]:
        if index > points[-1][0]:
            points.append((index, points[-1][1]))
        points.append((index + 1, total))
    points.append((games, points[-1][1]))
    if len(points) <= 2 * buckets:
        return points
    columns: dict[int, list[Point]] = {}
    for point in points:
        columns.setdefault(point[0] * buckets // games, []).append(point)
    kept = {points[0], points[-1]}
    for column in columns.values():
        kept |= {min(column, key=lambda point: point[1]), max(column, key=lambda point: point[1])}
    return sorted(kept)


def _round_ticks(low: int, high: int, most: int) -> list[int]:
    step = next(s * 10**power for power in count() for s in (1, 2, 5) if (high - low) <= s * 10**power * most)
    return list(range(-(-low // step) * step, high + 1, step))


def _date_ticks(trend: Trend, width: int) -> dict[int, str]:
    games = len(trend.games)
    one_year = trend.games[0][1][:4] == trend.games[-1][1][:4]
    ticks = max(2, min(games, width // (12 if one_year else 17)))
    places = {1 + tick * (games - 1) // (ticks - 1) for tick in range(ticks)}
    return {place: trend.games[place - 1][1][5 * one_year :] for place in sorted(places)}


def _parse(row: str) -> Line:
    line, style = [], "dim"
    for index, part in enumerate(_SGR.split(row)):
        if index % 2:
            colour = re.findall(r"38;5;(\d+)", part.rpartition("[0m")[2])
            style = "dim" if not colour else f"c{colour[-1]}" if int(colour[-1]) in SERIES else "rule"
        elif part:
            line.append((part, style))
    return line


def _label_rows(finals: Mapping[int, int], low: int, high: int, rows: int) -> dict[int, int]:
    """The free row nearest to where each line ends, keeping the lines' order."""
    players = sorted(finals, key=lambda player: -finals[player])[:rows]
    placed, above = {}, -1
    for index, player in enumerate(players):
        wanted = (2 * (high - finals[player]) * (rows - 1) + high - low) // (2 * (high - low))
        above = min(max(wanted, above + 1), rows - len(players) + index)
        placed[above + 1] = player
    return placed


def chart(trend: Trend, lines: Sequence[tuple[int, str, str]], width: int, height: int) -> list[Line]:
    """`lines` are (player, label, style). Called from one thread only: plotext's figure is global."""
    import plotext

    margin = min(max((cells(label) + 1 for _, label, _ in lines), default=0), label_room(width))
    width, height = max(width - margin, 16), max(height, 6)
    series = {player: _points(trend, player, width) for player, _, _ in lines}
    totals = [0, *(total for points in series.values() for _, total in points)]
    low, high = min(totals), max(*totals, min(totals) + 1)
    plotext.terminal.limit(False, False)
    figure = plotext.figure
    figure.clear()
    figure.theme("colorless")
    figure.plot_size(width, height)
    figure.line(0, style="dotted", pixel=plotext.pixel(foreground=_ZERO_LINE))
    for player, _, style in reversed(lines):
        marker = plotext.marker("braille", pixel=plotext.pixel(foreground=int(style[1:])))
        figure.draw(figure.signal(*map(list, zip(*series[player], strict=True)), marker=marker).lines())
    ticks, dates = _round_ticks(low, high, max(2, (height - _FRAME_ROWS) // 2)), _date_ticks(trend, width)
    figure.ruler("y").lim(low, high).ticks(ticks, [f"{tick:,}" for tick in ticks])
    figure.ruler("x").lim(0, len(trend.games)).ticks(list(dates), list(dates.values()))
    drawn = [_parse(row) for row in figure.build().string().splitlines()]
    labels = {player: span(label, style) for player, label, style in lines}
    finals = {player: points[-1][1] for player, points in series.items()}
    for row, player in _label_rows(finals, low, high, height - _FRAME_ROWS).items():
        drawn[row] += fit(labels[player], margin)
    return drawn
