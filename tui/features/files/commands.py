"""This module holds the `import` and `export` commands."""

import sys
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

import click

from engine.errors import refuse
from model.planners.importing import plan_import, read_import
from model.sheets import options
from model.sheets.export import FORMATS, export, exported
from model.sheets.sources import Source, read_paths, read_stream
from model.storage.change import Import
from model.storage.kinds import GAMES
from tui.common.commands.base import command
from tui.common.commands.call import Call
from tui.common.commands.confirm import Confirmation, retax_later, save, write_or_ask, writes
from tui.common.commands.progress import Progress
from tui.common.commands.shapes import game_json
from tui.common.settings import as_path
from tui.common.words import say, t
from tui.features.files.views.change import ImportView
from tui.features.files.views.headings import export_headings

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


@command("import")
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@_import_options
@retax_later
@writes
def import_files(
    call: Call,
    confirmation: Confirmation,
    files: tuple[str, ...],
    **given: str | bool | tuple[str, ...] | None,
) -> None:
    call.ledger.require_writable()
    typed = {
        name.replace("_", "-"): v if isinstance(v, tuple) else [str(v)] for name, v in given.items() if v
    }
    chosen, progress = options.read_options(typed), Progress()
    sources = read_paths([as_path(file) for file in files if file != "-"])
    if "-" in files:
        sources.append(Source("-", read_stream(sys.stdin.buffer)))
    batch = read_import(call.ledger, sources, chosen, progress)
    change = save(
        call, confirmation, partial(plan_import, batch=batch, options=chosen, progress=progress), ImportView
    )
    if call.saved and isinstance(change, Import) and change.unexplained:
        call.tell(t("fit.offer_flag", count=change.unexplained), "warn")
    games = [game_json(game, change.roster) for game in change.to(GAMES).afters if call.json]
    call.answer(lambda: {"saved": call.saved, "games": games})


@command("export")
@click.argument("file")
@click.option("--format", type=click.Choice(FORMATS))
@click.option("--overwrite", is_flag=True)
@click.option("--yes", is_flag=True)
def export_file(call: Call, file: str, format: str | None, overwrite: bool, yes: bool) -> None:
    if file == "-":
        if not (format := format or "json" * call.json):
            raise refuse("export.format")
        if format == "xlsx" and sys.stdout.isatty():
            raise refuse("export.terminal")
        done = exported(call.ledger, format, export_headings())
        sys.stdout.buffer.write(done.content)
    else:
        path = as_path(file)
        write = partial(export, call.ledger, path, export_headings(), format=format)
        done = write_or_ask(overwrite or yes, write)
        call.tell(t("export.done", count=done.games, path=path), "ok")
        call.answer(lambda: {"file": str(path), "games": done.games})
    for warning in done.warnings:
        call.tell(say(warning), "warn")
