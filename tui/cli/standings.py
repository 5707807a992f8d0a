"""board, player and trend."""

import click
from rich.console import Group, RenderableType

from engine.standings import SORT_KEYS, sorted_by
from model import clock
from model.queries.board import read_board, read_profiles
from model.queries.games import games_of
from model.queries.trend import read_trend
from tui.cli.base import command
from tui.cli.call import Call
from tui.cli.completion import player_names
from tui.cli.output import UNLIMITED
from tui.cli.periods import chosen_period, period_options
from tui.cli.shapes import board_json, game_json, standing_json
from tui.locales.words import t
from tui.views.board import board_view
from tui.views.periods import titled
from tui.views.table import listing
from tui.views.text import BLANK, ByWidth, Lines, flowed, heading, paragraph, span

_RECENT_GAMES, _CHART_HEIGHT, _BARS_HEIGHT = 10, 20, 10


def print_board(call: Call, sort: str = "net") -> None:
    with call.ledger.reading() as session:
        board, playing = read_board(session, chosen_period(call, session)), session.table_is_open
    rows = sorted_by(board.rows, sort)
    call.answer(lambda: board_json(board, rows), lambda: board_view(board, rows, sort))
    if playing and not call.json:
        call.tell(t("cli.table_open"))


@command("board")
@period_options
@click.option("--sort", type=click.Choice(SORT_KEYS), default="net", metavar="KEY")
def board(call: Call, sort: str) -> None:
    print_board(call, sort)


@command("player")
@click.argument("name", shell_complete=player_names)
@period_options
@click.option("--by", type=click.Choice(("game", "month")), default="game")
def player(call: Call, name: str, by: str) -> None:
    from model.queries.money import read_account
    from model.queries.records import read_rivals
    from tui.views.bars import bars_view
    from tui.views.player import history_columns, history_rows, player_title, player_view
    from tui.views.records import rivals_view

    with call.ledger.reading() as session:
        roster, period = session.roster, chosen_period(call, session)
        id = roster.named(name).id
        profile = read_profiles(session, read_board(session, period))[id]
        games = games_of(session, id, _RECENT_GAMES, period=period)
        more: list[RenderableType] = []
        if games and not call.json:
            more = [BLANK, bars_view(read_trend(session, [id], period), id, by, _BARS_HEIGHT)]
            more.append(heading(t("rivals.title", name=profile.player.name)))
            more.append(rivals_view(read_rivals(session, id, period), roster))
        account = read_account(session)
    standing = (
        standing_json(profile.standing) if profile.standing else {"player": profile.player.name, "net": 0}
    )

    def view() -> Group:
        rows = list(history_rows(profile, games))
        history = listing(history_columns(), rows) if rows else span(t("player.no_games"), "muted")
        title = paragraph(titled(player_title(profile), period), "title")
        return Group(title, player_view(profile, account, roster), *more, heading(t("player.games")), history)

    owing = {"balance": account.balances.get(profile.player.id, 0)} if account else {}
    call.answer(lambda: {**standing, **owing, "recent": [game_json(game, roster) for game in games]}, view)


@command("trend")
@click.argument("names", metavar="[PLAYER]...", nargs=-1, shell_complete=player_names)
@period_options
@click.option("--gross", is_flag=True)
def trend(call: Call, names: tuple[str, ...], gross: bool) -> None:
    from tui.views.chart import Curve, chart, thresholds_of
    from tui.views.trend import colours, legend_entry, readable_few, shows_history, trend_title

    with call.ledger.reading() as session:
        period = chosen_period(call, session)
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
