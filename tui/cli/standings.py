"""board, player and trend."""

from collections.abc import Callable
from typing import Any, TypeVar

import click
from rich.console import Group, RenderableType

from engine.amounts import read_count
from engine.errors import at
from engine.standings import SORT_KEYS, sorted_by
from model import clock
from model.queries.board import read_board, read_profiles
from model.queries.games import games_of
from model.queries.periods import ALL_TIME, Period, typed_period
from model.queries.trend import read_trend
from tui.cli.base import Call, command
from tui.cli.output import UNLIMITED
from tui.cli.shapes import board_json, game_json, standing_json
from tui.locales.words import t
from tui.views.board import board_view
from tui.views.table import listing
from tui.views.text import ByWidth, Lines, flowed, heading, paragraph, span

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
    return typed_period(first or "", last or "", count)


def print_board(call: Call, period: Period = ALL_TIME, sort: str = "net") -> None:
    with call.ledger.reading() as session:
        board, playing = read_board(session, period), session.table_is_open
    rows = sorted_by(board.rows, sort)
    call.answer(lambda: board_json(board, rows), lambda: board_view(board, rows, sort))
    if playing and not call.json:
        call.tell(t("cli.table_open"))


@command("board")
@_period_options
@click.option("--sort", type=click.Choice(SORT_KEYS), default="net", metavar="KEY")
def board(call: Call, first: str | None, last: str | None, games: str | None, sort: str) -> None:
    print_board(call, _period(first, last, games), sort)


@command("player")
@click.argument("name")
def player(call: Call, name: str) -> None:
    from model.queries.money import read_account
    from tui.views.player import history_columns, history_rows, player_title, player_view

    with call.ledger.reading() as session:
        roster = session.roster
        profile = read_profiles(session)[roster.named(name).id]
        games = games_of(session, profile.player.id, _RECENT_GAMES)
        account = read_account(session)
    standing = (
        standing_json(profile.standing) if profile.standing else {"player": profile.player.name, "net": 0}
    )

    def view() -> Group:
        rows = list(history_rows(profile, games))
        history = listing(history_columns(), rows) if rows else span(t("player.no_games"), "muted")
        title = paragraph(player_title(profile), "title")
        return Group(title, player_view(profile, account, roster), heading(t("player.games")), history)

    owing = {"balance": account.balances.get(profile.player.id, 0)} if account else {}
    call.answer(lambda: {**standing, **owing, "recent": [game_json(game, roster) for game in games]}, view)


@command("trend")
@click.argument("names", metavar="[PLAYER]...", nargs=-1)
@_period_options
@click.option("--gross", is_flag=True)
def trend(
    call: Call, names: tuple[str, ...], first: str | None, last: str | None, games: str | None, gross: bool
) -> None:
    from tui.views.chart import Curve, chart, thresholds_of
    from tui.views.trend import colours, legend_entry, readable_few, shows_history, trend_title

    period = _period(first, last, games)
    with call.ledger.reading() as session:
        roster, standings = session.roster, read_board(session, period)
        ranked = [row.tally.player for row in standings.rows]
        players = [roster.named(name).id for name in names] or (
            ranked if call.json else readable_few(standings)
        )
        totals = read_trend(session, players, period, gross)
        thresholds = thresholds_of(session.rules.on(clock.today())) if shows_history(period, gross) else {}

    def view(width: int) -> RenderableType:
        title = paragraph(trend_title(period, gross), "title")
        if not totals.games:
            return Group(title, span(t("board.none")))
        width = 80 if width == UNLIMITED else width
        curves = [Curve(id, roster[id].name, style) for id, style in colours(players, {}).items()]
        last = len(totals.games) - 1
        legend = [legend_entry(c.label, c.style, totals.total_at(c.player, last)) for c in curves]
        lines = chart(totals, curves, thresholds, width, _CHART_HEIGHT).lines + flowed(legend, width, gap=3)
        return Group(title, Lines(lambda _: lines))

    def points(id: int) -> list[dict[str, object]]:
        return [
            {"game": totals.games[i][0], "date": totals.games[i][1].isoformat(), "total": total}
            for i, total in totals.totals[id]
        ]

    call.answer(lambda: {roster[id].name: points(id) for id in players}, lambda: ByWidth(view))
