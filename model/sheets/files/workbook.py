"""A workbook's sheets as grids.

The loader sizes each sheet by its farthest cell, and aborts if memory runs out. So it runs in a process
of its own under a cap, which holds for .xls and .ods too, whose sheets cannot be measured beforehand.
"""

import io
import json
import os
import re
import subprocess
import sys
import zipfile
from contextlib import suppress
from datetime import date
from decimal import Decimal
from typing import Any, NamedTuple

from engine.errors import refuse
from engine.limits import MAX_FILE_BYTES, MAX_FILE_CELLS
from model.sheets.files.grid import Grid, cell_place, fits, too_big

_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MOST_MEMORY = 700_000_000
_UNREADABLE = 3  # the loader's exit status; any other failure is its running out of room


class Workbook(NamedTuple):
    grids: list[Grid]
    too_far: dict[str, str]  # the sheets left unread, each with the corner that it reaches


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLE))


def read_workbook(data: bytes) -> Workbook:
    env = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    command = [sys.executable, "-P", "-m", __name__]
    loader = subprocess.run(command, input=data, env=env, capture_output=True, check=False)
    if loader.returncode:
        raise refuse("sheet.bad_workbook") if loader.returncode == _UNREADABLE else too_big()
    grids, too_far = json.loads(loader.stdout)
    return Workbook([Grid(*grid) for grid in grids], too_far)


def _cell_text(value: object) -> str:
    if isinstance(value, float):
        # A spreadsheet keeps 15 digits; what lies past them is binary noise from its own sums.
        text = format(Decimal(format(value, ".15g")), "f")
        return text + "0" if re.search(r"\.[0-9]{3}$", text) else text  # so 1.234 is never thousands
    return value.isoformat() if isinstance(value, date) else str(value).strip()


def _rows(sheet: Any, height: int, width: int) -> list[list[str]]:
    from model.sheets.dates import is_plainly_date

    rows = [
        [_cell_text(value) if value != "" else "" for value in row]
        for row in sheet.to_python(skip_empty_area=False)
    ]
    rows += [[] for _ in range(height - len(rows))]
    for row in rows:
        row += [""] * (width - len(row))
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or ():
        # A merged date is each cell's. A merged amount is not, or it would count twice.
        if top < height and left < width and is_plainly_date(rows[top][left]):
            for row in rows[top : bottom + 1]:
                row[left : right + 1] = [rows[top][left]] * len(row[left : right + 1])
    return rows


def _load(data: bytes) -> Workbook:
    from python_calamine import CalamineWorkbook

    from model.sheets.files.xlsx import Survey, surveys

    surveyed = {}
    if data.startswith(_ZIP):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_FILE_BYTES:
                raise MemoryError
            surveyed = surveys(archive)
    book, loaded, room = CalamineWorkbook.from_filelike(io.BytesIO(data)), Workbook([], {}), MAX_FILE_CELLS
    for name in book.sheet_names:
        height, width, filled, errors = surveyed.get(name, Survey(0, 0, filled=MAX_FILE_CELLS, errors={}))
        if fits(height, width, filled):
            sheet = book.get_sheet_by_name(name)
            last_row, last_column = sheet.end or (-1, -1)
            height, width = max(height, last_row + 1), max(width, last_column + 1)
        if not fits(height, width, filled) or (room := room - height * width) < 0:
            loaded.too_far[name] = cell_place((height - 1, width - 1))
            continue
        rows = _rows(sheet, height, width)
        for (row, column), text in errors.items():
            rows[row][column] = text
        filled = sum(width - row.count("") for row in rows)
        if fits(height, width, filled):
            loaded.grids.append(Grid(name, rows))
        else:
            loaded.too_far[name] = cell_place((height - 1, width - 1))
    return loaded


def _main() -> int:
    import resource

    with suppress(ValueError, OSError):  # there is a lower cap already
        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        sys.stdout.write(json.dumps(_load(sys.stdin.buffer.read())))
    except MemoryError:
        return 1
    except Exception:  # a damaged file fails in the zip, the XML or the loader, each in its own way
        return _UNREADABLE
    return 0


if __name__ == "__main__":
    sys.exit(_main())
