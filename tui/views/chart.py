"""Running totals as a plotext chart, with each line named at its end."""

import re
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from rich.cells import cell_len
from rich.style import Style
from rich.text import Span, Text

from engine.rules import Rules
from model.queries.trend import Trend
from tui.locales.words import percent, t
from tui.views.text import SERIES, fit, span, styled

# plotext is given each style's place here as a colour code, and the codes are turned back into styles.
_STYLES = ("rule", "threshold", *SERIES)
_FIRST_CODE = 100
_FRAME_ROWS = 3  # the top and bottom edges, and the dates
_SMALLEST = 16, 6

Point = tuple[int, int]


class Curve(NamedTuple):
    player: int
    label: str
    style: str
    bold: bool = False


class Chart(NamedTuple):
    lines: list[Text]
    left: int  # where the plotted area begins
    columns: int
    games: int

    def column_of(self, game: int) -> int:
        """The area's first column is the moment before the first game."""
        return self.left + (2 * (game + 1) * (self.columns - 1) + self.games) // (2 * self.games)

    def game_at(self, column: int) -> int:
        nearest = (2 * (column - self.left) * self.games + self.columns - 1) // (2 * (self.columns - 1))
        return max(min(nearest, self.games), 1) - 1

    def with_cursor(self, game: int) -> list[Text]:
        """A line down the chart at this game, behind the curves."""
        column, lines = self.column_of(game), list(self.lines)
        for row, line in enumerate(lines[:-1]):
            at = next((i for i in range(len(line)) if cell_len(line.plain[:i]) == column), None)
            if at is not None and (
                mark := {" ": "│", "┈": "│", "─": "╥" if not row else "╨"}.get(line.plain[at])
            ):
                lines[row] = line[:at] + span(mark, "key") + line[at + 1 :]
        return lines


def thresholds_of(rules: Rules) -> dict[int, str]:
    """The histories at which the tax changes, each with its name."""
    steps = {history: t("trend.surcharge", extra=percent(extra)) for history, extra in rules.surcharges}
    return {rules.subsidy_history: t("trend.subsidy"), **steps}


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


def _date_ticks(trend: Trend, width: int) -> dict[int, str]:
    games = len(trend.games)
    one_year = trend.games[0][1].year == trend.games[-1][1].year
    ticks = max(2, min(games, width // (12 if one_year else 17)))
    places = {1 + tick * (games - 1) // (ticks - 1) for tick in range(ticks)}
    return {
        place: f"{trend.games[place - 1][1]:{'%m-%d' if one_year else '%Y-%m-%d'}}"
        for place in sorted(places)
    }


def _restyled(row: str) -> Text:
    line = Text.from_ansi(row)
    spans = [Span(0, len(line), "muted")]
    spans += [Span(*edge.span(), "rule") for edge in re.finditer("[─-╿]+", line.plain)]
    for start, end, style in line.spans:
        if isinstance(style, Style) and style.color and (code := style.color.number or 0) >= _FIRST_CODE:
            spans.append(Span(start, end, _STYLES[code - _FIRST_CODE]))
    return Text(line.plain, spans=spans)


def _named(line: Text, name: str) -> Text:
    """A threshold's name goes on its line, wherever it covers no curve."""
    room = re.search(f"(?<=┈)┈{{{cell_len(name) + 2}}}", line.plain)
    return line[: room.start()] + span(f" {name} ", "threshold") + line[room.end() :] if room else line


def _label_rows(finals: Mapping[int, int], scale: Scale) -> dict[int, int]:
    """The free row nearest to where each line ends, keeping the lines' order."""
    players = sorted(finals, key=lambda player: -finals[player])[: scale.rows]
    placed, above = {}, 0
    for index, player in enumerate(players, 1):
        wanted = scale.rows - scale.row(finals[player])
        above = min(max(wanted, above + 1), scale.rows - len(players) + index)
        placed[above] = player
    return placed


def chart(
    trend: Trend, curves: Sequence[Curve], thresholds: Mapping[int, str], width: int, height: int
) -> Chart:
    """Called from one thread only: plotext's figure is global."""
    import plotext

    def ink(style: str) -> object:
        return plotext.pixel(foreground=_FIRST_CODE + _STYLES.index(style))

    margin = min(max((cell_len(curve.label) for curve in curves), default=0), label_room(width))
    width, height = max(width - margin, _SMALLEST[0]), max(height, _SMALLEST[1])
    series = {curve.player: _points(trend, curve.player, width) for curve in curves}
    totals = [0, *(total for points in series.values() for _, total in points)]
    scale = round_scale(min(totals), max(totals), height - _FRAME_ROWS)
    bottom, top = scale.value(0), scale.value(scale.rows - 1)
    # A threshold out of range would squeeze the curves to make room for itself.
    in_range = {total: name for total, name in thresholds.items() if bottom <= total <= top}

    plotext.terminal.limit(False, False)
    figure = plotext.figure
    figure.clear()
    figure.theme("colorless")
    figure.plot_size(width, height)
    figure.axes(style="rounded")
    for total in (0, *in_range):
        figure.line(
            scale.value(scale.row(total)), style="dotted", pixel=ink("threshold" if total else "rule")
        )
    on_top_first = sorted(curves, key=lambda curve: not curve.bold)
    for curve in reversed(on_top_first):
        marker = plotext.marker("braille", pixel=ink(curve.style))
        games, heights = zip(*series[curve.player], strict=True)
        # A bold curve is drawn twice, a dot apart: an eighth of a row above itself, and an eighth below.
        for lift in (-1, 1) if curve.bold else (0,):
            lifted = [total + lift * (top - bottom) / (scale.rows - 1) / 8 for total in heights]
            figure.draw(figure.signal(list(games), lifted, marker=marker).lines())
    dates = _date_ticks(trend, width)
    figure.ruler("y").lim(bottom, top).ticks(scale.ticks, [f"{tick:,}" for tick in scale.ticks])
    figure.ruler("x").lim(0, len(trend.games)).ticks(list(dates), list(dates.values()))
    lines = [_restyled(row) for row in figure.build().string().splitlines()[:height]]

    for total, name in in_range.items():
        row = scale.rows - scale.row(total)
        lines[row] = _named(lines[row], name)
    labels = {
        curve.player: styled(span(curve.label, curve.style), "strong" if curve.bold else "none")
        for curve in curves
    }
    finals = {player: points[-1][1] for player, points in series.items()}
    for row, player in _label_rows(finals, scale).items() if margin else ():
        lines[row] += fit(labels[player], margin)
    left = len(lines[0].plain) - len(lines[0].plain.lstrip()) + 1
    return Chart(lines, left, max(width - left - 1, 2), len(trend.games))
