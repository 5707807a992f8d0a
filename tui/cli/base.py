"""What every command shares: the common options, help in both languages, and printing."""

import json
import os
import sys
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, TextIO, TypeVar

import click

from engine.errors import refuse
from model.ledger import Ledger
from tui import __version__, settings
from tui.locales import LANGUAGES
from tui.text import Line, fit, paragraph, plain, span, wrap
from tui.theme import LOOKS
from tui.words import t

_F = TypeVar("_F", bound=Callable[..., Any])
UNLIMITED = 10_000  # a pipe has no edge, so nothing is dropped or wrapped


def _ansi(line: Line) -> str:
    parts = []
    for text, style in line:
        codes = ";".join(filter(None, (LOOKS[name].ansi for name in style.split())))
        parts.append(f"\x1b[{codes}m{text}\x1b[0m" if codes and text.strip() else text)
    return "".join(parts)


def width_of_stream(stream: TextIO) -> int:
    if not stream.isatty():
        return UNLIMITED
    return max(os.get_terminal_size(stream.fileno()).columns or 80, 20)


def write(lines: Iterable[Line], stream: TextIO) -> None:
    render = _ansi if stream.isatty() and not os.environ.get("NO_COLOR") else plain
    stream.write("".join(render(line).rstrip() + "\n" for line in lines))


class Call:
    """One run of a command. The common options land here, wherever on the line they stood."""

    db: str | None = None
    read_only = json = yes = dry_run = retax_later = False
    saved = False

    @cached_property
    def ledger(self) -> Ledger:
        path = self.db or os.environ.get("POKERLEDGER_DB")
        return Ledger(settings.as_path(path) if path else settings.default_ledger(), self.read_only)

    def answer(self, value: Callable[[], object], view: Callable[[int], Iterable[Line]]) -> None:
        """Print the result, as JSON or as lines."""
        if self.json:
            print(json.dumps(value(), ensure_ascii=False))
        else:
            write(view(width_of_stream(sys.stdout)), sys.stdout)

    def tell(self, text: str, style: str = "") -> None:
        sys.stdout.flush()
        write(paragraph(text, width_of_stream(sys.stderr), style), sys.stderr)


def shared(name: str, **settings: Any) -> Callable[[_F], _F]:
    """An option that is stored on the Call instead of being passed to the function."""

    def store(context: click.Context, parameter: click.Parameter, value: object) -> None:
        if value:
            setattr(context.obj, str(parameter.name), value)

    return click.option(name, callback=store, expose_value=False, **settings)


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


def pair(text: str) -> tuple[str, str]:
    """`NAME=AMOUNT`. A name may itself hold `=`."""
    name, sign, value = text.replace("＝", "=").rpartition("=")
    if not sign:
        raise refuse("cli.pair", text=text)
    return text[: len(name)], value


def _topic(context: click.Context) -> str:
    return ".".join(context.command_path.split()[1:]) or "root"


def option_help(topic: str, name: str) -> str:
    try:
        return t(f"option.{topic}.{name}")
    except KeyError:
        return t(f"option.{name}")


def _listing(rows: list[tuple[str, str]], width: int) -> list[Line]:
    left = max(len(name) for name, _ in rows) + 4
    if left > width // 2:
        return [
            line for name, text in rows for line in (span("  " + name), *paragraph(text, width, "", "      "))
        ]
    return [
        line for name, text in rows for line in wrap(fit(span("  " + name), left) + span(text), width, left)
    ]


class Command(click.Command):
    def get_help(self, ctx: click.Context) -> str:
        width, topic = min(width_of_stream(sys.stdout), 100), _topic(ctx)
        lines = [span(f"{t('cli.usage')} {ctx.command_path} {' '.join(self.collect_usage_pieces(ctx))}"), []]
        lines += paragraph(t(f"command.{topic}"), width)
        if isinstance(self, click.Group):
            prefix = "command." if topic == "root" else f"command.{topic}."
            commands = [(name, t(prefix + name).split("\n")[0]) for name in self.list_commands(ctx)]
            lines += [[], span(t("cli.commands")), *_listing(commands, width)]
        options = [
            (o.opts[0] + ("" if o.is_flag else f" {o.make_metavar(ctx)}"), option_help(topic, o.opts[0][2:]))
            for o in self.get_params(ctx)
            if isinstance(o, click.Option)
        ]
        lines += [[], span(t("cli.options")), *_listing(options, width)]
        return "\n".join(plain(line).rstrip() for line in lines)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if isinstance(self, click.Group):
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

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if self.get_command(ctx, args[0]) is None:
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
