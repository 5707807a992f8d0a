"""This module reads an imported table that has a row for each game and a column for each player.

It also reads a table that is the other way round. So the code says "line" for a game's row or column, and
"field" for a player's. A field may instead hold the dates, the water or the notes.
"""

import re
from collections import Counter

from engine.errors import Finding, Refused, finding, located, refuse
from engine.names import name_key
from model.sheets.dates import is_date, is_unmistakable_date
from model.sheets.files.grid import cell_place
from model.sheets.headings import (
    game_number,
    is_explicit_date_heading,
    is_total_label,
    is_worded_amount,
    role_of,
)
from model.sheets.layouts.game_table import GameTable
from model.sheets.layouts.player_columns import PARTS
from model.sheets.layouts.reader import SAMPLE_ROWS, Reader
from model.sheets.layouts.table_amounts import TableAmounts
from model.sheets.majority import is_majority
from model.sheets.sheet import PROGRESS_EVERY, Reading, SheetGame, set_date

_NOT_PLAYERS = ("total", "opening", "pool", "statistic", "aside", "tax", "skip")
# Up to this many fields may share headings, as when one name is typed twice. With more, the table is refused.
_MOST_REPEATED_FIELDS = 2
_HEADING_ROWS = 2  # With a player per row, this many rows at the top may hold headings.
_LEAST_ZEROS_TO_WARN = 2  # A sheet with no blanks gets a warning if it has at least this many zeros.


def _date_fields(table: GameTable) -> list[int]:
    """Return the columns that mostly hold dates, starting with the likeliest to be the games' dates.

    A column of blinds, such as `1/2`, also looks like dates. So columns that include a four-digit year come
    first. Ties go to the column with more distinct values.
    """
    found = {}
    for field in (field for field in table.fields if not table.chosen_role(field)):
        texts = [text for text in table.field_texts(field, table.lines[:SAMPLE_ROWS]) if text]
        if is_majority(sum(map(is_unmistakable_date, texts)), len(texts)):
            found[field] = any(re.search(r"\d{4}", text) for text in texts), len(set(texts))
    return sorted(found, key=found.__getitem__, reverse=True)


def _classify_fields(table: GameTable) -> tuple[dict[str, int], list[int]]:
    """Find an imported table's date, game, water and note columns, and the ones that may be players.

    For the headings `Date, Ann, Bo, Water`, return `({"date": 0, "water": 3}, [1, 2])`. In a table with a
    player per row, these numbers are rows instead of columns.
    """
    # With a player per row, the first field is the row of headings, which dates or numbers the games.
    fields = table.fields[1:] if table.is_transposed else table.fields
    roles = {field: table.chosen_role(field) or table.roles[field] for field in fields}
    dates = [field for field, role in roles.items() if role == "date"]
    dates.sort(key=lambda field: not is_explicit_date_heading(table.headings[field]))
    dates = dates + table.fields[:1] if table.is_transposed else dates or _date_fields(table)
    field_by_role = {"date": dates[0]} if dates else {}
    if table.is_transposed and dates[0] != table.fields[0]:
        field_by_role["game"] = table.fields[0]
    players = []
    for field, role in [
        (field, role) for field, role in roles.items() if field not in field_by_role.values()
    ]:
        if role in ("date", "game", "water", "note") and role not in field_by_role:
            field_by_role[role] = field
        elif role in (*_NOT_PLAYERS, "date", "game", "note"):
            table.skip_field(
                field, "unused" if role in ("aside", "skip", "date", "game", "note") else "summary"
            )
        else:
            players.append(field)
    return field_by_role, players


def _classify_lines(
    table: GameTable, field_by_role: dict[str, int], money_fields: list[int]
) -> tuple[list[int], list[int]]:
    """Return two lists of the table's rows: those that may be games, and those labelled as totals.

    If each game is a column, the lists hold columns instead. The import is refused if more games follow under
    a new set of headings.
    """
    lines: list[int] = []
    totals: list[int] = []
    second_header = None  # This is set to a line that looks like the headings of a second table.
    other_fields = [field for field in table.fields if field not in money_fields]
    text_fields = [
        field for field in money_fields if not table.has_amount(table.lines[:SAMPLE_ROWS], [field])
    ]
    for line in table.lines:
        cells = table.texts[line]
        first_text = next((cells[field] for field in table.fields if cells[field]), "")
        day, number = (
            cells[field_by_role[role]] if role in field_by_role else "" for role in ("date", "game")
        )
        dated = is_date(day)
        labels = [
            text
            for text in (number, "" if dated else day or first_text)
            if text and role_of(text) in _NOT_PLAYERS
        ]
        labels += [
            cells[f]
            for f in (*other_fields, *text_fields)
            if cells[f] not in ("", day) and is_total_label(cells[f])
        ]
        labels = [] if table.is_kept(line) else labels
        filled = [field for field in money_fields if cells[field]]
        # A line with a date is a game, however odd its cells are. An undated line needs a non-zero number.
        if filled and not labels and (dated or _has_results(table, line, filled)):
            lines.append(line)
            if second_header is not None:
                raise Refused(located(table.line_place(second_header), finding("sheet.second_table")))
        elif labels and role_of(labels[0]) == "total" and filled:
            totals.append(line)
            table.skip_line(line, "checked", labels[0])
        elif first_text:
            table.skip_line(line, "summary" if labels else "no_result", next(iter(labels), day or first_text))
            has_new_headings = any(
                name_key(cells[field]) != name_key(table.headings[field]) for field in filled
            )
            if (
                lines
                and len(filled) > 1
                and has_new_headings
                and not labels
                and not table.has_amount([line], filled)
            ):
                second_header = line
    return lines, totals


def _has_results(table: GameTable, line: int, fields: list[int]) -> bool:
    """Return whether a line of an imported table holds any player's result.

    If each player has just one column, a line of only zeros is treated as empty.
    """
    if (
        all(table.reader.is_empty_or_zero(table.cell(line, field)) for field in fields)
        and not table.column_groups
    ):
        return False
    return table.has_amount([line], fields)


def _require_one_table(table: GameTable, fields: list[int]) -> None:
    """Refuse a table with headings such as Ann, Bo, Ann, Bo, which is probably two tables in one.

    One heading that appears twice is not enough to refuse the table. That is probably a typing mistake, and a
    later check reports it.
    """
    counts = Counter(name_key(table.headings[field]) for field in fields if table.headings[field])
    repeated = [field for field in fields if counts[name_key(table.headings[field])] > 1]
    if len(repeated) <= _MOST_REPEATED_FIELDS:
        return  # One name twice is a slip, which each game then reports.
    if table.is_transposed:
        first = name_key(table.headings[repeated[0]])
        starts = [field for field in repeated if name_key(table.headings[field]) == first]
        raise refuse("sheet.several_tables", places=list(map(table.field_place, starts)))
    headings = list(dict.fromkeys(table.headings[field] for field in repeated))
    raise refuse("sheet.repeated_headings", headings=headings)


def _require_one_column_per_game(table: GameTable) -> None:
    """Refuse an imported table that has a row for each player but several columns for each game.

    For example, one game may have both a `Pre-tax` column and a `Tax` column. Without this check, they would
    be read as two games.
    """
    for field in table.fields[:_HEADING_ROWS] if table.is_transposed else ():
        if len(set(map(role_of, table.field_texts(field, table.lines))) & set(PARTS)) > 1:
            raise Refused(located(table.field_place(field), finding("sheet.several_columns")))


def _holds_dates(table: GameTable, field: int, lines: list[int]) -> bool:
    """Return whether a row that should hold a player's results is really a row of dates.

    This is for tables with a player per row, so `field` is the row.

    The row must have at least two dates, because a single date could be a typing mistake. One date is enough
    if the row starts with a heading such as `Player`.
    """
    least = 1 if role_of(table.headings[field]) == "player" else 2
    return sum(map(is_unmistakable_date, table.field_texts(field, lines))) >= least


def _numeric_fields(table: GameTable, fields: list[int], lines: list[int]) -> list[int]:
    """Return those `fields` of an imported table that hold amounts, and mark the others as unused.

    A field is a column, or a row if the table has one player per row. Refuse the file if a second table seems
    to start among the fields.
    """
    numeric = []
    for field in fields:
        dated = table.is_transposed and _holds_dates(table, field, lines)
        if dated and table.field_texts(field, lines) != table.field_texts(table.fields[0], lines):
            raise Refused(located(table.field_place(field), finding("sheet.second_table")))
        if not dated and table.has_amount(lines, [field]):
            numeric.append(field)
        elif table.headings[field] or any(table.field_texts(field, lines)):
            table.skip_field(field, "unused")
    return numeric


def _require_no_worded_amounts(
    table: GameTable, fields: list[int], numeric: list[int], lines: list[int]
) -> None:
    """Refuse the table if a player's results are all written with words, such as `won 300`.

    Without this check, that player's column would be mistaken for notes and left out.

    `fields` lists the columns that might be players, and `numeric` lists those that hold plain amounts.
    """
    faults: list[Finding] = []
    for field in (field for field in fields if field not in numeric):
        with_digits = [line for line in lines if re.search(r"\d", table.texts[line][field])]
        if not numeric or all(is_worded_amount(table.texts[line][field]) for line in with_digits):
            for line in with_digits:
                table.amount(line, field, faults)
    if faults:
        raise Refused(*faults)


def _player_names(table: GameTable, fields: list[int]) -> dict[int, str]:
    """Return each player's name from the table's headings, keyed by the player's column or row.

    A blank heading is left out, and adds a fault to the import.
    """
    reader = table.reader
    names = {}
    for field in fields:
        cell = table.cell(table.header, field)
        if table.headings[field]:
            names[field] = table.player_name(field)
        else:
            reader.sheet.faults.append(
                located(
                    cell_place(cell),
                    finding(
                        "sheet.unnamed", place=table.field_place(field), suggestions=[table.ignoring([field])]
                    ),
                )
            )
    return names


def _build_games(
    table: GameTable, field_by_role: dict[str, int], table_amounts: TableAmounts
) -> list[SheetGame]:
    """Build the games from the amounts that were read from an imported table.

    Each game also gets its date, taxes, water and note. A cell that could not be read adds a fault to its
    game.
    """
    reader = table.reader
    names = _player_names(table, table_amounts.fields)
    games = []
    date_lines = [
        line
        for line in table_amounts.lines
        if line in table_amounts.dated
        or (table_amounts.days[line] and game_number(table_amounts.days[line]) is None)
    ]
    dates = dict(
        zip(
            date_lines,
            reader.dates([table.cell(line, field_by_role["date"]) for line in date_lines]),
            strict=True,
        )
    )
    for done, line in enumerate(table_amounts.lines):
        if done % PROGRESS_EVERY == 0:
            reader.progress("reading", done, len(table_amounts.lines))
        line_amounts = table_amounts.amounts[line]
        entries = [
            (name, gross) for field, name in names.items() if (gross := line_amounts[field]) is not None
        ]
        game = SheetGame(
            table.line_place(line),
            entries=entries,
            water=line_amounts.get(field_by_role.get("water", -1)) or 0,
            lines=[line],
        )
        if table.column_groups:
            taxes = {
                names[field]: table.tax(line, field) for field in names if line_amounts[field] is not None
            }
            game.taxes = {name: tax for name, tax in taxes.items() if tax is not None}
        set_date(
            game,
            dates.get(line),
            game_number(table.texts[line][field_by_role["game"]]) if "game" in field_by_role else None,
        )
        if table_amounts.faults:
            game.faults += [
                table_amounts.faults[line, field]
                for field in line_amounts
                if (line, field) in table_amounts.faults and (field in names or field == table_amounts.water)
            ]
        if "note" in field_by_role:
            game.note = reader.note(table.cell(line, field_by_role["note"]), game.faults)
        games.append(game)
    return games


def read_game_per_row(reader: Reader, reading: Reading) -> list[SheetGame]:
    """Read the games from a table that has a row for each game and a column for each player.

    The rows and columns may also be the other way round. Totals and statistics are skipped.
    """
    table = GameTable(reader, reading)
    sheet = reader.sheet
    field_by_role, fields = _classify_fields(table)
    sheet.roles = (
        {table.header: "player"}
        if table.is_transposed
        else {field: role for role, field in field_by_role.items()}
    )
    _require_one_column_per_game(table)
    water = [field_by_role["water"]] if "water" in field_by_role else []
    lines, totals = _classify_lines(table, field_by_role, fields + water)
    numeric = _numeric_fields(table, fields, lines)
    _require_no_worded_amounts(table, fields, numeric, lines)
    table_amounts = TableAmounts(table, field_by_role, lines, numeric)
    if not table_amounts.fields:
        return []
    table_amounts.drop_non_player_fields()
    _require_one_table(table, table_amounts.fields)
    table_amounts.drop_statistics()
    if reader.options.amounts != "running":
        # If the sheet's own total counts every line, then every line is a game.
        if not (totals and table_amounts.matches_total(totals[-1])):
            table_amounts.drop_unlabelled_totals()
        if totals:
            table_amounts.check_totals(totals)
    label_fields = [field for role, field in field_by_role.items() if role != "water"]
    table.mark_cells_used(table_amounts.lines, money=table_amounts.fields + water, labels=label_fields)
    sheet.roles |= (
        dict.fromkeys(table_amounts.lines, "game")
        if table.is_transposed
        else dict.fromkeys(table_amounts.fields, "player")
    )
    if table.column_groups:
        sheet.roles |= table.column_groups.roles(table_amounts.fields)
    if reader.options.amounts == "running":
        table_amounts.running_totals_to_results()
        sheet.notes.append(finding("sheet.read_running"))
    elif not reader.options.amounts and not table.column_groups and table_amounts.look_like_running_totals():
        sheet.faults.append(finding("sheet.running"))
    games = _build_games(table, field_by_role, table_amounts)
    # A sheet with zeros and no blanks probably writes 0 for those who stayed home.
    has_no_blanks = not reader.options.zero_absent and all(
        len(game.entries) == len(table_amounts.fields) for game in games
    )
    if has_no_blanks and not table.column_groups:
        zeros = sum([gross for _, gross in game.entries].count(0) for game in games)
        if zeros >= _LEAST_ZEROS_TO_WARN:
            sheet.warnings.append(finding("sheet.zeros", count=zeros))
    return games
