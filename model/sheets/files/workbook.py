"""This module reads the worksheets of an .xlsx, .xls or .ods file into grids.

The file is loaded in a child process with a memory limit, because the spreadsheet library crashes if memory
runs out. Even a small file can cause that: one stray cell far down makes the library allocate every row above
it. We can check for such a cell beforehand only in an .xlsx file.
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
from model.sheets.files.grid import Grid, cell_place, fits_limits, too_big

_ZIP = b"PK\x03\x04"  # An .xlsx or .ods file starts with these bytes.
_OLE = b"\xd0\xcf\x11\xe0"  # An .xls file starts with these bytes.
_MOST_MEMORY = 700_000_000  # The child process may use this many bytes of address space.
# The child process exits with this status for a damaged file. Any other failure means a file too large.
_EXIT_UNREADABLE = 3


class Workbook(NamedTuple):
    """A Workbook holds a grid for each worksheet that could be loaded."""

    grids: list[Grid]
    oversized: dict[str, str]  # This maps each worksheet that was too large to load to its farthest cell.


def is_workbook(data: bytes) -> bool:
    """Return whether a file starts like an .xlsx, .ods or .xls workbook.

    Only the first bytes are checked, so any other ZIP or old Office file passes too.
    """
    return data.startswith((_ZIP, _OLE))


def read_workbook(data: bytes) -> Workbook:
    """Load a workbook in a child process, and refuse it if it is damaged or too large."""
    env = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    command = [sys.executable, "-P", "-m", __name__]
    loader = subprocess.run(command, input=data, env=env, capture_output=True, check=False)
    if loader.returncode:
        raise refuse("sheet.bad_workbook") if loader.returncode == _EXIT_UNREADABLE else too_big()
    grids, oversized = json.loads(loader.stdout)
    return Workbook([Grid(*grid) for grid in grids], oversized)


def _cell_text(value: object) -> str:
    """Return a spreadsheet cell's value as text. A date is written in ISO form, such as `2026-03-14`.

    A float is rounded to 15 significant digits, as spreadsheets do, so 0.1 + 0.2 gives `0.3`.
    """
    if isinstance(value, float):
        # A spreadsheet keeps 15 digits; what lies past them is binary noise from its own sums.
        text = format(Decimal(format(value, ".15g")), "f")
        # Write 1.234 as 1.2340, so that its point is not later mistaken for a thousands separator.
        return text + "0" if re.search(r"\.[0-9]{3}$", text) else text
    return value.isoformat() if isinstance(value, date) else str(value).strip()


def _worksheet_rows(sheet: Any, height: int, width: int) -> list[list[str]]:
    """Return a worksheet's cells as rows of text, padded to the given height and width.

    A date in merged cells is copied into each of them.
    """
    from model.sheets.dates import is_unmistakable_date

    rows = [
        [_cell_text(value) if value != "" else "" for value in row]
        for row in sheet.to_python(skip_empty_area=False)
    ]
    rows += [[] for _ in range(height - len(rows))]
    for row in rows:
        row += [""] * (width - len(row))
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or ():
        # A merged date is copied into every cell that it covers. A merged amount is not, or it would count
        # twice.
        if top < height and left < width and is_unmistakable_date(rows[top][left]):
            for row in rows[top : bottom + 1]:
                row[left : right + 1] = [rows[top][left]] * len(row[left : right + 1])
    return rows


def _load(data: bytes) -> Workbook:
    """Load the worksheets of a spreadsheet file, skipping any worksheet that is too large.

    `read_workbook` runs this in a separate process, so that running out of memory cannot kill the app.
    """
    from python_calamine import CalamineWorkbook

    from model.sheets.files.xlsx import Survey, surveys

    surveyed = {}
    if data.startswith(_ZIP):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_FILE_BYTES:
                raise MemoryError
            surveyed = surveys(archive)
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    loaded = Workbook([], {})
    cells_left = MAX_FILE_CELLS
    for name in book.sheet_names:
        height, width, filled, errors = surveyed.get(name, Survey(0, 0, filled=MAX_FILE_CELLS, errors={}))
        if fits_limits(height, width, filled):
            sheet = book.get_sheet_by_name(name)
            last_row, last_column = sheet.end or (-1, -1)
            height, width = max(height, last_row + 1), max(width, last_column + 1)
        if not fits_limits(height, width, filled) or (cells_left := cells_left - height * width) < 0:
            loaded.oversized[name] = cell_place((height - 1, width - 1))
            continue
        rows = _worksheet_rows(sheet, height, width)
        for (row, column), text in errors.items():
            rows[row][column] = text
        filled = sum(width - row.count("") for row in rows)
        if fits_limits(height, width, filled):
            loaded.grids.append(Grid(name, rows))
        else:
            loaded.oversized[name] = cell_place((height - 1, width - 1))
    return loaded


def _main() -> int:
    """Run the child process: read a workbook from stdin, write its grids as JSON, and return the status."""
    import resource

    with suppress(ValueError, OSError):  # This fails if a lower limit is already set.
        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        sys.stdout.write(json.dumps(_load(sys.stdin.buffer.read())))
    except MemoryError:
        return 1
    except Exception:  # The zip, XML and workbook libraries each raise their own errors for a damaged file.
        return _EXIT_UNREADABLE
    return 0


if __name__ == "__main__":
    sys.exit(_main())
