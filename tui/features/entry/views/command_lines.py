"""This module builds the shell command that would re-enter a game that was undone.

The command, such as `pokerledger add Ann=300 ...`, is shown for the user to copy.
"""

import shlex
from collections.abc import Mapping

from model.queries.undone import UndoneGame


def _line(command: str, amounts: Mapping[str, int], game: UndoneGame) -> str:
    words = ["pokerledger", *command.split(), "--date", str(game.day)]
    words += ["--water", str(game.water)] if game.water else []
    words += [f"--note={game.note}"] if game.note else []
    words += ["--"] if any(name.startswith("--") for name in amounts) else []
    return shlex.join([*words, *(f"{name}={amount}" for name, amount in amounts.items())])


def add_line(game: UndoneGame) -> str:
    """Return the `pokerledger add ...` command line that would save `game` again after it was undone."""
    return _line("add", game.grosses, game)


def close_line(stacks: Mapping[str, int], game: UndoneGame) -> str:
    """Return the `pokerledger table close ...` command line that would save `game` again after an undo.

    `stacks` maps each player's name to the chips that they had when the live table was closed.
    """
    return _line("table close", stacks, game)
