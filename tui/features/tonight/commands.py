"""This module holds the `tonight` command and the `table` commands.

`tonight` forecasts each player's tax. The `table` commands record a game as it is played.
"""

from functools import partial

import click
from rich.console import Group, RenderableType

from engine.amounts import read_amount, read_count
from engine.chips import ChipRate
from engine.errors import at, refuse
from engine.live_table import LiveTable
from engine.miscounts import Among
from engine.names import is_water
from model import clock
from model.planners import live_table as plans
from model.queries.live_table import read_rate, read_table
from model.queries.tonight import (
    EXAMPLE_AMOUNT,
    likely_players,
    named_players,
    provisional_results,
    read_outlook,
    require_enough_players,
)
from model.queries.undone import undone_close
from model.roster import Roster
from model.storage.change import Planner
from model.storage.kinds import TABLE_ENTRIES
from model.storage.ledger import Saved
from tui.common.commands.arguments import pair, read_id
from tui.common.commands.base import command, group
from tui.common.commands.call import Call
from tui.common.commands.completers import player_names
from tui.common.commands.confirm import Confirmation, confirms, save
from tui.common.commands.shapes import Json
from tui.common.views.text import paragraph
from tui.common.words import say, t
from tui.features.entry.commands import new_game_options, read_remedy, read_water, report
from tui.features.entry.views.command_lines import close_line
from tui.features.tonight.views.change import ChipRateView, CloseView, DiscardView
from tui.features.tonight.views.forecast import forecast_text, forecast_title, forecast_view
from tui.features.tonight.views.table import entry_message, rate_text, seats_view, table_status, table_view


@command("tonight")
@click.argument("names", metavar="[NAME]...", nargs=-1, shell_complete=player_names)
@click.option("--amount", default=str(EXAMPLE_AMOUNT), metavar="N")
@click.option("--chat", is_flag=True)
def tonight(call: Call, names: tuple[str, ...], amount: str, chat: bool) -> None:
    with at("--amount"):
        example = read_count(amount, least=1)
    with call.ledger.reading() as session:
        players = named_players(session, names) if names else likely_players(session)
        if not players:
            raise refuse("forecast.nobody")
        require_enough_players(players)
        outlook, roster = read_outlook(session, players), session.roster

    def as_json() -> list[Json]:
        return [
            {
                "player": roster[each.player].name,
                "history": each.history,
                "exempt": each.exempt,
                "surcharge": str(each.surcharge),
                "subsidised": each.subsidised,
                "on_win": each.on_win,
                "on_loss": each.on_loss,
            }
            for each in outlook.forecasts(example)
        ]

    def view() -> RenderableType:
        if chat:
            return paragraph(forecast_text(outlook, example, roster))
        return Group(paragraph(forecast_title(outlook), "title"), forecast_view(outlook, example, roster))

    call.answer(as_json, view)


@group("table")
def table(call: Call) -> None:
    with call.ledger.reading() as session:
        live, rate, roster = read_table(session), read_rate(session), session.roster
        close = undone_close(session, live) if live else None
        left = provisional_results(live, read_outlook(session, list(live.seats))) if live else {}
    no_table = Group(paragraph(t("table.how_command")), *([paragraph(rate_text(rate))] if rate else []))
    call.answer(
        lambda: table_json(live, rate, roster),
        lambda: table_view(live, roster, left) if live else no_table,
    )
    if close:
        stacks = {roster[player].name: stack for player, stack in close.stacks.items()}
        call.tell(t("table.close_again", line=close_line(stacks, close.game)), "warn")
        if close.table_changed:
            call.tell(t("table.changed"), "warn")


def _record(call: Call, confirmation: Confirmation, planner: Planner) -> None:
    """Save a change to the live table, such as a buy-in or a cash-out, and print the table.

    No preview is needed. Nobody pays until the table is closed, so a mistake can simply be cancelled.
    """
    call.ledger.require_writable()
    change, remarks = Saved(call.ledger.plan(planner)) if confirmation.dry_run else call.ledger.write(planner)
    call.saved = not confirmation.dry_run
    assert isinstance(change, plans.TableChange) and change.table
    live, roster = change.table, change.roster
    call.tell(say(entry_message(change.rewrites_of(TABLE_ENTRIES).afters[0], roster)), "ok")
    for note in change.notes:
        call.tell(say(note))
    for warning in (*change.warnings, *remarks):
        call.tell(say(warning), "warn")
    if confirmation.dry_run:
        call.tell(t("cli.dry_run"))
    call.answer(
        lambda: table_json(live, live.rate, roster),
        lambda: Group(seats_view(live, roster, with_status=True), paragraph(table_status(live))),
    )


def _chips(name: str, text: str) -> int:
    if is_water(name):
        raise refuse("cli.water_option")
    with at(name):
        return read_amount(text)


@command("buy", table)
@click.argument("name", shell_complete=player_names)
@click.argument("amount", required=False)
@confirms
def buy(call: Call, confirmation: Confirmation, name: str, amount: str | None) -> None:
    if amount is None and "=" in name.replace("＝", "="):
        # Accept NAME=AMOUNT as `add` does, because nobody means to seat a player called `Bo=500`.
        name, amount = pair(name)
    _record(
        call,
        confirmation,
        partial(plans.plan_buy_in, name=name, amount=None if amount is None else _chips(name, amount)),
    )


@command("out", table)
@click.argument("name", shell_complete=player_names)
@click.argument("amount")
@confirms
def out(call: Call, confirmation: Confirmation, name: str, amount: str) -> None:
    _record(call, confirmation, partial(plans.plan_cash_out, name=name, amount=_chips(name, amount)))


@command("void", table)
@click.argument("id")
@confirms
def void(call: Call, confirmation: Confirmation, id: str) -> None:
    _record(call, confirmation, partial(plans.plan_void_entry, id=read_id(id, "cli.not_entry")))


@command("close", table)
@click.argument("stacks", metavar="[NAME=CHIPS]...", nargs=-1)
@new_game_options
def close(
    call: Call,
    confirmation: Confirmation,
    stacks: tuple[str, ...],
    water: str,
    day: str | None,
    note: str,
    spread: Among | None,
    gap_to: str | None,
) -> None:
    request = plans.Closing(
        stacks=[(name, _chips(name, text)) for name, text in map(pair, stacks)],
        water=read_water(water),
        day=None if day is None else clock.typed_day(day),
        note=note,
        remedy=read_remedy(spread, gap_to),
    )
    change = save(call, confirmation, partial(plans.plan_close, request=request), CloseView)
    report(call, change, change.game)


@command("discard", table)
@confirms
def discard(call: Call, confirmation: Confirmation) -> None:
    change = save(call, confirmation, plans.plan_discard, DiscardView)
    assert isinstance(change, plans.TableChange) and change.table
    rate = change.table.rate
    call.answer(lambda: table_json(None, rate, change.roster))


@command("rate", table)
@click.argument("chips")
@click.argument("money")
@confirms
def chip_rate(call: Call, confirmation: Confirmation, chips: str, money: str) -> None:
    planner = partial(plans.plan_chip_rate, chips=read_amount(chips), money=read_amount(money))
    change = save(call, confirmation, planner, ChipRateView)
    assert isinstance(change, plans.ChipRateChange)
    call.answer(lambda: table_json(change.table, change.rate, change.roster))


def table_json(table: LiveTable | None, rate: ChipRate | None, roster: Roster) -> Json:
    rate_json = {"chips": rate.chips, "money": rate.money} if rate else None
    if not table:
        return {"open": False, "in_play": 0, "seats": [], "entries": [], "rate": rate_json}
    return {
        "open": table.night.is_open,
        "date": table.night.day.isoformat(),
        "in_play": table.in_play if table.night.is_open else 0,
        "seats": [
            {
                "player": roster[player].name,
                "bought": seat.bought,
                "cashed": seat.cashed,
                "seated": seat.seated,
            }
            for player, seat in table.seats.items()
        ],
        "entries": [
            {
                "id": entry.id,
                "at": entry.at,
                "who": entry.who,
                "kind": entry.kind,
                "player": roster[entry.player].name,
                "amount": entry.amount,
                "void": entry.void,
                **({} if entry.chips is None else {"chips": entry.chips}),
            }
            for entry in table.entries
        ],
        "rate": rate_json,
    }
