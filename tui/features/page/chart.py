"""This module works out the SVG coordinates of the running-totals chart on the members' web page."""

from datetime import date
from typing import NamedTuple

from model.queries.trend import Trend
from tui.common.views.plot import round_scale

WIDTH, HEIGHT = 360, 220
LEFT, RIGHT, TOP, BOTTOM = 48, 354, 8, 198  # These are the edges of the plot within the picture.
_MOST_POINTS = 60  # A curve has at most this many samples, evenly spaced, because a phone cannot show more.
_LEADERS, _LAST = 3, 2  # As in the app, the top three players and the bottom two get colours.
_SCALE_ROWS = 24


class Curve(NamedTuple):
    player: int
    points: str
    colour: int | None  # This is the index of the curve's colour, or None for a grey curve.
    total: int

    @property
    def is_coloured(self) -> bool:
        return self.colour is not None


class Chart(NamedTuple):
    curves: list[Curve]
    ticks: list[tuple[int, int]]  # Each tick is an amount and its y coordinate in the SVG.
    first_day: date
    last_day: date


def chart_of(trend: Trend) -> Chart | None:
    """Return the web page's chart of each player's running total, or None if there are no games.

    `trend.totals` must be in leaderboard order, because only the top three players and the bottom two get
    coloured lines.
    """
    if not (count := len(trend.games)):
        return None
    samples = min(count, _MOST_POINTS)
    places = [-1, *(count * sample // samples - 1 for sample in range(1, samples + 1))]
    totals = {player: [trend.total_at(player, place) for place in places] for player in trend.totals}
    every = [0, *(total for own in totals.values() for total in own)]
    low, high = min(every), max(*every, min(every) + 1)

    def height_of(total: int) -> int:
        return BOTTOM - (total - low) * (BOTTOM - TOP) // (high - low)

    ranked = list(totals)
    coloured = list(dict.fromkeys([*ranked[:_LEADERS], *ranked[-_LAST:]]))
    across = [LEFT + (place + 1) * (RIGHT - LEFT) // count for place in places]
    curves = [
        Curve(
            player,
            points=" ".join(f"{x},{height_of(total)}" for x, total in zip(across, own, strict=True)),
            colour=coloured.index(player) if player in coloured else None,
            total=own[-1],
        )
        for player, own in totals.items()
    ]
    ticks = [
        (tick, height_of(tick)) for tick in round_scale(low, high, _SCALE_ROWS).ticks if low <= tick <= high
    ]
    return Chart(curves, ticks, first_day=trend.games[0][1], last_day=trend.games[-1][1])
