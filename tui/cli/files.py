"""import and export."""

import sys
from collections.abc import Callable
from typing import Any, TypeVar

import click

from model.planners.importing import import_planner
from model.sheets import options
from model.sheets.export import export
from model.sheets.grid import read_file, read_stream
from model.storage.kinds import GAMES
from tui.cli.base import Call, command, shared
from tui.cli.confirm import retax_later, save, writes, written_unless_kept
from tui.cli.shapes import game_json
from tui.locales.words import t
from tui.settings import as_path
from tui.views.headings import export_headings

_F = TypeVar("_F", bound=Callable[..., Any])
_LONG = 5000  # rows or games; fewer are done before anyone could wonder


def _import_options(function: _F) -> _F:
    for name in reversed(options.FLAGS):
        function = click.option(f"--{name}", is_flag=True)(function)
    for name in reversed((*options.TEXTS, *options.LISTS)):
        metavar = name.rpartition("-")[2].upper().replace("ABSENT", "TEXT")
        function = click.option(f"--{name}", multiple=name in options.LISTS, metavar=metavar)(function)
    for name, values in reversed(options.CHOICES.items()):
        function = click.option(f"--{name}", type=click.Choice(values))(function)
    return function


def _progress(stage: str, done: int, total: int) -> None:
    """A terminal gets a line that rewrites itself; a log gets one line a quarter."""
    if total < _LONG or not done:
        return
    if sys.stderr.isatty():
        if done % 500 == 0 or done >= total - 1:
            text = "" if done >= total - 1 else t(f"busy.{stage}", done=done, total=total)
            print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)
    elif done % (total // 4) == 0:
        print(t(f"busy.{stage}", done=done, total=total), file=sys.stderr)


@command("import")
@click.argument("file")
@_import_options
@retax_later
@writes
def import_file(call: Call, file: str, **given: str | bool | tuple[str, ...] | None) -> None:
    call.ledger.require_writable()
    typed = {
        name.replace("_", "-"): v if isinstance(v, tuple) else [str(v)] for name, v in given.items() if v
    }
    chosen = options.read_options(typed)
    data = read_stream(sys.stdin.buffer) if file == "-" else read_file(as_path(file))
    change = save(call, import_planner(data, chosen, _progress))
    games = [game_json(game, change.roster) for game in change.to(GAMES).afters if call.json]
    call.answer(lambda: {"saved": call.saved, "games": games})


@command("export")
@click.argument("file")
@click.option("--overwrite", is_flag=True)
@shared("--yes", is_flag=True)
def export_file(call: Call, file: str, overwrite: bool) -> None:
    path = as_path(file)
    games = written_unless_kept(
        call, overwrite, lambda replace: export(call.ledger, path, export_headings(), replace)
    )
    call.tell(t("export.done", count=games, path=path), "ok")
    call.answer(lambda: {"file": str(path), "games": games})
