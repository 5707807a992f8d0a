"""This module reads all the files of one import, and gathers their games, faults and warnings."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePath

from engine.errors import Finding, Refused, finding, located, without_location
from model.sheets.dates import day_in_file_name, days_in_file_name
from model.sheets.export.archive import as_sheet, load
from model.sheets.files.sources import Source, decoded
from model.sheets.files.workbook import Workbook, is_workbook, read_workbook
from model.sheets.grouping import grouped, in_source
from model.sheets.headings import is_totals_name
from model.sheets.layouts.choosing import read_text
from model.sheets.layouts.worksheets import read_book
from model.sheets.options import Options
from model.sheets.sheet import LedgerFacts, Progress, Sheet, no_progress, sum_number_counts
from model.storage.kinds.kind import Loaded

_JSON = re.compile(r'(?:\ufeff|\s)*(?:\{|\[\s*[{\["\]])')
_MOST_GAMES_LISTED = 40  # At most this many of the games that are left out are named.
_NEEDS_A_DATE = ("sheet.undated", "sheet.totals_or_game")


@dataclass
class Batch:
    """A Batch holds what was read from all the files of one import."""

    sheets: list[Sheet] = field(default_factory=list)
    archive: Loaded | None = None  # This is set if the only file is one of our JSON exports.
    faults: list[Finding] = field(default_factory=list)
    notes: list[Finding] = field(default_factory=list)
    warnings: list[Finding] = field(default_factory=list)

    def require_no_faults(self) -> None:
        """Refuse the import if any of its files has a fault."""
        if self.faults:
            raise Refused(finding("sheet.refused"), *grouped(self.faults))


class OpenFile:
    """An OpenFile is one file of an import, which can be read several times with different options.

    If the file is a workbook, it is unpacked only once.
    """

    def __init__(self, source: Source) -> None:
        self.name, self._content = source

    @cached_property
    def _workbook(self) -> Workbook:
        assert isinstance(self._content, bytes)
        return read_workbook(self._content)

    def read(self, options: Options, known: LedgerFacts, progress: Progress) -> Sheet | Loaded:
        """Read the file that is being imported, and return what it holds.

        A spreadsheet or a text file gives a `Sheet`. A JSON export from pokerledger gives `Loaded`, which
        holds the exported records.
        """
        content, encoding = self._content, ""
        if isinstance(content, bytes):
            if is_workbook(content):
                return read_book(self._workbook, options, known, progress)
            if content.startswith(b'{"format"') and not options.encoding:
                return load(content)  # This is our own export, which is UTF-8.
            content, encoding = decoded(content, options.encoding)
        if _JSON.match(content):
            return load(content)
        sheet = read_text(content, options, known, progress)
        sheet.encoding = encoding
        return sheet


def _needs_a_date(sheet: Sheet) -> bool:
    return any(without_location(fault).code in _NEEDS_A_DATE for fault in sheet.faults)


def _read_dated(
    file: OpenFile, options: Options, known: LedgerFacts, progress: Progress, is_only_file: bool
) -> Sheet | Loaded:
    """Read a file. If its games have no dates, take the date from the file's name.

    When only one file is imported, `--date` takes priority over the file's name.
    """
    has_date_option = is_only_file and options.day
    day = None if has_date_option else day_in_file_name(file.name, options.date_order)
    sheet = file.read(options._replace(day=None) if day else options, known, progress)
    if not isinstance(sheet, Sheet) or not _needs_a_date(sheet):
        return sheet
    if any(game.played_at for game in sheet.games):
        return file.read(options, known, progress) if day else sheet
    if day:
        sheet = file.read(options._replace(day=day), known, progress)
        assert isinstance(sheet, Sheet)
        sheet.notes.append(
            finding("sheet.named_date", day=day) if is_only_file else finding("sheet.named_dates")
        )
        if is_totals_name(PurePath(file.name).name) and sheet.games:
            sheet.warnings.append(finding("sheet.named_totals"))
    elif days_in_file_name(file.name) and not options.date_order:
        return Sheet("unknown", faults=[finding("sheet.date_order", text=file.name)])
    elif not is_only_file:  # `--date` would put all of the files on one day.
        return Sheet("unknown", faults=[finding("sheet.name_the_date")])
    return sheet


def read_batch(
    files: Sequence[OpenFile], options: Options, known: LedgerFacts, progress: Progress = no_progress
) -> Batch:
    """Read every file of an import, and gather their faults, notes and warnings into one Batch."""
    batch = Batch()
    is_only_file = len(files) == 1
    left_out: list[Finding] = []
    # The ids are copied, because reading a PokerNow night adds to them.
    known = known._replace(pokernow_ids=dict(known.pokernow_ids))
    for done, file in enumerate(files):
        if not is_only_file:
            progress("files", done, len(files))
        try:
            sheet = _read_dated(file, options, known, progress if is_only_file else no_progress, is_only_file)
        except Refused as error:
            sheet = Sheet("unknown", faults=list(error.findings))
        if not isinstance(sheet, Sheet):
            batch.archive = sheet if is_only_file else None
            sheet = as_sheet(sheet)
        batch.sheets.append(sheet)
        skipped = [game.faults[0] for game in sheet.invalid if options.skip_invalid]
        for gathered, found in (
            (batch.faults, sheet.faults),
            (batch.notes, sheet.notes),
            (batch.warnings, sheet.warnings),
            (left_out, skipped),
        ):
            gathered += found if is_only_file else in_source(file.name, found)
        for game in () if is_only_file else sheet.games:
            game.where = finding("where.within", outer=file.name, inner=game.where)
    if not is_only_file:
        progress("files", len(files), len(files))
        if options.mode != "totals" or sum(bool(sheet.totals) for sheet in batch.sheets) > 1:
            named = zip(files, batch.sheets, strict=True)
            batch.faults += [
                located(file.name, finding("sheet.totals_alone")) for file, sheet in named if sheet.totals
            ]
    layouts = dict.fromkeys(sheet.layout for sheet in batch.sheets if sheet.layout != "unknown")
    numbers = sum_number_counts(sheet.numbers for sheet in batch.sheets)
    batch.notes = [
        *(finding(f"layout.{layout}") for layout in layouts),
        *([finding("sheet.numbers", total=sum(numbers), **numbers._asdict())] if numbers else []),
        *grouped(batch.notes),
    ]
    batch.warnings = [
        *(finding("sheet.left_out", why=why) for why in grouped(left_out, _MOST_GAMES_LISTED)),
        *grouped(batch.warnings),
    ]
    return batch
