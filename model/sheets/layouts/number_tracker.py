"""This module tracks what an import did with each number in a table, so none is lost unnoticed.

Each number ends up in one of three ways. It is imported, or it is used as a check (like a total), or it is
left out for a stated reason.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from operator import itemgetter
from typing import Literal, NamedTuple

from engine.errors import Finding, finding
from model.sheets.sheet import NumberCount, column_place, labelled, row_place

# Each reason has the message `left.<reason>`. Numbers that are "checked" were compared with the games.
Reason = Literal[
    "checked", "title", "no_result", "summary", "unused", "not_needed", "running", "option", "invalid"
]
_NUMBER = re.compile(r"[^\w]{0,3}\d[\d,.'’ ]*(?:[eE][-+]?\d+)?[^\w]{0,2}元?")


class _Mark(NamedTuple):
    """A _Mark records why an import did not read games from a row or a column.

    `label` is what messages to the user call that row or column.
    """

    reason: Reason
    label: str


class NumberTracker:
    """A NumberTracker records which rows and columns an import used, and why it left out the others.

    The import can then tell the user what happened to every number in the table.
    """

    def __init__(self) -> None:
        self._rows: dict[int, _Mark] = {}
        self._columns: dict[int, _Mark] = {}
        self._used_rows: Collection[int] = ()
        self._used_columns: Collection[int] = ()
        self._label_rows: Collection[int] = ()
        self._label_columns: Collection[int] = ()

    def mark_row(self, row: int, reason: Reason, label: str = "") -> None:
        """Record why the import skips a row, for example because the row is a title.

        If the row already has a reason, keep that one.
        """
        self._rows.setdefault(row, _Mark(reason, label))

    def mark_column(self, column: int, reason: Reason, label: str = "") -> None:
        """Record why a column of an imported table is not read as game results.

        If the column already has a reason, this does nothing.
        """
        self._columns.setdefault(column, _Mark(reason, label))

    def mark_used(self, rows: Iterable[int], columns: Iterable[int]) -> None:
        """Record that the games' amounts were read from the cells where `rows` and `columns` cross.

        The import later tells the user how many of the table's numbers went into games.
        """
        self._used_rows, self._used_columns = set(rows), set(columns)

    def mark_labels(self, rows: Iterable[int], columns: Iterable[int]) -> None:
        """Record which rows and columns hold labels, such as headings, dates, names and notes.

        An import tells the user how many numbers it used and how many it skipped. Numbers in labels are not
        amounts, so they are in neither count.
        """
        self._label_rows, self._label_columns = set(rows), set(columns)

    def count(self, rows: Sequence[Sequence[str]]) -> NumberCount:
        """Count how many of the table's numbers the import used, only checked, or skipped.

        For example, a result is used, but a total is only checked against the results. Numbers in headings,
        dates, names and notes belong to none of the three counts.
        """
        by_fate: dict[str, list[Sequence[str]]] = defaultdict(list)
        for row, cells in enumerate(rows):
            if row not in self._label_rows:
                mark = self._rows.get(row)
                by_fate[mark.reason if mark else "used" if row in self._used_rows else "unused"].append(cells)
        counts: Counter[str] = Counter()
        for column in (column for column in range(len(rows[0])) if column not in self._label_columns):
            mark = self._columns.get(column)
            column_fate = mark.reason if mark else "used" if column in self._used_columns else "unused"
            for row_fate, fate_rows in by_fate.items():
                texts = Counter(map(itemgetter(column), fate_rows))
                numbers = sum(count for text, count in texts.items() if _NUMBER.fullmatch(text))
                if {row_fate, column_fate} <= {"used", "checked"}:
                    counts["checked" if "checked" in (row_fate, column_fate) else "used"] += numbers
                else:
                    counts["left_out"] += numbers
        return NumberCount(counts["used"], counts["checked"], counts["left_out"])

    def notes(self) -> Iterator[Finding]:
        """Yield notes that tell the user which rows and columns were not imported as results, and why.

        Rows and columns that share a reason are listed in one note.
        """
        places: dict[Reason, list[Finding]] = defaultdict(list)
        for marks, place in ((self._rows, row_place), (self._columns, column_place)):
            for index, (reason, label) in sorted(marks.items()):
                places[reason].append(labelled(place(index), label))
        # A game that is left out as invalid gets a warning of its own.
        return (
            finding(f"left.{reason}", places=reason_places)
            for reason, reason_places in places.items()
            if reason != "invalid"
        )


def check_only_roles(roles: Collection[str]) -> set[str]:
    """Return the column roles in `roles` that are used only to double-check other columns.

    For example, if a table has "buy_in" and "cash_out" columns, the results are worked out from those. Its
    "gross" column is then only a check.
    """
    has_chips = "buy_in" in roles and "cash_out" in roles
    checks = {"gross", "net"} if has_chips else set()
    if "tax" in roles and (has_chips or "gross" in roles):
        checks |= {"net", "after_tax"}
    return checks & set(roles)
