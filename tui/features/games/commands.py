"""This module holds the `games`, `show`, `delete` and `restore` commands."""

from functools import partial

import click
from rich.console import Group, RenderableType

from engine.errors import refuse
from engine.transfers import game_claims, settle
from model.planners.games import plan_delete
from model.queries.game_pages import game_page
from model.queries.games import list_games
from model.queries.undone import undone_game
from tui.common.commands.arguments import read_id
from tui.common.commands.base import command
from tui.common.commands.call import Call
from tui.common.commands.confirm import Confirmation, confirms, retax_later, save
from tui.common.commands.periods import PeriodOptions, period_options
from tui.common.commands.shapes import game_json, transfers_json
from tui.common.views.table import listing
from tui.common.views.text import paragraph, span
from tui.common.words import t
from tui.features.entry.commands import miscount_json, report
from tui.features.entry.views.change import GameChangeView
from tui.features.entry.views.command_lines import add_line
from tui.features.games.views import game_text, game_title, game_view, games_columns, games_row
from tui.features.tonight.commands import table_json


@command("games")
@click.option("--deleted", is_flag=True)
@period_options
def games(call: Call, during: PeriodOptions, deleted: bool) -> None:
    with call.ledger.reading() as session:
        roster, found = session.roster, list(list_games(session, deleted, during.period(session)))

    def view() -> RenderableType:
        rows = [games_row(game, roster) for game in found]
        return listing(games_columns(), rows) if rows else span(t("games.none" if deleted else "board.none"))

    call.answer(lambda: [game_json(game, roster) for game in found], view)


@command("show")
@click.argument("id")
@click.option("--chat", is_flag=True)
def show(call: Call, id: str, chat: bool) -> None:
    with call.ledger.reading() as session:
        number = read_id(id)
        if undone := undone_game(session, number):
            raise refuse("game.undone", id=number, line=add_line(undone))
        page = game_page(session, number)
    game, roster = page.game, page.roster
    more = {
        "transfers": transfers_json(settle(game_claims(game)), roster),
        **miscount_json(page.miscount, roster),
    }
    if page.table:
        more["table"] = table_json(page.table, page.table.rate, roster)
    if page.settled:
        more["settling"] = [
            {**row._asdict(), "player": roster[row.player].name, "balance": row.balance}
            for row in page.settled.rows
        ]
    call.answer(
        lambda: game_json(game, roster) | more,
        lambda: (
            paragraph(game_text(page))
            if chat
            else Group(paragraph(game_title(game), "title"), game_view(page))
        ),
    )


@command("delete")
@click.argument("id")
@retax_later
@confirms
def delete(call: Call, confirmation: Confirmation, id: str) -> None:
    change = save(call, confirmation, partial(plan_delete, id=read_id(id)), GameChangeView)
    report(call, change, change.game)


@command("restore")
@click.argument("id")
@retax_later
@confirms
def restore(call: Call, confirmation: Confirmation, id: str) -> None:
    change = save(call, confirmation, partial(plan_delete, id=read_id(id), deleted=False), GameChangeView)
    report(call, change, change.game)
