"""This module holds the measures that shorten the wait for the first frame and for the screens after it.

docs/performance.md gives the time that each measure saves.
Another is `TerminalApp.start_in`, which is kept with the other uses of Textual's private names.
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
_LIKELY_NEXT = ("tui.features.entry.screen", "tui.features.games.page", "tui.features.log.pane")


def pause_garbage_collection() -> None:
    """Stop looking for reference cycles. Imports and replays make many objects, and almost no cycles."""
    gc.disable()
    gc.set_threshold(50_000, 20, 100)


def resume_garbage_collection() -> None:
    """Look for reference cycles again, except among the objects made so far, which live until exit."""
    gc.freeze()
    gc.enable()


def sum_board_meanwhile(ledger: Ledger, this_season: bool) -> Future[dict[State, Board]]:
    """Start computing the leaderboard on another thread, so that Textual can be imported meanwhile.

    The result is keyed by the ledger state in which it was read, so that a stale leaderboard is not used.
    """

    def read() -> dict[State, Board]:
        with ledger.reading() as session:
            period = present_season(session) if this_season else ALL_TIME
            return {session.state: read_board(session, period)}

    return ThreadPoolExecutor(1).submit(read)


def paint_promptly() -> None:
    """Switch threads sooner. Otherwise the thread that writes to the terminal can wait 5 ms for its turn."""
    sys.setswitchinterval(0.0005)


def import_meanwhile(*modules: str, delay: float = 0) -> None:
    """Import slow modules on another thread, while SQLite sums or the person reads the screen."""

    def import_all() -> None:
        for module in modules:
            import_module(module)

    if not sys.modules.keys() >= set(modules):
        Timer(delay, import_all).start()


def first_frame_drawn(may_write: bool) -> None:
    """End start-up. Most visits are to enter a game, so the screens for that load meanwhile."""
    resume_garbage_collection()
    if may_write:
        import_meanwhile(*_LIKELY_NEXT, delay=_FIRST_FRAME_SECONDS)
