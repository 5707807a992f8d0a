"""A game per row with players across, and the same table turned on its side."""

import re
from collections import Counter

from engine.errors import Refused, finding, located, refuse
from engine.names import name_key
from model.sheets.dates import is_date, is_plainly_date
from model.sheets.files.grid import cell_place
from model.sheets.headings import game_number, is_outright_date, is_total_label, role_of
from model.sheets.layouts import sums
from model.sheets.layouts.figures import Figures
from model.sheets.layouts.game_table import GameTable
from model.sheets.layouts.player_columns import PARTS
from model.sheets.layouts.reader import SAMPLE_ROWS, Reader
from model.sheets.sheet import (
    PROGRESS_EVERY,
    Reading,
    SheetGame,
    set_date,
)

_NOT_PLAYERS = ("total", "opening", "pool", "statistic", "aside", "tax", "skip")


def _date_fields(table: GameTable) -> list[int]:
    """By what they hold. Blinds of 1/2 pass for dates, and so come after any with a year or more variety."""
    found = {}
    for field in (field for field in table.fields if not table.chosen_role(field)):
        texts = [text for line in table.lines[:SAMPLE_ROWS] if (text := table.texts[line][field])]
        if 2 * sum(map(is_plainly_date, texts)) > len(texts):
            found[field] = any(re.search(r"\d{4}", text) for text in texts), len(set(texts))
    return sorted(found, key=found.__getitem__, reverse=True)


def _sort_fields(table: GameTable) -> tuple[dict[str, int], list[int]]:
    """The date, game, water and note fields, and those that may be players."""
    roles = {field: table.chosen_role(field) or table.roles[field] for field in table.fields[table.turned :]}
    dates = [field for field, role in roles.items() if role == "date"]
    dates.sort(key=lambda field: not is_outright_date(table.headings[field]))
    dates = dates + table.fields[:1] if table.turned else dates or _date_fields(table)
    special = {"date": dates[0]} if dates else {}
    if table.turned and dates[0] != table.fields[0]:
        special["game"] = table.fields[0]
    players = []
    for field, role in [(field, role) for field, role in roles.items() if field not in special.values()]:
        if role in ("date", "game", "water", "note") and role not in special:
            special[role] = field
        elif role in (*_NOT_PLAYERS, "date", "game", "note"):
            table.skip_field(
                field, "unused" if role in ("aside", "skip", "date", "game", "note") else "summary"
            )
        else:
            players.append(field)
    return special, players


def _sort_lines(table: GameTable, special: dict[str, int], money: list[int]) -> tuple[list[int], list[int]]:
    """Return the lines that may be games, and the lines that are labelled as totals."""
    lines: list[int] = []
    totals: list[int] = []
    heading, others = None, [field for field in table.fields if field not in money]
    worded = [field for field in money if not table.has_amount(table.lines[:SAMPLE_ROWS], [field])]
    for line in table.lines:
        cells = table.texts[line]
        first = next((cells[field] for field in table.fields if cells[field]), "")
        day, number = (cells[special[role]] if role in special else "" for role in ("date", "game"))
        dated = is_date(day)
        labels = [
            text for text in (number, "" if dated else day or first) if text and role_of(text) in _NOT_PLAYERS
        ]
        labels += [
            cells[f] for f in (*others, *worded) if cells[f] not in ("", day) and is_total_label(cells[f])
        ]
        labels = [] if table.is_kept(line) else labels
        filled = [field for field in money if cells[field]]
        # A dated line is a game however odd its cells are. Any other needs a number besides 0 to be one.
        if filled and not labels and (dated or _has_money(table, line, filled)):
            lines.append(line)
            if heading is not None:
                raise Refused(located(table.line_place(heading), finding("sheet.second_table")))
        elif labels and role_of(labels[0]) == "total" and filled:
            totals.append(line)
            table.skip_line(line, "checked", labels[0])
        elif first:
            table.skip_line(line, "summary" if labels else "no_result", next(iter(labels), day or first))
            renames = any(name_key(cells[field]) != name_key(table.headings[field]) for field in filled)
            if lines and len(filled) > 1 and renames and not labels and not table.has_amount([line], filled):
                heading = line
    return lines, totals


def _has_money(table: GameTable, line: int, fields: list[int]) -> bool:
    if all(table.reader.is_empty_or_zero(table.cell(line, field)) for field in fields) and not table.spans:
        return False
    return table.has_amount([line], fields)


def _require_one_table(table: GameTable, fields: list[int]) -> None:
    """Refuse a table in which several headings repeat, because those cannot all be players of one game."""
    counts = Counter(name_key(table.headings[field]) for field in fields if table.headings[field])
    repeated = [field for field in fields if counts[name_key(table.headings[field])] > 1]
    if len(repeated) <= 2:
        return  # One name twice is a slip, which each game then reports.
    if table.turned:
        first = name_key(table.headings[repeated[0]])
        starts = [field for field in repeated if name_key(table.headings[field]) == first]
        raise refuse("sheet.several_tables", places=list(map(table.field_place, starts)))
    headings = list(dict.fromkeys(table.headings[field] for field in repeated))
    raise refuse("sheet.repeated_headings", headings=headings)


def _require_one_column_per_game(table: GameTable) -> None:
    """Refuse players who run down the sheet if each game has several columns, such as pre-tax and tax."""
    for field in table.fields[:2] if table.turned else ():
        if len({role_of(table.texts[line][field]) for line in table.lines} & set(PARTS)) > 1:
            raise Refused(located(table.field_place(field), finding("sheet.several_columns")))


def _numeric_fields(table: GameTable, fields: list[int], lines: list[int]) -> list[int]:
    numeric = []
    for field in fields:
        heading, texts = table.headings[field], [table.texts[line][field] for line in lines]
        dated = table.turned and sum(map(is_plainly_date, texts)) > (role_of(heading) != "player")
        if dated and texts != [table.texts[line][table.fields[0]] for line in lines]:
            raise Refused(located(table.field_place(field), finding("sheet.second_table")))
        if not dated and table.has_amount(lines, [field]):
            numeric.append(field)
        elif heading or any(texts):
            table.skip_field(field, "unused")
    return numeric


def _names(table: GameTable, fields: list[int]) -> dict[int, str]:
    reader, names = table.reader, {}
    for field in fields:
        cell = table.cell(table.header, field)
        if table.headings[field]:
            names[field] = table.name(field)
        else:
            reader.sheet.faults.append(
                located(
                    cell_place(cell),
                    finding(
                        "sheet.unnamed", place=table.field_place(field), answers=[table.ignoring([field])]
                    ),
                )
            )
    return names


def _games(table: GameTable, special: dict[str, int], figures: Figures) -> list[SheetGame]:
    reader, names, games = table.reader, _names(table, figures.fields), []
    days = [
        line
        for line in figures.lines
        if line in figures.dated or (figures.days[line] and game_number(figures.days[line]) is None)
    ]
    dates = dict(zip(days, reader.dates([table.cell(line, special["date"]) for line in days]), strict=True))
    for done, line in enumerate(figures.lines):
        if done % PROGRESS_EVERY == 0:
            reader.progress("reading", done, len(figures.lines))
        own = figures.amounts[line]
        entries = [(name, gross) for field, name in names.items() if (gross := own[field]) is not None]
        game = SheetGame(
            table.line_place(line),
            entries=entries,
            water=own.get(special.get("water", -1)) or 0,
            lines=[line],
        )
        if table.spans:
            taxes = {names[field]: table.tax(line, field) for field in names if own[field] is not None}
            game.taxes = {name: tax for name, tax in taxes.items() if tax is not None}
        set_date(
            game,
            dates.get(line),
            game_number(table.texts[line][special["game"]]) if "game" in special else None,
        )
        if figures.faults:
            game.faults += [
                figures.faults[line, f]
                for f in own
                if (line, f) in figures.faults and (f in names or f == figures.water)
            ]
        if "note" in special:
            game.note = reader.note(table.cell(line, special["note"]), game.faults)
        games.append(game)
    return games


def read_game_per_row(reader: Reader, reading: Reading) -> list[SheetGame]:
    table, sheet = GameTable(reader, reading), reader.sheet
    special, fields = _sort_fields(table)
    sheet.roles = (
        {table.header: "player"} if table.turned else {field: role for role, field in special.items()}
    )
    _require_one_column_per_game(table)
    water = [special["water"]] if "water" in special else []
    lines, totals = _sort_lines(table, special, fields + water)
    figures = Figures(table, special, lines, _numeric_fields(table, fields, lines))
    if not figures.fields:
        return []
    figures.drop_idle_fields()
    _require_one_table(table, figures.fields)
    figures.drop_statistics()
    if reader.options.amounts != "running":
        labels = [
            table.texts[line][special["game"]] if "game" in special else figures.days[line] for line in lines
        ]
        numbered = [line for line, label in zip(lines, labels, strict=True) if label and game_number(label)]
        figures.drop_unlabelled_totals(numbered)
        if totals:
            figures.check_totals(totals)
    label_fields = [field for role, field in special.items() if role != "water"]
    table.account_for(figures.lines, money=figures.fields + water, labels=label_fields)
    sheet.roles |= (
        dict.fromkeys(figures.lines, "game") if table.turned else dict.fromkeys(figures.fields, "player")
    )
    if table.spans:
        sheet.roles |= table.spans.roles(figures.fields)
    if reader.options.amounts == "running":
        figures.undo_running()
        sheet.notes.append(finding("sheet.read_running"))
    elif not reader.options.amounts and not table.spans and sums.look_running(figures.rows()):
        sheet.faults.append(finding("sheet.running"))
    games = _games(table, special, figures)
    # A sheet with zeros and no blanks probably writes 0 for those who stayed home.
    full = not reader.options.zero_absent and all(len(game.entries) == len(figures.fields) for game in games)
    if (
        full
        and not table.spans
        and (zeros := sum([gross for _, gross in game.entries].count(0) for game in games)) > 1
    ):
        sheet.warnings.append(finding("sheet.zeros", count=zeros))
    return games
