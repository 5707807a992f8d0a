"""Reading one file: which table, in which layout, and with what result."""

from collections.abc import Iterator
from contextlib import suppress

from engine.errors import Finding, Refused, finding, refuse
from engine.limits import MIN_PLAYERS
from model.sheets.advice import advice
from model.sheets.by_content import as_totals, by_content, with_dates
from model.sheets.by_headings import by_headings
from model.sheets.chat_file import chat_rows, looks_like_chat, read_chat, require_no_log
from model.sheets.finishing import finish, judge_names
from model.sheets.given import headings_digest, read_given
from model.sheets.grid import Grid, column_letters, text_grid
from model.sheets.guarding import unguarded
from model.sheets.long import read_long
from model.sheets.meanings import as_results
from model.sheets.options import WORDS, Options
from model.sheets.pokernow import read_pokernow
from model.sheets.reader import Reader
from model.sheets.sheet import Known, Progress, Reading, Sheet, no_progress
from model.sheets.totals import read_totals
from model.sheets.wide import read_wide

_READERS = {"long": read_long, "wide": read_wide, "down": read_wide, "pokernow": read_pokernow}
_MOST_CHAT_LINES = 20_000


def _read_as(reader: Reader, reading: Reading) -> Sheet:
    sheet = reader.sheet
    sheet.layout, sheet.header = reading.layout, reading.header
    try:
        for above in range(reading.header):
            reader.skip_row(above)
        if reading.layout == "totals":
            sheet.totals = read_totals(reader, reading)
        else:
            games = (
                read_chat(reader) if reading.layout == "chat" else _READERS[reading.layout](reader, reading)
            )
            if reading.layout != "pokernow":
                games = as_results(reader, reading, games)
            if reading.layout in ("wide", "down", "long") and "manual" not in reading.columns:
                judge_names(reader, games)
            finish(reader, games)
    except Refused as error:
        sheet.faults += error.findings
    if reader.skipped:
        sheet.notes.append(finding("sheet.skipped", places=tuple(reader.skipped)))
    return sheet


def _question(reader: Reader, readings: list[Reading]) -> Iterator[Finding]:
    """Which roles the readings differ on, and the columns that each could be."""
    header = readings[0].header
    for role in dict.fromkeys(role for reading in readings for role in reading.columns):
        columns = list(
            dict.fromkeys(reading.columns[role] for reading in readings if role in reading.columns)
        )
        if len(columns) > 1:
            places = [reader.column_label(header, column) for column in columns]
            example = f"{WORDS[role]}={column_letters(columns[0])}"
            yield finding("sheet.which_column", role=finding(f"role.{role}"), places=places, example=example)


def _games_reading(reader: Reader) -> tuple[Reading | None, Sheet]:
    """By the headings, if that gives games. Otherwise by what the cells hold, if just one reading fits."""
    options, headed = reader.options, by_headings(reader)
    if headed and headed.layout == "long" and "date" not in headed.columns:
        headed = with_dates(reader.afresh(), headed)
    sheet = _read_as(reader.afresh(progress=reader.progress), headed) if headed else reader.sheet
    wants_games = options.mode in ("games", "untaxed") or (options.day and options.mode != "totals")
    sound_totals = sheet.totals and not sheet.faults and not wants_games
    if sheet.plausible or sheet.layout == "pokernow" or sound_totals:
        return headed, sheet
    readings = by_content(reader.afresh())
    if len(readings) > 1:
        sheet = Sheet("unknown", grid=reader.grid, header=readings[0].header)
        sheet.faults += [*_question(reader, readings)] or [finding("sheet.unknown")]
        return None, sheet
    if readings:
        found = _read_as(reader.afresh(progress=reader.progress), readings[0])
        if found.plausible or found.faults or sheet.layout != "long":
            return readings[0], found
    return headed, sheet


def _best_reading(reader: Reader) -> tuple[Reading | None, Sheet]:
    """Names that each come once, with amounts that make no game, may be totals."""
    reading, sheet = _games_reading(reader)
    if sheet.games or sheet.layout in ("totals", "pokernow") or not (totals := as_totals(reader.afresh())):
        return reading, sheet
    found = _read_as(reader.afresh(), totals)
    if reader.options.mode == "totals":
        return totals, found
    if not found.faults and sum(total.amount for total in found.totals) != 0:
        sheet.faults.append(finding("sheet.only_totals"))
    return reading, sheet


def _explain(reader: Reader, reading: Reading | None, sheet: Sheet) -> None:
    """Complete the sheet with what is wrong, or with how it was read."""
    options, amounts = reader.options, [total.amount for total in sheet.totals]
    if not reading:
        sheet.faults = sheet.faults or [finding("sheet.unknown")]
        sheet.roles = {column: role for column, role in reader.given.roles.items() if role != "skip"}
        return
    may_be_a_game = options.mode or (len(amounts) >= MIN_PLAYERS and not sum(amounts))
    if amounts and options.mode != "totals" and may_be_a_game:
        sheet.faults.append(finding("sheet.only_totals" if sum(amounts) else "sheet.totals_or_game"))
    if sheet.invalid and not options.skip_invalid:
        sheet.faults += [fault for game in sheet.invalid for fault in game.faults]
        sheet.faults += advice(sheet, options, again=lambda tried: _read_as(reader.afresh(tried), reading))
    if not (sheet.games or sheet.totals or sheet.invalid or sheet.faults):
        sheet.faults.append(finding("sheet.empty"))
    if sheet.layout in ("long", "totals", "wide"):
        said = [
            finding(
                "sheet.column", place=reader.column_label(sheet.header, column), role=finding(f"role.{role}")
            )
            for column, role in sorted(sheet.roles.items())
        ]
        may_be_misread = sheet.faults and sheet.invalid and not sheet.plausible
        (sheet.faults if may_be_misread else sheet.notes).insert(0, finding("sheet.columns", columns=said))
    if reader.given.remembered:
        sheet.remembered = reader.given.mapping.split("|")
        (sheet.faults or sheet.notes).insert(0, finding("sheet.remembered"))
    elif reader.given.mapping and sheet.header >= 0:
        sheet.mappings[headings_digest(reader.headings(sheet.header))] = reader.given.mapping


def reader_of(grid: Grid, options: Options, known: Known, progress: Progress = no_progress) -> Reader:
    grid, given = read_given(grid, options, known.mappings)
    return Reader(grid, options, known, given, progress)


def read_grid(grid: Grid, options: Options, known: Known, progress: Progress) -> Sheet:
    if not any(map(any, grid.rows)):
        raise refuse("sheet.empty")
    reader = reader_of(grid, options, known, progress)
    reading, sheet = _best_reading(reader)
    _explain(reader, reading, sheet)
    return sheet


def _as_chat(text: str, options: Options, known: Known) -> Sheet | None:
    if options.columns or not looks_like_chat(text) or len(lines := text.splitlines()) > _MOST_CHAT_LINES:
        return None
    reader = reader_of(Grid("", chat_rows(lines)), options, known._replace(mappings={}))
    sheet = _read_as(reader, reading := Reading("chat", header=-1))
    if not (sheet.games or sheet.invalid or sheet.faults):
        return None
    _explain(reader, reading, sheet)
    return sheet


def _as_table(text: str, options: Options, known: Known, progress: Progress) -> Sheet:
    grid = text_grid(text)
    for row in grid.rows if "'" in text else ():
        row[:] = map(unguarded, row)
    return read_grid(grid, options, known, progress)


def read_text(text: str, options: Options, known: Known, progress: Progress) -> Sheet:
    """A table can pass for chat, so chat stands only if all of it was read, or if it is no table."""
    require_no_log(text)
    if not (chat := _as_chat(text, options, known)):
        return _as_table(text, options, known, progress)
    if not chat.plausible or chat.warnings:
        with suppress(Refused):
            table = _as_table(text, options, known, progress)
            if table.plausible or (
                table.totals and not table.faults and not chat.plausible and not options.day
            ):
                return table
    return chat
