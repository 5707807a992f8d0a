"""A game per row in which each player has several columns, such as a buy-in and a cash-out."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from engine.errors import Finding, Refused, finding, located
from engine.limits import MIN_PLAYERS
from engine.names import name_key
from model.sheets.chips import read_chips, reconciled
from model.sheets.grid import cell_place
from model.sheets.headers import role_of
from model.sheets.reader import Reader
from model.sheets.sheet import column_place, row_place

_PARTS = ("buy_in", "rebuy", "cash_out", "gross", "net")
_THE_GAMES_OWN = ("date", "game", "water", "note", "total")
_LEAST_SPANS = 2
_LONGEST_HEADING = 100
# Where a name may end and a role begin: at a gap or a bracket, or before any Chinese character.
_JOINT = re.compile(r"(?:['’]s)?[\s_\-:：(（]+|(?=[\u3400-\u9fff])")


class Span(NamedTuple):
    name: str
    columns: dict[str, int]  # by role, from left to right
    others: list[int]  # under the same name, and no part of the result


def _name_and_part(heading: str) -> tuple[str, str]:
    """Of `Ann buy-in` or `阿明带出`."""
    for joint in _JOINT.finditer(heading[:_LONGEST_HEADING], 1):
        if role_of(part := heading[joint.end() :].rstrip(")）")) in _PARTS:
            return heading[: joint.start()], part
    return heading, ""


def _under_names(reader: Reader, headings: Sequence[tuple[str, str]]) -> list[Span]:
    """Each column has a name and a part. A merged name stands over its first column alone."""
    spans = [Span("", {}, [])]
    for column, (name, part) in enumerate(headings):
        role = role_of(part)
        if name and name_key(name) != name_key(spans[-1].name):
            spans.append(Span(name, {}, []))
        elif role in spans[-1].columns or (role in _THE_GAMES_OWN and not name):
            spans.append(Span("", {}, []))
        given = reader.given.roles.get(column)
        if role in _PARTS and given in (None, "player", role):
            spans[-1].columns[role] = column
        elif part and not given:
            spans[-1].others.append(column)
    return [span for span in spans if span.name]


def _with_results(spans: list[Span]) -> list[Span]:
    whole = [span for span in spans if "buy_in" in span.columns and span.columns.keys() - {"buy_in", "rebuy"}]
    return whole if len(whole) >= _LEAST_SPANS else []


def _require_one_column_each(reader: Reader, spans: list[Span], row: int) -> None:
    several = [span for span in spans if len(span.columns) + len(span.others) > 1 and not role_of(span.name)]
    has_amounts = any(reader.is_amount((row, column)) for span in several for column in span.others)
    if len(several) >= _LEAST_SPANS and not has_amounts:
        raise Refused(located(row_place(row), finding("sheet.several_columns")))


class Spans:
    """Each is known by its first column. Most sheets have none."""

    def __init__(self, reader: Reader, header: int) -> None:
        self._reader, names = reader, reader.headings(header)
        beneath = reader.rows[header + 1] if header + 1 < len(reader.rows) else [""] * len(names)
        named = _under_names(reader, list(zip(names, beneath, strict=True)))
        spans = _with_results(named)
        self.second_header = header + 1 if spans else None
        if not spans:
            _require_one_column_each(reader, named, header + 1)
            spans = _with_results(_under_names(reader, list(map(_name_and_part, names))))
        self._rows = range((self.second_header or header) + 1, len(reader.rows))
        self.columns = {column for span in spans for column in (*span.columns.values(), *span.others)}
        for column in (column for span in spans for column in span.others):
            reader.skip(column_place(column), beneath[column])
        if total := next((span for span in spans if self._sums_the_rest(span, spans)), None):
            reader.skip(column_place(min(total.columns.values())), total.name)
            spans.remove(total)
        self.by_field = {min(span.columns.values()): span for span in spans}
        self._chips = read_chips(reader, self._rows, [span.columns for span in spans])
        # Columns of wins and losses may hold 0 and 0 for breaking even. Nobody plays on a buy-in of 0.
        self._are_chips = any(
            all(reader.amount((row, column), []) for role, column in span.columns.items() if role != "rebuy")
            for span in spans
            for row in self._rows
        )

    def __bool__(self) -> bool:
        return bool(self.by_field)

    def _sums_the_rest(self, span: Span, spans: list[Span]) -> bool:
        def amount(own: Span, role: str, row: int) -> int:
            return self._reader.amount((row, own.columns[role]), []) or 0 if role in own.columns else 0

        may_be_sum = len(spans) > MIN_PLAYERS and not self._reader.known.roster.find(span.name)
        return may_be_sum and all(
            2 * amount(span, role, row) == sum(amount(each, role, row) for each in spans)
            for role in span.columns
            for row in self._rows
        )

    def roles(self, fields: Sequence[int]) -> dict[int, str]:
        """Of all the columns of these players."""
        spans = (span for field, span in self.by_field.items() if field in fields)
        return {column: role for span in spans for role, column in span.columns.items()}

    def gross(self, row: int, field: int, faults: list[Finding]) -> int | None:
        columns = self.by_field[field].columns
        amounts = {role: self._reader.amount((row, column), faults) for role, column in columns.items()}
        never_sat = self._are_chips or amounts["buy_in"] is amounts.get("cash_out") is None
        if faults or (never_sat and not any(amounts.values())):
            return None
        gross, _, fault = reconciled(self._chips.bought_and_cashed(amounts))
        if fault:
            faults.append(located(cell_place((row, field)), fault))
        return gross
