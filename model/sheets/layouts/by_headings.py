"""This module recognises a table's layout from its headings, or from a row of names above amounts."""

from collections.abc import Mapping

from engine.limits import MIN_PLAYERS
from model.sheets.dates import is_date, is_unmistakable_date
from model.sheets.headings import game_number
from model.sheets.layouts import pokernow
from model.sheets.layouts.buy_ins import RESULT_ROLES
from model.sheets.layouts.overrides import HEADER_SEARCH_ROWS
from model.sheets.layouts.reader import Reader
from model.sheets.layouts.totals import TOTAL_ROLES
from model.sheets.sheet import Reading

_LEAST_DATE_HEADINGS = 2  # A row needs this many dates to be the headings of a table with a player per row.
_LEAST_NAME_HEADINGS = 2  # A row needs this many names to be the headings of a table with a game per row.
_TOTALS_WIDTH = 2  # A list of totals without headings fills this many cells of a row: a name and an amount.


def name_columns_in(reader: Reader, row: int) -> list[int]:
    """Return the columns in which this row holds text that is neither a date nor an amount."""
    cells = enumerate(reader.rows[row])
    return [
        column for column, cell in cells if cell and not is_date(cell) and not reader.is_amount((row, column))
    ]


def next_filled_rows(reader: Reader, row: int) -> list[int]:
    """Return the indexes of the non-blank rows below `row`, looking only a few dozen rows down."""
    return [r for r in range(row + 1, min(row + HEADER_SEARCH_ROWS, len(reader.rows))) if any(reader.rows[r])]


def _roles_and_players(reader: Reader, row: int) -> tuple[dict[str, int], list[int]]:
    """Read a row of headings, and return the columns that have a role and those that may be players.

    For example, `Date, Ann, Bo` gives `({"date": 0}, [1, 2])`.
    """
    roles = reader.columns_by_role(row)
    names = name_columns_in(reader, row)
    below = next_filled_rows(reader, row)
    if roles.get("player") in reader.overrides.roles and any(
        reader.is_amount((r, roles["player"])) for r in below
    ):
        del roles["player"]
    column_roles = reader.roles(row)
    return roles, [
        c for c in names if column_roles[c] == "" or (column_roles[c] == "player" and "player" not in roles)
    ]


def _suggests_result_per_row(reader: Reader, row: int, roles: Mapping[str, int]) -> bool:
    """Return whether this row's headings suggest a table with one player's result on each row.

    For example, `date, player, amount` does. But `date, amount, amount, amount` does not, because each player
    may have a column of their own.
    """
    column_roles = reader.roles(row)
    return "player" in roles or any(column_roles.count(role) == 1 for role in RESULT_ROLES)


def _by_keywords(reader: Reader, row: int) -> Reading | None:
    """Try this row as the table's headings, and return the layout that they suggest, or None.

    The clues are known headings and dates. For example, `Date, Player, Amount` means one result per row,
    `Date, Ann, Bo` means a game per row, and `Player, 2026-03-06, 2026-03-13` means a player per row.
    """
    cells = reader.rows[row]
    roles, players = _roles_and_players(reader, row)
    if pokernow.is_pokernow_file(roles):
        return Reading("pokernow", row, roles)
    if "player" in roles:
        if any(is_unmistakable_date(c) or (game_number(c) and not c[0].isdigit()) for c in cells):
            return Reading("down", row, {"player": roles["player"]})
        has_amount = not roles.keys().isdisjoint(RESULT_ROLES)
        if roles.keys() >= {"buy_in", "cash_out"} or (has_amount and roles.keys() & {"date", "game"}):
            return Reading("long", row, roles)
        if has_amount and reader.options.day and reader.options.mode != "totals":
            return Reading("long", row, roles)
        if not roles.keys().isdisjoint(TOTAL_ROLES):
            return Reading("totals", row, {"player": roles["player"]})
    dates = sum(map(is_unmistakable_date, cells))
    amounts = sum(not is_date(cell) and reader.is_amount((row, column)) for column, cell in enumerate(cells))
    if dates >= _LEAST_DATE_HEADINGS and amounts < MIN_PLAYERS and len(players) < MIN_PLAYERS:
        below = next(
            filter(None, (name_columns_in(reader, other) for other in next_filled_rows(reader, row))), None
        )
        if below and not is_date(cells[below[0]]):
            return Reading("down", row, {"player": below[0]}, labelled=False)
    if (
        roles.keys() & {"date", "game"}
        and len(players) >= _LEAST_NAME_HEADINGS
        and not _suggests_result_per_row(reader, row, roles)
    ):
        return Reading("wide", row)
    return None


def _by_shape(reader: Reader, row: int) -> Reading | None:
    """Guess a table's layout from where its names and amounts are, or return None if unsure.

    This is for tables whose headings are missing or not recognised. For example, if `row` holds `Ann, Bo, Cy`
    and has amounts below it, the table probably has one game per row. If it holds `Ann, 300`, the table
    probably lists each player's total.
    """
    below = next_filled_rows(reader, row)
    names = name_columns_in(reader, row)
    if not _suggests_result_per_row(reader, row, _roles_and_players(reader, row)[0]):
        for other in below:
            amounts = [column for column in names if reader.is_amount((other, column))]
            dated = any(map(is_unmistakable_date, reader.rows[other]))
            balances = not sum(reader.amount((other, column), []) or 0 for column in amounts)
            if len(amounts) >= MIN_PLAYERS and (dated or balances):
                return Reading("wide", row, labelled=False)
    filled = [column for column, cell in enumerate(reader.rows[row]) if cell]
    if len(filled) == _TOTALS_WIDTH and names == filled[:1] and reader.is_amount((row, filled[1])):
        is_first = all(sum(map(bool, cells)) < _TOTALS_WIDTH for cells in reader.rows[:row])
        if is_first and all(sum(map(bool, reader.rows[other])) <= _TOTALS_WIDTH for other in below):
            return Reading("totals", row - 1, {"player": filled[0], "total": filled[1]})
    return None


def by_headings(reader: Reader) -> Reading | None:
    """Find the row of headings near the top of the table, and return the layout that it implies, or None."""
    rows = [row for row in range(min(HEADER_SEARCH_ROWS, len(reader.rows))) if any(reader.rows[row])]
    if reader.overrides.roles:
        # With `--column`, every row seems to have the chosen headings, even a title. So keep only the rows
        # that fill the chosen columns, have several cells, and hold no amount.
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
