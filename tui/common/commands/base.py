"""This module gives click's commands their help and usage errors in English and Chinese.

Declare a command with this module's `command` or `group` decorator, instead of click's own.
"""

import sys
from collections.abc import Callable
from functools import wraps

import click
from rich.console import Group as Stack
from rich.console import RenderableType

from engine.errors import refuse
from tui.common.commands.options import with_common_options
from tui.common.commands.output import rendered, width_of
from tui.common.views.table import glossary
from tui.common.views.text import BLANK, Indented, paragraph, span
from tui.common.words import t

COMPLETING = "_POKERLEDGER_COMPLETE"  # The shell sets this environment variable to ask for Tab completions.


def _topic(context: click.Context) -> str:
    """Return the command's name as message keys spell it: `money.pay` for `pokerledger money pay`.

    The top-level command is `root`.
    """
    return ".".join(context.command_path.split()[1:]) or "root"


def option_help(topic: str, name: str) -> str:
    """Return the help text for the option `--name` of the command `topic`, such as `money.pay`.

    If that command has no wording of its own for the option, return the wording that all commands share.
    """
    try:
        return t(f"option.{topic}.{name}")
    except KeyError:
        return t(f"option.{name}")


def _listing(title: str, rows: list[tuple[str, str]]) -> RenderableType:
    return Stack(BLANK, span(title), Indented(glossary([(span(name), span(text)) for name, text in rows])))


class Command(click.Command):
    """This click command has help in English and Chinese. It reads `-500` as an argument, not an option."""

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
        ctx.ignore_unknown_options = ctx.allow_extra_args = True
        if extra := super().parse_args(ctx, args):
            raise click.UsageError(t("cli.extra", text=f"({' '.join(extra)})"), ctx)
        return extra


class Group(Command, click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def by_job(self, commands: dict[str, str]) -> dict[str, list[tuple[str, str]]]:
        """Sort `commands`, which maps names to descriptions, into the sections of `--help`.

        The result maps each section's title to its (name, description) pairs. By default there is one
        section.
        """
        return {t("cli.commands"): list(commands.items())}

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if self.get_command(ctx, args[0]) is None and not ctx.resilient_parsing:
            raise refuse("cli.no_command", text=args[0], names=self.list_commands(ctx))
        return super().resolve_command(ctx, args)


def command(name: str, within: click.Group | None = None) -> Callable[[Callable[..., None]], click.Command]:
    """Return a decorator that makes a function the click command `name`, in the group `within` if given.

    The command accepts the common options, such as `--db` and `--json`. The function's first argument is a
    `Call`, which holds those options and the ledger.
    """

    def build(function: Callable[..., None]) -> click.Command:
        built = click.command(name, cls=Command)(click.pass_obj(function))
        with_common_options(built)
        if within:
            within.add_command(built)
        return built

    return build


def group(name: str) -> Callable[[Callable[..., None]], click.Group]:
    """Return a decorator that turns a function into a click command that has subcommands.

    The function itself runs only when no subcommand is given.
    """

    def build(function: Callable[..., None]) -> click.Group:
        @click.group(name, cls=Group, invoke_without_command=True)
        @with_common_options
        @click.pass_context
        @wraps(function)
        def built(context: click.Context, /, **options: object) -> None:
            if context.invoked_subcommand is None:
                function(context.obj, **options)

        return built

    return build


def _parameter_name(parameter: click.Parameter) -> str:
    return parameter.opts[0] if isinstance(parameter, click.Option) else parameter.human_readable_name


def usage_error_text(error: click.UsageError) -> str:
    """Put one of click's usage errors into the chosen language, and say where to find help."""
    match error:
        case click.NoSuchOption():
            text = t("cli.no_option", text=error.option_name)
        case click.BadOptionUsage():
            text = t("cli.option_value", name=error.option_name)
        case click.MissingParameter(param=click.Parameter() as parameter):
            text = t("cli.missing", name=_parameter_name(parameter))
        case click.BadParameter(param=click.Parameter(type=click.Choice() as choice) as parameter):
            text = t("cli.choice", name=_parameter_name(parameter), names=list(choice.choices))
        case _:
            text = error.format_message()
    return f"{text}\n{t('cli.see_help', command=error.ctx.command_path if error.ctx else 'pokerledger')}"
