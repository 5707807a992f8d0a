"""seasons."""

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
from tui.cli.base import command, group
from tui.cli.call import Call
from tui.cli.completion import season_names
from tui.cli.confirm import save, writes
from tui.cli.options import shared
from tui.cli.shapes import Json, board_json, records_json
from tui.locales.words import t
from tui.views.seasons import season_columns, season_row, season_text, season_view
from tui.views.table import listing
from tui.views.text import paragraph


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


def _save_and_list(call: Call, planner: Planner) -> None:
    change = save(call, planner)
    assert isinstance(change, SeasonChange)
    call.answer(lambda: list(map(_season_json, periods_of(change.seasons))))


@command("start", seasons)
@click.argument("name")
@click.option("--date", "day", metavar="DATE")
@writes
def start(call: Call, name: str, day: str | None) -> None:
    first = clock.typed_day(day) if day else clock.default_day()
    _save_and_list(call, partial(plan_season_start, name=name, day=first))


@command("rename", seasons)
@click.argument("old", shell_complete=season_names)
@click.argument("new")
@writes
def rename(call: Call, old: str, new: str) -> None:
    _save_and_list(call, partial(plan_season_rename, old=old, new=new))


@command("remove", seasons)
@click.argument("name", shell_complete=season_names)
@writes
def remove(call: Call, name: str) -> None:
    _save_and_list(call, partial(plan_season_removal, name=name))


@shared("--chat", is_flag=True)
@command("show", seasons)
@click.argument("name", shell_complete=season_names)
def show(call: Call, name: str) -> None:
    with call.ledger.reading() as session:
        period, roster = season_period(session, name), session.roster
        board, records = read_board(session, period), read_records(session, period)

    def view() -> RenderableType:
        return (
            paragraph(season_text(board, records, roster))
            if call.chat
            else season_view(board, records, roster)
        )

    call.answer(
        lambda: {
            **_season_json(period),
            **board_json(board, board.rows),
            "records": records_json(records, roster),
        },
        view,
    )
