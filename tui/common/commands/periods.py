"""This module defines the options that limit a command to the games of a period."""

from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple

import click

from engine.amounts import read_count
from engine.errors import at, refuse
from model.queries.periods import Period, season_period, typed_period
from model.storage.session import Session
from tui.common.commands.call import Call
from tui.common.commands.completers import season_names


class PeriodOptions(NamedTuple):
    """A PeriodOptions holds the values of `--from`, `--to`, `--season` and `--last`, as they were typed."""

    first_day: str | None = None
    last_day: str | None = None
    season: str | None = None
    last: str | None = None

    def period(self, session: Session) -> Period:
        with at("--last"):
            games = None if self.last is None else read_count(self.last, 1)
        if self.season is None:
            return typed_period(self.first_day or "", self.last_day or "", games)
        if self.first_day or self.last_day:
            raise refuse("season.or_dates")
        return season_period(session, self.season)._replace(games=games)


def date_options(function: Callable[..., None]) -> Callable[..., None]:
    """Add the options `--from`, `--to` and `--season` to a command.

    The command receives their values together, as a PeriodOptions in its `during` parameter.
    """

    @click.option("--from", "first_day", metavar="DATE")
    @click.option("--to", "last_day", metavar="DATE")
    @click.option("--season", metavar="NAME", shell_complete=season_names)
    @wraps(function)
    def command(call: Call, **options: Any) -> None:
        during = PeriodOptions(*(options.pop(name, None) for name in PeriodOptions._fields))
        function(call, during=during, **options)

    return command


def period_options(function: Callable[..., None]) -> Callable[..., None]:
    """Add the options `--from`, `--to`, `--season` and `--last` to a command.

    The command's function receives all four in one argument, `during`, which is a `PeriodOptions`.
    """
    return date_options(click.option("--last", metavar="N")(function))
