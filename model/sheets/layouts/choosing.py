"""This module chooses how to read a file: as chat or as a table, and in which layout."""

from collections.abc import Iterable
from contextlib import suppress

from engine.errors import Finding, Refused, finding, refuse, without_location
from model.sheets.files.escaping import unescape_cell
from model.sheets.files.grid import Grid, column_letters, text_grid
from model.sheets.layouts.applying import add_report, apply_reading
from model.sheets.layouts.buy_ins import RESULT_ROLES
from model.sheets.layouts.by_content import as_totals, by_content, with_dates
from model.sheets.layouts.by_headings import by_headings, next_filled_rows
from model.sheets.layouts.chat_file import chat_rows, looks_like_chat, require_no_chat_log
from model.sheets.layouts.overrides import read_overrides
from model.sheets.layouts.reader import Reader
from model.sheets.majority import is_minority
from model.sheets.options import WORDS, Options, Suggestion
from model.sheets.sheet import LedgerFacts, Progress, Reading, Sheet, no_progress

_MOST_CHAT_LINES = 20_000  # A text with more lines than this is read only as a table.


def _column_options(reading: Reading, roles: Iterable[str]) -> Suggestion:
    """Return `--column` options that tell the import to read a table as `reading` does.

    For example, `--column amount=C` says that column C holds the amounts. Only the columns with the given
    `roles` get an option.
    """
    named = (role for role in roles if role in reading.columns and role in WORDS)
    return Suggestion(
        *(("column", f"{WORDS[role]}={column_letters(reading.columns[role])}") for role in named)
    )


def _which_column_fault(reader: Reader, readings: list[Reading]) -> Finding:
    """Return a fault that asks the user to choose between several ways to read the table's columns.

    The fault names the columns on which the `readings` disagree.
    """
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
        suggestions=[_column_options(reading, differing) for reading in readings],
    )


def _should_trust_headings(reader: Reader, reading: Reading, sheet: Sheet) -> bool:
    """Return whether to keep trusting a table's headings after a failed attempt to import it.

    For example, an ambiguous date can stop an import even though the headings are right. If this returns
    False, the caller guesses what each column holds from its cells instead.
    """
    if reading.layout == "long":
        money_columns = [
            column
            for role, column in reading.columns.items()
            if role in (*RESULT_ROLES, "buy_in", "cash_out")
        ]
        return any(
            reader.is_amount((row, column))
            for row in next_filled_rows(reader, reading.header)
            for column in money_columns
        )
    if reading.layout == "down" and reading.labelled:
        return True
    # A fault with no invalid games means that reading stopped early, for example at an ambiguous date. That
    # is no reason to doubt the headings.
    return (
        reading.layout in ("wide", "down") and reading.labelled and bool(sheet.faults) and not sheet.invalid
    )


def _warn_of_unlabelled_chips(reader: Reader, reading: Reading, sheet: Sheet) -> None:
    """Warn if the import had to guess which column holds buy-ins and which holds cash-outs.

    The amounts cannot settle this, because the games sum to 0 either way round. A wrong guess would turn
    every win into a loss.
    """
    columns = reading.columns
    if "buy_in" not in columns:
        return
    roles = reader.roles(reading.header)
    stated_roles = {roles[columns["buy_in"]], roles[columns["cash_out"]]}
    if stated_roles.isdisjoint({"buy_in", "cash_out"}):
        swapped = reading._replace(columns={"buy_in": columns["cash_out"], "cash_out": columns["buy_in"]})
        place = reader.column_label(reading.header, columns["buy_in"])
        sheet.warnings.append(
            finding("sheet.which_way", place=place, suggestions=[_column_options(swapped, swapped.columns)])
        )


def _read_as_games(reader: Reader) -> tuple[Reading | None, Sheet]:
    """Work out how an imported table is laid out, and read its games.

    Return the chosen layout (or None), and a Sheet with the games and any faults.

    The layout comes from the headings if possible, and is otherwise guessed from the cells.
    """
    options = reader.options
    from_headings = by_headings(reader)
    if from_headings and from_headings.layout == "long" and "date" not in from_headings.columns:
        from_headings = with_dates(reader.fresh_copy(), from_headings)
    sheet = (
        apply_reading(reader.fresh_copy(progress=reader.progress), from_headings)
        if from_headings
        else reader.sheet
    )
    wants_games = options.mode in ("games", "untaxed") or (options.day and options.mode != "totals")
    has_valid_totals = sheet.totals and not sheet.faults and not wants_games
    if sheet.plausible or sheet.layout == "pokernow" or has_valid_totals:
        return from_headings, sheet
    readings = by_content(reader.fresh_copy())
    if from_headings and _should_trust_headings(reader, from_headings, sheet):
        # Other columns may sum to 0 by chance, so they are suggested to the user instead of being used.
        others = [each for each in readings if each.layout == "long" and sheet.invalid and not sheet.games]
        if suggestions := [
            _column_options(each, ("gross", "buy_in", "cash_out"))
            for each in others
            if _uses_other_amounts(each, from_headings)
        ]:
            sheet.faults.append(finding("sheet.other_columns", suggestions=suggestions))
        return from_headings, sheet
    if len(readings) > 1:
        sheet = Sheet("unknown", grid=reader.grid, header=readings[0].header)
        sheet.faults.append(_which_column_fault(reader, readings))
        return None, sheet
    if readings:
        content_sheet = apply_reading(reader.fresh_copy(progress=reader.progress), readings[0])
        if content_sheet.plausible or content_sheet.faults or sheet.layout != "long":
            _warn_of_unlabelled_chips(reader, readings[0], content_sheet)
            return readings[0], content_sheet
    if sheet.layout in ("wide", "down") and _lacks_winners_or_losers(sheet):
        return None, Sheet("unknown", grid=reader.grid, header=sheet.header)
    return from_headings, sheet


def _uses_other_amounts(from_cells: Reading, from_headings: Reading) -> bool:
    """Return whether `from_cells` takes amounts from a column that `from_headings` does not.

    Both are guesses at what an imported table's columns hold. The first is based on the cells, and the second
    on the headings.
    """
    money_columns = {
        column
        for role, column in from_headings.columns.items()
        if role in (*RESULT_ROLES, "buy_in", "cash_out")
    }
    return not money_columns.issuperset(
        column for role, column in from_cells.columns.items() if role in ("gross", "buy_in", "cash_out")
    )


def _lacks_winners_or_losers(sheet: Sheet) -> bool:
    """Return whether most of the games read from a sheet are missing either winners or losers.

    Real games have both, so such a sheet has probably been misread. Return False if an amount such as `12.5`
    or `#REF!` could not be read, because it might be the missing win or loss.
    """
    faults = {without_location(fault).code for game in sheet.invalid for fault in game.faults}
    if faults & {"sheet.fraction", "amount.ambiguous", "sheet.error"}:
        return False
    two_sided = [game for game in (*sheet.games, *sheet.invalid) if game.losses and game.gap + game.losses]
    game_count = len(sheet.games) + len(sheet.invalid)
    return not game_count or is_minority(len(two_sided), game_count)


def _best_reading(reader: Reader) -> tuple[Reading | None, Sheet]:
    """Read an imported table, and return (the best guess at its layout, what was read from it).

    The guess is None if no layout fits. A table that seems to hold only players' totals, and no games, gets a
    fault unless the user passed `--as totals`.
    """
    reading, sheet = _read_as_games(reader)
    if (
        sheet.games
        or sheet.layout in ("totals", "pokernow")
        or not (totals_reading := as_totals(reader.fresh_copy()))
    ):
        return reading, sheet
    totals_sheet = apply_reading(reader.fresh_copy(), totals_reading)
    if reader.options.mode == "totals":
        return totals_reading, totals_sheet
    is_a_game = sheet.plausible and reading and reading.labelled
    fault_codes = {without_location(fault).code for fault in totals_sheet.faults}
    may_be_totals = (
        sum(total.amount for total in totals_sheet.totals) != 0 if not fault_codes else not reading
    )
    if may_be_totals and fault_codes <= {"sheet.fraction", "amount.ambiguous"} and not is_a_game:
        sheet.faults.append(finding("sheet.only_totals"))
    return reading, sheet


def make_reader(grid: Grid, options: Options, known: LedgerFacts, progress: Progress = no_progress) -> Reader:
    """Return a Reader for a grid, with the user's choices of rows and columns applied."""
    grid, overrides = read_overrides(grid, options, known.mappings)
    return Reader(grid, options, known, overrides, progress)


def read_grid(grid: Grid, options: Options, known: LedgerFacts, progress: Progress) -> Sheet:
    """Read one table in the layout that fits it best."""
    if not any(map(any, grid.rows)):
        raise refuse("sheet.empty")
    reader = make_reader(grid, options, known, progress)
    reading, sheet = _best_reading(reader)
    add_report(reader, reading, sheet)
    return sheet


def _read_as_chat(text: str, options: Options, known: LedgerFacts) -> Sheet | None:
    """Read games from text that was copied from a group chat, with lines such as `Ann +200`.

    Return None if the text does not look like such a chat, or holds no results.
    """
    if options.columns or not looks_like_chat(text) or len(lines := text.splitlines()) > _MOST_CHAT_LINES:
        return None
    reader = make_reader(Grid("", chat_rows(lines)), options, known._replace(mappings={}))
    reading = Reading("chat", header=-1)
    sheet = apply_reading(reader, reading)
    if not (sheet.games or sheet.invalid or sheet.faults):
        return None
    add_report(reader, reading, sheet)
    return sheet


def _read_as_table(text: str, options: Options, known: LedgerFacts, progress: Progress) -> Sheet:
    """Read CSV or similar text as a table of results.

    This app's CSV export puts a `'` before text such as `=1+1`, so that a spreadsheet does not run it. That
    `'` is removed here.
    """
    grid = text_grid(text)
    if "'" in text:
        for row in grid.rows:
            row[:] = map(unescape_cell, row)
    return read_grid(grid, options, known, progress)


def read_text(text: str, options: Options, known: LedgerFacts, progress: Progress) -> Sheet:
    """Read the text either as chat messages or as a table, and return what it holds.

    Chat is tried first. A table can look like chat, so if the result is doubtful, the text is tried as a
    table too.
    """
    require_no_chat_log(text)
    if not (chat := _read_as_chat(text, options, known)):
        return _read_as_table(text, options, known, progress)
    if not chat.plausible or chat.warnings:
        with suppress(Refused):
            table = _read_as_table(text, options, known, progress)
            if table.plausible or (
                table.totals and not table.faults and not chat.plausible and not options.day
            ):
                return table
    return chat
