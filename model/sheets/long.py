"""A result per row, which is also the shape of our own exports."""

from collections import Counter
from collections.abc import Hashable
from itertools import accumulate
from typing import NamedTuple

from engine.errors import Finding, finding, located
from engine.limits import MIN_PLAYERS
from engine.names import is_water, name_key
from model.sheets.headers import columns_by_role, game_number, role_of
from model.sheets.sheet import Reader, Sheet, SheetGame, row_place, set_stamp
from model.sheets.stamps import Stamp

AMOUNTS = ("gross", "net", "after_tax")
_MONEY = (*AMOUNTS, "buy_in", "cash_out", "tax", "water")
_USED = (*_MONEY, "date", "game", "player", "manual", "note")
_YES = ("1", "y", "yes", "true", "是", "手动")


class _Line(NamedTuple):
    row: int
    name: str  # empty for water
    gross: int | None
    tax: int | None
    faults: list[Finding]


def _used_columns(reader: Reader, header: int) -> dict[str, int]:
    columns = {role: column for role, column in columns_by_role(reader.rows[header]).items() if role in _USED}
    if "game" in columns and "date" in columns:
        labels = [label for cells in reader.rows[header + 1 :] if (label := cells[columns["game"]])]
        rows = sum(bool(cells[columns["player"]]) for cells in reader.rows[header + 1 :])
        if len(set(labels)) == len(labels) >= rows:
            del columns["game"]  # it numbers the rows, not the games
    reader.skip_columns_but(header, columns.values())
    return columns


def _result_rows(reader: Reader, header: int, columns: dict[str, int]) -> list[int]:
    money = [columns[role] for role in _MONEY if role in columns]
    # In our own export, which has a "manual" column, even a player called Total is a player.
    roles = ("date", "game") if "manual" in columns else ("date", "game", "player")
    body = reader.rows[header + 1 :]
    summaries = set()
    for column in (columns[role] for role in roles if role in columns):
        totals = {text for text in {cells[column] for cells in body} if role_of(text) in ("total", "pool")}
        summaries |= {row for row, cells in enumerate(body, header + 1) if cells[column] in totals}
    rows = []
    for row, cells in enumerate(body, header + 1):
        is_result = (
            row not in summaries and cells != reader.rows[header] and any(map(cells.__getitem__, money))
        )
        if is_result and (cells[columns["player"]] or any(reader.is_amount((row, c)) for c in money)):
            rows.append(row)
        else:
            reader.skip_row(row)
    return rows


def _read_line(reader: Reader, row: int, columns: dict[str, int], money: list[str]) -> _Line:
    faults: list[Finding] = []
    text = reader.rows[row][columns["player"]]
    water = is_water(text) or (role_of(text) == "water" and "manual" not in columns)
    name = "" if water else reader.name((row, columns["player"]), faults)
    if len(money) == 1:
        return _Line(row, name, reader.amount((row, columns[money[0]]), faults), None, faults)
    amounts = {role: reader.amount((row, columns[role]), faults) for role in money}
    if water and amounts.get("cash_out") is not None:
        amounts["buy_in"] = amounts.get("buy_in") or 0
    gross, tax, fault = _reconciled(amounts)
    if water and tax:
        fault = finding("sheet.taxed_water")
    if fault and not faults:
        faults.append(located(row_place(row), fault))
    return _Line(row, name, gross, tax, faults)


def _reconciled(amounts: dict[str, int | None]) -> tuple[int | None, int | None, Finding | None]:
    """Gross and tax from whichever columns there are, or the fault if they disagree."""
    gross, tax, net = amounts.get("gross"), amounts.get("tax"), amounts.get("after_tax", amounts.get("net"))
    bought, cashed = amounts.get("buy_in"), amounts.get("cash_out")
    if bought is not None and cashed is not None:
        if gross not in (None, cashed - bought):
            return None, None, finding("sheet.mismatch", given=gross, due=cashed - bought)
        gross = cashed - bought
    elif gross is None and net is None and (bought, cashed) != (None, None):
        return None, None, finding("sheet.half")
    if net is None:
        return gross, tax, None
    if gross is None:
        return net + (tax or 0), tax, None
    # Beside a buy-in and a cash-out, a plain "net" may only be their difference.
    if tax is None and ("after_tax" in amounts or "gross" in amounts):
        return gross, gross - net, None
    if net == gross - (tax or 0) or (net == gross and "after_tax" not in amounts):
        return gross, tax, None
    return None, None, finding("sheet.mismatch", given=net, due=gross - (tax or 0))


def _sittings(lines: list[_Line]) -> list[list[_Line]]:
    """Split one date's rows where a name comes again, if they balance at exactly one point before it."""
    sittings, start = [], 0
    seen: set[str] = set()
    for index, line in enumerate(lines):
        if name_key(line.name) in seen:
            sums = accumulate(earlier.gross or 0 for earlier in lines[start:index])
            cuts = [
                cut for cut, total in enumerate(sums, start + 1) if not total and cut >= start + MIN_PLAYERS
            ]
            if cuts and cuts[-1] == index and not lines[index - 1].name:
                cuts = cuts[-1:]  # a water row closes its game
            if len(cuts) != 1:
                break
            sittings.append(lines[start : cuts[0]])
            start = cuts[0]
            seen = {name_key(earlier.name) for earlier in lines[start:index]}
        seen.add(name_key(line.name))
    return [*sittings, lines[start:]]


def _game_of(reader: Reader, lines: list[_Line], columns: dict[str, int]) -> SheetGame:
    game = SheetGame(finding("where.rows", first=lines[0].row + 1, last=lines[-1].row + 1))
    waters: set[int] = set()
    notes: dict[str, None] = {}
    for row, name, gross, tax, faults in lines:
        game.faults += faults
        if gross is not None and not name:
            game.water += gross
        elif gross is not None:
            game.entries.append((name, gross))
            if tax is not None:
                game.taxes[name] = tax
                if "manual" in columns and name_key(reader.text((row, columns["manual"]))) in _YES:
                    game.manual.add(name)
        if "water" in columns:
            waters.add(reader.amount((row, columns["water"]), game.faults) or 0)
        if "note" in columns and reader.text((row, columns["note"])):
            notes[reader.note((row, columns["note"]), game.faults)] = None
    # A water column gives the game's water once, or repeats it on every row.
    game.water += sum(waters)
    game.note = "; ".join(notes)
    return game


def read_long(reader: Reader, header: int) -> Sheet:
    columns = _used_columns(reader, header)
    rows = _result_rows(reader, header, columns)
    stamps = (
        reader.stamps([(row, columns["date"]) for row in rows]) if "date" in columns else [None] * len(rows)
    )
    if max(
        Counter(own for own in stamps if isinstance(own, Stamp)).values(), default=0
    ) < MIN_PLAYERS and all(stamps):
        # The times are each player's own, and do not mark out games.
        stamps = [own._replace(seconds=None) if isinstance(own, Stamp) else own for own in stamps]
    groups: dict[Hashable, tuple[Stamp | Finding | None, str, list[_Line]]] = {}
    stamp: Stamp | Finding | None = None
    label = day = ""
    money = [role for role in _MONEY if role in columns and role != "water"]
    day_column, label_column = columns.get("date"), columns.get("game")
    for done, (row, own) in enumerate(zip(rows, stamps, strict=True)):
        reader.progress("reading", done, len(rows))
        own_day = "" if day_column is None else reader.rows[row][day_column]
        own_label = "" if label_column is None else reader.rows[row][label_column]
        # Merged cells leave the date and the game on a game's first row only.
        if own_day:
            label, day, stamp = own_label or (label if own_day == day else ""), own_day, own
        elif own_label:
            label = own_label
        key = stamp if isinstance(stamp, Stamp) else day, game_number(label) or label
        groups.setdefault(key, (stamp, label, []))[2].append(_read_line(reader, row, columns, money))
    games = []
    for stamp, label, lines in groups.values():
        for sitting in [lines] if label else _sittings(lines):
            games.append(_game_of(reader, sitting, columns))
            set_stamp(games[-1], stamp, game_number(label))
    return reader.finish("long", games)
