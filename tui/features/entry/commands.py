"""This module holds the `add` and `edit` commands, and the parts that other commands share with them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import get_args

import click
from rich.console import RenderableType

from engine.amounts import read_amount
from engine.editing import TaxChoice
from engine.errors import LedgerError, at, refuse
from engine.game import Game
from engine.miscounts import Among, CountedResult
from engine.names import WATER, is_water
from engine.transfers import settle
from model import clock
from model.planners.balancing import GapTo, Remedy
from model.planners.games import Edit, NewGame, plan_add, plan_edit
from model.queries.money import read_settling, require_account
from model.roster import Roster
from model.storage.change import Change
from model.storage.kinds import GAMES
from tui.common.commands.arguments import pair, read_id
from tui.common.commands.base import command
from tui.common.commands.call import Call
from tui.common.commands.completers import player_names
from tui.common.commands.confirm import Confirmation, confirms, retax_later, save
from tui.common.commands.shapes import Json, game_json, transfers_json
from tui.common.views.text import NOTHING
from tui.common.views.transfers import section_view
from tui.features.entry.views.change import GameChangeView
from tui.features.money.views.account import outstanding, own_transfers
from tui.features.money.views.settling import settling_view


def _amounts(texts: tuple[str, ...]) -> list[tuple[str, int | None]]:
    """Parse NAME=AMOUNT arguments into (name, amount) pairs. A blank amount, as in `Ann=`, becomes None.

    The name "water" is refused, because money taken off the table is given with `--water`.
    """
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


def _remedy_options(function: Callable[..., None]) -> Callable[..., None]:
    function = click.option("--gap-to", metavar="NAME", shell_complete=player_names)(function)
    return click.option("--spread", type=click.Choice(get_args(Among)))(function)


def new_game_options(function: Callable[..., None]) -> Callable[..., None]:
    """Give a command the options for saving a new game, such as `--date`, `--note` and `--water`.

    The `add` and `table close` commands both use these options.
    """
    function = _remedy_options(retax_later(confirms(function)))
    function = click.option("--note", default="", metavar="TEXT")(function)
    function = click.option("--date", "day", metavar="DATE")(function)
    return click.option("--water", default="", metavar="N")(function)


def read_remedy(spread: Among | None, gap_to: str | None) -> Remedy:
    """Return how the user chose to correct a game that does not sum to zero, or None if they did not choose.

    `--spread` shares the error among the winners or everyone, and `--gap-to` gives all of it to one
    named player. Giving both options is refused.
    """
    if spread and gap_to is not None:
        raise refuse("miscount.two_ways")
    return spread if gap_to is None else GapTo(gap_to)


def _transfers_to_pay(call: Call, change: Change, game: Game) -> RenderableType:
    """Return the list of who pays whom, to print after a game is added or changed.

    If the group tracks its debts in the ledger, the list has every payment that is still due. Otherwise the
    list covers only this game, and only if the game is new. Printing the list again after an edit could make
    people pay twice.
    """
    if call.saved and change.treasurer:
        # The game is already saved, so a failure to read the account must not fail the command.
        with suppress(LedgerError), call.ledger.reading() as session:
            account = require_account(session)
            if change.adds_game and (settled := read_settling(session, game, account)):
                return settling_view(game, settled, account, session.roster)
            return section_view(outstanding(account), session.roster)
    elif call.saved and change.adds_game:
        return section_view(own_transfers(game), change.roster)
    return NOTHING


def report(call: Call, change: Change, game: Game) -> None:
    """Print the result of a command that added or changed a game: who pays whom, or the game as JSON."""
    more = miscount_json(change.miscount, change.roster)
    if not change.adds_game:
        more["difference"] = transfers_json(settle(change.difference()), change.roster)
    elif not call.saved:
        more["id"] = None
    call.answer(lambda: game_json(game, change.roster) | more, lambda: _transfers_to_pay(call, change, game))


@command("add")
@click.argument("entries", metavar="NAME=AMOUNT...", nargs=-1)
@new_game_options
def add(
    call: Call,
    confirmation: Confirmation,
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
    change = save(call, confirmation, partial(plan_add, request=request), GameChangeView)
    report(call, change, change.game)


@command("edit")
@click.argument("id")
@click.argument("entries", metavar="[NAME=AMOUNT]...", nargs=-1)
@click.option("--water", metavar="N")
@click.option("--date", "day", metavar="DATE")
@click.option("--note", metavar="TEXT")
@click.option("--tax", type=click.Choice(["auto", "original"]))
@click.option("--set-tax", multiple=True, metavar="NAME=N")
@_remedy_options
@retax_later
@confirms
def edit(
    call: Call,
    confirmation: Confirmation,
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
        # With --yes there is no preview, so the edit applies to the game as it is when the write begins.
        base=None if confirmation.yes else base,
        remedy=read_remedy(spread, gap_to),
    )
    change = save(call, confirmation, partial(plan_edit, request=request), GameChangeView)
    report(call, change, change.game if change.rewrites_of(GAMES) else base)


def miscount_json(miscount: Sequence[CountedResult], roster: Roster) -> Json:
    """Return {"miscount": [...]}, with each player's result as counted and as corrected to sum to zero.

    The caller merges this dict into a game's JSON. If the game needed no correction, the dict is empty.
    """
    seats = [
        {"player": roster[s.player].name, "counted": s.counted, "adjusted": s.adjusted} for s in miscount
    ]
    return {"miscount": seats} if seats else {}
