"""This module holds the `board`, `player`, `records` and `versus` commands."""

from collections.abc import Mapping

import click
from rich.console import Group, RenderableType

from engine.records import IN_GAMES, RECORDS, Record
from engine.standings import SORT_KEYS, Standing, sorted_by
from model.queries.board import Board, read_board, read_profiles
from model.queries.games import games_of
from model.queries.records import read_records
from model.queries.rivals import read_rivals, read_versus
from model.queries.trend import read_trend
from model.roster import Roster
from tui.common.commands.base import command
from tui.common.commands.call import Call
from tui.common.commands.completers import player_names
from tui.common.commands.periods import PeriodOptions, period_options
from tui.common.commands.shapes import Json, game_json
from tui.common.views.periods import titled
from tui.common.views.table import listing
from tui.common.views.text import BLANK, heading, paragraph, span
from tui.common.words import t
from tui.features.board.views.board import board_view
from tui.features.board.views.records import records_view
from tui.features.board.views.rivals import rivals_view, versus_text

_RECENT_GAMES, _BARS_HEIGHT = 10, 10


def print_board(call: Call, during: PeriodOptions, sort: str = "net") -> None:
    """Print the leaderboard for the period that `during` selects, ordered by the column named `sort`.

    If the live table is open, a notice says so.
    """
    with call.ledger.reading() as session:
        board, table_is_open = read_board(session, during.period(session)), session.table_is_open
    rows = sorted_by(board.rows, sort)
    call.answer(lambda: board_json(board, rows), lambda: board_view(board, rows, sort))
    if table_is_open and not call.json:
        call.tell(t("cli.table_open"))


@command("board")
@period_options
@click.option("--sort", type=click.Choice(SORT_KEYS), default="net", metavar="KEY")
def board(call: Call, during: PeriodOptions, sort: str) -> None:
    print_board(call, during, sort)


@command("player")
@click.argument("name", shell_complete=player_names)
@period_options
@click.option("--by", type=click.Choice(("game", "month")), default="game")
def player(call: Call, during: PeriodOptions, name: str, by: str) -> None:
    from model.queries.money import read_account
    from tui.features.board.views.bars import bars_view
    from tui.features.board.views.player import history_columns, history_rows, player_title, player_view

    with call.ledger.reading() as session:
        roster, period = session.roster, during.period(session)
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


@command("records")
@period_options
def show_records(call: Call, during: PeriodOptions) -> None:
    with call.ledger.reading() as session:
        period, roster = during.period(session), session.roster
        records = read_records(session, period)
    call.answer(lambda: records_json(records, roster), lambda: records_view(records, roster, period))


@command("versus")
@click.argument("first", metavar="A", shell_complete=player_names)
@click.argument("second", metavar="B", shell_complete=player_names)
@period_options
def versus(call: Call, during: PeriodOptions, first: str, second: str) -> None:
    with call.ledger.reading() as session:
        period, roster = during.period(session), session.roster
        one, other = roster.named(first), roster.named(second)
        rivalry = read_versus(session, one.id, other.id, period)
    call.answer(
        lambda: {
            "games": rivalry.games,
            "ahead": {one.name: rivalry.ahead, other.name: rivalry.behind},
            "net": {one.name: rivalry.net, other.name: rivalry.their_net},
        },
        lambda: paragraph(versus_text(one.id, rivalry, roster, period)),
    )


def standing_json(row: Standing) -> Json:
    tally = row.tally
    figures = {key: getattr(tally, key) for key in ("net", "gross", "tax", "games", "wins")}
    return {"rank": row.rank, "player": tally.name, **figures}


def board_json(board: Board, rows: list[Standing]) -> Json:
    return {
        "games": board.games,
        "water": board.water,
        "pool": board.pool,
        "players": list(map(standing_json, rows)),
    }


def records_json(records: Mapping[str, Record], roster: Roster) -> Json:
    """Return the group's records as JSON, keyed by the kind of record, such as "biggest_win".

    A record that nobody holds is null.
    """

    def record_json(name: str, record: Record) -> Json:
        size = -record.size if name == "biggest_loss" else record.size
        return {
            "player": roster[record.player].name,
            "games" if name in IN_GAMES else "amount": size,
            "game": record.game,
            "date": record.day.isoformat(),
        }

    return {name: record_json(name, records[name]) if name in records else None for name in RECORDS}
