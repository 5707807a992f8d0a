"""The kinds of record that a ledger holds. Commit, log, undo, merge, check and export go by this list."""

from typing import Any

from model.storage.kinds.games import GAMES, SOURCES
from model.storage.kinds.kind import Kind
from model.storage.kinds.live_table import MISCOUNTS, NIGHTS, TABLE_ENTRIES
from model.storage.kinds.money import AGREED, MONEY_ENTRIES, PAID, TERMS
from model.storage.kinds.players import PLAYERS
from model.storage.kinds.rules import RULES

__all__ = [
    "AGREED",
    "GAMES",
    "KINDS",
    "MISCOUNTS",
    "MONEY_ENTRIES",
    "NIGHTS",
    "PAID",
    "PLAYERS",
    "RULES",
    "SOURCES",
    "TABLE_ENTRIES",
    "TERMS",
]

# Each comes after those that it refers to.
KINDS: list[Kind[Any]] = [
    RULES,
    PLAYERS,
    GAMES,
    SOURCES,
    MISCOUNTS,
    NIGHTS,
    TABLE_ENTRIES,
    TERMS,
    PAID,
    MONEY_ENTRIES,
    AGREED,
]
