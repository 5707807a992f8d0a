"""This module writes ready-to-run shell commands that enter an undone game again."""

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
    """Return the `pokerledger add` command that enters an undone game again."""
    return _line("add", game.grosses, game)


def close_line(stacks: Mapping[str, int], game: UndoneGame) -> str:
    """Return the `pokerledger table close` command that repeats a close that was undone."""
    return _line("table close", stacks, game)
