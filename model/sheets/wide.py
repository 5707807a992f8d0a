"""A game per row with players across, and the same table turned on its side."""

from engine.errors import Finding, Refused, finding, located
from engine.names import name_key
from model.sheets.headers import game_number, is_outright_date, role_of
from model.sheets.sheet import (
    Cell,
    Reader,
    Sheet,
    SheetGame,
    cell_place,
    column_place,
    row_place,
    set_stamp,
)
from model.sheets.stamps import is_date, is_plainly_date

_NOT_PLAYERS = ("total", "opening", "pool", "statistic", "aside", "tax")


class _Table:
    """A *line* holds one game and a *field* one player: rows and columns, or columns and rows."""

    def __init__(self, reader: Reader, header: int, names_column: int | None) -> None:
        self.reader, self.turned = reader, names_column is not None
        height, width = len(reader.rows), len(reader.rows[0])
        if names_column is None:
            self.header, self.lines, self.fields = header, list(range(header + 1, height)), list(range(width))
        else:
            self.header, self.fields = names_column, list(range(header, height))
            self.lines = [column for column in range(width) if column != names_column]
        self.line_place = column_place if self.turned else row_place
        self.field_place = row_place if self.turned else column_place

    def cell(self, line: int, field: int) -> Cell:
        return (field, line) if self.turned else (line, field)

    def text(self, line: int, field: int) -> str:
        return self.reader.text(self.cell(line, field))

    def has_amount(self, lines: list[int], fields: list[int]) -> bool:
        return any(self.reader.is_amount(self.cell(line, field)) for line in lines for field in fields)


def _sort_fields(table: _Table) -> tuple[dict[str, int], list[int]]:
    """The date, game, water and note fields, and those that may be players."""
    headings = {field: table.text(table.header, field) for field in table.fields[table.turned :]}
    roles = {field: role_of(heading) for field, heading in headings.items()}
    dates = [field for field, role in roles.items() if role == "date"]
    dates.sort(key=lambda field: not is_outright_date(headings[field]))
    dates += table.fields[:1] * table.turned
    for field in () if dates else table.fields:
        texts = [text for line in table.lines[:50] if (text := table.text(line, field))]
        if 2 * sum(map(is_plainly_date, texts)) > len(texts):
            dates.append(field)
    special = {"date": dates[0]} if dates else {}
    if table.turned and dates[0] != table.fields[0]:
        special["game"] = table.fields[0]
    roles = {field: role for field, role in roles.items() if field not in special.values()}
    players = []
    for field, role in roles.items():
        if role in ("date", "game", "water", "note") and role not in special:
            special[role] = field
        elif role in (*_NOT_PLAYERS, "date", "game", "note"):
            table.reader.skip(table.field_place(field), table.text(table.header, field))
        else:
            players.append(field)
    return special, players


def _game_lines(table: _Table, special: dict[str, int], money: list[int]) -> list[int]:
    lines: list[int] = []
    heading = None
    for line in table.lines:
        first = next((text for field in table.fields if (text := table.text(line, field))), "")
        day, number, note = (
            table.text(line, special[r]) if r in special else "" for r in ("date", "game", "note")
        )
        labels = [label for label in (day or first, number) if role_of(label) in _NOT_PLAYERS]
        labels += [note] * (name_key(note) in ("total", "subtotal", "合计", "小计", "总计"))
        texts = {field: text for field in money if (text := table.text(line, field))}
        # A dated line is a game however odd its cells are; anything else needs a number to be one.
        if texts and not labels and (is_date(day) or table.has_amount([line], money)):
            lines.append(line)
            if heading is not None:
                raise Refused(located(table.line_place(heading), finding("sheet.second_table")))
        elif first:
            table.reader.skip(table.line_place(line), next(iter(labels), day or first))
            renames = any(
                name_key(text) != name_key(table.text(table.header, f)) for f, text in texts.items()
            )
            if lines and len(texts) > 1 and renames and not labels:
                heading = line
    return lines


def _player_names(table: _Table, fields: list[int], lines: list[int]) -> dict[int, str]:
    reader, names = table.reader, {}
    for field in fields:
        heading = table.text(table.header, field)
        texts = [table.text(line, field) for line in lines]
        dated = table.turned and sum(map(is_plainly_date, texts)) > (role_of(heading) != "player")
        if dated and texts != [table.text(line, table.fields[0]) for line in lines]:
            raise Refused(located(table.field_place(field), finding("sheet.second_table")))
        if dated or not table.has_amount(lines, [field]):
            if heading or any(texts):
                reader.skip(table.field_place(field), heading)
        elif heading:
            names[field] = reader.name(table.cell(table.header, field), reader.faults)
        else:
            reader.faults.append(
                located(cell_place(table.cell(table.header, field)), finding("sheet.unnamed"))
            )
    return names


def read_wide(reader: Reader, header: int, names_column: int | None = None) -> Sheet:
    table = _Table(reader, header, names_column)
    special, fields = _sort_fields(table)
    lines = _game_lines(table, special, fields + [special[role] for role in special.keys() & {"water"}])
    names = _player_names(table, fields, lines)
    days = {line: table.text(line, special["date"]) for line in lines if "date" in special}
    dated = [line for line, text in days.items() if is_date(text) or game_number(text) is None]
    stamps = dict(
        zip(dated, reader.stamps([table.cell(line, special["date"]) for line in dated]), strict=True)
    )
    games: list[SheetGame] = []
    for done, line in enumerate(lines):
        reader.progress("reading", done, len(lines))
        game = SheetGame(table.line_place(line))
        number = game_number(table.text(line, special["game"])) if "game" in special else None
        set_stamp(game, stamps.get(line), number)
        for field, name in names.items():
            if (gross := reader.amount(table.cell(line, field), game.faults)) is not None:
                game.entries.append((name, gross))
        if "water" in special:
            game.water = reader.amount(table.cell(line, special["water"]), game.faults) or 0
        if "note" in special:
            game.note = reader.note(table.cell(line, special["note"]), game.faults)
        games.append(game)
    _drop_unlabelled_total(reader, games)
    reader.warnings += _zero_warning(reader, games, len(names))
    return reader.finish("down" if table.turned else "wide", games)


def _drop_unlabelled_total(reader: Reader, games: list[SheetGame]) -> None:
    for end in (-1, 0):
        if len(games) > 2 and not games[end].stamp and not games[end].faults:
            sums: dict[str, int] = {}
            for name, gross in (entry for game in games if game is not games[end] for entry in game.entries):
                sums[name_key(name)] = sums.get(name_key(name), 0) + gross
            if sums == {name_key(name): gross for name, gross in games[end].entries}:
                reader.skip(games.pop(end).where, "Σ")


def _zero_warning(reader: Reader, games: list[SheetGame], players: int) -> list[Finding]:
    """A sheet with zeros and no blanks probably writes 0 for those who stayed home."""
    zeros = sum(gross == 0 for game in games for _, gross in game.entries)
    if zeros > 1 and not reader.options.zero_absent and all(len(game.entries) == players for game in games):
        return [finding("sheet.zeros", count=zeros)]
    return []
