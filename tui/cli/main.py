"""The `pokerledger` command finds and runs a subcommand, and reports every failure as a sentence."""

import io
import os
import shlex
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

import click

from engine.errors import LedgerError, Refused, refuse
from engine.names import UNPRINTABLE
from tui import startup
from tui.common import settings
from tui.common.catalog import LANGUAGES
from tui.common.commands.base import COMPLETING, Group, usage_error_text
from tui.common.commands.call import Call
from tui.common.commands.options import global_option, with_app_options, with_common_options
from tui.common.words import say, set_language, t

# The help groups the commands by job. A command's module is imported only when the command is needed.
JOBS = {
    "record": {
        **dict.fromkeys(("add", "edit"), "tui.features.entry.commands"),
        **dict.fromkeys(("delete", "restore"), "tui.features.games.commands"),
        "table": "tui.features.tonight.commands",
        **dict.fromkeys(("undo", "redo"), "tui.features.log.commands"),
    },
    "look": {
        "tonight": "tui.features.tonight.commands",
        **dict.fromkeys(("board", "player"), "tui.features.board.commands"),
        "trend": "tui.features.trend.commands",
        **dict.fromkeys(("records", "versus"), "tui.features.board.commands"),
        **dict.fromkeys(("games", "show"), "tui.features.games.commands"),
        "why": "tui.features.rules.commands",
        "money": "tui.features.money.commands",
    },
    "poker": dict.fromkeys(("hand", "pot-limit"), "tui.features.hands.commands"),
    "house": {
        "players": "tui.features.players.commands",
        "seasons": "tui.features.seasons.commands",
        **dict.fromkeys(("rules", "retax"), "tui.features.rules.commands"),
    },
    "share": {"serve": "tui.server.command", "members": "tui.features.members.commands"},
    "keep": {
        **dict.fromkeys(("import", "export"), "tui.features.files.commands"),
        "log": "tui.features.log.commands",
        **dict.fromkeys(("check", "backup", "recover"), "tui.features.files.backup_commands"),
    },
    "start": {"demo": "tui.cli.launch", "completion": "tui.cli.completion"},
}
COMMANDS = {name: module for commands in JOBS.values() for name, module in commands.items()}


def _is_forbidden(command: str | None) -> bool:
    """Return whether the command is one that this user, as a member connected over SSH, may not run."""
    if command == "members":
        return not settings.may_manage_members()
    return settings.confined() and command in ("demo", "recover", "serve")


class _Root(Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for name in COMMANDS if not _is_forbidden(name)]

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
        module = vars(import_module(COMMANDS[cmd_name]))
        return next(c for c in module.values() if isinstance(c, click.Command) and c.name == cmd_name)


@click.group("pokerledger", cls=_Root, invoke_without_command=True)
@with_common_options
@with_app_options
@global_option("--member", metavar="NAME")
@click.pass_context
def root(context: click.Context) -> None:
    call: Call = context.obj
    # When authorized_keys forces a command, sshd puts the command that the client asked for in this variable.
    ssh_command = "" if context.invoked_subcommand else os.environ.get("SSH_ORIGINAL_COMMAND", "")
    if (call.member or ssh_command) and not settings.confined():
        call.confine()
        if _is_forbidden(context.invoked_subcommand):
            raise refuse("confined.command", text=context.invoked_subcommand)
        if not context.invoked_subcommand:
            _run_ssh_command(call, ssh_command)
    elif not context.invoked_subcommand:
        from tui.cli.launch import open_ledger

        open_ledger(call, call.ledger)


def _run_ssh_command(call: Call, ssh_command: str) -> None:
    """Run the command line that an SSH client sent.

    The client cannot override the restrictions that this process was started with, such as `--db` and
    `--read-only`.
    """
    try:
        arguments = shlex.split(_as_utf8(ssh_command))
    except ValueError:
        raise refuse("confined.quotes") from None
    if arguments and os.path.basename(arguments[0]) == "pokerledger":
        del arguments[0]
    set_language(_language(arguments, call.lang))
    root.main(arguments, "pokerledger", standalone_mode=False, obj=call)


def _language(arguments: Sequence[str], chosen: str | None = None) -> str:
    """Return the language in which to run a command line.

    A `--lang` option in `arguments` comes first. Without one, use `chosen` if it is given. The last resort is
    the user's preferred language.

    This runs before click parses the arguments, so that click's usage errors can be translated too.
    """
    for previous, argument in zip(("", *arguments), arguments, strict=False):
        value = argument if previous == "--lang" else argument.removeprefix("--lang=")
        if value in LANGUAGES and (previous == "--lang" or value != argument):
            chosen = value
    return chosen or settings.preferred_language()


def main(arguments: Sequence[str]) -> int:
    """Run a command line and return the exit status: 0 for success, 1 for a failure, 2 for a refusal."""
    set_language(_language(arguments))
    call = Call()
    if instruction := os.environ.get(COMPLETING):
        from tui.cli.completion import complete

        return complete(root, call, instruction)
    try:
        root.main(list(arguments), "pokerledger", standalone_mode=False, obj=call)
        sys.stdout.flush()
        call.warn_if_missing()
    except LedgerError as error:
        for finding in error.findings:
            if finding.code == "cli.line":  # A command to be copied must not be broken over lines.
                print(UNPRINTABLE.sub("?", say(finding)), file=sys.stderr)
            else:
                call.tell(say(finding), "error")
        if isinstance(error, Refused):
            with suppress(LedgerError):
                call.warn_if_missing()  # A missing ledger may be the reason for the refusal.
        return 2 if isinstance(error, Refused) else 1
    except click.UsageError as error:
        call.tell(usage_error_text(error), "error")
        return 2
    except (click.Abort, KeyboardInterrupt):
        call.tell(t("cli.interrupted"))
        return 1
    except (OSError, SystemExit) as error:  # click turns a broken pipe into SystemExit.
        # The output could not be written. If the save succeeded, exit with 0 so that a script does not repeat
        # it.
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


def _as_utf8(argument: str) -> str:
    """Return a command-line argument decoded as UTF-8.

    Under LANG=C, Python may fail to decode text that is not ASCII, such as a Chinese name.
    """
    try:
        argument.encode()
    except UnicodeError:
        return os.fsencode(argument).decode("utf-8", "surrogateescape")
    return argument


def run() -> None:
    """Run the program with the process's arguments, and exit with its status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    startup.pause_garbage_collection()
    status = main([_as_utf8(argument) for argument in sys.argv[1:]])
    startup.resume_garbage_collection()
    sys.exit(status)
