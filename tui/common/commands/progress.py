"""This module reports the progress of a slow command on stderr."""

import sys

from model.sheets.sheet import PROGRESS_EVERY
from tui.common.words import progress_line

# Each stage has two numbers: the smallest total that is worth reporting, and the number of items that are
# done between reports.
_STAGES = {
    "files": (10, 0),
    "fitting": (1, 0),
    "reading": (5000, PROGRESS_EVERY),
    "taxing": (5000, PROGRESS_EVERY),
}


class Progress:
    """This callback shows the progress of a slow command on stderr.

    On a terminal it draws a bar. Otherwise it prints a line after every 25% of the work. It stays silent for
    small jobs.
    """

    def __init__(self) -> None:
        self._last_printed: tuple[str, int] = ("", 0)

    def __call__(self, stage: str, done: int, total: int) -> None:
        smallest_total, report_interval = _STAGES[stage]
        if total < smallest_total:
            return
        if sys.stderr.isatty():
            text = progress_line(stage, done, total) if total - done > report_interval else ""
            print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)
        elif stage != "fitting" and (quarter := 4 * done // total) and (stage, quarter) != self._last_printed:
            self._last_printed = stage, quarter
            print(progress_line(stage, done, total), file=sys.stderr)
