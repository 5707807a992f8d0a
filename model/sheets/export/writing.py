"""This module builds an export in any format, and saves it without ever leaving a half-written file."""

import io
import json
import zipfile
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from engine.errors import Finding, finding, refuse
from engine.limits import MAX_FILE_BYTES, MAX_FILE_ROWS
from model.queries.games import count_games
from model.queries.overview import Overview, read_overview
from model.sheets.export.archive import dump
from model.sheets.export.spreadsheets import csv_file, workbook
from model.storage.files import atomic_write, exists
from model.storage.ledger import Ledger
from model.storage.session import Session

FORMATS = ("csv", "xlsx", "json", "html")


class Wording(NamedTuple):
    """A Wording lets an export be written in the user's language.

    `headings` holds a spreadsheet's translated labels, and `page` is the function that renders the web page.
    """

    headings: Mapping[str, str]
    page: Callable[[Overview], bytes]


class Exported(NamedTuple):
    """Exported holds the bytes of an export, and what to tell the user about it."""

    content: bytes
    games: int  # This counts the games, leaving out deleted games.
    warnings: list[Finding]


def _content(session: Session, format: str, wording: Wording) -> bytes:
    match format:
        case "csv":
            return csv_file(session, wording.headings)
        case "xlsx":
            return workbook(session, wording.headings)
        case "html":
            return wording.page(read_overview(session))
        case _:
            return (json.dumps(dump(session), ensure_ascii=False) + "\n").encode()


def _fits_import_limits(content: bytes, format: str) -> bool:
    """Return whether an export is small enough to be imported again."""
    size = len(content)
    if format == "xlsx":
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            size = sum(member.file_size for member in archive.infolist())
    return size <= MAX_FILE_BYTES and (format != "csv" or content.count(b"\n") <= MAX_FILE_ROWS)


def exported(ledger: Ledger, format: str, wording: Wording) -> Exported:
    """Build an export and return its bytes and warnings, without writing a file.

    Read-only users, such as guests, are not allowed to export, so they are refused.
    """
    ledger.require_writable()
    with ledger.reading() as session:
        session.require_not_missing()  # The file that this export would replace may be the best copy left.
        content, games = _content(session, format, wording), count_games(session)
        tracks_money = session.treasurer is not None
    warnings = [] if _fits_import_limits(content, format) else [finding("export.too_large")]
    if tracks_money and format in ("csv", "xlsx"):
        warnings.append(finding("export.no_money"))
    return Exported(content, games, warnings)


def export(
    ledger: Ledger, path: Path, wording: Wording, overwrite: bool = False, format: str | None = None
) -> Exported:
    """Export the ledger to the file at `path`.

    The file's extension, such as `.csv`, chooses the format, unless `format` is given.
    """
    ledger.require_writable()
    if (format := format or path.suffix.lower()[1:]) not in FORMATS:
        raise refuse("export.suffix", path=path)
    ledger.require_other_file(path)
    with atomic_write(path, overwrite) as scratch:
        if exists(path) and not ledger.state(ledger.wait).file and not ledger.missing:
            raise refuse("export.no_ledger", ledger=ledger.path, path=path)
        # The ledger is read in full before the file is written, so that an error names the right file.
        done = exported(ledger, format, wording)
        scratch.write_bytes(done.content)
    return done
