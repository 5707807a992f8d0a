"""Reading all that was handed over, a file at a time."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.errors import Finding, Refused, finding, located
from model.sheets.advice import grouped
from model.sheets.archive import as_sheet, load
from model.sheets.options import Options
from model.sheets.read import read_text
from model.sheets.sheet import Known, Progress, Sheet, no_progress
from model.sheets.sources import Source, decoded
from model.sheets.stamps import day_in_file_name
from model.sheets.workbook import is_workbook
from model.sheets.worksheets import read_book
from model.storage.kinds.kind import Loaded

_JSON = re.compile(r'(?:\ufeff|\s)*(?:\{|\[\s*[{\["\]])')
_LISTED = 40  # places, of games that are left out
_NEEDS_A_DATE = ("sheet.undated", "sheet.totals_or_game")


@dataclass
class Batch:
    sheets: list[Sheet] = field(default_factory=list)
    archive: Loaded | None = None  # if all there is is one JSON export
    faults: list[Finding] = field(default_factory=list)
    notes: list[Finding] = field(default_factory=list)
    warnings: list[Finding] = field(default_factory=list)

    def require_sound(self) -> None:
        if self.faults:
            raise Refused(finding("sheet.refused"), *self.faults)


def _read(source: Source, options: Options, known: Known, progress: Progress) -> Sheet | Loaded:
    content = source.content
    if isinstance(content, bytes):
        if is_workbook(content):
            return read_book(content, options, known, progress)
        if content.startswith(b'{"format"') and not options.encoding:
            return load(content)  # our own, which is UTF-8
        content = decoded(content, options.encoding)
    return load(content) if _JSON.match(content) else read_text(content, options, known, progress)


def _needs_a_date(fault: Finding) -> bool:
    return fault.facts.get("what", fault).code in _NEEDS_A_DATE


def _dated_by_name(
    source: Source, options: Options, known: Known, progress: Progress, alone: bool
) -> Sheet | Loaded:
    """A date in the file's name serves if it holds none. For a lone file, `--date` comes first."""
    day = None if alone and options.day else day_in_file_name(source.name)
    sheet = _read(source, options._replace(day=None) if day else options, known, progress)
    if not day or not isinstance(sheet, Sheet):
        return sheet
    if not any(map(_needs_a_date, sheet.faults)):
        return sheet
    if any(game.stamp for game in sheet.games):
        return _read(source, options, known, progress)
    sheet = _read(source, options._replace(day=day), known, progress)
    if isinstance(sheet, Sheet):
        sheet.notes.append(finding("sheet.named_date", day=day) if alone else finding("sheet.named_dates"))
    return sheet


def read_batch(
    sources: Sequence[Source], options: Options, known: Known, progress: Progress = no_progress
) -> Batch:
    batch, alone, left_out = Batch(), len(sources) == 1, []
    for done, source in enumerate(sources):
        if not alone:
            progress("files", done, len(sources))
        try:
            sheet = _dated_by_name(source, options, known, progress if alone else no_progress, alone)
        except Refused as error:
            sheet = Sheet("unknown", faults=list(error.findings))
        if not isinstance(sheet, Sheet):
            batch.archive, sheet = sheet if alone else None, as_sheet(sheet)
        if not alone and any(map(_needs_a_date, sheet.faults)) and not any(g.stamp for g in sheet.games):
            sheet = Sheet("unknown", faults=[finding("sheet.name_the_date")])  # --date would give all one day

        def placed(findings: list[Finding], name: str = source.name) -> list[Finding]:
            """What is said of the whole import needs no place, and is then said once."""
            general = ("advice.", "pokernow.units", "sheet.zone", "sheet.named_dates", "sheet.columns")
            return [
                each if alone or each.code.startswith(general) else _in_file(name, each) for each in findings
            ]

        skipped = [game.faults[0] for game in sheet.invalid if options.skip_invalid]
        batch.sheets.append(sheet)
        batch.faults += placed(sheet.faults)
        batch.notes += placed(sheet.notes)
        batch.warnings += placed(sheet.warnings)
        left_out += placed(skipped)
        for game in () if alone else sheet.games:
            game.where = finding("where.within", outer=source.name, inner=game.where)
    if not alone:
        progress("files", len(sources), len(sources))
        if options.mode != "totals" or sum(bool(sheet.totals) for sheet in batch.sheets) > 1:
            named = zip(sources, batch.sheets, strict=True)
            batch.faults += [
                located(source.name, finding("sheet.totals_alone")) for source, sheet in named if sheet.totals
            ]
    layouts = dict.fromkeys(sheet.layout for sheet in batch.sheets if sheet.layout != "unknown")
    batch.faults = grouped(batch.faults)
    batch.notes = [*(finding(f"layout.{layout}") for layout in layouts), *grouped(batch.notes)]
    batch.warnings = [
        *(finding("sheet.left_out", why=why) for why in grouped(left_out, _LISTED)),
        *grouped(batch.warnings),
    ]
    return batch


def _in_file(name: str, what: Finding) -> Finding:
    """An alert stays one."""
    return type(what)(*located(name, what))
