"""This module spots the total rows of an imported table, so that they are not imported as results.

It handles tables with one result per row. It also warns if a total does not add up.
"""

from itertools import takewhile
from operator import itemgetter

from engine.errors import finding, located
from engine.limits import MIN_PLAYERS
from engine.names import name_key
from model.sheets.headings import is_total_label, role_of
from model.sheets.layouts.buy_ins import MONEY_ROLES, Columns
from model.sheets.layouts.reader import Reader
from model.sheets.layouts.sheet_totals import TotalChecker, wrong_total_warning
from model.sheets.options import Suggestion
from model.sheets.sheet import row_place

_YEAR_DIGITS = 4  # A cell that starts with this many digits is taken for a date, and not for a label.


def _labelled_total_rows(reader: Reader, header: int, columns: Columns) -> set[int]:
    """Return the indexes of the rows that a label such as `Total` or `合计` marks as totals.

    The label may also be a heading, with rows such as `Ann 500` and `Bo -500` under it. Those rows count as
    totals too. Rows named with `--keep-row` are left out.
    """
    if "manual" in columns:
        return set()  # This is our own export, in which even a player called Total is a player.
    body = reader.rows[header + 1 :]
    rows = set()
    key_columns = {columns[role] for role in ("date", "game", "player") if role in columns}
    for column in range(len(reader.rows[0])):
        texts = set(map(itemgetter(column), body))
        if column in key_columns:
            labels = {
                text
                for text in texts
                if not text[:_YEAR_DIGITS].isdecimal() and role_of(text) in ("total", "pool")
            }
        else:
            labels = {text for text in texts if not text[-1:].isdecimal() and is_total_label(text)}
        if labels:
            # Outside the date, game and player columns, such a word beside a name is only a remark.
            may_be_remark = column not in key_columns
            marked = ((row, cells) for row, cells in enumerate(body, header + 1) if cells[column] in labels)
            rows |= {row for row, cells in marked if not (may_be_remark and cells[columns["player"]])}
    return {
        row
        for row in rows | _totals_under_labels(reader, rows, columns)
        if row + 1 not in reader.options.keep_rows
    }


def _totals_under_labels(reader: Reader, label_rows: set[int], columns: Columns) -> set[int]:
    """Return the rows that list each player's total underneath a `Total` label.

    A sheet may end with `Total` in its date or game column, and then rows such as `Ann 500` and `Bo -500`.
    Those amounts sum to 0, so they could be mistaken for one more game.
    """
    found = set()
    key_columns = [columns[role] for role in ("date", "game") if role in columns]
    money_columns = [columns[role] for role in MONEY_ROLES if role in columns]
    for label_row in label_rows:
        cells = reader.rows[label_row]
        in_place_of_date = any(role_of(cells[key]) == "total" for key in key_columns)
        if in_place_of_date and (
            cells[columns["player"]] or not any(cells[column] for column in money_columns)
        ):
            below = range(label_row + 1, len(reader.rows))
            found |= set(takewhile(lambda row: not any(reader.rows[row][key] for key in key_columns), below))
    return found


def _sums_those_above(reader: Reader, row: int, above: list[int], column: int) -> bool:
    """Return whether a row's amount in this column equals the sum of the rows in `above`."""
    total = sum(reader.amount((other, column), []) or 0 for other in above)
    return (reader.amount((row, column), []) or 0) == total


def _without_last_total(
    reader: Reader, rows: list[int], columns: Columns, money_columns: list[int]
) -> list[int]:
    """Return `rows` without the last row, if that row is a total and not a player's result.

    A total is recognised because it equals the sum of the rows above it. A 0 could also be a player who broke
    even, so a total of 0 needs a second clue, such as a blank name.
    """
    if len(rows) <= MIN_PLAYERS or "manual" in columns:
        return rows
    *above, last = rows
    player_column = columns["player"]
    cells = reader.rows[last]
    label = cells[player_column]
    if reader.known.roster.find(label) or name_key(label) in reader.overrides.names:
        return rows
    if last + 1 in reader.options.keep_rows:
        return rows
    if any(reader.rows[row][player_column] == label for row in above):
        return rows
    if not all(_sums_those_above(reader, last, above, column) for column in money_columns):
        return rows
    has_nonzero_sum = any(
        reader.amount((last, column), []) and _sums_those_above(reader, last, above, column)
        for column in range(len(cells))
    )
    lacks_a_usual_cell = any(
        not cell and all(reader.rows[row][column] for row in above) for column, cell in enumerate(cells)
    )
    if has_nonzero_sum or lacks_a_usual_cell or not label:
        reader.skip_row(last, "checked")
        if label:
            keep = Suggestion(("keep-row", last + 1))
            reader.sheet.warnings.append(
                located(row_place(last), finding("sheet.last_row_total", suggestions=[keep]))
            )
        return above
    days = {reader.rows[row][columns["date"]] for row in above} - {""} if "date" in columns else set()
    if len(days) > 1 and not cells[columns["date"]]:
        reader.sheet.faults.append(
            finding(
                "sheet.total_or_player",
                name=label,
                suggestions=[
                    Suggestion(("ignore-row", last + 1)),
                    Suggestion(("keep-row", last + 1)),
                ],
            )
        )
    return rows


def _check_totals(reader: Reader, header: int, columns: Columns, rows: list[int], totals: set[int]) -> None:
    """Warn about each total in an imported table that does not add up.

    `totals` lists the rows that hold totals, and `rows` lists those that hold results. A total beside a
    player's name is checked against that player's results. Any other total is checked against its column.
    """
    money_columns = [columns[role] for role in MONEY_ROLES if role in columns and role != "water"]
    player_column = columns["player"]

    def amounts_in(row: int, name: str) -> dict[tuple[str, int], int]:
        """Return the amounts in one row of an imported table, as {(name, column): amount}.

        `name` says which total the amounts count towards. It is a player's name, or "" for the total of all
        players.
        """
        cells = {column: reader.amount((row, column), []) for column in money_columns}
        return {(name_key(name), column): amount for column, amount in cells.items() if amount is not None}

    results = {row: amounts_in(row, "") | amounts_in(row, reader.text((row, player_column))) for row in rows}
    checker = TotalChecker(results.values())
    for row in sorted([*results, *totals]):
        if row in results:
            checker.add(results[row])
            continue
        name = reader.text((row, player_column))
        written = amounts_in(row, "" if role_of(name) in ("total", "pool") else name)
        for key, true_sum in checker.disagreements(written).items() if role_of(name) != "pool" else ():
            label = name if key[0] else reader.headings(header)[key[1]]
            reader.sheet.warnings.append(wrong_total_warning(row_place(row), label, written[key], true_sum))


def find_result_rows(reader: Reader, header: int, columns: Columns) -> list[int]:
    """Return the indexes of the rows in an imported table that each hold one player's result.

    Record why each other row is skipped. If a row is a total, warn when it does not match the results.
    """
    money_columns = [columns[role] for role in MONEY_ROLES if role in columns]
    player_column = columns["player"]
    totals = _labelled_total_rows(reader, header, columns)
    headings = reader.headings(header)
    rows = []
    for row, cells in enumerate(reader.rows[header + 1 :], header + 1):
        has_money = cells[money_columns[0]] or any(cells[column] for column in money_columns)
        # A row with no name and only zeros is a formula that was filled down past the last result.
        has_name_or_amount = cells[player_column] or any(
            reader.is_amount((row, column)) and not reader.is_empty_or_zero((row, column))
            for column in money_columns
        )
        if row in totals:
            reader.skip_row(row, "checked" if has_money else "no_result")
        elif has_money and has_name_or_amount and cells != headings:
            rows.append(row)
        else:
            reader.skip_row(row, "no_result")
    if totals:
        _check_totals(reader, header, columns, rows, totals)
    return _without_last_total(reader, rows, columns, money_columns)
