"""rules, with set, confirm and check; and retax."""

from datetime import date
from functools import partial

import click
from rich.console import Group

from engine.errors import refuse
from model import clock
from model.planners.rules import audit, plan_confirm, plan_retax, plan_rules
from model.storage.change import Change
from tui.cli.base import Call, command, group, read_id
from tui.cli.confirm import save, writes
from tui.locales.words import t
from tui.views.house_rules import house_rules
from tui.views.settings import audit_view, settings_by_key
from tui.views.text import heading


@group("rules")
def rules(call: Call) -> None:
    with call.ledger.reading() as session:
        book = session.rules
    current = book.on(clock.today())
    call.answer(
        lambda: current.values,
        lambda: Group(house_rules(book, current), heading(t("house.settings")), settings_by_key(current)),
    )


def _report(call: Call, change: Change, day: date | None = None) -> None:
    call.answer(lambda: change.book.on(day or clock.today()).values)


@command("set", rules)
@click.argument("settings", metavar="KEY=VALUE...", nargs=-1, required=True)
@click.option("--from", "starts", metavar="DATE")
@writes
def set_rules(call: Call, settings: tuple[str, ...], starts: str | None) -> None:
    changes: dict[str, str] = {}
    for text in settings:
        key, sign, value = text.partition("=")
        if not sign or key.strip() in changes:
            raise refuse("cli.setting", text=text)
        changes[key.strip()] = value
    day = None if starts is None else clock.typed_day(starts)
    _report(call, save(call, partial(plan_rules, changes=changes, starts=day)), day)


@command("confirm", rules)
@writes
def confirm_rules(call: Call) -> None:
    _report(call, save(call, plan_confirm))


@command("check", rules)
def check_rules(call: Call) -> None:
    with call.ledger.reading() as session:
        found, roster = audit(session), session.roster
    call.answer(
        lambda: [
            {
                "game": d.game,
                "player": roster[d.player].name,
                "stored": d.stored,
                "computed": d.computed,
                "manual": d.manual,
            }
            for d in found
        ],
        partial(audit_view, found, roster),
    )


@command("retax")
@click.option("--from-game", metavar="ID")
@writes
def retax(call: Call, from_game: str | None) -> None:
    save(call, partial(plan_retax, from_game=None if from_game is None else read_id(from_game)))
    call.answer(lambda: {"saved": call.saved})
