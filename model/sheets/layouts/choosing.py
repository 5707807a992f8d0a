"""Reading one file: which table, in which layout, and with what result."""

from collections.abc import Iterable
from contextlib import suppress

from engine.errors import Finding, Refused, cause_of, finding, refuse
from engine.limits import MIN_PLAYERS
from model.sheets.dates import is_date
from model.sheets.files.grid import Grid, column_letters, text_grid
from model.sheets.files.guarding import unguarded
from model.sheets.layouts.by_content import as_totals, by_content, with_dates
from model.sheets.layouts.by_headings import by_headings, rows_below
from model.sheets.layouts.chat import has_amount
from model.sheets.layouts.chat_file import chat_rows, looks_like_chat, read_chat, require_no_log
from model.sheets.layouts.finishing import finish, judge_names
from model.sheets.layouts.game_per_row import read_game_per_row
from model.sheets.layouts.meanings import as_results
from model.sheets.layouts.overrides import headings_digest, read_overrides
from model.sheets.layouts.pokernow import read_pokernow
from model.sheets.layouts.reader import Reader
from model.sheets.layouts.result_per_row import AMOUNTS, read_result_per_row
from model.sheets.layouts.totals import read_totals
from model.sheets.options import WORDS, Answer, Options
from model.sheets.sheet import Known, NumberCount, Progress, Reading, Sheet, no_progress

_READERS = {
    "long": read_result_per_row,
    "wide": read_game_per_row,
    "down": read_game_per_row,
    "pokernow": read_pokernow,
}
_MOST_CHAT_LINES = 20_000


def _read_as(reader: Reader, reading: Reading) -> Sheet:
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
                judge_names(reader, games)
            finish(reader, games)
    except Refused as error:
        sheet.faults += error.findings
    sheet.notes += reader.account.notes()
    if not sheet.faults:
        sheet.numbers = (
            _chat_numbers(sheet)
            if sheet.layout == "chat"
            else reader.account.count(reader.overrides.all_rows)
        )
    return sheet


def _chat_numbers(sheet: Sheet) -> NumberCount:
    """Count a chat's results as used, and each other line that holds an amount as left out."""
    assert sheet.grid
    used = {row for game in sheet.games for row in game.lines}
    others = (line for row, (line,) in enumerate(sheet.grid.rows) if row not in used and not is_date(line))
    amounts = sum(len(game.entries) + bool(game.water) for game in sheet.games)
    return NumberCount(used=amounts, checked=0, left_out=sum(map(has_amount, others)))


def _answer(reading: Reading, roles: Iterable[str]) -> Answer:
    """Return the `--column` options that give these roles the columns that they have in the reading."""
    named = (role for role in roles if role in reading.columns and role in WORDS)
    return Answer(*(("column", f"{WORDS[role]}={column_letters(reading.columns[role])}") for role in named))


def _question(reader: Reader, readings: list[Reading]) -> Finding:
    """Ask which of several readings is meant, by naming the columns on which they differ."""
    roles = dict.fromkeys(role for reading in readings for role in reading.columns)
    differing = [role for role in roles if len({reading.columns.get(role) for reading in readings}) > 1]
    columns = sorted(
        {reading.columns[role] for reading in readings for role in differing if role in reading.columns}
    )
    if not columns:
        return finding("sheet.unknown")
    return finding(
        "sheet.which_column",
        roles=[finding(f"role.{role}") for role in differing],
        places=[reader.column_label(readings[0].header, column) for column in columns],
        answers=[_answer(reading, differing) for reading in readings],
    )


def _holds_the_labelled_amounts(reader: Reader, reading: Reading, sheet: Sheet) -> bool:
    """Return whether the headings name the amounts, and numbers do stand under them."""
    if reading.layout == "long":
        money = [
            column for role, column in reading.columns.items() if role in (*AMOUNTS, "buy_in", "cash_out")
        ]
        return any(
            reader.is_amount((row, column)) for row in rows_below(reader, reading.header) for column in money
        )
    if reading.layout == "down" and reading.labelled:
        return True
    # A table that stopped at a question about its dates or its shape has not failed to balance.
    return (
        reading.layout in ("wide", "down") and reading.labelled and bool(sheet.faults) and not sheet.invalid
    )


def _warn_of_unlabelled_chips(reader: Reader, reading: Reading, sheet: Sheet) -> None:
    """Warn if only their look says which column is the buy-in, because the games balance either way round."""
    columns, roles = reading.columns, reader.roles(reading.header)
    if "buy_in" in columns and not {"buy_in", "cash_out"} & {
        roles[columns["buy_in"]],
        roles[columns["cash_out"]],
    }:
        swapped = reading._replace(columns={"buy_in": columns["cash_out"], "cash_out": columns["buy_in"]})
        place = reader.column_label(reading.header, columns["buy_in"])
        sheet.warnings.append(
            finding("sheet.which_way", place=place, answers=[_answer(swapped, swapped.columns)])
        )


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
    if headed and _holds_the_labelled_amounts(reader, headed, sheet):
        # Other columns may balance by chance, so they are only offered.
        others = [each for each in readings if each.layout == "long" and sheet.invalid and not sheet.games]
        if answers := [
            _answer(each, ("gross", "buy_in", "cash_out")) for each in others if _differs(each, headed)
        ]:
            sheet.faults.append(finding("sheet.other_columns", answers=answers))
        return headed, sheet
    if len(readings) > 1:
        sheet = Sheet("unknown", grid=reader.grid, header=readings[0].header)
        sheet.faults.append(_question(reader, readings))
        return None, sheet
    if readings:
        found = _read_as(reader.afresh(progress=reader.progress), readings[0])
        if found.plausible or found.faults or sheet.layout != "long":
            _warn_of_unlabelled_chips(reader, readings[0], found)
            return readings[0], found
    if sheet.layout in ("wide", "down") and _is_far_from_balancing(sheet):
        return None, Sheet("unknown", grid=reader.grid, header=sheet.header)
    return headed, sheet


def _differs(found: Reading, headed: Reading) -> bool:
    money = {column for role, column in headed.columns.items() if role in (*AMOUNTS, "buy_in", "cash_out")}
    return not money.issuperset(
        column for role, column in found.columns.items() if role in ("gross", "buy_in", "cash_out")
    )


def _is_far_from_balancing(sheet: Sheet) -> bool:
    """Return whether most rows lack a winner or a loser, though their numbers could be read as amounts."""
    faults = {cause_of(fault).code for game in sheet.invalid for fault in game.faults}
    if faults & {"sheet.fraction", "amount.ambiguous", "sheet.error"}:
        return False
    two_sided = [game for game in (*sheet.games, *sheet.invalid) if game.losses and game.gap + game.losses]
    return 2 * len(two_sided) < len(sheet.games) + len(sheet.invalid) or not (sheet.games or sheet.invalid)


def _best_reading(reader: Reader) -> tuple[Reading | None, Sheet]:
    """Names that each come once, with amounts that make no game, may be totals."""
    reading, sheet = _games_reading(reader)
    if sheet.games or sheet.layout in ("totals", "pokernow") or not (totals := as_totals(reader.afresh())):
        return reading, sheet
    found = _read_as(reader.afresh(), totals)
    if reader.options.mode == "totals":
        return totals, found
    is_a_game = sheet.plausible and reading and reading.labelled
    unreadable = {cause_of(fault).code for fault in found.faults}
    may_be_totals = sum(total.amount for total in found.totals) != 0 if not unreadable else not reading
    if may_be_totals and unreadable <= {"sheet.fraction", "amount.ambiguous"} and not is_a_game:
        sheet.faults.append(finding("sheet.only_totals"))
    return reading, sheet


def _explain(reader: Reader, reading: Reading | None, sheet: Sheet) -> None:
    """Complete the sheet with what is wrong, or with how it was read."""
    options, amounts = reader.options, [total.amount for total in sheet.totals]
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
        said = [
            finding(
                "sheet.column", place=reader.column_label(sheet.header, column), role=finding(f"role.{role}")
            )
            for column, role in sorted(sheet.roles.items())
        ]
        gaps = [fault for fault in sheet.faults if cause_of(fault).code in ("sheet.short", "sheet.over")]
        may_be_misread = gaps and not (sheet.plausible and sheet.games)
        (sheet.faults if may_be_misread else sheet.notes).insert(0, finding("sheet.columns", columns=said))
    if reader.overrides.remembered:
        sheet.remembered = reader.overrides.mapping.split("|")
        (sheet.faults or sheet.notes).insert(0, finding("sheet.remembered"))
    elif reader.overrides.mapping and sheet.header >= 0:
        sheet.mappings[headings_digest(reader.headings(sheet.header))] = reader.overrides.mapping


def reader_of(grid: Grid, options: Options, known: Known, progress: Progress = no_progress) -> Reader:
    grid, given = read_overrides(grid, options, known.mappings)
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
