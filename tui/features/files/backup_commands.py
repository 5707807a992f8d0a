"""This module holds the `check`, `backup` and `recover` commands."""

from functools import partial

import click
from rich.console import Group

from engine.errors import Failed, finding, refuse
from model.storage import backups
from model.storage.check import check as check_ledger
from model.storage.files import backups_folder
from model.storage.recover import plan_recovery, recover
from tui.common.commands.base import command
from tui.common.commands.call import Call
from tui.common.commands.completers import file_names
from tui.common.commands.confirm import Confirmation, agreed, confirms, show_preview, write_or_ask
from tui.common.settings import as_path
from tui.common.views.text import NOTHING, Lines, paragraph, span
from tui.common.words import t
from tui.features.files.views.recovery import recovery_view


@command("check")
def check(call: Call) -> None:
    ledger = call.ledger
    with ledger.reading() as session:
        report = check_ledger(session)
    verdict = t("check.clean", games=report.games, players=report.players)
    if not ledger.exists:
        verdict = t("ledger.none", path=ledger.path)
        if ledger.missing:
            report.faults.append(finding("file.missing", path=ledger.path))
    call.answer(
        lambda: {"ok": not report.faults, "games": report.games, "players": report.players},
        lambda: NOTHING if report.faults else paragraph(verdict),
    )
    if report.faults:
        raise Failed(*report.faults, finding("check.advice", path=backups_folder(call.ledger.path)))


@command("backup")
@click.argument("file", required=False, shell_complete=file_names)
@click.option("--overwrite", is_flag=True)
@click.option("--yes", is_flag=True)
def backup(call: Call, file: str | None, overwrite: bool, yes: bool) -> None:
    ledger = call.ledger
    ledger.require_writable()
    ledger.require_worth_copying()
    if file is None:
        path = backups.take(ledger.path, "manual")
    else:
        ledger.require_other_file(as_path(file))
        path = write_or_ask(overwrite or yes, partial(backups.copy_to, ledger.path, as_path(file)))
    call.answer(lambda: {"file": str(path)}, lambda: Lines(lambda width: [span(str(path))]))


@command("recover")
@click.argument("file", metavar="BACKUP", shell_complete=file_names)
@confirms
def recover_ledger(call: Call, confirmation: Confirmation, file: str) -> None:
    call.ledger.require_writable()
    recovery = plan_recovery(call.ledger, as_path(file))
    show_preview(call, Group(span(t("action.recover"), "title"), recovery_view(recovery)))
    if confirmation.dry_run:
        call.tell(t("cli.dry_run"))
    else:
        if not confirmation.yes and not agreed("cli.save"):
            raise refuse("cli.declined")
        aside = recover(call.ledger, recovery)
        call.saved = True
        call.tell(t("recover.done", path=aside) if aside else t("saved"), "ok")
    call.answer(lambda: {"saved": call.saved})
