"""What the shell offers on Tab: click's own, with the names in the ledger."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress

import click

from engine.errors import LedgerError
from engine.names import name_key
from model.queries.periods import read_seasons
from model.storage.session import Session
from tui.cli.base import COMPLETING, command
from tui.cli.call import Call

_Complete = Callable[[click.Context, click.Parameter, str], list[str]]


def _from_ledger(read: Callable[[Session], Iterable[str]]) -> _Complete:
    def complete(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
        with suppress(LedgerError), context.obj.ledger.reading(wait=0) as session:
            return [name for name in read(session) if name_key(name).startswith(name_key(typed))]
        return []

    return complete


player_names = _from_ledger(lambda session: (player.name for player in session.roster))
season_names = _from_ledger(lambda session: (season.name for season in read_seasons(session)))


@command("completion")
@click.argument("shell", type=click.Choice(("bash", "zsh", "fish")))
@click.pass_context
def completion(context: click.Context, call: Call, shell: str) -> None:
    from click.shell_completion import get_completion_class

    kind = get_completion_class(shell)
    assert kind
    script = kind(context.find_root().command, {}, "pokerledger", COMPLETING).source()
    # For bash, click's script would insert a name that has a space unquoted.
    script = script.replace("COMPREPLY+=($value)", """COMPREPLY+=("$(printf %q "$value")")""")
    print(json.dumps({"script": script}) if call.json else script)
