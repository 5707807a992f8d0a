"""This module defines the options that many commands take."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from engine.errors import refuse
from tui import __version__
from tui.common import settings
from tui.common.catalog import LANGUAGES
from tui.common.commands.completers import file_names

_F = TypeVar("_F", bound=Callable[..., Any])
_HOST_ONLY_OPTIONS = ("--db", "--member")  # A member who connects over SSH may not give these.


def global_option(name: str, **details: Any) -> Callable[[_F], _F]:
    """Return a click option, such as `--db`, that works both before and after a subcommand's name.

    Its value is stored on click's context object (a `Call`), and is not passed to the command's function.
    """

    def store(context: click.Context, parameter: click.Parameter, value: object) -> None:
        if value is not None and name in _HOST_ONLY_OPTIONS and settings.confined():
            raise refuse("confined.option", text=name)
        if value not in (None, False):
            setattr(context.obj, str(parameter.name), value)

    return click.option(name, callback=store, expose_value=False, **details)


def with_common_options(function: _F) -> _F:
    for option in (
        click.version_option(__version__, prog_name="pokerledger", message="%(prog)s %(version)s"),
        global_option("--json", is_flag=True),
        global_option("--read-only", is_flag=True),
        global_option("--lang", type=click.Choice(LANGUAGES)),
        global_option("--db", metavar="PATH", shell_complete=file_names),
    ):
        function = option(function)
    return function


def with_app_options(function: _F) -> _F:
    for option in (
        global_option("--no-mouse", is_flag=True),
        global_option("--wins", type=click.Choice(settings.CHOICES["wins"])),
        global_option("--theme", type=click.Choice(settings.CHOICES["theme"])),
    ):
        function = option(function)
    return function
