"""This package defines the kinds of record that a ledger holds, such as games and seasons.

`KINDS` lists them all. Code that must handle every kind, such as saving, undoing and exporting, goes through
that list.
"""

from typing import Any

from model.storage.kinds.games import GAMES, SOURCES
from model.storage.kinds.imports import MAPPINGS, POKERNOW_IDS
from model.storage.kinds.kind import Kind
from model.storage.kinds.live_table import CHIP_RATES, MISCOUNTS, NIGHTS, TABLE_ENTRIES
from model.storage.kinds.money import AGREED, MONEY_ENTRIES, PAID, TERMS
from model.storage.kinds.players import PLAYERS
from model.storage.kinds.rules import RULES
from model.storage.kinds.seasons import SEASONS

__all__ = [
    "AGREED",
    "CHIP_RATES",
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

# Each kind comes after the kinds that it refers to.
KINDS: list[Kind[Any]] = [
    RULES,
    PLAYERS,
    GAMES,
    SOURCES,
    POKERNOW_IDS,
    MAPPINGS,
    MISCOUNTS,
    CHIP_RATES,
    NIGHTS,
    TABLE_ENTRIES,
    TERMS,
    PAID,
    MONEY_ENTRIES,
    AGREED,
    SEASONS,
]
