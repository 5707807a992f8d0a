"""This module reads the games or totals from an imported file, once a layout has been chosen.

A layout is the way the file is arranged, such as one game per row. Problems are returned with the result
instead of being raised.
"""

from collections.abc import Sequence

from engine.errors import Finding, Refused, finding, without_location
from engine.limits import MIN_PLAYERS
from model.sheets.dates import date_within, is_date, without_date
from model.sheets.layouts.chat import has_amount
from model.sheets.layouts.chat_file import read_chat
from model.sheets.layouts.finishing import check_for_non_players, validate_games
from model.sheets.layouts.game_per_row import read_game_per_row
from model.sheets.layouts.meanings import as_results, warn_of_openings
from model.sheets.layouts.overrides import headings_digest
from model.sheets.layouts.player_columns import PARTS
from model.sheets.layouts.pokernow import read_pokernow
from model.sheets.layouts.reader import Reader
from model.sheets.layouts.result_per_row import read_result_per_row
from model.sheets.layouts.totals import read_totals
from model.sheets.sheet import NumberCount, Reading, Sheet

_READERS = {
    "long": read_result_per_row,
    "wide": read_game_per_row,
    "down": read_game_per_row,
    "pokernow": read_pokernow,
}


def apply_reading(reader: Reader, reading: Reading) -> Sheet:
    """Read an imported table's games or totals, using the layout that `reading` guesses.

    Return them as a Sheet. If the table has errors, they are listed in the Sheet's `faults` and are not
    raised.
    """
    sheet = reader.sheet
    sheet.layout, sheet.header = reading.layout, reading.header
    try:
        for above in range(reading.header):
            reader.skip_row(above, "title")
        if reading.layout == "totals":
            sheet.totals = read_totals(reader, reading)
        else:
            games = (
                read_chat(reader) if reading.layout == "chat" else _READERS[reading.layout](reader, reading)
            )
            if reading.layout != "pokernow":
                games = as_results(reader, reading, games)
            if reading.layout in ("wide", "down", "long") and "manual" not in reading.columns:
                check_for_non_players(reader, games)
            validate_games(reader, games)
            if "manual" not in reading.columns:
                warn_of_openings(reader)
    except Refused as error:
        sheet.faults += error.findings
    sheet.notes += reader.account.notes()
    if not sheet.faults:
        sheet.numbers = (
            _count_chat_amounts(sheet, reader.rows)
            if sheet.layout == "chat"
            else reader.account.count(reader.overrides.all_rows)
        )
    return sheet


def _count_chat_amounts(sheet: Sheet, rows: Sequence[Sequence[str]]) -> NumberCount:
    """Count the amounts that an import took from chat messages, and the lines that it left out.

    A line counts as left out if it holds an amount but is part of no game. A date is not an amount.
    """
    used = {row for game in sheet.games for row in game.lines}
    unused = (line for row, (line,) in enumerate(rows) if row not in used and not is_date(line))
    others = (without_date(line) if date_within(line) else line for line in unused)
    amounts = sum(len(game.entries) + bool(game.water) for game in sheet.games)
    return NumberCount(used=amounts, checked=0, left_out=sum(map(has_amount, others)))


def _column_roles(reader: Reader, sheet: Sheet) -> list[Finding]:
    """Return a description of how each column was read, such as "column C is the buy-in".

    Columns that repeat for every player, such as each player's tax, share one description.
    """
    alike: dict[str | int, list[int]] = {}
    for column, role in sorted(sheet.roles.items()):
        alike.setdefault(role if role in PARTS else column, []).append(column)
    return [
        finding(
            "sheet.column_each" if others else "sheet.column",
            place=reader.column_label(sheet.header, first),
            role=finding(f"role.{sheet.roles[first]}"),
            count=len(others),
        )
        for first, *others in alike.values()
    ]


def add_report(reader: Reader, reading: Reading | None, sheet: Sheet) -> None:
    """Add the final notes and faults to `sheet`, after an imported table has been read.

    For example, a note says how the columns were understood, and a fault says that no games were found.
    """
    options = reader.options
    amounts = [total.amount for total in sheet.totals]
    if not reading:
        sheet.faults = sheet.faults or [finding("sheet.unknown")]
        sheet.roles = {column: role for column, role in reader.overrides.roles.items() if role != "skip"}
        return
    may_be_a_game = options.mode or (len(amounts) >= MIN_PLAYERS and not sum(amounts))
    if amounts and options.mode != "totals" and may_be_a_game:
        sheet.faults.append(finding("sheet.only_totals" if sum(amounts) else "sheet.totals_or_game"))
    if sheet.invalid and not options.skip_invalid:
        sheet.faults += [fault for game in sheet.invalid for fault in game.faults]
    if not (sheet.games or sheet.totals or sheet.faults):
        sheet.faults.append(finding("sheet.none_valid" if sheet.invalid else "sheet.empty"))
        sheet.faults += [fault for game in sheet.invalid for fault in game.faults]
    if sheet.layout in ("long", "totals", "wide"):
        gap_faults = [
            fault for fault in sheet.faults if without_location(fault).code in ("sheet.short", "sheet.over")
        ]
        may_be_misread = gap_faults and not (sheet.plausible and sheet.games)
        (sheet.faults if may_be_misread else sheet.notes).insert(
            0, finding("sheet.columns", columns=_column_roles(reader, sheet))
        )
    _remember_columns(reader, sheet)


def _remember_columns(reader: Reader, sheet: Sheet) -> None:
    """Keep the user's `--column` options on `sheet`, for the next import with the same headings.

    If the options were remembered from an earlier import, just tell the user that they were reused.
    """
    if reader.overrides.remembered:
        sheet.remembered = reader.overrides.mapping.split("|")
        (sheet.faults or sheet.notes).insert(0, finding("sheet.remembered"))
    elif reader.overrides.mapping and sheet.header >= 0:
        sheet.mappings[headings_digest(reader.headings(sheet.header))] = reader.overrides.mapping
