"""The kinds of record that a ledger holds. Commit, log, undo, merge, check and export go by this list."""

from typing import Any

from model.storage.kinds.games import GAMES, SOURCES
from model.storage.kinds.imports import MAPPINGS, POKERNOW_IDS
from model.storage.kinds.kind import Kind
from model.storage.kinds.live_table import MISCOUNTS, NIGHTS, TABLE_ENTRIES
from model.storage.kinds.money import AGREED, MONEY_ENTRIES, PAID, TERMS
from model.storage.kinds.players import PLAYERS
from model.storage.kinds.rules import RULES
from model.storage.kinds.seasons import SEASONS

__all__ = [
    "AGREED",
    "GAMES",
    "KINDS",
    "MAPPINGS",
    "MISCOUNTS",
    "MONEY_ENTRIES",
    "NIGHTS",
    "PAID",
    "PLAYERS",
    "POKERNOW_IDS",
    "RULES",
    "SEASONS",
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
    POKERNOW_IDS,
    MAPPINGS,
    MISCOUNTS,
    NIGHTS,
    TABLE_ENTRIES,
    TERMS,
    PAID,
    MONEY_ENTRIES,
    AGREED,
    SEASONS,
]
