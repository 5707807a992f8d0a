"""This module defines the Sheet, which holds the games and totals read from an imported file.

A Sheet has the same form however the file was laid out.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from engine.errors import Finding, finding
from model.roster import Roster
from model.sheets.dates import PlayedAt
from model.sheets.files.grid import Grid, column_letters

# A Progress is called with the stage, the count done and the total.
Progress = Callable[[str, int, int], None]
Entries = list[tuple[str, int]]  # Each entry is a player's name and pre-tax result.
PROGRESS_EVERY = 250  # Progress is reported once in this many rows or games.


def no_progress(stage: str, done: int, total: int) -> None:
    """Ignore a report of progress, for a caller that has nowhere to show it."""


class LedgerFacts(NamedTuple):
    """LedgerFacts holds the data from the ledger that an import needs in order to read a file.

    That data is the roster, the player behind each PokerNow id, and the `--column` options of earlier
    imports.
    """

    roster: Roster
    # This maps each PokerNow id to a player's name. Each night that is read adds to it.
    pokernow_ids: dict[str, str]
    # This holds the `--column` options of earlier imports, by the digest of their headings.
    mappings: Mapping[str, str]


class Reading(NamedTuple):
    """A Reading is one guess at how an imported table is arranged, and at what its columns hold.

    `layout` is one of these:

    - "wide": a row for each game, and a column for each player.
    - "down": a column for each game, and a row for each player.
    - "long": a row for each player's result in each game.
    - "totals": only each player's total, with no games.
    - "pokernow": a file from the PokerNow site.
    - "chat": lines from a group chat, such as `Ann +200`.
    """

    layout: str
    header: int  # This is the row above the first result, or -1 if there is none.
    columns: Mapping[str, int] = {}  # This maps each role to its column. It is empty for a game per row.
    labelled: bool = True  # This is false if the layout was found from the cells, and not from the headings.


@dataclass(slots=True)
class SheetGame:
    """A SheetGame is one game as a file gives it, with the players' names as they are written there."""

    where: Finding
    played_at: PlayedAt | None = None
    entries: Entries = field(default_factory=list)
    taxes: dict[str, int] = field(default_factory=dict)  # These are the taxes in the file, by name.
    manual: set[str] = field(default_factory=set)  # The file marks these players' taxes as manual.
    water: int = 0
    note: str = ""
    faults: list[Finding] = field(default_factory=list)
    lines: Sequence[int] = ()  # These are the game's rows, or its column if the table has a player per row.
    # For a PokerNow game, this holds the result of each stay at the table, keyed by player id and start time.
    sittings: Mapping[str, int] | None = None
    # Earlier releases may have read the game with these dates and entries. They let a new import recognise a
    # game that such a release saved.
    earlier_readings: Sequence[tuple[date, Entries]] = ()

    @property
    def day(self) -> date:
        assert self.played_at, "only totals are read without dates"
        return self.played_at.day

    @property
    def gap(self) -> int:
        """Return the sum of the results and the water, which is 0 if the game balances."""
        return sum([gross for _, gross in self.entries]) + self.water

    @property
    def losses(self) -> int:
        """Return the total that the losers lost, as a positive number."""
        return -sum([gross for _, gross in self.entries if gross < 0])


class Total(NamedTuple):
    """A Total is one player's total over many games, as written in an imported file.

    `day` is the last day that the total covers, or None if the file does not say.
    """

    name: str
    amount: int
    day: date | None = None


class NumberCount(NamedTuple):
    """A NumberCount says how many of a file's numbers an import used, only checked, or left out.

    A checked number, such as a total, was compared with the games but not imported. Dates and game numbers
    are not counted.
    """

    used: int
    checked: int  # These are totals, after-tax amounts and the like, which were compared with the games.
    left_out: int


@dataclass
class Sheet:
    """A Sheet holds what was read from one file: its games or totals, and what to tell the user."""

    layout: str
    games: list[SheetGame] = field(default_factory=list)  # These are the valid games, in playing order.
    totals: list[Total] = field(default_factory=list)  # These are set only if the file is a list of totals.
    notes: list[Finding] = field(default_factory=list)
    warnings: list[Finding] = field(default_factory=list)
    # Any one of these faults causes the import to be refused.
    faults: list[Finding] = field(default_factory=list)
    invalid: list[SheetGame] = field(default_factory=list)  # These games have faults of their own.
    plausible: bool = False  # This is true if most of the games balance or nearly balance.
    numbers: NumberCount | None = None
    # `--shortfall-as-water` added these missing amounts to games' water.
    water_added: list[int] = field(default_factory=list)
    # `--spread` shared these miscounted amounts among the players.
    gaps_spread: list[int] = field(default_factory=list)
    encoding: str = ""  # This is empty for a workbook, and for pasted text.
    grid: Grid | None = None
    header: int = -1  # This is the row of headings, or -1 if there is none.
    # This maps each column to what it was read as, such as "date".
    roles: dict[int, str] = field(default_factory=dict)
    remembered: Sequence[str] = ()  # These `--column` options were reused from an earlier import.
    # The ledger will remember these `--column` options, by the digest of the headings.
    mappings: dict[str, str] = field(default_factory=dict)
    # The ledger will remember these players' names, by PokerNow id.
    pokernow_ids: dict[str, str] = field(default_factory=dict)


def sum_number_counts(counts: Iterable[NumberCount | None]) -> NumberCount | None:
    """Add up the NumberCounts of several imported tables, or return None if no table has one.

    A NumberCount says how many of a table's numbers were imported, how many were only used as checks, and how
    many were left out.
    """
    present = [count for count in counts if count]
    return NumberCount(*map(sum, zip(*present, strict=True))) if present else None


def row_place(row: int) -> Finding:
    return finding("where.row", number=row + 1)


def rows_place(first: int, last: int) -> Finding:
    """Return a phrase that names a range of rows in a message, such as "rows 3–7".

    `first` and `last` count from 0, but the phrase counts from 1, as a spreadsheet does.
    """
    return row_place(first) if first == last else finding("where.rows", first=first + 1, last=last + 1)


def column_place(column: int) -> Finding:
    return finding("where.column", letters=column_letters(column))


def labelled(place: Finding, label: str) -> Finding:
    """Add a label to a position in an imported file, so that `column C` becomes `column C (Pizza)`.

    `place` is the message that names the position. If `label` is empty, return `place` unchanged.
    """
    return finding("where.labelled", where=place, text=label) if label else place


def in_playing_order(games: Iterable[SheetGame]) -> list[SheetGame]:
    """Return imported games in the order in which they were played.

    Games on the same day are sorted by number (game 1, game 2), and then by time if they all have a time. Any
    that are still tied keep the file's order.
    """
    games = list(games)
    untimed_days = {game.played_at.day for game in games if game.played_at and game.played_at.seconds is None}

    def order(game: SheetGame) -> tuple[date, int, int]:
        day, counter, seconds = game.played_at or PlayedAt(date.min)
        return day, counter, 0 if day in untimed_days else seconds or 0

    return sorted(games, key=order)


def set_date(game: SheetGame, played_at: PlayedAt | Finding | None, counter: int | None = None) -> None:
    """Set an imported game's date. If `played_at` is a Finding, add it to the game's faults instead.

    `counter` says which game of the day this is, such as 2 for the second.
    """
    if isinstance(played_at, Finding):
        game.faults.append(played_at)
    elif played_at:
        game.played_at = played_at if counter is None else played_at._replace(counter=counter)
