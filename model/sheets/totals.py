"""A plain list of names and totals."""

from engine.errors import finding, located, refuse
from engine.names import name_key
from model.sheets.headers import columns_by_role, role_of
from model.sheets.sheet import Reader, Sheet, column_place, row_place

TOTALS = ("total", "opening", "after_tax", "net", "gross")


def read_headed_totals(reader: Reader, header: int) -> Sheet:
    headings = reader.rows[header]
    roles = columns_by_role(headings)
    # Beside a gross and a tax, as on our own leaderboard, the net is the total.
    parts = ("gross", "opening") if "tax" in roles and roles.keys() & {"net", "after_tax"} else ()
    columns = [
        c
        for c, heading in enumerate(headings)
        if role_of(heading) in TOTALS and role_of(heading) not in parts
    ]
    if len(columns) > 1:
        places = [finding("where.labelled", where=column_place(c), text=headings[c]) for c in columns]
        raise refuse("sheet.which_total", places=places)
    reader.skip_columns_but(header, (roles["player"], *columns))
    return read_totals(reader, header + 1, roles["player"], columns[0])


def read_totals(reader: Reader, first: int, name_column: int, amount_column: int) -> Sheet:
    totals: dict[str, tuple[str, int]] = {}
    for row in range(first, len(reader.rows)):
        role = role_of(reader.text((row, name_column)))
        if role in ("total", "pool", "water", "player") or reader.blank((row, amount_column)):
            reader.skip_row(row)
            continue
        name = reader.name((row, name_column), reader.faults)
        if name and name_key(name) in totals:
            reader.faults.append(located(row_place(row), finding("game.twice", name=name)))
        totals[name_key(name)] = name, reader.amount((row, amount_column), reader.faults) or 0
    return reader.finish("totals", [], list(totals.values()))
