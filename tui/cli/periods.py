"""The options that narrow a command to some of the games."""

from collections.abc import Callable
from typing import Any, TypeVar

from engine.amounts import read_count
from engine.errors import at, refuse
from model.queries.periods import Period, season_period, typed_period
from model.storage.session import Session
from tui.cli.call import Call
from tui.cli.completion import season_names
from tui.cli.options import shared

_F = TypeVar("_F", bound=Callable[..., Any])


def date_options(function: _F) -> _F:
    function = shared("--season", metavar="NAME", shell_complete=season_names)(function)
    return shared("--from", "first_day", metavar="DATE")(shared("--to", "last_day", metavar="DATE")(function))


def period_options(function: _F) -> _F:
    return date_options(shared("--last", metavar="N")(function))


def chosen_period(call: Call, session: Session) -> Period:
    with at("--last"):
        games = None if call.last is None else read_count(call.last, 1)
    if call.season is None:
        return typed_period(call.first_day or "", call.last_day or "", games)
    if call.first_day or call.last_day:
        raise refuse("season.or_dates")
    return season_period(session, call.season)._replace(games=games)
