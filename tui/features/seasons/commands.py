"""This module holds the `seasons` command and its subcommands."""

from functools import partial

import click
from rich.console import RenderableType

from model import clock
from model.planners.seasons import SeasonChange, plan_season_removal, plan_season_rename, plan_season_start
from model.queries.board import read_board
from model.queries.games import count_games
from model.queries.periods import Period, periods_of, season_period, season_periods
from model.queries.records import read_records
from model.storage.change import Planner
from tui.common.commands.base import command, group
from tui.common.commands.call import Call
from tui.common.commands.completers import season_names
from tui.common.commands.confirm import Confirmation, confirms, save
from tui.common.commands.shapes import Json
from tui.common.views.table import listing
from tui.common.views.text import paragraph
from tui.common.words import t
from tui.features.board.commands import board_json, records_json
from tui.features.seasons.views import SeasonChangeView, season_columns, season_row, season_text, season_view


def _season_json(period: Period) -> Json:
    return {"name": period.name, "from": str(period.first), "to": period.last and str(period.last)}


@group("seasons")
def seasons(call: Call) -> None:
    with call.ledger.reading() as session:
        listed = {period: count_games(session, period=period) for period in season_periods(session)}
    rows = [season_row(period, games) for period, games in listed.items()]
    call.answer(
        lambda: list(map(_season_json, listed)),
        lambda: listing(season_columns(), rows) if rows else paragraph(t("season.none_flag")),
    )


def _save_and_list(call: Call, confirmation: Confirmation, planner: Planner) -> None:
    change = save(call, confirmation, planner, SeasonChangeView)
    assert isinstance(change, SeasonChange)
    call.answer(lambda: list(map(_season_json, periods_of(change.seasons))))


@command("start", seasons)
@click.argument("name")
@click.option("--date", "day", metavar="DATE")
@click.option("--earlier", default="", metavar="NAME")
@confirms
def start(call: Call, confirmation: Confirmation, name: str, day: str | None, earlier: str) -> None:
    first = clock.typed_day(day) if day else clock.default_day()
    _save_and_list(call, confirmation, partial(plan_season_start, name=name, day=first, earlier=earlier))


@command("rename", seasons)
@click.argument("old", shell_complete=season_names)
@click.argument("new")
@confirms
def rename(call: Call, confirmation: Confirmation, old: str, new: str) -> None:
    _save_and_list(call, confirmation, partial(plan_season_rename, old=old, new=new))


@command("remove", seasons)
@click.argument("name", shell_complete=season_names)
@confirms
def remove(call: Call, confirmation: Confirmation, name: str) -> None:
    _save_and_list(call, confirmation, partial(plan_season_removal, name=name))


@command("show", seasons)
@click.option("--chat", is_flag=True)
@click.argument("name", shell_complete=season_names)
def show(call: Call, name: str, chat: bool) -> None:
    with call.ledger.reading() as session:
        period, roster = season_period(session, name), session.roster
        board, records = read_board(session, period), read_records(session, period)

    def view() -> RenderableType:
        return paragraph(season_text(board, records, roster)) if chat else season_view(board, records, roster)

    call.answer(
        lambda: {
            **_season_json(period),
            **board_json(board, board.rows),
            "records": records_json(records, roster),
        },
        view,
    )
