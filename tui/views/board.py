"""The overview and the leaderboard."""

from collections.abc import Sequence
from datetime import date, timedelta

from engine.standings import Standing
from model.queries import ALL_TIME, Board, Period
from tui.table import Column, listing, name_column
from tui.text import Line, flow, paragraph, span, styled, wrap
from tui.views.figures import column, labelled, money, number, sign_style
from tui.words import t

# Sort key or column, and how early it is dropped.
_FIGURES = {
    "net": 0,
    "gross": 5,
    "tax": 6,
    "games": 2,
    "win_rate": 4,
    "average": 8,
    "best": 9,
    "worst": 10,
    "streak": 7,
    "last": 1,
}


def period_name(period: Period) -> str:
    first, last, games = period
    parts = []
    if first and last and (first, last) == (date(first.year, 1, 1), date(first.year, 12, 31)):
        parts.append(t("period.year", year=first.year))
    elif first and last and first == last.replace(day=1) and (last + timedelta(1)).day == 1:
        parts.append(f"{first:%Y-%m}")
    elif first or last:
        parts.append(f"{first or '…'} ~ {last or '…'}")
    if games:
        parts.append(t("period.last", count=games))
    return " · ".join(parts) or t("period.all")


def overview(board: Board, width: int) -> list[Line]:
    items = [
        labelled("overview.games", number(board.games, "bold")),
        labelled("overview.players", number(len(board.rows), "bold")),
        labelled("overview.last", span(str(board.last_day or "–"), "bold")),
        labelled("overview.pool", number(board.pool, "bold")),
        labelled("overview.water", number(board.water, "bold")),
    ]
    return flow(items, width, 3 if width > 60 else 2)


def streak_text(streak: int) -> Line:
    text = t("streak.won" if streak > 0 else "streak.lost", count=abs(streak)) if streak else "–"
    return span(text, sign_style(streak))


def figures_of(row: Standing) -> dict[str, Line]:
    tally = row.tally
    played = {
        "gross": money(tally.gross),
        "tax": number(tally.tax),
        "win_rate": span(f"{round(tally.win_rate * 100)}%"),
        "average": money(round(tally.average)),
        "best": money(tally.best),
        "worst": money(tally.worst),
        "streak": streak_text(tally.streak),
        "last": money(tally.last),
    }
    if not tally.games:
        played = {key: span("–", "dim") for key in played}
    return {**played, "net": styled(money(tally.net), "strong"), "games": number(tally.games)}


def _move(move: int | None) -> Line:
    if move is None:
        return span(t("board.new"), "dim")
    return span(f"{'↑' if move > 0 else '↓'}{abs(move)}" if move else "", sign_style(move))


def leaderboard(rows: Sequence[Standing], sort: str, width: int) -> tuple[Line, list[Line]]:
    """The header and one line per player."""
    columns = [
        Column("#"),
        Column("", 3, text=True),
        name_column(t("column.player") + "▾" * (sort == "name")),
    ]
    for key, drop in _FIGURES.items():
        figure = column(key, drop)
        columns.append(figure._replace(title="▾" + figure.title, drop=0) if key == sort else figure)
    cells = []
    for row in rows:
        figures = figures_of(row)
        rank = span(str(row.rank), "title" if row.rank <= 3 else "dim")
        cells.append(
            [rank, _move(row.move), span(row.tally.name, "bold"), *(figures[key] for key in _FIGURES)]
        )
    return listing(columns, cells, width)


def board_view(board: Board, rows: Sequence[Standing], sort: str, width: int) -> list[Line]:
    lines = [span(f"{t('tab.board')} · {period_name(board.period)}", "title"), *overview(board, width), []]
    if not rows:
        return lines + paragraph(t("board.empty" if board.period == ALL_TIME else "board.none"), width, "dim")
    header, body = leaderboard(rows, sort, width)
    return lines + [part for line in (header, *body) for part in wrap(line, width)]


def net_bar(net: int, largest: int, half: int) -> Line:
    """A bar to the left of a centre line for a loss, to the right for a win."""
    bar = "■" * -(-abs(net) * half // largest) if largest else ""
    left, right = (bar, "") if net < 0 else ("", bar)
    return [(left.rjust(half), "loss"), ("│", "rule"), (right.ljust(half), "win")]
