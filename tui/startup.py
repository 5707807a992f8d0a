"""This module holds the measures that shorten the wait for the first frame and for the screens after it.

Each has earned its place by saving about a tenth of a wait or more. docs/performance.md gives the figures.
One more is `TerminalApp.start_in`, which stays with the other uses of Textual's private names.
"""

import gc
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from importlib import import_module
from threading import Timer

from model.queries.board import Board, read_board
from model.queries.periods import ALL_TIME, present_season
from model.storage.ledger import Ledger
from model.storage.session import State

_FIRST_FRAME_SECONDS = 0.1  # Background imports wait this long, so that the first frame is sent before them.


def pause_garbage_collection() -> None:
    """Stop looking for reference cycles. Imports and replays make many objects, and almost no cycles."""
    gc.disable()
    gc.set_threshold(50_000, 20, 100)


def resume_garbage_collection() -> None:
    """Look for reference cycles again, but not among the objects made so far, which are here to stay."""
    gc.freeze()
    gc.enable()


def sum_board_meanwhile(ledger: Ledger, this_season: bool) -> Future[dict[State, Board]]:
    """Sum the leaderboard on another core while Textual is imported, keyed by the state it was read in."""

    def read() -> dict[State, Board]:
        with ledger.reading() as session:
            period = present_season(session) if this_season else ALL_TIME
            return {session.state: read_board(session, period)}

    return ThreadPoolExecutor(1).submit(read)


def import_meanwhile(module: str, delay: float = 0) -> None:
    """Import a slow module on another thread, while SQLite sums or the person reads the screen."""
    if module not in sys.modules:
        Timer(delay, import_module, (module,)).start()


def first_frame_drawn(may_write: bool) -> None:
    """End start-up, and load the grid's code meanwhile, because most visits are to enter a game."""
    resume_garbage_collection()
    if may_write:
        import_meanwhile("tui.features.entry.screen", delay=_FIRST_FRAME_SECONDS)
