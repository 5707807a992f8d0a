"""undo, redo, log, check, backup and recover."""

from functools import partial

import click
from rich.console import Group

from engine.amounts import read_count
from engine.errors import Failed, at, fail, finding, refuse
from model.planners.undo import plan_redo, plan_undo
from model.storage import backups, log
from model.storage.check import check as check_ledger
from model.storage.files import backups_folder
from model.storage.recover import Contents, Recovery, plan_recovery, recover
from tui.cli.base import command
from tui.cli.call import Call
from tui.cli.confirm import agreed, save, show_preview, writes, written_unless_kept
from tui.cli.options import shared
from tui.cli.shapes import Json
from tui.locales.words import t
from tui.settings import as_path
from tui.views.figures import warnings
from tui.views.log import entry_title, entry_view
from tui.views.text import NOTHING, Lines, paragraph, span

_ITEMS_SHOWN = 20


def _entry_json(entry: log.Entry) -> Json:
    return {
        "revision": entry.revision,
        "at": entry.at.isoformat(),
        "who": entry.who,
        "action": entry.action.value,
        "items": [
            {"kind": item.kind, "subject": item.subject, "before": item.before, "after": item.after}
            for item in entry.items
        ],
        **({} if entry.undoes is None else {"undoes": entry.undoes}),
        **({} if entry.redoes is None else {"redoes": entry.redoes}),
    }


@command("undo")
@writes
def undo(call: Call) -> None:
    save(call, plan_undo)
    call.answer(lambda: {"saved": call.saved})


@command("redo")
@writes
def redo(call: Call) -> None:
    save(call, plan_redo)
    call.answer(lambda: {"saved": call.saved})


@command("log")
@click.option("--last", metavar="N")
@click.option("--full", is_flag=True)
def show_log(call: Call, last: str | None, full: bool) -> None:
    with at("--last"):
        limit = None if last is None else read_count(last, 1)
    with call.ledger.reading() as session:
        entries = log.entries(session, limit, None if full or call.json else _ITEMS_SHOWN)[::-1]
    call.answer(
        lambda: list(map(_entry_json, entries)),
        lambda: Group(*map(entry_view, entries)) if entries else span(t("log.none")),
    )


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
@click.argument("file", required=False)
@click.option("--overwrite", is_flag=True)
@shared("--yes", is_flag=True)
def backup(call: Call, file: str | None, overwrite: bool) -> None:
    ledger = call.ledger
    ledger.require_writable()
    with ledger.reading() as session:
        session.require_not_missing()
        if not session.revision:
            raise fail("ledger.none", path=ledger.path)
        if not session.database.is_sound():
            raise fail("file.damaged", path=ledger.path)
    if file is None:
        path = backups.take(ledger.path, "manual")
    else:
        ledger.require_other_file(as_path(file))
        path = written_unless_kept(call, overwrite, partial(backups.copy_to, ledger.path, as_path(file)))
    call.answer(lambda: {"file": str(path)}, lambda: Lines(lambda width: [span(str(path))]))


def _contents(contents: Contents | None) -> str:
    if contents is None:
        return t("recover.unreadable")
    return t(
        "recover.contents",
        games=contents.games,
        last=entry_title(contents.last).plain if contents.last else "–",
    )


def _recovery_view(recovery: Recovery) -> Group:
    text = t("recover.preview", now=_contents(recovery.current), backup=_contents(recovery.restored))
    return Group(
        span(t("action.recover"), "title"), warnings(filter(None, [recovery.trouble])), paragraph(text)
    )


@command("recover")
@click.argument("file", metavar="BACKUP")
@writes
def recover_ledger(call: Call, file: str) -> None:
    call.ledger.require_writable()
    recovery = plan_recovery(call.ledger, as_path(file))
    show_preview(call, _recovery_view(recovery))
    if call.dry_run:
        call.tell(t("cli.dry_run"))
    else:
        if not call.yes and not agreed("cli.save"):
            raise refuse("cli.declined")
        aside = recover(call.ledger, recovery)
        call.saved = True
        call.tell(t("recover.done", path=aside) if aside else t("saved"), "ok")
    call.answer(lambda: {"saved": call.saved})
