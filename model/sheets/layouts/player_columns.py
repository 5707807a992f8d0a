"""This module reads a table that has one game on each row, and several columns for each player.

For example, the headings may be `Ann buy-in`, `Ann cash-out` and `Ann tax`. The code calls "buy-in",
"cash-out" and "tax" the "parts". The names and the parts may also be on two separate rows of headings.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.errors import Finding, Refused, finding, located
from engine.limits import MIN_PLAYERS
from engine.names import name_key
from model.sheets.files.grid import cell_place
from model.sheets.headings import is_total_label, role_of
from model.sheets.layouts.buy_ins import infer_buy_in_columns, reconcile
from model.sheets.layouts.number_tracker import check_only_roles
from model.sheets.layouts.reader import SAMPLE_ROWS, Reader
from model.sheets.sheet import row_place

# A part is the role of one of a player's columns.
PARTS = ("buy_in", "rebuy", "cash_out", "gross", "net", "tax", "after_tax")
_RESULTS = {"gross", "net", "after_tax"}
_WHOLE_GAME_ROLES = ("date", "game", "water", "note", "total", "pool")
# This stands in for the part when a heading is only a name, such as `Ann` beside `Ann tax`.
_NAME_ONLY = "bare"
# At least this many players must have several columns. A single match is more likely to be a heading such as
# "Total tax".
_LEAST_PLAYERS = 2
_LONGEST_HEADING = 100  # Only this many characters of a heading are searched for the end of a name.
# A name and a part may be joined by a gap or a bracket, or by nothing next to a Chinese character.
_SEPARATOR = re.compile(r"(?:['’]s)?[\s_\-:：(（]+|(?=[\u3400-\u9fff])|(?<=[\u3400-\u9fff])")


class ColumnGroup(NamedTuple):
    """A ColumnGroup holds one player's columns in an imported table, such as Ann's buy-in and cash-out."""

    name: str
    columns: dict[str, int]  # This maps each part, such as "tax", to its column.
    others: list[int]  # These columns are under the player's name, but are not used for the result.

    @property
    def has_split_result(self) -> bool:
        """Return whether an imported player has several columns that together give their win or loss.

        For example, a buy-in column and a cash-out column are enough. A buy-in column and a tax column are
        not.
        """
        parts = self.columns.keys()
        has_chips = "buy_in" in parts and bool(parts - {"buy_in", "rebuy", "tax"})
        return has_chips or (len(parts) > 1 and not parts.isdisjoint({*_RESULTS, _NAME_ONLY}))


def _name_and_part(heading: str) -> tuple[str, str]:
    """Split a column heading into a player's name and a type of amount.

    Both `Ann buy-in` and `buy-in Ann` give ("Ann", "buy-in"). A missing half is empty, so `Ann` gives ("Ann",
    "").
    """
    if role_of(heading) in PARTS:
        return "", heading
    separators = [
        separator
        for separator in _SEPARATOR.finditer(heading[:_LONGEST_HEADING], 1)
        if separator.end() < len(heading)
    ]
    for separator in separators:
        if role_of(part := heading[separator.end() :].rstrip(")）")) in PARTS:
            return heading[: separator.start()], part
    for separator in reversed(separators):
        # One character, such as 赢 ("won"), is not taken for a part, because it may begin a nickname.
        if separator.start() > 1 and role_of(part := heading[: separator.start()]) in PARTS:
            return heading[separator.end() :].rstrip(")）"), part
    return heading, ""


def _group_columns(reader: Reader, headings: Sequence[tuple[str, str]]) -> list[ColumnGroup]:
    """Return one group of columns for each player.

    `headings` has a (player's name, label) pair for each column. A blank name means the player to the left,
    so `("Ann", "gross"), ("", "tax")` gives Ann both columns.
    """
    groups: dict[str, ColumnGroup] = {}
    group = None
    for column, (name, part) in enumerate(headings):
        role = role_of(part) if part else _NAME_ONLY if name else ""
        if name:
            group = groups.setdefault(name_key(name), ColumnGroup(name, {}, []))
        elif group and (role in group.columns or role in _WHOLE_GAME_ROLES):
            group = None
        chosen = reader.overrides.roles.get(column)
        if (
            group
            and role in (*PARTS, _NAME_ONLY)
            and role not in group.columns
            and chosen in (None, "player", role)
        ):
            group.columns[role] = column
        elif group and part and not chosen:
            group.others.append(column)
    return list(groups.values())


def _player_groups(groups: Sequence[ColumnGroup]) -> list[ColumnGroup]:
    """Return the column groups that give a player's result, such as `Ann buy-in` with `Ann cash-out`.

    If fewer than two players have their result spread over several columns, return an empty list. Such a
    table probably has a different layout.
    """
    complete = [group for group in groups if group.has_split_result]
    if len([group for group in complete if not role_of(group.name)]) < _LEAST_PLAYERS:
        return []
    return [group for group in groups if group in complete or not group.columns.keys().isdisjoint(_RESULTS)]


def _filled_rightwards(parts: Sequence[str]) -> list[str]:
    """Repeat each money heading, such as `Tax`, across the blank cells to its right.

    A merged heading has its text only in its first cell. For example, `["Date", "Buy-in", "", "Tax", ""]`
    gives `["", "Buy-in", "Buy-in", "Tax", "Tax"]`. Other headings, such as `Date`, are blanked.
    """
    filled = []
    last = ""
    for part in parts:
        last = (part if role_of(part) in PARTS else "") if part else last
        filled.append(last)
    return filled


def _heading_pairs(reader: Reader, header: int) -> Iterator[tuple[int | None, list[tuple[str, str]]]]:
    """Yield guesses at each column's (player, label), such as ("Ann", "tax"), from a table's headings.

    The players' names are in row `header`. There are up to three guesses: the labels are in the row below, in
    the row above, or in the same cell, as in `Ann tax`.

    A guess looks like `(1, [("Ann", "gross"), ("Ann", "tax")])`. The 1 is the row of the labels, and is None
    for the same-cell guess.
    """
    names = reader.headings(header)
    if header + 1 < len(reader.rows):
        yield header + 1, list(zip(names, reader.rows[header + 1], strict=True))
    if header > 0 and any(role_of(cell) in PARTS for cell in reader.rows[header - 1]):
        parts = _filled_rightwards(reader.rows[header - 1])
        yield header - 1, [(name, part if name else "") for name, part in zip(names, parts, strict=True)]
    yield None, list(map(_name_and_part, names))


def _require_known_subheadings(reader: Reader, header: int) -> None:
    """Refuse a sheet that gives each player several columns with subheadings that we do not know.

    For example, the heading `Ann` spans two columns with the subheadings `A` and `B`. We cannot tell which
    column holds Ann's result.
    """
    if header + 1 == len(reader.rows):
        return
    groups = _group_columns(reader, list(zip(reader.headings(header), reader.rows[header + 1], strict=True)))
    several = [
        group for group in groups if len(group.others) > (not group.columns) and not role_of(group.name)
    ]
    has_amounts = any(reader.is_amount((header + 1, column)) for group in several for column in group.others)
    if len(several) >= _LEAST_PLAYERS and not has_amounts:
        raise Refused(located(row_place(header + 1), finding("sheet.several_columns")))


class ColumnGroups:
    """ColumnGroups reads a table with several columns per player, like `Ann buy-in` and `Ann cash-out`.

    Its methods identify a player by `field`, the index of that player's first column. The object is falsy if
    the imported table has no such columns.
    """

    def __init__(self, reader: Reader, header: int) -> None:
        self._reader = reader
        found = (
            (row, _player_groups(_group_columns(reader, pairs)))
            for row, pairs in _heading_pairs(reader, header)
        )
        self.second_header, groups = next((each for each in found if each[1]), (None, []))
        if not groups:
            _require_known_subheadings(reader, header)
        self._rows = range(max(self.second_header or 0, header) + 1, len(reader.rows))
        self.columns = {column for group in groups for column in (*group.columns.values(), *group.others)}
        if total := next((group for group in groups if self._sums_the_rest(group, groups)), None):
            for column in total.columns.values():
                reader.account.mark_column(column, "checked", total.name)
            groups.remove(total)
        self._assign_name_only_columns(groups)
        self.by_field = {min(group.columns.values()): group for group in groups}
        # A row of totals would make a count of rebuys look like money.
        has_rebuys = any("rebuy" in group.columns for group in groups)
        results = [
            row for row in self._rows if not has_rebuys or not any(map(is_total_label, reader.rows[row]))
        ]
        self._chip_rules = infer_buy_in_columns(reader, results, [group.columns for group in groups])
        # This is true if the buy-in columns hold real buy-ins, and not losses beside a column of wins. A row
        # of zeros then means that the player was absent, whereas a win and a loss of 0 mean breaking even.
        self._has_real_buy_ins = any(
            all(
                reader.amount((row, group.columns[part]), [])
                for part in ("buy_in", "cash_out")
                if part in group.columns
            )
            for group in groups
            for row in (self._rows if "buy_in" in group.columns else ())
        )
        for group in groups:
            for column in group.others:
                reader.account.mark_column(
                    column, "unused", reader.text((self.second_header or header, column))
                )
            for part in check_only_roles(group.columns):
                reader.account.mark_column(group.columns[part], "checked", group.name)

    def __bool__(self) -> bool:
        return bool(self.by_field)

    def _amount(self, group: ColumnGroup, part: str, row: int) -> int:
        """Return one of a player's amounts in a row. `part` says which, such as "buy_in" or "tax".

        Return 0 if the cell is blank or unreadable, or if the player has no such column.
        """
        return (self._reader.amount((row, group.columns[part]), []) or 0) if part in group.columns else 0

    def _assign_name_only_columns(self, groups: Sequence[ColumnGroup]) -> None:
        """Decide whether a column headed by just a name, such as `Ann`, holds pre-tax or after-tax results.

        If the player's other columns do not settle this, choose whichever makes more games sum to 0.
        """
        reader = self._reader
        rows = self._rows[:SAMPLE_ROWS]
        used = {column for group in groups for column in (*group.columns.values(), *group.others)}
        roles = reader.roles(self._rows.start - 1)
        others = [column for column, role in enumerate(roles) if role in ("", "water") and column not in used]
        before_tax = after_tax = 0
        for row in rows:
            gap = sum(self._amount(group, _NAME_ONLY, row) for group in groups)
            gap += sum(reader.amount((row, column), []) or 0 for column in others)
            before_tax += gap == 0
            after_tax += gap + sum(self._amount(group, "tax", row) for group in groups) == 0
        for group in (group for group in groups if _NAME_ONLY in group.columns):
            is_net = "gross" in group.columns or ("after_tax" not in group.columns and after_tax > before_tax)
            group.columns.setdefault("after_tax" if is_net else "gross", group.columns[_NAME_ONLY])
            del group.columns[_NAME_ONLY]

    def _sums_the_rest(self, group: ColumnGroup, groups: list[ColumnGroup]) -> bool:
        """Return whether a group of columns is really the total of all the players, and not a player.

        For example, `Sum tax` may equal everyone's taxes added up, in every row. A name that is on the roster
        is never taken for a total.
        """
        may_be_sum = len(groups) > MIN_PLAYERS and not self._reader.known.roster.find(group.name)
        # The sum over all the groups includes this one, so a total is half of it.
        return may_be_sum and all(
            2 * self._amount(group, part, row) == sum(self._amount(each, part, row) for each in groups)
            for part in group.columns
            for row in self._rows
        )

    def roles(self, fields: Sequence[int]) -> dict[int, str]:
        """Return {column index: what it holds} for some players, such as `{1: "buy_in", 2: "cash_out"}`.

        `fields` says which players. It lists the index of each one's first column.
        """
        groups = (group for field, group in self.by_field.items() if field in fields)
        return {column: part for group in groups for part, column in group.columns.items()}

    def totals(self, row: int, field: int) -> dict[str, int]:
        """Return one player's figures from a row of totals, such as `{"gross": 900, "tax": 50}`.

        The possible keys are "gross", "tax" and "after_tax". A blank cell is left out instead of being read
        as 0, because a sheet may total only some of its columns.
        """
        columns = self.by_field[field].columns
        cells = {part: self._reader.amount((row, column), []) for part, column in columns.items()}
        figures = {"gross": cells.get("gross"), "tax": cells.get("tax")}
        has_taxes = "tax" in columns or "gross" in columns
        figures["after_tax"] = cells.get("after_tax", cells.get("net") if has_taxes else None)
        if figures["gross"] is None and figures["after_tax"] is None:
            figures["gross"] = self.gross_and_tax(row, field, [])[0]
        return {part: figure for part, figure in figures.items() if figure is not None}

    def gross_and_tax(self, row: int, field: int, faults: list[Finding]) -> tuple[int | None, int | None]:
        """Return one player's (result before tax, tax) from a row of an imported table.

        The player has several columns, and `field` is the index of the first. Return `(None, None)` if they
        did not play. An invalid cell adds a fault to `faults`.
        """
        columns = self.by_field[field].columns
        amounts = {part: self._reader.amount((row, column), faults) for part, column in columns.items()}
        # A formula may fill in a tax or an after-tax amount of 0 for someone who was absent.
        entered = [amounts[part] for part in ("buy_in", "cash_out") if part in amounts] or [
            amounts.get("gross", amounts.get("after_tax", amounts.get("net")))
        ]
        zeros_mean_absent = (self._has_real_buy_ins and "buy_in" in amounts) or all(
            amount is None for amount in entered
        )
        if faults or (zeros_mean_absent and not any(amounts.values())):
            return None, None
        gross, tax, fault = reconcile(self._chip_rules.with_total_buy_in(amounts))
        if gross is None and not fault:
            fault = finding("sheet.blank")
        if fault:
            faults.append(located(cell_place((row, field)), fault))
        return gross, 0 if tax is None and "tax" in columns else tax
