"""This module holds the `import` and `export` commands."""

import shlex
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

import click

from engine.errors import Refused, finding, refuse
from model.planners.importing import advise, plan_import, read_import
from model.sheets import options
from model.sheets.batch import OpenFile
from model.sheets.export.writing import FORMATS, export, exported
from model.sheets.files.sources import Source, read_paths, read_stream
from model.storage.change import Import
from model.storage.kinds import GAMES
from tui.common.commands.base import command
from tui.common.commands.call import Call
from tui.common.commands.completers import file_names
from tui.common.commands.confirm import Confirmation, confirms, retax_later, save, write_or_ask
from tui.common.commands.progress import Progress
from tui.common.commands.shapes import game_json
from tui.common.settings import as_path
from tui.common.words import say, t
from tui.features.files.views.advice import closing_remarks, fix_text
from tui.features.files.views.change import ImportView
from tui.features.files.views.exporting import export_wording

_F = TypeVar("_F", bound=Callable[..., Any])


def _import_options(function: _F) -> _F:
    for name in reversed(options.FLAGS):
        function = click.option(f"--{name}", is_flag=True)(function)
    for name in reversed((*options.TEXTS, *options.LISTS)):
        metavar = (
            name.rpartition("-")[2].upper().replace("ABSENT", "TEXT") if name != "column" else "ROLE=COLUMN"
        )
        function = click.option(f"--{name}", multiple=name in options.LISTS, metavar=metavar)(function)
    for name, values in reversed(options.CHOICES.items()):
        function = click.option(f"--{name}", type=click.Choice(values))(function)
    return function


def _import_line(call: Call, confirmation: Confirmation, files: Sequence[str], typed: options.Typed) -> str:
    """Return the `pokerledger import` line that the user ran, but with `typed` as its import options."""
    flags = {
        "--retax-later": confirmation.take_offer,
        "--json": call.json,
        "--dry-run": confirmation.dry_run,
        "--yes": confirmation.yes,
    }
    words = ["pokerledger", "import"]
    words += [f"./{file}" if file.startswith("-") and file != "-" else file for file in files]
    words += options.as_arguments(typed)
    words += ["--db", call.db] if call.db else []
    words += [flag for flag, given in flags.items() if given]
    return shlex.join(words)


@command("import")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, shell_complete=file_names)
@_import_options
@retax_later
@confirms
def import_files(
    call: Call,
    confirmation: Confirmation,
    files: tuple[str, ...],
    **given: str | bool | tuple[str, ...] | None,
) -> None:
    call.ledger.require_writable()
    typed = {
        name.replace("_", "-"): list(value) if isinstance(value, tuple) else [str(value)]
        for name, value in given.items()
        if value
    }
    chosen, progress = options.read_options(typed), Progress()
    sources = read_paths([as_path(file) for file in files if file != "-"])
    if "-" in files:
        sources.append(Source("-", read_stream(sys.stdin.buffer)))
    opened = list(map(OpenFile, sources))
    batch = read_import(call.ledger, opened, chosen, progress)
    planner = partial(plan_import, batch=batch, options=chosen, progress=progress)
    try:
        change = save(call, confirmation, planner, ImportView)
    except Refused as error:
        if error.findings[0].code != "sheet.refused":
            raise
        refused = batch if batch.faults else replace(batch, faults=list(error.findings))
        advice = advise(call.ledger, opened, typed, refused)
        lines = []
        for fix in advice.fixes:
            line = _import_line(call, confirmation, files, fix.added.added_to(typed))
            lines += [finding("text", text=fix_text(fix)), finding("cli.line", line=line)]
        raise Refused(*error.findings, *closing_remarks(advice), *lines) from None
    if call.saved and isinstance(change, Import) and change.manual_tax_count:
        call.tell(t("fit.offer_flag", count=change.manual_tax_count), "warn")
    games = [game_json(game, change.roster) for game in change.rewrites_of(GAMES).afters if call.json]
    call.answer(lambda: {"saved": call.saved, "games": games})


@command("export")
@click.argument("file", shell_complete=file_names)
@click.option("--format", type=click.Choice(FORMATS))
@click.option("--overwrite", is_flag=True)
@click.option("--yes", is_flag=True)
def export_file(call: Call, file: str, format: str | None, overwrite: bool, yes: bool) -> None:
    if file == "-":
        if not (format := format or "json" * call.json):
            raise refuse("export.format")
        if format == "xlsx" and sys.stdout.isatty():
            raise refuse("export.terminal")
        done = exported(call.ledger, format, export_wording())
        sys.stdout.buffer.write(done.content)
    else:
        path = as_path(file)
        write = partial(export, call.ledger, path, export_wording(), format=format)
        done = write_or_ask(overwrite or yes, write)
        call.tell(t("export.done", count=done.games, path=path), "ok")
        call.answer(lambda: {"file": str(path), "games": done.games})
    for warning in done.warnings:
        call.tell(say(warning), "warn")
