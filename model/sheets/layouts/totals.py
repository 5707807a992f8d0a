"""This module reads an imported table that gives one total for each player, instead of games."""

from engine.errors import Finding, finding, located, refuse
from engine.names import name_key
from model.sheets.dates import PlayedAt
from model.sheets.files.grid import column_letters
from model.sheets.headings import role_of
from model.sheets.layouts.reader import Reader
from model.sheets.options import Suggestion
from model.sheets.sheet import Reading, Total, row_place

TOTAL_ROLES = ("total", "opening", "after_tax", "net", "gross")


def _total_column(reader: Reader, header: int) -> int:
    """Return the column that holds each player's total in an imported table.

    Refuse the file if more than one column looks like the totals.
    """
    roles = reader.roles(header)
    if chosen := [column for column, role in reader.overrides.roles.items() if role == "gross"]:
        return chosen[0]
    # Beside a gross and a tax, as on our own leaderboard, the net is the total.
    parts = ("gross", "opening") if "tax" in roles and {"net", "after_tax"} & set(roles) else ()
    columns = [column for column, role in enumerate(roles) if role in TOTAL_ROLES and role not in parts]
    if len(columns) > 1:
        raise refuse(
            "sheet.which_total",
            places=[reader.column_label(header, column) for column in columns],
            suggestions=[Suggestion(("column", f"amount={column_letters(column)}")) for column in columns],
        )
    return columns[0]


def read_totals(reader: Reader, reading: Reading) -> list[Total]:
    """Read an imported list of players' totals, in which each row has a name and an amount.

    Rows that are not players, such as a grand total, are skipped. A name that is listed twice adds a fault to
    the import.
    """
    columns = dict(reading.columns)
    faults = reader.sheet.faults
    if "total" not in columns:
        columns["total"] = _total_column(reader, reading.header)
    rows = []
    for row in range(reading.header + 1, len(reader.rows)):
        role = role_of(reader.text((row, columns["player"])))
        if role in ("total", "pool", "water", "player") or reader.is_blank((row, columns["total"])):
            reader.skip_row(row, "summary" if role else "no_result")
        else:
            rows.append(row)
    reader.use_columns(reading.header, columns, rows)
    dates = (
        reader.dates([(row, columns["date"]) for row in rows]) if "date" in columns else [None] * len(rows)
    )
    totals: dict[str, Total] = {}
    for row, played_at in zip(rows, dates, strict=True):
        name = reader.name((row, columns["player"]), faults)
        if name and name_key(name) in totals:
            faults.append(located(row_place(row), finding("game.twice", name=name)))
        if isinstance(played_at, Finding):
            faults.append(played_at)
        amount = reader.amount((row, columns["total"]), faults) or 0
        totals[name_key(name)] = Total(
            name, amount, day=played_at.day if isinstance(played_at, PlayedAt) else None
        )
    return list(totals.values())
