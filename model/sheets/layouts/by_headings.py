"""Recognising a layout from its headings, or from a row of names over amounts."""

from collections.abc import Mapping

from engine.limits import MIN_PLAYERS
from model.sheets.dates import is_date, is_plainly_date
from model.sheets.headings import game_number
from model.sheets.layouts import pokernow
from model.sheets.layouts.overrides import HEADER_WITHIN
from model.sheets.layouts.reader import Reader
from model.sheets.layouts.result_per_row import AMOUNTS
from model.sheets.layouts.totals import TOTALS
from model.sheets.sheet import Reading


def names_in(reader: Reader, row: int) -> list[int]:
    cells = enumerate(reader.rows[row])
    return [
        column for column, cell in cells if cell and not is_date(cell) and not reader.is_amount((row, column))
    ]


def rows_below(reader: Reader, row: int) -> list[int]:
    return [r for r in range(row + 1, min(row + HEADER_WITHIN, len(reader.rows))) if any(reader.rows[r])]


def _said(reader: Reader, row: int) -> tuple[dict[str, int], list[int]]:
    """The columns that have a role, and the other names, as a column of numbers given as `player` is."""
    roles, names, below = reader.columns_by_role(row), names_in(reader, row), rows_below(reader, row)
    if roles.get("player") in reader.overrides.roles and any(
        reader.is_amount((r, roles["player"])) for r in below
    ):
        del roles["player"]
    own = reader.roles(row)
    return roles, [c for c in names if own[c] == "" or (own[c] == "player" and "player" not in roles)]


def _heads_one_result(reader: Reader, row: int, roles: Mapping[str, int]) -> bool:
    """Return whether the row has a heading, such as "amount", that belongs over a result per row.

    One that is repeated stands beside each player's name instead.
    """
    every = reader.roles(row)
    return "player" in roles or any(every.count(role) == 1 for role in AMOUNTS)


def _by_keywords(reader: Reader, row: int) -> Reading | None:
    cells, (roles, players) = reader.rows[row], _said(reader, row)
    if pokernow.is_ledger(roles):
        return Reading("pokernow", row, roles)
    if "player" in roles:
        if any(is_plainly_date(c) or (game_number(c) and not c[0].isdigit()) for c in cells):
            return Reading("down", row, {"player": roles["player"]})
        has_amount = not roles.keys().isdisjoint(AMOUNTS)
        if roles.keys() >= {"buy_in", "cash_out"} or (has_amount and roles.keys() & {"date", "game"}):
            return Reading("long", row, roles)
        if has_amount and reader.options.day and reader.options.mode != "totals":
            return Reading("long", row, roles)
        if not roles.keys().isdisjoint(TOTALS):
            return Reading("totals", row, {"player": roles["player"]})
    dates = sum(map(is_plainly_date, cells))
    amounts = sum(not is_date(cell) and reader.is_amount((row, column)) for column, cell in enumerate(cells))
    if dates >= 2 and amounts < MIN_PLAYERS and len(players) < MIN_PLAYERS:
        below = next(filter(None, (names_in(reader, other) for other in rows_below(reader, row))), None)
        if below and not is_date(cells[below[0]]):
            return Reading("down", row, {"player": below[0]}, labelled=False)
    if roles.keys() & {"date", "game"} and len(players) >= 2 and not _heads_one_result(reader, row, roles):
        return Reading("wide", row)
    return None


def _by_shape(reader: Reader, row: int) -> Reading | None:
    """With no telling word: names over rows that are dated or balance, or pairs of name and amount."""
    below, names = rows_below(reader, row), names_in(reader, row)
    if not _heads_one_result(reader, row, _said(reader, row)[0]):
        for other in below:
            amounts = [column for column in names if reader.is_amount((other, column))]
            dated = any(map(is_plainly_date, reader.rows[other]))
            balances = not sum(reader.amount((other, column), []) or 0 for column in amounts)
            if len(amounts) >= MIN_PLAYERS and (dated or balances):
                return Reading("wide", row, labelled=False)
    filled = [column for column, cell in enumerate(reader.rows[row]) if cell]
    if len(filled) == 2 and names == filled[:1] and reader.is_amount((row, filled[1])):
        is_first = all(sum(map(bool, cells)) < 2 for cells in reader.rows[:row])
        if is_first and all(sum(map(bool, reader.rows[other])) <= 2 for other in below):
            return Reading("totals", row - 1, {"player": filled[0], "total": filled[1]})
    return None


def by_headings(reader: Reader) -> Reading | None:
    rows = [row for row in range(min(HEADER_WITHIN, len(reader.rows))) if any(reader.rows[row])]
    if reader.overrides.roles:
        # A role that was given holds in every row, so it cannot mark out the headings from a title.
        rows = [
            row
            for row in rows
            if all(reader.text((row, c)) for c, r in reader.overrides.roles.items() if r != "skip")
        ]
        rows = [
            row
            for row in rows
            if sum(map(bool, reader.rows[row])) > 1
            and not any(
                reader.is_amount((row, column))
                for column in range(len(reader.rows[row]))
                if not is_date(reader.text((row, column)))
            )
        ]
    readings = (recognise(reader, row) for recognise in (_by_keywords, _by_shape) for row in rows)
    return next(filter(None, readings), None)
