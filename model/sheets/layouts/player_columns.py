"""This module reads a game per row in which each player has several columns.

Those may be a buy-in and a cash-out, or the pre-tax amount, the tax and the after-tax amount, in any order.
The names and the parts are in one row of headings, as in `Ann tax`, or in two.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.errors import Finding, Refused, finding, located
from engine.limits import MIN_PLAYERS
from engine.names import name_key
from model.sheets.files.grid import cell_place
from model.sheets.headings import role_of
from model.sheets.layouts.account import checking_roles
from model.sheets.layouts.buy_ins import read_chips, reconciled
from model.sheets.layouts.reader import SAMPLE_ROWS, Reader
from model.sheets.sheet import row_place

PARTS = ("buy_in", "rebuy", "cash_out", "gross", "net", "tax", "after_tax")
_RESULTS = {"gross", "net", "after_tax"}
_THE_GAMES_OWN = ("date", "game", "water", "note", "total", "pool")
_BARE = (
    "bare"  # This is the part of a column that is headed by a name alone, beside others such as `Ann tax`.
)
_LEAST_PLAYERS = 2  # One player alone with several columns is more likely a heading such as "Total tax".
_LONGEST_HEADING = 100
# A name and a part may be joined by a gap or a bracket, or by nothing next to a Chinese character.
_JOINT = re.compile(r"(?:['’]s)?[\s_\-:：(（]+|(?=[\u3400-\u9fff])|(?<=[\u3400-\u9fff])")


class Span(NamedTuple):
    """A Span holds the columns of one player."""

    name: str
    columns: dict[str, int]  # This maps each part, such as "tax", to its column.
    others: list[int]  # These columns are under the same name, but are no part of the result.

    @property
    def gives_a_result(self) -> bool:
        parts = self.columns.keys()
        has_chips = "buy_in" in parts and bool(parts - {"buy_in", "rebuy", "tax"})
        return has_chips or (len(parts) > 1 and not parts.isdisjoint({*_RESULTS, _BARE}))


def _name_and_part(heading: str) -> tuple[str, str]:
    """Split a heading such as `Ann buy-in`, `阿明税额` or `税前阿明`. One that has no part is all name."""
    if role_of(heading) in PARTS:
        return "", heading
    joints = [joint for joint in _JOINT.finditer(heading[:_LONGEST_HEADING], 1) if joint.end() < len(heading)]
    for joint in joints:
        if role_of(part := heading[joint.end() :].rstrip(")）")) in PARTS:
            return heading[: joint.start()], part
    for joint in reversed(joints):
        # A part of one character, such as 赢, may as well be the start of a nickname.
        if joint.start() > 1 and role_of(part := heading[: joint.start()]) in PARTS:
            return heading[joint.end() :].rstrip(")）"), part
    return heading, ""


def _spans(reader: Reader, headings: Sequence[tuple[str, str]]) -> list[Span]:
    """Group the columns by player, given each column's name and part. A missing name is the one before."""
    spans: dict[str, Span] = {}
    span = None
    for column, (name, part) in enumerate(headings):
        role = role_of(part) if part else _BARE if name else ""
        if name:
            span = spans.setdefault(name_key(name), Span(name, {}, []))
        elif span and (role in span.columns or role in _THE_GAMES_OWN):
            span = None
        chosen = reader.overrides.roles.get(column)
        if span and role in (*PARTS, _BARE) and role not in span.columns and chosen in (None, "player", role):
            span.columns[role] = column
        elif span and part and not chosen:
            span.others.append(column)
    return list(spans.values())


def _players(spans: Sequence[Span]) -> list[Span]:
    """Return the spans that give results, or none if the sheet does not seem to be laid out in spans."""
    whole = [span for span in spans if span.gives_a_result]
    if len([span for span in whole if not role_of(span.name)]) < _LEAST_PLAYERS:
        return []
    return [span for span in spans if span in whole or not span.columns.keys().isdisjoint(_RESULTS)]


def _filled_rightwards(parts: Sequence[str]) -> list[str]:
    """Repeat each part, such as a merged `Tax` over several names, across the blank cells after it."""
    filled, last = [], ""
    for part in parts:
        last = (part if role_of(part) in PARTS else "") if part else last
        filled.append(last)
    return filled


def _heading_pairs(reader: Reader, header: int) -> Iterator[tuple[int | None, list[tuple[str, str]]]]:
    """Yield each way to pair the columns' names with their parts, with the second row of headings it uses."""
    names = reader.headings(header)
    if header + 1 < len(reader.rows):
        yield header + 1, list(zip(names, reader.rows[header + 1], strict=True))
    if header > 0 and any(role_of(cell) in PARTS for cell in reader.rows[header - 1]):
        parts = _filled_rightwards(reader.rows[header - 1])
        yield header - 1, [(name, part if name else "") for name, part in zip(names, parts, strict=True)]
    yield None, list(map(_name_and_part, names))


def _require_one_column_each(reader: Reader, header: int) -> None:
    """Refuse a sheet whose players each have several columns, under headings that we do not know."""
    if header + 1 == len(reader.rows):
        return
    spans = _spans(reader, list(zip(reader.headings(header), reader.rows[header + 1], strict=True)))
    several = [span for span in spans if len(span.others) > (not span.columns) and not role_of(span.name)]
    has_amounts = any(reader.is_amount((header + 1, column)) for span in several for column in span.others)
    if len(several) >= _LEAST_PLAYERS and not has_amounts:
        raise Refused(located(row_place(header + 1), finding("sheet.several_columns")))


class Spans:
    """Spans holds the players who have several columns, each under the first. Most sheets have none."""

    def __init__(self, reader: Reader, header: int) -> None:
        self._reader = reader
        found = ((row, _players(_spans(reader, pairs))) for row, pairs in _heading_pairs(reader, header))
        self.second_header, spans = next((each for each in found if each[1]), (None, []))
        if not spans:
            _require_one_column_each(reader, header)
        self._rows = range(max(self.second_header or 0, header) + 1, len(reader.rows))
        self.columns = {column for span in spans for column in (*span.columns.values(), *span.others)}
        if total := next((span for span in spans if self._sums_the_rest(span, spans)), None):
            for column in total.columns.values():
                reader.account.mark_column(column, "checked", total.name)
            spans.remove(total)
        self._name_bare_columns(spans)
        self.by_field = {min(span.columns.values()): span for span in spans}
        self._chips = read_chips(reader, self._rows, [span.columns for span in spans])
        # Columns of wins and losses may hold 0 and 0 for breaking even. Nobody plays on a buy-in of 0.
        self._are_chips = any(
            all(
                reader.amount((row, span.columns[part]), [])
                for part in ("buy_in", "cash_out")
                if part in span.columns
            )
            for span in spans
            for row in (self._rows if "buy_in" in span.columns else ())
        )
        for span in spans:
            for column in span.others:
                reader.account.mark_column(
                    column, "unused", reader.text((self.second_header or header, column))
                )
            for part in checking_roles(span.columns):
                reader.account.mark_column(span.columns[part], "checked", span.name)

    def __bool__(self) -> bool:
        return bool(self.by_field)

    def _amount(self, span: Span, part: str, row: int) -> int:
        return (self._reader.amount((row, span.columns[part]), []) or 0) if part in span.columns else 0

    def _name_bare_columns(self, spans: Sequence[Span]) -> None:
        """Decide whether a column under a name alone is before or after tax, by which balances more games."""
        reader, rows = self._reader, self._rows[:SAMPLE_ROWS]
        used = {column for span in spans for column in (*span.columns.values(), *span.others)}
        roles = reader.roles(self._rows.start - 1)
        others = [column for column, role in enumerate(roles) if role in ("", "water") and column not in used]
        before_tax = after_tax = 0
        for row in rows:
            gap = sum(self._amount(span, _BARE, row) for span in spans)
            gap += sum(reader.amount((row, column), []) or 0 for column in others)
            before_tax += gap == 0
            after_tax += gap + sum(self._amount(span, "tax", row) for span in spans) == 0
        for span in (span for span in spans if _BARE in span.columns):
            is_net = "gross" in span.columns or ("after_tax" not in span.columns and after_tax > before_tax)
            span.columns.setdefault("after_tax" if is_net else "gross", span.columns[_BARE])
            del span.columns[_BARE]

    def _sums_the_rest(self, span: Span, spans: list[Span]) -> bool:
        may_be_sum = len(spans) > MIN_PLAYERS and not self._reader.known.roster.find(span.name)
        return may_be_sum and all(
            2 * self._amount(span, part, row) == sum(self._amount(each, part, row) for each in spans)
            for part in span.columns
            for row in self._rows
        )

    def roles(self, fields: Sequence[int]) -> dict[int, str]:
        """Return the part that each column of these players holds, by column."""
        spans = (span for field, span in self.by_field.items() if field in fields)
        return {column: part for span in spans for part, column in span.columns.items()}

    def gross_and_tax(self, row: int, field: int, faults: list[Finding]) -> tuple[int | None, int | None]:
        """Return a player's result in a row, or None for both if they did not play.

        In a sheet that records taxes, a blank tax is 0.
        """
        columns = self.by_field[field].columns
        amounts = {part: self._reader.amount((row, column), faults) for part, column in columns.items()}
        # A formula may fill in a tax or an after-tax amount of 0 for someone who was absent.
        typed = [amounts[part] for part in ("buy_in", "cash_out") if part in amounts] or [
            amounts.get("gross", amounts.get("after_tax", amounts.get("net")))
        ]
        never_sat = (self._are_chips and "buy_in" in amounts) or all(amount is None for amount in typed)
        if faults or (never_sat and not any(amounts.values())):
            return None, None
        gross, tax, fault = reconciled(self._chips.bought_and_cashed(amounts))
        if gross is None and not fault:
            fault = finding("sheet.blank")
        if fault:
            faults.append(located(cell_place((row, field)), fault))
        return gross, 0 if tax is None and "tax" in columns else tax
