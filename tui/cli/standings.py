"""board, player and trend."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from engine.amounts import read_count
from engine.errors import at, refuse
from engine.standings import SORT_KEYS, Tally, sorted_by
from model import clock, queries
from model.queries import Period
from tui.cli.base import UNLIMITED, Call, command
from tui.cli.shapes import board_json, game_json, standing_json
from tui.text import Line, flow, span
from tui.views.board import board_view, period_name
from tui.words import t

_F = TypeVar("_F", bound=Callable[..., Any])
_RECENT_GAMES, _CHART_HEIGHT = 10, 20


def _period_options(function: _F) -> _F:
    function = click.option("--last", "games", metavar="N")(function)
    return click.option("--from", "first", metavar="DATE")(
        click.option("--to", "last", metavar="DATE")(function)
    )


def _period(first: str | None, last: str | None, games: str | None) -> Period:
    with at("--last"):
        count = None if games is None else read_count(games, 1)
    period = Period(clock.typed_day(first) if first else None, clock.typed_day(last) if last else None, count)
    if period.first and period.last and period.first > period.last:
        raise refuse("date.backwards", first=period.first, last=period.last)
    return period


def print_board(call: Call, period: Period = queries.ALL_TIME, sort: str = "net") -> None:
    with call.ledger.reading() as session:
        board = queries.board(session, period)
    rows = sorted_by(board.rows, sort)
    call.answer(lambda: board_json(board, rows), lambda width: board_view(board, rows, sort, width))


@command("board")
@_period_options
@click.option("--sort", type=click.Choice(SORT_KEYS), default="net", metavar="KEY")
def board(call: Call, first: str | None, last: str | None, games: str | None, sort: str) -> None:
    print_board(call, _period(first, last, games), sort)


@command("player")
@click.argument("name")
def player(call: Call, name: str) -> None:
    from tui.views.player import player_view

    with call.ledger.reading() as session:
        roster = session.roster
        profile = queries.profile(session, roster.named(name), clock.today(), _RECENT_GAMES)
    standing = (
        standing_json(profile.standing) if profile.standing else {"player": profile.player.name, "net": 0}
    )
    call.answer(
        lambda: {**standing, "recent": [game_json(game, roster) for game in profile.games]},
        lambda width: player_view(profile, width, curve=False),
    )


@command("trend")
@click.argument("names", metavar="[PLAYER]...", nargs=-1)
@_period_options
@click.option("--gross", is_flag=True)
def trend(
    call: Call, names: tuple[str, ...], first: str | None, last: str | None, games: str | None, gross: bool
) -> None:
    from tui.views.trend import colours, legend, readable_few, trend_chart

    period = _period(first, last, games)
    with call.ledger.reading() as session:
        roster, standings = session.roster, queries.board(session, period)
        ranked = {row.tally.player: row.tally for row in standings.rows}
        players = [roster.named(name).id for name in names] or (
            list(ranked) if call.json else readable_few(standings)
        )
        totals = queries.trend(session, players, period, gross)
    tallies = [ranked.get(id) or Tally(id, roster[id].name) for id in totals.totals]

    styles = colours(players, {})

    def view(width: int) -> list[Line]:
        title = span(f"{t('trend.gross' if gross else 'trend.net')} · {period_name(period)}", "title")
        if not totals.games:
            return [title, span(t("board.none"))]
        width = 80 if width == UNLIMITED else width
        return [
            title,
            *trend_chart(totals, tallies, styles, width, _CHART_HEIGHT),
            *flow(legend(tallies, styles, gross), width),
        ]

    def points(id: int) -> list[dict[str, object]]:
        return [
            {"game": totals.games[i][0], "date": totals.games[i][1], "total": total}
            for i, total in totals.totals[id]
        ]

    call.answer(lambda: {roster[id].name: points(id) for id in players}, view)
