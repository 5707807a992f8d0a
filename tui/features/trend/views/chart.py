"""This module draws running totals as a plotext chart, with a name at the end of each line."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rich.cells import cell_len
from rich.text import Text

from engine.rules import Rules
from model.queries.trend import Trend
from tui.common.views.plot import FRAME_ROWS, Scale, drawn, marker, new_figure, placeholder_pixel, round_scale
from tui.common.views.text import fit, span, styled
from tui.common.words import percent, t

_SMALLEST = 16, 6

Point = tuple[int, int]


class Curve(NamedTuple):
    player: int
    label: str
    style: str
    bold: bool = False


class Chart(NamedTuple):
    """A Chart is a drawn chart of running totals, held as lines of text.

    It also knows which screen column shows which game, for placing the cursor and handling taps.
    """

    lines: list[Text]
    left: int  # The plotted area begins at this column.
    columns: int
    games: int

    def column_of(self, game: int) -> int:
        """Return the screen column at which the chart draws the game with index `game`.

        The left edge of the chart shows the players' starting totals, so game 0 is one step to the right.
        """
        return self.left + (2 * (game + 1) * (self.columns - 1) + self.games) // (2 * self.games)

    def game_at(self, column: int) -> int:
        nearest = (2 * (column - self.left) * self.games + self.columns - 1) // (2 * (self.columns - 1))
        return max(min(nearest, self.games), 1) - 1

    def with_cursor(self, game: int) -> list[Text]:
        """Return the chart's lines of text, with a vertical cursor drawn behind the curves at one game.

        `game` is the game's position on the chart, counting from 0.
        """
        column, lines = self.column_of(game), list(self.lines)
        for row, line in enumerate(lines[:-1]):
            at = next((i for i in range(len(line)) if cell_len(line.plain[:i]) == column), None)
            if at is not None and (
                mark := {" ": "│", "┈": "│", "─": "╥" if not row else "╨"}.get(line.plain[at])
            ):
                lines[row] = line[:at] + span(mark, "key") + line[at + 1 :]
        return lines


def thresholds_of(rules: Rules) -> dict[int, str]:
    """Return the running totals at which the subsidy and each surcharge start, as {total: label}.

    The trend chart draws these thresholds as dotted horizontal lines.
    """
    steps = {history: t("trend.surcharge", extra=percent(extra)) for history, extra in rules.surcharges}
    return {rules.subsidy_history: t("trend.subsidy"), **steps}


def label_room(width: int) -> int:
    """Return the maximum width of a player's name beside the chart.

    `width` is the number of screen columns for the chart and the names together.
    """
    return width // 7


def _points(trend: Trend, player: int, buckets: int) -> list[Point]:
    """Return the points of a player's curve, each as (games so far, running total).

    The curve is flat over the games that the player missed. A long curve is thinned: the games are cut into
    `buckets` equal spans, and each span keeps only its highest and lowest point.
    """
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


def _date_ticks(trend: Trend, width: int) -> dict[int, str]:
    games = len(trend.games)
    one_year = trend.games[0][1].year == trend.games[-1][1].year
    ticks = max(2, min(games, width // (12 if one_year else 17)))
    places = {1 + tick * (games - 1) // (ticks - 1) for tick in range(ticks)}
    return {
        place: f"{trend.games[place - 1][1]:{'%m-%d' if one_year else '%Y-%m-%d'}}"
        for place in sorted(places)
    }


def _with_threshold_name(line: Text, name: str) -> Text:
    """Write a tax threshold's `name` into the dotted line that marks it, and return that row of the chart.

    The name goes where it hides no curve. If there is no such place, the row is returned unchanged.
    """
    room = re.search(f"(?<=┈)┈{{{cell_len(name) + 2}}}", line.plain)
    return line[: room.start()] + span(f" {name} ", "threshold") + line[room.end() :] if room else line


def _label_rows(finals: Mapping[int, int], scale: Scale) -> dict[int, int]:
    """Return where to write the players' names at the chart's right edge, as {row: player id}.

    The top row is 1. Each name goes near the end of that player's curve, and no two names share a row.
    `finals` maps each player to their last total.
    """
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
    margin = min(max((cell_len(curve.label) for curve in curves), default=0), label_room(width))
    width, height = max(width - margin, _SMALLEST[0]), max(height, _SMALLEST[1])
    series = {curve.player: _points(trend, curve.player, width) for curve in curves}
    totals = [0, *(total for points in series.values() for _, total in points)]
    scale = round_scale(min(totals), max(totals), height - FRAME_ROWS)
    bottom, top = scale.value(0), scale.value(scale.rows - 1)
    # A threshold that is out of range is left out, because making room for it would squeeze the curves.
    in_range = {total: name for total, name in thresholds.items() if bottom <= total <= top}

    with new_figure(width, scale) as figure:
        for total in (0, *in_range):
            style = "threshold" if total else "rule"
            figure.line(scale.value(scale.row(total)), style="dotted", pixel=placeholder_pixel(style))
        on_top_first = sorted(curves, key=lambda curve: not curve.bold)
        for curve in reversed(on_top_first):
            games, heights = zip(*series[curve.player], strict=True)
            # A bold curve is drawn twice, an eighth of a row above and below its true height, to thicken it.
            for lift in (-1, 1) if curve.bold else (0,):
                lifted = [total + lift * (top - bottom) / (scale.rows - 1) / 8 for total in heights]
                figure.draw(figure.signal(list(games), lifted, marker=marker("braille", curve.style)).lines())
        dates = _date_ticks(trend, width)
        figure.ruler("x").lim(0, len(trend.games)).ticks(list(dates), list(dates.values()))
        lines = drawn(figure, scale)

    for total, name in in_range.items():
        row = scale.rows - scale.row(total)
        lines[row] = _with_threshold_name(lines[row], name)
    labels = {
        curve.player: styled(span(curve.label, curve.style), "strong" if curve.bold else "none")
        for curve in curves
    }
    finals = {player: points[-1][1] for player, points in series.items()}
    for row, player in _label_rows(finals, scale).items() if margin else ():
        lines[row] += fit(labels[player], margin)
    left = len(lines[0].plain) - len(lines[0].plain.lstrip()) + 1
    return Chart(lines, left, max(width - left - 1, 2), len(trend.games))
