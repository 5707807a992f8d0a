"""games, show, add, edit, delete and restore."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar, get_args

import click
from rich.console import Group, RenderableType

from engine.amounts import read_amount
from engine.editing import TaxChoice
from engine.errors import LedgerError, at, refuse
from engine.game import Game
from engine.miscounts import Among
from engine.names import WATER, is_water
from engine.transfers import game_claims, settle
from model import clock
from model.planners.balancing import GapTo, Remedy
from model.planners.games import Edit, NewGame, plan_add, plan_delete, plan_edit
from model.queries.game_pages import game_page
from model.queries.games import list_games
from model.queries.money import started_account
from model.queries.undone import undone_game
from model.storage.change import Change
from model.storage.kinds import GAMES
from tui.cli.arguments import pair, read_id
from tui.cli.base import command
from tui.cli.call import Call
from tui.cli.command_lines import add_line
from tui.cli.completion import player_names
from tui.cli.confirm import retax_later, save, writes
from tui.cli.periods import chosen_period, period_options
from tui.cli.shapes import game_json, miscount_json, table_json, transfers_json
from tui.locales.words import t
from tui.views.chat import game_text
from tui.views.game import game_title, game_view, games_columns, games_row, transfers
from tui.views.table import listing
from tui.views.text import NOTHING, paragraph, span
from tui.views.transfers import outstanding, section_view

_F = TypeVar("_F", bound=Callable[..., Any])


def _amounts(texts: tuple[str, ...]) -> list[tuple[str, int | None]]:
    amounts: list[tuple[str, int | None]] = []
    for name, text in map(pair, texts):
        if is_water(name):
            raise refuse("cli.water_option")
        with at(name):
            amounts.append((name, read_amount(text) if text.strip() else None))
    return amounts


def read_water(text: str) -> int:
    with at(WATER):
        return read_amount(text) if text.strip() else 0


def _remedies(function: _F) -> _F:
    function = click.option("--gap-to", metavar="NAME", shell_complete=player_names)(function)
    return click.option("--spread", type=click.Choice(get_args(Among)))(function)


def new_game_options(function: _F) -> _F:
    function = _remedies(retax_later(writes(function)))
    function = click.option("--note", default="", metavar="TEXT")(function)
    function = click.option("--date", "day", metavar="DATE")(function)
    return click.option("--water", default="", metavar="N")(function)


def read_remedy(spread: Among | None, gap_to: str | None) -> Remedy:
    if spread and gap_to is not None:
        raise refuse("miscount.two_ways")
    return spread if gap_to is None else GapTo(gap_to)


def _payable(call: Call, change: Change, game: Game) -> RenderableType:
    """An edit's preview gave its difference. The game's whole list would have people pay twice."""
    new = change.adds_game
    if call.saved and change.treasurer:
        with suppress(LedgerError), call.ledger.reading() as session:  # it is saved, whatever happens here
            account = started_account(session)
            if new:
                return transfers(session.game(game.id), session.roster, account)
            return section_view(outstanding(account), session.roster)
    return transfers(game, change.roster, account=None) if call.saved and new else NOTHING


def report(call: Call, change: Change, game: Game) -> None:
    more = miscount_json(change.miscount, change.roster)
    if not change.adds_game:
        more["difference"] = transfers_json(settle(change.difference()), change.roster)
    elif call.dry_run:
        more["id"] = None
    call.answer(lambda: game_json(game, change.roster) | more, lambda: _payable(call, change, game))


@command("games")
@click.option("--deleted", is_flag=True)
@period_options
def games(call: Call, deleted: bool) -> None:
    with call.ledger.reading() as session:
        roster, found = session.roster, list(list_games(session, deleted, chosen_period(call, session)))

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
        more["table"] = table_json(page.table, roster)
    call.answer(
        lambda: game_json(game, roster) | more,
        lambda: (
            paragraph(game_text(page))
            if chat
            else Group(paragraph(game_title(game), "title"), game_view(page))
        ),
    )


@command("add")
@click.argument("entries", metavar="NAME=AMOUNT...", nargs=-1)
@new_game_options
def add(
    call: Call,
    entries: tuple[str, ...],
    water: str,
    day: str | None,
    note: str,
    spread: Among | None,
    gap_to: str | None,
) -> None:
    present = [(name, gross) for name, gross in _amounts(entries) if gross is not None]
    request = NewGame(
        entries=present,
        day=clock.default_day() if day is None else clock.typed_day(day),
        water=read_water(water),
        note=note,
        remedy=read_remedy(spread, gap_to),
    )
    change = save(call, partial(plan_add, request=request))
    report(call, change, change.game)


@command("edit")
@click.argument("id")
@click.argument("entries", metavar="[NAME=AMOUNT]...", nargs=-1)
@click.option("--water", metavar="N")
@click.option("--date", "day", metavar="DATE")
@click.option("--note", metavar="TEXT")
@click.option("--tax", type=click.Choice(["auto", "original"]))
@click.option("--set-tax", multiple=True, metavar="NAME=N")
@_remedies
@retax_later
@writes
def edit(
    call: Call,
    id: str,
    entries: tuple[str, ...],
    water: str | None,
    day: str | None,
    note: str | None,
    tax: TaxChoice,
    set_tax: tuple[str, ...],
    spread: Among | None,
    gap_to: str | None,
) -> None:
    taxes = []
    for name, amount in _amounts(set_tax):
        if amount is None:
            raise refuse("cli.pair", text=f"{name}=")
        taxes.append((name, amount))
    with call.ledger.reading() as session:
        base = session.game(read_id(id))
    request = Edit(
        base.id,
        _amounts(entries),
        None if day is None else clock.typed_day(day),
        None if water is None else read_water(water),
        note,
        tax,
        taxes,
        # With --yes the edit begins when its turn comes.
        base=None if call.yes else base,
        remedy=read_remedy(spread, gap_to),
    )
    change = save(call, partial(plan_edit, request=request))
    report(call, change, change.game if change.to(GAMES) else base)


@command("delete")
@click.argument("id")
@retax_later
@writes
def delete(call: Call, id: str) -> None:
    change = save(call, partial(plan_delete, id=read_id(id)))
    report(call, change, change.game)


@command("restore")
@click.argument("id")
@retax_later
@writes
def restore(call: Call, id: str) -> None:
    change = save(call, partial(plan_delete, id=read_id(id), deleted=False))
    report(call, change, change.game)
