"""A PokerNow ledger: one game, with a row for each time someone sat down."""

from engine.errors import Finding, finding, located
from engine.names import name_key
from model.sheets.headers import columns_by_role, role_of
from model.sheets.sheet import Reader, Sheet, SheetGame, cell_place, row_place
from model.sheets.stamps import Stamp

REQUIRED = {"pokernow_name", "pokernow_id", "net"}
_PARTS = ("pokernow_out", "pokernow_stack", "buy_in")


def read_pokernow(reader: Reader, header: int) -> Sheet:
    columns = columns_by_role(reader.rows[header])
    game = SheetGame(finding("where.rows", first=header + 2, last=len(reader.rows)))
    nicknames: dict[str, str] = {}
    nets: dict[str, tuple[str, int]] = {}
    rows = []
    for row in range(header + 1, len(reader.rows)):
        nickname, id = (reader.text((row, columns[role])) for role in ("pokernow_name", "pokernow_id"))
        summary = not id and (
            role_of(nickname) == "total" or not nickname or reader.blank((row, columns["net"]))
        )
        if summary or reader.rows[row] == reader.rows[header]:
            reader.skip_row(row)
            continue
        rows.append(row)
        name = nicknames.get(id) or reader.name((row, columns["pokernow_name"]), game.faults)
        if id:
            nicknames[id] = name
        if reader.blank((row, columns["net"])):
            game.faults.append(located(cell_place((row, columns["net"])), finding("sheet.blank")))
        net = reader.amount((row, columns["net"]), game.faults) or 0
        if all(role in columns for role in _PARTS):
            out, stack, bought = (reader.amount((row, columns[role]), game.faults) or 0 for role in _PARTS)
            if net != out + stack - bought and not game.faults:
                mismatch = finding("sheet.mismatch", given=net, due=out + stack - bought)
                game.faults.append(located(row_place(row), mismatch))
        name, total = nets.get(name_key(name), (name, 0))
        nets[name_key(name)] = name, total + net
    game.entries = list(nets.values())
    if "pokernow_start" in columns:
        starts = reader.stamps([(row, columns["pokernow_start"]) for row in rows])
        game.faults += [start for start in starts if isinstance(start, Finding)]
        game.stamp = min((Stamp(start.day) for start in starts if isinstance(start, Stamp)), default=None)
    return reader.finish("pokernow", [game] if rows else [])
