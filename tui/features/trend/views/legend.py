"""This module chooses the trend chart's players and colours, and writes its title and legend."""

from collections.abc import Iterable, Mapping

from rich.cells import cell_len
from rich.text import Text

from model.queries.board import Board
from model.queries.periods import ALL_TIME, Period
from tui.common.views.figures import money
from tui.common.views.periods import titled
from tui.common.views.text import SERIES, fit, span
from tui.common.words import t

_MOST_BY_DEFAULT, _LONGEST_NAME = 5, 12


def trend_title(period: Period, gross: bool) -> str:
    return titled(t("trend.gross" if gross else "trend.net"), period)


def shows_all_time_net(period: Period, gross: bool) -> bool:
    """Return whether the chart shows each player's all-time total after tax.

    Only that chart marks the thresholds for the subsidy and the surcharges, because those rules depend on the
    all-time total.
    """
    return period == ALL_TIME and not gross


def default_players(board: Board) -> list[int]:
    """Return the players to chart by default: the top three and bottom two, or everyone if there are few."""
    players = [row.tally.player for row in board.rows if row.tally.games]
    return players if len(players) <= _MOST_BY_DEFAULT else players[:3] + players[-2:]


def colours(shown: Iterable[int], kept: Mapping[int, str]) -> dict[int, str]:
    """Return a colour for each player on the trend chart, by player id.

    A player who already has a colour in `kept` keeps it, so showing or hiding one curve does not recolour the
    others.
    """
    styles = {player: kept.get(player, "") for player in shown}
    for player in [player for player, style in styles.items() if not style]:
        styles[player] = min(SERIES, key=list(styles.values()).count)
    return styles


def legend_entry(name: str, style: str | None, total: int | None) -> Text:
    """Return a player's entry in the trend chart's legend: a dot, their name and their `total`, if given.

    `style` is the colour of their curve, or None if they are not on the chart.
    """
    entry = span("● " if style else "○ ", style or "muted")
    entry += fit(span(name, style or "muted"), min(cell_len(name), _LONGEST_NAME))
    return entry if total is None else entry + span(" ") + money(total)
