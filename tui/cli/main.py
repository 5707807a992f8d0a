"""The `pokerledger` command: finding the subcommand, and turning every failure into a sentence."""

import gc
import io
import os
import shlex
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

import click

from engine.errors import LedgerError, Refused, refuse
from tui import settings
from tui.cli.base import COMPLETING, Group, usage_fault
from tui.cli.call import Call
from tui.cli.options import shared, with_app_options, with_common_options
from tui.locales import LANGUAGES
from tui.locales.words import say, set_language, t

# By job, as the help lists them: each command and its module.
JOBS = {
    "record": {
        **dict.fromkeys(("add", "edit", "delete", "restore"), "games"),
        "table": "table",
        **dict.fromkeys(("undo", "redo"), "upkeep"),
    },
    "look": {
        **dict.fromkeys(("board", "player", "trend"), "standings"),
        **dict.fromkeys(("records", "versus"), "records"),
        **dict.fromkeys(("games", "show"), "games"),
        "money": "money",
    },
    "poker": dict.fromkeys(("hand", "pot-limit"), "poker"),
    "house": {"players": "players", "seasons": "seasons", **dict.fromkeys(("rules", "retax"), "rules")},
    "share": dict.fromkeys(("serve", "members"), "sharing"),
    "keep": {
        **dict.fromkeys(("import", "export"), "files"),
        **dict.fromkeys(("log", "check", "backup", "recover"), "upkeep"),
    },
    "start": {"demo": "launch", "completion": "completion"},
}
COMMANDS = {name: module for commands in JOBS.values() for name, module in commands.items()}
_HOSTS_OWN = ("demo", "recover", "serve", "members")


class _Root(Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for name in COMMANDS if not (name in _HOSTS_OWN and settings.confined())]

    def by_job(self, commands: dict[str, str]) -> dict[str, list[tuple[str, str]]]:
        return {
            t(f"job.{job}"): [(name, commands[name]) for name in names if name in commands]
            for job, names in JOBS.items()
        }

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        if cmd_name not in self.list_commands(ctx):
            raise refuse("confined.command", text=cmd_name)
        module = vars(import_module(f"tui.cli.{COMMANDS[cmd_name]}"))
        return next(c for c in module.values() if isinstance(c, click.Command) and c.name == cmd_name)


@click.group("pokerledger", cls=_Root, invoke_without_command=True)
@with_common_options
@with_app_options
@shared("--member", metavar="NAME")
@click.pass_context
def root(context: click.Context) -> None:
    call: Call = context.obj
    # sshd sets this when a key's forced command runs in place of the one that was asked for.
    asked = "" if context.invoked_subcommand else os.environ.get("SSH_ORIGINAL_COMMAND", "")
    if (call.member or asked) and not settings.confined():
        call.confine()
        if context.invoked_subcommand in _HOSTS_OWN:
            raise refuse("confined.command", text=context.invoked_subcommand)
        if not context.invoked_subcommand:
            _run_as_asked(call, asked)
    elif not context.invoked_subcommand:
        from tui.cli.launch import open_ledger

        open_ledger(call, call.ledger)


def _run_as_asked(call: Call, asked: str) -> None:
    """On top of the host's own options, none of which can be taken back."""
    try:
        arguments = shlex.split(_as_text(asked))
    except ValueError:
        raise refuse("confined.quotes") from None
    if arguments and os.path.basename(arguments[0]) == "pokerledger":
        del arguments[0]
    set_language(_language(arguments, call.lang))
    root.main(arguments, "pokerledger", standalone_mode=False, obj=call)


def _language(arguments: Sequence[str], chosen: str | None = None) -> str:
    """Known before parsing, so that a usage error is in it too."""
    for previous, argument in zip(("", *arguments), arguments, strict=False):
        value = argument if previous == "--lang" else argument.removeprefix("--lang=")
        if value in LANGUAGES and (previous == "--lang" or value != argument):
            chosen = value
    return chosen or settings.preferred_language()


def main(arguments: Sequence[str], call: Call | None = None) -> int:
    set_language(_language(arguments))
    call = call or Call()
    if instruction := os.environ.get(COMPLETING):
        from click.shell_completion import shell_complete

        return shell_complete(root, {"obj": call}, "pokerledger", COMPLETING, instruction)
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
    status = main([_as_text(argument) for argument in sys.argv[1:]], Call())
    gc.freeze()  # spares the interpreter a last walk over every object
    sys.exit(status)
