"""What reading a file produces, whatever its layout."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from engine.errors import Finding, finding
from model.roster import Roster
from model.sheets.grid import Grid, column_letters
from model.sheets.stamps import Stamp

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


@dataclass(slots=True)
class SheetGame:
    where: Finding
    stamp: Stamp | None = None
    entries: Entries = field(default_factory=list)
    taxes: dict[str, int] = field(default_factory=dict)  # as recorded, by name
    manual: set[str] = field(default_factory=set)
    water: int = 0
    note: str = ""
    faults: list[Finding] = field(default_factory=list)
    sittings: Mapping[str, int] | None = None  # of PokerNow: each net, by its id and start
    # Its date and entries as earlier releases read them, where that differs, so that it is known again.
    formerly: Sequence[tuple[date, Entries]] = ()

    @property
    def day(self) -> date:
        assert self.stamp, "only totals are read without dates"
        return self.stamp.day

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
    grid: Grid | None = None
    header: int = -1
    roles: dict[int, str] = field(default_factory=dict)  # how each column was read
    remembered: Sequence[str] = ()  # the `--column`s of an earlier import, if they were used
    mappings: dict[str, str] = field(default_factory=dict)  # for the ledger to remember
    pokernow_ids: dict[str, str] = field(default_factory=dict)  # likewise


def row_place(row: int) -> Finding:
    return finding("where.row", number=row + 1)


def column_place(column: int) -> Finding:
    return finding("where.column", letters=column_letters(column))


def labelled(place: Finding, label: str) -> Finding:
    return finding("where.labelled", where=place, text=label) if label else place


def in_playing_order(games: Iterable[SheetGame]) -> list[SheetGame]:
    """By date, then the day's counter, then the time if all of that day's games have one; else as filed."""
    games = list(games)
    untimed = {game.stamp.day for game in games if game.stamp and game.stamp.seconds is None}

    def order(game: SheetGame) -> tuple[date, int, int]:
        day, counter, seconds = game.stamp or Stamp(date.min)
        return day, counter, 0 if day in untimed else seconds or 0

    return sorted(games, key=order)


def set_stamp(game: SheetGame, stamp: Stamp | Finding | None, counter: int | None = None) -> None:
    if isinstance(stamp, Finding):
        game.faults.append(stamp)
    elif stamp:
        game.stamp = stamp if counter is None else stamp._replace(counter=counter)
