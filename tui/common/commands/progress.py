"""How far a slow command has come, on stderr."""

import sys

from model.sheets.sheet import PROGRESS_EVERY
from tui.common.words import progress_line

# By stage: how many there must be before anyone could wonder, and how many are done between reports.
_STAGES = {
    "files": (10, 0),
    "fitting": (1, 0),
    "reading": (5000, PROGRESS_EVERY),
    "taxing": (5000, PROGRESS_EVERY),
}


class Progress:
    """A terminal gets a bar that rewrites itself; a log gets one line a quarter."""

    def __init__(self) -> None:
        self._said: tuple[str, int] = ("", 0)

    def __call__(self, stage: str, done: int, total: int) -> None:
        least, between = _STAGES[stage]
        if total < least:
            return
        if sys.stderr.isatty():
            text = progress_line(stage, done, total) if total - done > between else ""
            print(f"\r\x1b[K{text}", end="", file=sys.stderr, flush=True)
        elif stage != "fitting" and (quarter := 4 * done // total) and (stage, quarter) != self._said:
            self._said = stage, quarter
            print(progress_line(stage, done, total), file=sys.stderr)
