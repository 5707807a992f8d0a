"""A game per row in which each player has several columns, such as a buy-in and a cash-out."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from engine.errors import Finding, located
from engine.names import name_key
from model.sheets import chips
from model.sheets.grid import cell_place
from model.sheets.headers import role_of
from model.sheets.reader import Reader

_PARTS = ("buy_in", "rebuy", "cash_out", "gross", "net")
_LEAST_SPANS = 2
_LONGEST_HEADING = 100
# Where a name may end and a role begin: at a gap, or before any Chinese character.
_JOINT = re.compile(r"[\s_\-:：]+|(?=[\u3400-\u9fff])")


class Span(NamedTuple):
    name: str
    columns: dict[str, int]  # by role, from left to right


def _name_and_part(heading: str) -> tuple[str, str]:
    """Of `Ann buy-in` or `阿明带出`."""
    for joint in _JOINT.finditer(heading[:_LONGEST_HEADING], 1):
        if (part := role_of(heading[joint.end() :])) in _PARTS:
            return heading[: joint.start()], part
    return heading, ""


def _spans(reader: Reader, headed: Sequence[tuple[str, str]]) -> list[Span]:
    """`headed` is a name and a role for each column. A merged name stands over its first column alone."""
    spans = [Span("", {})]
    for column, (name, part) in enumerate(headed):
        if name and name_key(name) != name_key(spans[-1].name):
            spans.append(Span(name, {}))
        if part not in _PARTS or reader.given.roles.get(column) not in (None, "player", part):
            continue
        if part in spans[-1].columns:
            spans.append(Span("", {}))
        spans[-1].columns[part] = column
    whole = [span for span in spans if span.name and span.columns.keys() >= {"buy_in", "cash_out"}]
    return whole if len(whole) >= _LEAST_SPANS else []


class Spans:
    """Each is known by its first column. Most sheets have none."""

    def __init__(self, reader: Reader, header: int) -> None:
        self._reader, names = reader, reader.headings(header)
        beneath = reader.rows[header + 1] if header + 1 < len(reader.rows) else [""] * len(names)
        spans = _spans(reader, list(zip(names, map(role_of, beneath), strict=True)))
        self.second_header = header + 1 if spans else None
        spans = spans or _spans(reader, list(map(_name_and_part, names)))
        rows, everyone = range(header + 1, len(reader.rows)), [span.columns for span in spans]
        self.by_field = {min(span.columns.values()): span for span in spans}
        self.further = {column for own in everyone for column in own.values()} - self.by_field.keys()
        if spans and not chips.rebuys_add_up(reader, rows, everyone):
            for columns in everyone:
                columns.pop("rebuy", None)
        results = rows[1:] if self.second_header else rows
        self._won_or_lost = bool(spans) and chips.is_won_or_lost(reader, results, everyone)

    def __bool__(self) -> bool:
        return bool(self.by_field)

    def roles(self, fields: Sequence[int]) -> dict[int, str]:
        """Of all the columns of these players."""
        spans = (span for field, span in self.by_field.items() if field in fields)
        return {column: role for span in spans for role, column in span.columns.items()}

    def gross(self, row: int, field: int, faults: list[Finding]) -> int | None:
        columns = self.by_field[field].columns
        amounts = {role: self._reader.amount((row, column), faults) for role, column in columns.items()}
        # A formula leaves a result of 0 beside someone who stayed home.
        if faults or (amounts["buy_in"] is amounts["cash_out"] is None and not any(amounts.values())):
            return None
        gross, _, fault = chips.reconciled(chips.as_bought_and_cashed(amounts, self._won_or_lost))
        if fault:
            faults.append(located(cell_place((row, field)), fault))
        return gross
