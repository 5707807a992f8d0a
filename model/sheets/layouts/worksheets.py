"""Which of a workbook's sheets hold the games."""

from contextlib import suppress

from engine.errors import Refused, finding, located, refuse
from engine.names import name_key
from model.sheets.dates import day_in_file_name
from model.sheets.files.grid import Grid
from model.sheets.files.workbook import Workbook
from model.sheets.headings import role_of
from model.sheets.layouts.by_content import by_content
from model.sheets.layouts.by_headings import by_headings
from model.sheets.layouts.choosing import read_grid, reader_of
from model.sheets.options import Answer, Options
from model.sheets.sheet import Known, Progress, Sheet, added_up, in_playing_order, no_progress

# These are the headings of the games in a workbook that we exported, in English and in Chinese.
_EXPORT_ROLES = [
    ["game", "date", "player", "gross", "tax", net, "manual", "note"] for net in ("net", "after_tax")
]


def _layout_of(grid: Grid, options: Options, known: Known) -> str:
    with suppress(Refused):  # a column that was named is on another sheet
        reader = reader_of(
            grid,
            options._replace(
                ignore_columns=(), ignore_rows=frozenset(), keep_columns=(), keep_rows=frozenset()
            ),
            known,
        )
        reading = by_headings(reader) or next(iter(by_content(reader)), None)
        return reading.layout if reading else ""
    return ""


def _night_by_night(grids: list[Grid], options: Options, known: Known) -> Sheet | None:
    """A worksheet for each night, named by its date. Any other may only be a summary."""
    days = [day_in_file_name(grid.name, options.date_order) for grid in grids]
    others = [grid for grid, day in zip(grids, days, strict=True) if not day]
    if len(grids) - len(others) < 2 or any(
        _layout_of(g, options, known) not in ("", "totals") for g in others
    ):
        return None
    book = Sheet("long", plausible=True, notes=[finding("sheet.nights")])
    for grid, day in zip(grids, days, strict=True):
        if not day:
            book.notes.append(finding("left.summary", places=[grid.name]))
            continue
        night = read_grid(grid, options._replace(day=day), known, no_progress)
        for game in night.games:
            game.where = finding("where.within", outer=grid.name, inner=game.where)
        book.games += night.games
        book.invalid += night.invalid
        book.warnings += [located(grid.name, warning) for warning in night.warnings]
        faults = night.faults or [finding("sheet.totals_alone")] * bool(night.totals)
        book.faults += [located(grid.name, each) for each in faults]
        book.water_added += night.water_added
        book.gaps_spread += night.gaps_spread
        book.numbers = added_up([book.numbers, night.numbers])
    book.games = in_playing_order(book.games)
    return book


def _is_our_export(grid: Grid) -> bool:
    return [role_of(heading) for heading in grid.rows[0]] in _EXPORT_ROLES


def read_book(workbook: Workbook, options: Options, known: Known, progress: Progress) -> Sheet:
    every, too_far = workbook
    far = [finding("sheet.too_far", name=name, cell=cell) for name, cell in too_far.items()]
    grids = [grid for grid in every if any(map(any, grid.rows))]
    if not (options.sheet or far) and (nights := _night_by_night(grids, options, known)):
        return nights
    if options.sheet:
        grids = [grid for grid in every if name_key(grid.name) == name_key(options.sheet)]
        far = [fault for fault in far if name_key(fault.facts["name"]) == name_key(options.sheet)]
    elif ours := list(filter(_is_our_export, grids)):
        grids = ours
    elif len(grids) + len(far) > 1:
        layouts = [(grid, layout) for grid in grids if (layout := _layout_of(grid, options, known))]
        # A summary sheet must not stand in, unasked, for games that could not be read.
        totals = [grid for grid, _ in layouts if options.mode == "totals"]
        games = [grid for grid, layout in layouts if layout != "totals"]
        grids = (games or totals) if layouts or far else grids[:1]
    if len(grids) != 1:
        if far and not grids:
            raise Refused(*far[:3])
        if not any(any(map(any, grid.rows)) for grid in every):
            raise refuse("sheet.empty")
        raise refuse("sheet.which", answers=[Answer(("sheet", grid.name)) for grid in every])
    sheet = read_grid(grids[0], options, known, progress)
    if others := [grid.name for grid in every if grid is not grids[0] and grid.rows]:
        sheet.notes.append(finding("sheet.other_sheets", name=grids[0].name, names=others))
    sheet.warnings += far[:3]
    return sheet
