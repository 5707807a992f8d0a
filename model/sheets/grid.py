"""From a file's bytes to grids of text, whatever saved it."""

import codecs
import csv
import io
import re
import zipfile
import zlib
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import BinaryIO, NamedTuple

from engine.errors import Refused, refuse
from engine.limits import MAX_FILE_BYTES, MAX_FILE_ROWS
from model.errors import NotAFile
from model.storage.files import plain_faults

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# A grid is held whole, so one stray cell at XFD1000000 must not be allowed to size it.
_MAX_CELLS = 30_000_000
_FILLED_CELL = re.compile(rb"""\sr=["']([A-Z]{1,7})([0-9]{1,12})["'][^<>]{0,200}(?<!/)>""")
_BOMS = ((codecs.BOM_UTF8, "utf-8-sig"), (codecs.BOM_UTF16_LE, "utf-16"), (codecs.BOM_UTF16_BE, "utf-16"))


class Grid(NamedTuple):
    name: str  # a worksheet's; empty for a text file
    rows: list[list[str]]  # all of one length, starting at A1


def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def column_index(letters: str) -> int:
    return (column_index(letters[:-1]) + 1) * 26 + ord(letters[-1]) - ord("A") if letters else -1


def _too_big() -> Refused:
    return refuse("sheet.too_big", megabytes=MAX_FILE_BYTES // 1_000_000, rows=MAX_FILE_ROWS)


def read_stream(stream: BinaryIO) -> bytes:
    data = stream.read(MAX_FILE_BYTES + 1)
    if len(data) > MAX_FILE_BYTES:
        raise _too_big()
    return data


def read_file(path: Path) -> bytes:
    try:
        with plain_faults(path), path.open("rb") as stream:
            return read_stream(stream)
    except NotAFile as error:
        raise Refused(*error.findings) from None


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLE))


def decode(data: bytes, encoding: str = "") -> str:
    encoding = encoding or next((name for bom, name in _BOMS if data.startswith(bom)), "")
    head = data[:2000]
    if not encoding and head.count(0) * 8 > len(head):
        encoding = "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    try:
        return data.decode(encoding or "utf-8").lstrip("\ufeff")
    except (UnicodeError, LookupError):
        if encoding:
            raise refuse("sheet.encoding") from None
    try:
        text = data.decode("gb18030")
    except UnicodeError:
        raise refuse("sheet.encoding") from None
    # Western accents can pass for GBK, but only as rare characters.
    if text.encode("gb2312", "ignore").isascii():
        raise refuse("sheet.encoding")
    return text


def _separator(text: str) -> str:
    if declared := re.match(r'"?sep=([,;\t|])', text):
        return declared[1]
    sample = re.sub(r'"[^"]*"', "", text[:50_000]).splitlines()[:60]
    # The mark on the most lines. Commas also come inside numbers, so they lose a tie.
    lines = {mark: sum(mark in line for line in sample) for mark in "\t;,"}
    return max(lines, key=lines.__getitem__)


def _squared(rows: list[list[str]]) -> list[list[str]]:
    width = max(map(len, rows), default=0)
    if len(rows) > MAX_FILE_ROWS or width * len(rows) > _MAX_CELLS:
        raise _too_big()
    for row in rows:
        row.extend([""] * (width - len(row)))
    return rows


def text_grid(text: str) -> Grid:
    if max(text.count("\n"), text.count("\r")) > MAX_FILE_ROWS:
        raise _too_big()
    rows: list[list[str]] = []
    # Strict, because an unclosed quote would otherwise swallow the games after it.
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=_separator(text), skipinitialspace=True, strict=True
    )
    try:
        for row in reader:
            rows.append([cell.strip() for cell in row])
    except csv.Error:
        raise refuse("sheet.quotes", row=len(rows) + 1) from None
    return Grid("", _squared(rows))


def _check_unpacked_size(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_FILE_BYTES:
            raise _too_big()
        for member in archive.infolist():
            filled = _FILLED_CELL.findall(archive.read(member))
            height = max((int(row) for _, row in filled), default=0)
            width = max((column_index(letters.decode()) + 1 for letters in {c for c, _ in filled}), default=0)
            if height > MAX_FILE_ROWS or width * height > _MAX_CELLS:
                raise _too_big()


def _cell_text(value: object) -> str:
    if isinstance(value, float):
        # A spreadsheet keeps 15 digits; what lies past them is binary noise from its own sums.
        text = format(Decimal(format(value, ".15g")), "f")
        return text + "0" if re.search(r"\.[0-9]{3}$", text) else text  # so 1.234 is never thousands
    return value.isoformat() if isinstance(value, date) else str(value).strip()


def workbook_grids(data: bytes) -> list[Grid]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if data.startswith(_ZIP):
            _check_unpacked_size(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        cells = {
            name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in book.sheet_names
        }
    except (CalamineError, zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError, ValueError):
        raise refuse("sheet.bad_workbook") from None
    return [
        Grid(name, _squared([list(map(_cell_text, row)) for row in rows])) for name, rows in cells.items()
    ]
