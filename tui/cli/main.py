"""The `pokerledger` command: finding the subcommand, and turning every failure into a sentence."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

import click

from engine.errors import LedgerError, Refused
from tui import settings
from tui.cli.base import Call, Group, usage_fault, with_app_options, with_common_options
from tui.locales import LANGUAGES
from tui.locales.words import say, set_language, t

# Command to module, in the order that help lists them.
COMMANDS = {
    "demo": "launch",
    **dict.fromkeys(("board", "player", "trend"), "standings"),
    **dict.fromkeys(("games", "show", "add", "edit", "delete", "restore"), "games"),
    "table": "table",
    "money": "money",
    **dict.fromkeys(("rules", "retax"), "rules"),
    **dict.fromkeys(("hand", "pot-limit"), "poker"),
    "players": "players",
    **dict.fromkeys(("import", "export"), "files"),
    **dict.fromkeys(("undo", "log", "check", "backup", "recover"), "upkeep"),
}


class _Root(Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = vars(import_module(f"tui.cli.{COMMANDS[cmd_name]}"))
        return next(c for c in module.values() if isinstance(c, click.Command) and c.name == cmd_name)


@click.group("pokerledger", cls=_Root, invoke_without_command=True)
@with_common_options
@with_app_options
@click.pass_context
def root(context: click.Context) -> None:
    if context.invoked_subcommand is None:
        from tui.cli.launch import open_ledger

        open_ledger(context.obj, context.obj.ledger)


def _language(arguments: Sequence[str]) -> str:
    """Known before parsing, so that a usage error is in it too."""
    chosen = None
    for previous, argument in zip(("", *arguments), arguments, strict=False):
        value = argument if previous == "--lang" else argument.removeprefix("--lang=")
        if value in LANGUAGES and (previous == "--lang" or value != argument):
            chosen = value
    return chosen or settings.preferred_language()


def main(arguments: Sequence[str], call: Call | None = None) -> int:
    set_language(_language(arguments))
    call = call or Call()
    try:
        root.main(list(arguments), "pokerledger", standalone_mode=False, obj=call)
        sys.stdout.flush()
        call.warn_if_missing()
    except LedgerError as error:
        for finding in error.findings:
            call.tell(say(finding), "error")
        if isinstance(error, Refused):
            with suppress(LedgerError):
                call.warn_if_missing()  # which may be why there is no such game
        return 2 if isinstance(error, Refused) else 1
    except click.UsageError as error:
        call.tell(usage_fault(error), "error")
        return 2
    except (click.Abort, KeyboardInterrupt):
        call.tell(t("cli.interrupted"))
        return 1
    except (OSError, SystemExit) as error:  # click turns a broken pipe into an exit
        # The output could not be written. A script must not take that for a failed save, and retry.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if call.saved:
            call.tell(t("saved"))
        elif isinstance(error, OSError) and not isinstance(error, BrokenPipeError):
            call.tell(t("file.other", why=error.strerror, path=error.filename or "stdout"), "error")
        return 0 if call.saved else 1
    except Exception as error:
        if os.environ.get("POKERLEDGER_DEBUG"):
            raise
        call.tell(t("cli.crashed", why=f"{type(error).__name__}: {error}"), "error")
        return 1
    return 0


def _as_text(argument: str) -> str:
    """Under LANG=C, Python hands over UTF-8 arguments undecoded."""
    try:
        argument.encode()
    except UnicodeError:
        return os.fsencode(argument).decode("utf-8", "surrogateescape")
    return argument


def run() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # Start-up, imports and replays make many small objects and almost no cycles. What runs on turns it on.
    gc.disable()
    gc.set_threshold(50_000, 20, 100)
    status = main([_as_text(argument) for argument in sys.argv[1:]], call := Call())
    if call.held:  # freeing a million objects one by one takes a tenth of a second
        sys.stderr.flush()
        os._exit(status)
    gc.freeze()  # spares the interpreter a last walk over every object
    sys.exit(status)
