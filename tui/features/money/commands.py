"""This module holds the `money` command and its subcommands."""

from datetime import date
from functools import partial

import click
from rich.console import Group, RenderableType

from engine.amounts import read_amount
from engine.errors import at
from engine.money import Account, MoneyEntry
from engine.statements import GameDue, Handover, StatementLine
from engine.transfers import Transfer
from model import clock
from model.planners import money as plans
from model.queries.money import read_account, read_statement, require_account
from model.queries.periods import typed_period
from model.roster import Roster
from model.storage.change import Planner
from model.storage.kinds import MONEY_ENTRIES
from model.storage.log import Action
from tui.common.commands.arguments import read_id
from tui.common.commands.base import command, group
from tui.common.commands.call import Call
from tui.common.commands.completers import player_names
from tui.common.commands.confirm import Confirmation, confirms, save
from tui.common.commands.shapes import Json, transfers_json
from tui.common.views.table import listing
from tui.common.views.text import paragraph
from tui.common.words import t
from tui.features.money.views.account import account_view, reminder_text
from tui.features.money.views.change import MoneyChangeView
from tui.features.money.views.statement import entry_columns, entry_row, statement_view


def _via_treasurer_on_group() -> bool:
    """Return whether `--via-treasurer` came before the subcommand, as in `money --via-treasurer settle`."""
    parent = click.get_current_context().parent
    return bool(parent and parent.params.get("via_treasurer"))


_via_treasurer = click.option(
    "--via-treasurer",
    is_flag=True,
    callback=lambda context, option, given: given or _via_treasurer_on_group(),
)


def _money_json(account: Account | None, roster: Roster, via: bool = False) -> Json:
    if not account:
        return {"started": False, "treasurer": None, "kitty": 0, "balances": {}, "transfers": []}
    return {
        "started": True,
        "treasurer": roster[account.treasurer].name,
        "kitty": account.kitty,
        "balances": {roster[player].name: balance for player, balance in account.balances.items()},
        "transfers": transfers_json(account.listed(via), roster),
    }


def _entry_json(entry: MoneyEntry, roster: Roster) -> Json:
    head = {"id": entry.id, "kind": entry.kind, "date": entry.day.isoformat()}
    who = transfers_json([Transfer(entry.payer, entry.payee, entry.amount)], roster)[0]
    shares = (
        {"shares": {roster[id].name: share for id, share in entry.shares.items()}} if entry.sharers else {}
    )
    return {**head, **who, "note": entry.note, "void": entry.void, **shares}


def _line_json(line: StatementLine, roster: Roster) -> Json:
    source: Json
    match line.source:
        case GameDue(id=id):
            source = {"game": id}
        case Handover(old, new):
            source = {"from": roster[old].name, "to": roster[new].name}
        case entry:
            whole = _entry_json(entry, roster)
            source = {"entry": entry.id, "from": whole["from"], "to": whole["to"], "note": entry.note}
    figures = {"amount": line.amount, "balance": line.balance}
    return {"date": line.day.isoformat(), "what": line.what, **figures, **source}


def _day(text: str | None) -> date:
    return clock.today() if text is None else clock.typed_day(text)


def _save_and_print_account(
    call: Call, confirmation: Confirmation, planner: Planner, via_treasurer: bool = False
) -> None:
    change = save(call, confirmation, planner, MoneyChangeView)
    assert isinstance(change, plans.MoneyChange)
    call.answer(lambda: _money_json(change.after, change.roster, via_treasurer or _via_treasurer_on_group()))


def _save_and_print_entry(call: Call, confirmation: Confirmation, planner: Planner) -> None:
    change = save(call, confirmation, planner, MoneyChangeView)
    unsaved = {"id": None} if confirmation.dry_run and change.action is not Action.VOID else {}
    call.answer(lambda: _entry_json(change.rewrites_of(MONEY_ENTRIES).afters[0], change.roster) | unsaved)


@group("money")
@_via_treasurer
@click.option("--chat", is_flag=True)
def money(call: Call, chat: bool, via_treasurer: bool) -> None:
    with call.ledger.reading() as session:
        account, roster = read_account(session), session.roster

    def view() -> RenderableType:
        if not account:
            return Group(paragraph(t("money.about")), paragraph(t("money.start_command")))
        if chat:
            return paragraph(reminder_text(account, roster, via_treasurer))
        return account_view(account, roster, via_treasurer)

    call.answer(lambda: _money_json(account, roster, via_treasurer), view)


@command("start", money)
@click.argument("treasurer", shell_complete=player_names)
@click.option("--kitty", default="0", metavar="N")
@click.option("--from-game", metavar="ID")
@confirms
def start(call: Call, confirmation: Confirmation, treasurer: str, kitty: str, from_game: str | None) -> None:
    with at("--kitty"):
        cash = read_amount(kitty)
    first = None if from_game is None else read_id(from_game)
    planner = partial(plans.plan_start, treasurer=treasurer, day=clock.today(), cash=cash, from_game=first)
    _save_and_print_account(call, confirmation, planner)


@command("pay", money)
@click.argument("payer", metavar="FROM", shell_complete=player_names)
@click.argument("payee", metavar="TO", shell_complete=player_names)
@click.argument("amount", required=False)
@click.option("--date", "day", metavar="DATE")
@click.option("--note", default="", metavar="TEXT")
@_via_treasurer
@confirms
def pay(
    call: Call,
    confirmation: Confirmation,
    payer: str,
    payee: str,
    amount: str | None,
    day: str | None,
    note: str,
    via_treasurer: bool,
) -> None:
    request = plans.Payment(
        payer=payer,
        payee=payee,
        day=_day(day),
        amount=None if amount is None else read_amount(amount),
        note=note,
        via_treasurer=via_treasurer,
    )
    _save_and_print_entry(call, confirmation, partial(plans.plan_payment, request=request))


@command("settle", money)
@_via_treasurer
@confirms
def settle(call: Call, confirmation: Confirmation, via_treasurer: bool) -> None:
    _save_and_print_account(
        call,
        confirmation,
        partial(plans.plan_settle, day=clock.today(), via_treasurer=via_treasurer),
        via_treasurer,
    )


@command("spend", money)
@click.argument("amount")
@click.argument("note")
@click.option("--by", metavar="NAME")
@click.option("--date", "day", metavar="DATE")
@confirms
def spend(
    call: Call, confirmation: Confirmation, amount: str, note: str, by: str | None, day: str | None
) -> None:
    planner = partial(plans.plan_expense, amount=read_amount(amount), note=note, day=_day(day), by=by)
    _save_and_print_entry(call, confirmation, planner)


@command("split", money)
@click.argument("amount")
@click.argument("note")
@click.option("--by", required=True, metavar="NAME", shell_complete=player_names)
@click.option("--among", multiple=True, metavar="NAME", shell_complete=player_names)
@click.option("--date", "day", metavar="DATE")
@confirms
def split(
    call: Call,
    confirmation: Confirmation,
    amount: str,
    note: str,
    by: str,
    among: tuple[str, ...],
    day: str | None,
) -> None:
    request = plans.Split(read_amount(amount), note, payer=by, day=_day(day), among=among or None)
    _save_and_print_entry(call, confirmation, partial(plans.plan_split, request=request))


@command("treasurer", money)
@click.argument("name", shell_complete=player_names)
@confirms
def hand_over(call: Call, confirmation: Confirmation, name: str) -> None:
    _save_and_print_account(call, confirmation, partial(plans.plan_handover, name=name, day=clock.today()))


@command("void", money)
@click.argument("id")
@confirms
def void(call: Call, confirmation: Confirmation, id: str) -> None:
    _save_and_print_entry(call, confirmation, partial(plans.plan_void, id=read_id(id, "cli.not_entry")))


@command("entries", money)
def entries(call: Call) -> None:
    with call.ledger.reading() as session:
        require_account(session)
        found, roster = MONEY_ENTRIES.all(session), session.roster

    def view() -> RenderableType:
        rows = [entry_row(entry, roster) for entry in found]
        return listing(entry_columns(), rows) if rows else paragraph(t("money.no_lines"))

    call.answer(lambda: [_entry_json(entry, roster) for entry in found], view)


@command("statement", money)
@click.argument("name", required=False, shell_complete=player_names)
@click.option("--from", "first", default="", metavar="DATE")
@click.option("--to", "last", default="", metavar="DATE")
def statement(call: Call, name: str | None, first: str, last: str) -> None:
    period = typed_period(first, last)
    with call.ledger.reading() as session:
        roster = session.roster
        whole = read_statement(session, None if name is None else roster.named(name).id)
    shown = whole.between(period.first, period.last)
    call.answer(
        lambda: {
            "opening": shown.opening,
            "lines": [_line_json(line, roster) for line in shown.lines],
            "closing": shown.closing,
        },
        lambda: statement_view(shown, roster),
    )
