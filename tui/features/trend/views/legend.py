"""Who is on the trend chart, and its legend."""

from collections.abc import Iterable, Mapping

from rich.cells import cell_len
from rich.text import Text

from model.queries.board import Board
from model.queries.periods import ALL_TIME, Period
from tui.common.views.figures import money
from tui.common.views.periods import titled
from tui.common.views.text import SERIES, fit, span
from tui.common.words import t

_READABLE, _LONGEST_NAME = 5, 12


def trend_title(period: Period, gross: bool) -> str:
    return titled(t("trend.gross" if gross else "trend.net"), period)


def shows_history(period: Period, gross: bool) -> bool:
    """Only then do the rules' thresholds apply to the totals drawn."""
    return period == ALL_TIME and not gross


def readable_few(board: Board) -> list[int]:
    """The top and the bottom of the board, where the story is."""
    players = [row.tally.player for row in board.rows if row.tally.games]
    return players if len(players) <= _READABLE else players[:3] + players[-2:]


def colours(shown: Iterable[int], kept: Mapping[int, str]) -> dict[int, str]:
    """A style for each line. Those in `kept` stay, so that toggling one line recolours no other."""
    styles = {player: kept.get(player, "") for player in shown}
    for player in [player for player, style in styles.items() if not style]:
        styles[player] = min(SERIES, key=list(styles.values()).count)
    return styles


def legend_entry(name: str, style: str | None, total: int | None) -> Text:
    """Without a style, the player is not on the chart."""
    entry = span("● " if style else "○ ", style or "muted")
    entry += fit(span(name, style or "muted"), min(cell_len(name), _LONGEST_NAME))
    return entry if total is None else entry + span(" ") + money(total)
