"""What reading a file produces, whatever its layout."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from engine.errors import Finding, finding
from model.roster import Roster
from model.sheets.dates import PlayedAt
from model.sheets.files.grid import Grid, column_letters

Progress = Callable[[str, int, int], None]  # stage, done, total
Entries = list[tuple[str, int]]
PROGRESS_EVERY = 250  # rows or games


def no_progress(stage: str, done: int, total: int) -> None:
    """For callers with nowhere to show it."""


class Known(NamedTuple):
    """What the ledger can tell a reader."""

    roster: Roster
    pokernow_ids: dict[str, str]  # the player's name, by id; each night that is read adds to it
    mappings: Mapping[str, str]  # what `--column` said before, by the digest of the headings


class Reading(NamedTuple):
    """One way to read a grid."""

    layout: str  # wide, down, long, pokernow or totals
    header: int  # the row above the first result; -1 if there is none
    columns: Mapping[str, int] = {}  # by role; a wide layout sorts its own
    labelled: bool = True  # This is false if the layout was found from the cells, and not from the headings.


@dataclass(slots=True)
class SheetGame:
    where: Finding
    played_at: PlayedAt | None = None
    entries: Entries = field(default_factory=list)
    taxes: dict[str, int] = field(default_factory=dict)  # as recorded, by name
    manual: set[str] = field(default_factory=set)
    water: int = 0
    note: str = ""
    faults: list[Finding] = field(default_factory=list)
    lines: Sequence[int] = ()  # These are its rows, or its column if players run down the sheet.
    sittings: Mapping[str, int] | None = None  # of PokerNow: each net, by its id and start
    # Its date and entries as earlier releases read them, where that differs, so that it is known again.
    formerly: Sequence[tuple[date, Entries]] = ()

    @property
    def day(self) -> date:
        assert self.played_at, "only totals are read without dates"
        return self.played_at.day

    @property
    def gap(self) -> int:
        return sum([gross for _, gross in self.entries]) + self.water

    @property
    def losses(self) -> int:
        return -sum([gross for _, gross in self.entries if gross < 0])


class Total(NamedTuple):
    name: str
    amount: int
    day: date | None = None


class NumberCount(NamedTuple):
    """A NumberCount says what became of the numbers in a file. Dates and game numbers are not counted."""

    used: int
    checked: int  # These are totals, after-tax amounts and the like, which were compared with the games.
    left_out: int


@dataclass
class Sheet:
    layout: str
    games: list[SheetGame] = field(default_factory=list)  # the valid ones, in the order they were played
    totals: list[Total] = field(default_factory=list)  # of a file that holds nothing else
    notes: list[Finding] = field(default_factory=list)
    warnings: list[Finding] = field(default_factory=list)
    faults: list[Finding] = field(default_factory=list)  # of the file, apart from those of its games
    invalid: list[SheetGame] = field(default_factory=list)
    plausible: bool = False  # most of its games balance, or nearly
    numbers: NumberCount | None = None
    water_added: list[int] = field(default_factory=list)  # These shortfalls were made water.
    gaps_spread: list[int] = field(default_factory=list)
    encoding: str = ""  # This is empty for a workbook, and for pasted text.
    grid: Grid | None = None
    header: int = -1
    roles: dict[int, str] = field(default_factory=dict)  # how each column was read
    remembered: Sequence[str] = ()  # the `--column`s of an earlier import, if they were used
    mappings: dict[str, str] = field(default_factory=dict)  # for the ledger to remember
    pokernow_ids: dict[str, str] = field(default_factory=dict)  # likewise


def added_up(counts: Iterable[NumberCount | None]) -> NumberCount | None:
    """Return the sum of the counts of several tables, or None if none of them has a count."""
    known = [count for count in counts if count]
    return NumberCount(*map(sum, zip(*known, strict=True))) if known else None


def row_place(row: int) -> Finding:
    return finding("where.row", number=row + 1)


def column_place(column: int) -> Finding:
    return finding("where.column", letters=column_letters(column))


def labelled(place: Finding, label: str) -> Finding:
    return finding("where.labelled", where=place, text=label) if label else place


def in_playing_order(games: Iterable[SheetGame]) -> list[SheetGame]:
    """By date, then the day's counter, then the time if all of that day's games have one; else as filed."""
    games = list(games)
    untimed = {game.played_at.day for game in games if game.played_at and game.played_at.seconds is None}

    def order(game: SheetGame) -> tuple[date, int, int]:
        day, counter, seconds = game.played_at or PlayedAt(date.min)
        return day, counter, 0 if day in untimed else seconds or 0

    return sorted(games, key=order)


def set_date(game: SheetGame, played_at: PlayedAt | Finding | None, counter: int | None = None) -> None:
    if isinstance(played_at, Finding):
        game.faults.append(played_at)
    elif played_at:
        game.played_at = played_at if counter is None else played_at._replace(counter=counter)
