"""This module holds the `players` command, which lists the roster, and subcommands that edit it."""

from functools import partial

import click
from rich.console import RenderableType

from engine.amounts import read_amount
from model import clock
from model.planners import players as plans
from model.storage.change import Planner
from model.storage.kinds.players import player_json
from tui.common.commands.arguments import pair
from tui.common.commands.base import command, group
from tui.common.commands.call import Call
from tui.common.commands.completers import player_names
from tui.common.commands.confirm import Confirmation, confirms, retax_later, save
from tui.common.views.table import listing
from tui.common.views.text import paragraph
from tui.common.words import t
from tui.features.players.views import RosterChangeView, roster_columns, roster_row


@group("players")
def players(call: Call) -> None:
    with call.ledger.reading() as session:
        roster, totals = list(session.roster), session.histories()

    def view() -> RenderableType:
        rows = [roster_row(player, totals[player.id]) for player in roster]
        return listing(list(roster_columns().values()), rows) if rows else paragraph(t("players.none"))

    call.answer(lambda: list(map(player_json, roster)), view)


def _save(call: Call, confirmation: Confirmation, planner: Planner) -> None:
    change = save(call, confirmation, planner, RosterChangeView)
    call.answer(lambda: list(map(player_json, change.roster)))


@command("add", players)
@click.argument("names", metavar="NAME...", nargs=-1, required=True)
@confirms
def add(call: Call, confirmation: Confirmation, names: tuple[str, ...]) -> None:
    _save(call, confirmation, partial(plans.plan_new_players, names=names))


@command("rename", players)
@click.argument("old", shell_complete=player_names)
@click.argument("new")
@confirms
def rename(call: Call, confirmation: Confirmation, old: str, new: str) -> None:
    _save(call, confirmation, partial(plans.plan_rename, old=old, new=new))


@command("alias", players)
@click.argument("name", shell_complete=player_names)
@click.argument("aliases", metavar="ALIAS...", nargs=-1, required=True)
@click.option("--remove", is_flag=True)
@confirms
def alias(call: Call, confirmation: Confirmation, name: str, aliases: tuple[str, ...], remove: bool) -> None:
    _save(call, confirmation, partial(plans.plan_aliases, name=name, aliases=aliases, remove=remove))


@command("merge", players)
@click.argument("duplicate", shell_complete=player_names)
@click.argument("into", shell_complete=player_names)
@retax_later
@confirms
def merge(call: Call, confirmation: Confirmation, duplicate: str, into: str) -> None:
    _save(call, confirmation, partial(plans.plan_merge, duplicate=duplicate, into=into))


@command("archive", players)
@click.argument("name", shell_complete=player_names)
@confirms
def archive(call: Call, confirmation: Confirmation, name: str) -> None:
    _save(call, confirmation, partial(plans.plan_archive, name=name))


@command("unarchive", players)
@click.argument("name", shell_complete=player_names)
@confirms
def unarchive(call: Call, confirmation: Confirmation, name: str) -> None:
    _save(call, confirmation, partial(plans.plan_archive, name=name, archived=False))


@command("opening", players)
@click.argument("name", shell_complete=player_names)
@click.argument("amount", required=False)
@click.option("--date", "day", default="today", metavar="DATE")
@retax_later
@confirms
def opening(call: Call, confirmation: Confirmation, name: str, amount: str | None, day: str) -> None:
    name, amount = pair(name) if amount is None else (name, amount)
    _save(
        call,
        confirmation,
        partial(plans.plan_opening, name=name, amount=read_amount(amount), day=clock.typed_day(day)),
    )
