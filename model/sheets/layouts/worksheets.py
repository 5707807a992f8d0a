"""This module chooses which of a workbook's worksheets hold the games, and reads them."""

from contextlib import suppress

from engine.errors import Refused, finding, located, refuse
from engine.names import name_key
from model.sheets.dates import date_within, day_in_file_name, is_date, read_dates
from model.sheets.files.grid import Grid
from model.sheets.files.workbook import Workbook
from model.sheets.grouping import in_source
from model.sheets.headings import is_totals_name, role_of
from model.sheets.layouts.by_content import by_content
from model.sheets.layouts.by_headings import by_headings
from model.sheets.layouts.choosing import make_reader, read_grid
from model.sheets.options import Options, Suggestion
from model.sheets.sheet import LedgerFacts, Progress, Sheet, in_playing_order, no_progress, sum_number_counts

# If at least this many worksheets are named by dates, the workbook may have one worksheet for each night.
_LEAST_DATED_WORKSHEETS = 2
_MOST_OVERSIZED_LISTED = 3  # At most this many of the worksheets that are too large are named.
# These are the headings of the games in a workbook that we exported, in English and in Chinese.
_EXPORT_ROLES = [
    ["game", "date", "player", "gross", "tax", net, "manual", "note"] for net in ("net", "after_tax")
]


def _layout_of(grid: Grid, options: Options, known: LedgerFacts) -> str:
    """Guess how a worksheet's games are arranged, and return that layout's name, such as "long".

    Return "" if no layout fits.
    """
    with suppress(Refused):  # A column that `--column` names may be on another worksheet.
        reader = make_reader(
            grid,
            options._replace(
                ignore_columns=(), ignore_rows=frozenset(), keep_columns=(), keep_rows=frozenset()
            ),
            known,
        )
        reading = by_headings(reader) or next(iter(by_content(reader)), None)
        return reading.layout if reading else ""
    return ""


def _date_in_name(grid: Grid, options: Options) -> str:
    """Return the date in a worksheet's name as text, or "" if the name holds no date.

    The date may have no year.
    """
    if day := day_in_file_name(grid.name, options.date_order):
        return str(day)
    return grid.name if is_date(grid.name) and not grid.name.isdecimal() else date_within(grid.name)


def _has_own_dates(grid: Grid, options: Options, known: LedgerFacts) -> bool:
    """Return whether a worksheet's cells give a date for any of its games.

    A date in the worksheet's name does not count.
    """
    with suppress(Refused):
        sheet = read_grid(grid, options._replace(day=None), known, no_progress)
        return any(game.played_at for game in sheet.games)
    return False


def _read_worksheet_per_night(grids: list[Grid], options: Options, known: LedgerFacts) -> Sheet | None:
    """Read a workbook in which each night has its own worksheet, named by the night's date.

    Return None if the workbook is not arranged like that. It needs at least two dated worksheets, and no
    games on the others.
    """
    date_by_name = {grid.name: _date_in_name(grid, options) for grid in grids}
    nights = [grid for grid in grids if date_by_name[grid.name]]
    if len(nights) < _LEAST_DATED_WORKSHEETS:
        return None
    other_layouts = {g.name: _layout_of(g, options, known) for g in grids if not date_by_name[g.name]}
    if any(layout not in ("", "totals") for layout in other_layouts.values()):
        return None
    titles = [grid.name for grid in grids]
    titles += [text for grid in nights if sum(map(bool, grid.rows[0])) == 1 for text in grid.rows[0]]
    dates, question = read_dates([date_by_name[grid.name] for grid in nights], options, titles=titles)
    if question:
        if any(_has_own_dates(grid, options, known) for grid in nights):
            return None  # A name such as `1-2` may be the blinds.
        raise Refused(question[1])
    book = Sheet("long", plausible=True, notes=[finding("sheet.nights")])
    book.notes += [finding("left.summary", places=[name]) for name in other_layouts]
    book.warnings += [
        located(name, finding("sheet.undated_worksheet"))
        for name, layout in other_layouts.items()
        if layout and not is_totals_name(name)
    ]
    book.warnings += [
        located(g.name, finding("sheet.named_totals")) for g in nights if is_totals_name(g.name)
    ]
    for grid, played_at in zip(nights, dates, strict=True):
        if not played_at:
            raise refuse("sheet.not_date", text=grid.name)
        # `--year` is the first night's year, and this night may come after New Year.
        year = options.year if day_in_file_name(grid.name, options.date_order) else played_at.day.year
        night = read_grid(grid, options._replace(day=played_at.day, year=year), known, no_progress)
        for game in night.games:
            game.where = finding("where.within", outer=grid.name, inner=game.where)
        book.games += night.games
        book.invalid += night.invalid
        book.notes += in_source(grid.name, night.notes)
        book.warnings += in_source(grid.name, night.warnings)
        faults = night.faults or [finding("sheet.totals_alone")] * bool(night.totals)
        book.faults += [located(grid.name, each) for each in faults]
        book.water_added += night.water_added
        book.gaps_spread += night.gaps_spread
        book.numbers = sum_number_counts([book.numbers, night.numbers])
    book.games = in_playing_order(book.games)
    return book


def _is_our_export(grid: Grid) -> bool:
    """Return whether a worksheet's headings show that it is a list of games exported by this app."""
    return [role_of(heading) for heading in grid.rows[0]] in _EXPORT_ROLES


def read_book(workbook: Workbook, options: Options, known: LedgerFacts, progress: Progress) -> Sheet:
    """Find the worksheets that hold a workbook's games, and read them.

    If it is unclear which to read, raise a refusal that tells the user to choose one with `--sheet`.
    """
    all_grids, oversized = workbook
    size_faults = [finding("sheet.too_far", name=name, cell=cell) for name, cell in oversized.items()]
    grids = [grid for grid in all_grids if any(map(any, grid.rows))]
    if not (options.sheet or size_faults) and (nights := _read_worksheet_per_night(grids, options, known)):
        return nights
    if options.sheet:
        grids = [grid for grid in all_grids if name_key(grid.name) == name_key(options.sheet)]
        size_faults = [
            fault for fault in size_faults if name_key(fault.facts["name"]) == name_key(options.sheet)
        ]
    elif exported_grids := list(filter(_is_our_export, grids)):
        grids = exported_grids
    elif len(grids) + len(size_faults) > 1:
        layouts = [(grid, layout) for grid in grids if (layout := _layout_of(grid, options, known))]
        # Use a worksheet of totals only if the user asked for totals. Otherwise it could silently replace a
        # worksheet of games that could not be read.
        totals = [grid for grid, _ in layouts if options.mode == "totals"]
        games = [grid for grid, layout in layouts if layout != "totals"]
        grids = (games or totals) if layouts or size_faults else grids[:1]
    if len(grids) != 1:
        if size_faults and not grids:
            raise Refused(*size_faults[:_MOST_OVERSIZED_LISTED])
        if not any(any(map(any, grid.rows)) for grid in all_grids):
            raise refuse("sheet.empty")
        raise refuse("sheet.which", suggestions=[Suggestion(("sheet", grid.name)) for grid in all_grids])
    sheet = read_grid(grids[0], options, known, progress)
    if others := [grid.name for grid in all_grids if grid is not grids[0] and grid.rows]:
        sheet.notes.append(finding("sheet.other_sheets", name=grids[0].name, names=others))
    sheet.warnings += size_faults[:_MOST_OVERSIZED_LISTED]
    return sheet
