"""The options that many commands take."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from engine.errors import refuse
from tui import __version__, settings
from tui.locales import LANGUAGES

_F = TypeVar("_F", bound=Callable[..., Any])
_HOSTS_OWN = ("--db", "--member")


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
