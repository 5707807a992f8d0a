"""Who is on the trend chart, and its legend."""

from collections.abc import Iterable, Mapping, Sequence

from engine.standings import Tally
from model.queries import Board, Trend
from tui.text import Line, cells, fit, span
from tui.views.chart import chart, label_room, series_style
from tui.views.figures import money

_READABLE = 5


def readable_few(board: Board) -> list[int]:
    """The top and the bottom of the board, where the story is."""
    players = [row.tally.player for row in board.rows if row.tally.games]
    return players if len(players) <= _READABLE else players[:3] + players[-2:]


def colours(shown: Iterable[int], kept: Mapping[int, str]) -> dict[int, str]:
    """A style for each line. Those in `kept` stay, so that toggling one line recolours no other."""
    styles = {player: kept.get(player, "") for player in shown}
    for player in [player for player, style in styles.items() if not style]:
        free = (series_style(index) for index in range(len(styles)))
        styles[player] = min(free, key=list(styles.values()).count)
    return styles


def trend_chart(
    trend: Trend, tallies: Sequence[Tally], styles: Mapping[int, str], width: int, height: int, tags: str = ""
) -> list[Line]:
    """`tags` are the legend's letters, which tell lines apart where their names would be cut."""
    lines = []
    for index, tally in enumerate(tallies):
        tag = tags[index : index + 1] * (cells(tally.name) >= label_room(width))
        if tally.player in styles:
            lines.append((tally.player, f"{tag} {tally.name}".lstrip(), styles[tally.player]))
    return chart(trend, lines, width, height)


def legend(tallies: Sequence[Tally], styles: Mapping[int, str], gross: bool = False) -> list[Line]:
    items = []
    for tally in tallies:
        style = styles.get(tally.player, "dim")
        name = fit(span(tally.name, style), min(cells(tally.name), 14))
        mark = span("● " if tally.player in styles else "○ ", style)
        items.append(mark + name + span(" ") + money(tally.gross if gross else tally.net))
    return items
