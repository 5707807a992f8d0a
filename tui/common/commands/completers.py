"""This module supplies the names of players, seasons and files for Tab completion in a shell."""

from collections.abc import Callable, Iterable
from contextlib import suppress

import click
from click.shell_completion import CompletionItem

from engine.errors import LedgerError
from engine.names import name_key
from model.queries.periods import read_seasons
from model.storage.session import Session

_Complete = Callable[[click.Context, click.Parameter, str], list[str]]


def _from_ledger(read: Callable[[Session], Iterable[str]]) -> _Complete:
    def complete(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
        with suppress(LedgerError), context.obj.ledger.reading(wait=0, is_quick=True) as session:
            return [name for name in read(session) if name_key(name).startswith(name_key(typed))]
        return []

    return complete


player_names = _from_ledger(lambda session: (player.name for player in session.roster))


season_names = _from_ledger(lambda session: (season.name for season in read_seasons(session)))


def file_names(context: click.Context, parameter: click.Parameter, typed: str) -> list[CompletionItem]:
    """Leave it to the shell to complete a file's name."""
    return click.Path().shell_complete(context, parameter, typed)
