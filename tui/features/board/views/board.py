"""This module shows the leaderboard, the overview figures above it, and the recent games below it."""

from collections.abc import Sequence
from itertools import accumulate

from rich.console import Group
from rich.text import Text

from engine.game import Game
from engine.standings import Standing
from model.queries.board import Board
from model.queries.periods import ALL_TIME
from model.roster import Roster
from tui.common.views.figures import labelled, money, number, sign_style
from tui.common.views.periods import titled
from tui.common.views.table import Column, Row, column, listing, name_column
from tui.common.views.text import BLANK, Lines, fit, flow, flowed, paragraph, span, styled, tappable
from tui.common.words import day_name, t

# This dict maps each column to its drop priority: a narrow window drops the highest number first, and never
# 0. Every column except "form" is also a sort key.
_FIGURES = {
    "net": 0,
    "gross": 5,
    "tax": 6,
    "games": 3,
    "win_rate": 7,
    "average": 9,
    "best": 10,
    "worst": 11,
    "streak": 8,
    "last": 1,
    "form": 2,
}
_BARS = "▁▂▃▄▅▆▇"
_ROOM_FOR_DATES = 60


def overview(board: Board) -> dict[str, Text]:
    """Return the summary figures shown above the leaderboard, such as the numbers of games and players.

    Each figure is stored under the message key of its label, such as "overview.games".
    """
    return {
        "overview.games": number(board.games, "strong"),
        "overview.players": number(len(board.rows), "strong"),
        "overview.last": span(str(board.last_day or "–"), "strong"),
        "overview.pool": number(board.pool, "strong"),
        "overview.water": number(board.water, "strong"),
    }


def overview_line(board: Board) -> Lines:
    return flow([labelled(key, figure) for key, figure in overview(board).items()], gap=2)


def sparkline(nets: Sequence[int]) -> Text:
    """Return a one-line chart, such as ▂▄▇, of a player's running total.

    `nets` holds the player's after-tax result in each game. The chart's colour shows whether the player ends
    up winning or losing.
    """
    totals = list(accumulate(nets, initial=0))
    low, rise = min(totals), max(max(totals) - min(totals), 1)
    bars = (_BARS[(2 * (total - low) * (len(_BARS) - 1) + rise) // (2 * rise)] for total in totals[1:])
    return span("".join(bars), sign_style(totals[-1]))


def _streak(streak: int) -> Text:
    text = t("streak.won" if streak > 0 else "streak.lost", count=abs(streak)) if streak else "–"
    return span(text, sign_style(streak))


def figures_of(row: Standing) -> dict[str, Text]:
    """Return the formatted figures of one player's leaderboard row, keyed by column, such as "tax"."""
    tally = row.tally
    played = {
        "gross": money(tally.gross),
        "tax": number(tally.tax),
        "win_rate": span(f"{round(tally.win_rate * 100)}%"),
        "average": money(round(tally.average)),
        "best": money(tally.best),
        "worst": money(tally.worst),
        "streak": _streak(tally.streak),
        "last": money(tally.last),
        "form": sparkline(tally.form),
    }
    if not tally.games:
        played = {key: span("–", "muted") for key in played}
    return {**played, "net": styled(money(tally.net), "strong"), "games": number(tally.games)}


def _rank_change(move: int | None) -> Text:
    if move is None:
        return span(t("board.new"), "muted")
    return span(f"{'▲' if move > 0 else '▼'}{abs(move)}" if move else "", sign_style(move))


def board_columns(sort: str) -> list[Column]:
    def sortable(key: str, plain: Column) -> Column:
        if key == sort:
            return plain._replace(title=plain.title + "▾", drop=0)
        return plain if key == "form" else plain._replace(tap=f"pane.sort('{key}')")

    figures = (sortable(key, column(key, drop, text=key == "form")) for key, drop in _FIGURES.items())
    return [
        Column("#", tap="pane.sort('net')"),
        Column("", 4, text=True),
        sortable("name", name_column()),
        *figures,
    ]


def board_row(row: Standing) -> Row:
    figures = figures_of(row)
    rank = span(str(row.rank), "title" if row.rank <= 3 else "muted")
    return [rank, _rank_change(row.move), span(row.tally.name, "strong"), *(figures[key] for key in _FIGURES)]


def board_view(board: Board, rows: Sequence[Standing], sort: str) -> Group:
    empty = paragraph(t("board.empty" if board.period == ALL_TIME else "board.none"), "muted")
    return Group(
        span(titled(t("tab.board"), board.period), "title"),
        overview_line(board),
        BLANK,
        listing(board_columns(sort), [board_row(row) for row in rows]) if rows else empty,
    )


def recent_game(game: Game, roster: Roster, width: int) -> list[Text]:
    """Return the lines that show a game's date and each player's net result, best first."""
    results = sorted(game.results, key=lambda result: -result.net)
    nets = [span(roster[result.player].name + " ") + money(result.net) for result in results]
    day = span(day_name(game.day), "muted")
    if width < _ROOM_FOR_DATES:
        lines = [day, *flowed(nets, width, gap=2)]
    else:
        indent = day.cell_len + 2
        rest = flowed(nets, width - indent, gap=2)
        lines = [fit(BLANK if number else day, indent) + line for number, line in enumerate(rest)]
    return [tappable(line, f"pane.open_game({game.id})") for line in lines]


def board_text(board: Board) -> str:
    """Return the leaderboard as plain text for a chat."""
    lines = [titled(t("tab.board"), board.period)]
    lines += [
        t("chat.rank", rank=rank, name=tally.name, net=tally.net, games=tally.games)
        for rank, _, tally in board.rows
    ]
    return "\n".join([*lines, t("chat.overview", games=board.games, pool=board.pool, water=board.water)])
