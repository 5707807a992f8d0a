"""What every command shares: the common options, help in both languages, and printing."""

import json
import os
import re
import sys
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import click
from rich.console import Group as Stack
from rich.console import RenderableType

from engine.errors import refuse
from engine.names import read_name
from model.storage.files import missing_notice
from model.storage.ledger import Ledger
from tui import __version__, settings
from tui.cli.output import rendered, width_of, write
from tui.locales import LANGUAGES
from tui.locales.words import say, t
from tui.views.table import glossary
from tui.views.text import BLANK, NOTHING, Indented, paragraph, span

_F = TypeVar("_F", bound=Callable[..., Any])
COMPLETING = "_POKERLEDGER_COMPLETE"  # the shell sets it, to ask what Tab should offer
_HOSTS_OWN = ("--db", "--member")


class Call:
    """One run of a command. The common options land here, wherever on the line they stood."""

    db: str | None = None
    lang: str | None = None
    member: str | None = None
    season: str | None = None
    first_day: str | None = None
    last_day: str | None = None
    last: str | None = None
    theme: str | None = None
    wins: str | None = None
    read_only = json = yes = dry_run = retax_later = clear_manual = no_mouse = via_treasurer = chat = False
    saved = previewed = False
    held: object = None  # bulky results, left for the process's end to free

    @cached_property
    def ledger(self) -> Ledger:
        return Ledger(self.path, self.read_only)

    @cached_property
    def path(self) -> Path:
        path = self.db or os.environ.get("POKERLEDGER_DB")
        return settings.as_path(path) if path else settings.default_ledger()

    def confine(self) -> None:
        """To the ledger that the host has named."""
        self.path = self.path.absolute()
        settings.confine(read_name(self.member) if self.member else "")

    def answer(
        self, value: Callable[[], object], view: Callable[[], RenderableType] = lambda: NOTHING
    ) -> None:
        """Print the result, as JSON or as a view."""
        if self.json:
            print(json.dumps(value(), ensure_ascii=False))
        else:
            write(view(), sys.stdout)

    def warn_if_missing(self) -> None:
        """A command that read a removed ledger has shown it as empty. A preview gives its own warning."""
        if "ledger" in vars(self) and not self.previewed and self.ledger.missing:
            self.tell(say(missing_notice(self.ledger.path)), "warn")

    def tell(self, text: str, style: str = "") -> None:
        sys.stdout.flush()
        write(paragraph(text, style), sys.stderr)


def shared(name: str, *stored_as: str, **details: Any) -> Callable[[_F], _F]:
    """An option that is stored on the Call instead of being passed to the function."""

    def store(context: click.Context, parameter: click.Parameter, value: object) -> None:
        if value is not None and name in _HOSTS_OWN and settings.confined():
            raise refuse("confined.option", text=name)
        if value not in (None, False):
            setattr(context.obj, str(parameter.name), value)

    return click.option(name, *stored_as, callback=store, expose_value=False, **details)


def with_common_options(function: _F) -> _F:
    for option in (
        click.version_option(__version__, prog_name="pokerledger", message="%(prog)s %(version)s"),
        shared("--json", is_flag=True),
        shared("--read-only", is_flag=True),
        shared("--lang", type=click.Choice(LANGUAGES)),
        shared("--db", metavar="PATH"),
    ):
        function = option(function)
    return function


def with_app_options(function: _F) -> _F:
    for option in (
        shared("--no-mouse", is_flag=True),
        shared("--wins", type=click.Choice(settings.CHOICES["wins"])),
        shared("--theme", type=click.Choice(settings.CHOICES["theme"])),
    ):
        function = option(function)
    return function


def pair(text: str) -> tuple[str, str]:
    """`NAME=AMOUNT`. A name may itself hold `=`."""
    name, sign, value = text.replace("＝", "=").rpartition("=")
    if not sign:
        raise refuse("cli.pair", text=text)
    return text[: len(name)], value


def read_id(text: str, fault: str = "cli.not_id") -> int:
    """Digits only: read as an amount, `3-2` would be number 1."""
    if not re.fullmatch(r"#?\d{1,30}", text):
        raise refuse(fault, text=text)
    return int(text.lstrip("#"))


def _topic(context: click.Context) -> str:
    return ".".join(context.command_path.split()[1:]) or "root"


def option_help(topic: str, name: str) -> str:
    try:
        return t(f"option.{topic}.{name}")
    except KeyError:
        return t(f"option.{name}")


def _listing(title: str, rows: list[tuple[str, str]]) -> RenderableType:
    return Stack(BLANK, span(title), Indented(glossary([(span(name), span(text)) for name, text in rows])))


class Command(click.Command):
    def get_help(self, ctx: click.Context) -> str:
        topic = _topic(ctx)
        usage = f"{t('cli.usage')} {ctx.command_path} {' '.join(self.collect_usage_pieces(ctx))}"
        parts: list[RenderableType] = [paragraph(usage), BLANK, paragraph(t(f"command.{topic}"))]
        if isinstance(self, Group):
            prefix = "command." if topic == "root" else f"command.{topic}."
            commands = [(name, t(prefix + name).split("\n")[0]) for name in self.list_commands(ctx)]
            parts += (_listing(title, rows) for title, rows in self.by_job(dict(commands)).items() if rows)
        options = [
            (o.opts[0] + ("" if o.is_flag else f" {o.make_metavar(ctx)}"), option_help(topic, o.opts[0][2:]))
            for o in self.get_params(ctx)
            if isinstance(o, click.Option)
        ]
        parts.append(_listing(t("cli.options"), options))
        return rendered(Stack(*parts), min(width_of(sys.stdout), 100)).rstrip()

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if isinstance(self, click.Group) or ctx.resilient_parsing:
            return super().parse_args(ctx, args)
        # `-x=5` and `-500` are arguments here, but a mistyped `--option` must not become a player.
        options = {p.opts[0]: p for p in self.get_params(ctx) if isinstance(p, click.Option)}
        words = iter(args)
        for word in words:
            name, sign, _ = word.partition("=")
            if word == "--":
                break
            if name in options and not options[name].is_flag and not sign:
                next(words, None)
            elif name.startswith("--") and name not in options:
                raise click.NoSuchOption(name, ctx=ctx)
        ctx.ignore_unknown_options = True
        return super().parse_args(ctx, args)


class Group(Command, click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def by_job(self, commands: dict[str, str]) -> dict[str, list[tuple[str, str]]]:
        """For the help: each command with what it does, under a title."""
        return {t("cli.commands"): list(commands.items())}

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if self.get_command(ctx, args[0]) is None and not ctx.resilient_parsing:
            raise refuse("cli.no_command", text=args[0], names=self.list_commands(ctx))
        return super().resolve_command(ctx, args)


def command(name: str, within: click.Group | None = None) -> Callable[[Callable[..., None]], click.Command]:
    """The function is called with the Call first."""

    def build(function: Callable[..., None]) -> click.Command:
        built = click.command(name, cls=Command)(click.pass_obj(function))
        with_common_options(built)
        if within:
            within.add_command(built)
        return built

    return build


def group(name: str) -> Callable[[Callable[[Call], None]], click.Group]:
    """A group whose function runs when no subcommand is given."""

    def build(function: Callable[[Call], None]) -> click.Group:
        @click.group(name, cls=Group, invoke_without_command=True)
        @with_common_options
        @click.pass_context
        def built(context: click.Context) -> None:
            if context.invoked_subcommand is None:
                function(context.obj)

        return built

    return build


def usage_fault(error: click.UsageError) -> str:
    text = error.format_message()
    parameter = getattr(error, "param", None)
    name = parameter and (
        parameter.opts[0] if isinstance(parameter, click.Option) else parameter.human_readable_name
    )
    if isinstance(error, click.NoSuchOption):
        text = t("cli.no_option", text=error.option_name)
    elif isinstance(error, click.BadOptionUsage):
        text = t("cli.option_value", name=error.option_name)
    elif isinstance(error, click.MissingParameter) and name:
        text = t("cli.missing", name=name)
    elif parameter and isinstance(parameter.type, click.Choice):
        text = t("cli.choice", name=name, names=list(parameter.type.choices))
    elif "extra argument" in text:
        text = t("cli.extra", text=text[text.find("(") :])
    return f"{text}\n{t('cli.see_help', command=error.ctx.command_path if error.ctx else 'pokerledger')}"
