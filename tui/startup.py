"""This module holds the speed-ups that make the app start sooner and open its screens sooner.

docs/architecture.md lists them, with the time that each one saves.
"""

import gc
import os
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from importlib import import_module
from threading import Timer

from model.queries.board import Board, read_board
from model.queries.periods import ALL_TIME, present_season
from model.storage.ledger import Ledger
from model.storage.session import State

_FIRST_FRAME_SECONDS = 0.1  # Background imports wait this long, so that the first frame is sent before them.
_LIKELY_NEXT = (
    "tui.features.entry.screen",
    "tui.features.games.page",
    "tui.features.log.pane",
    "tui.features.tonight.pane",
)


def pause_garbage_collection() -> None:
    """Turn off Python's garbage collector, so that the app starts faster.

    Start-up makes many objects but few reference cycles, so there is little to collect. This also makes the
    collector run less often once it is turned back on.
    """
    gc.disable()
    gc.set_threshold(50_000, 20, 100)


def resume_garbage_collection() -> None:
    """Turn Python's garbage collector back on after start-up.

    Objects that already exist are frozen with `gc.freeze`, so that later collections spend no time on them.
    """
    gc.freeze()
    gc.enable()


def sum_board_meanwhile(ledger: Ledger, this_season: bool) -> Future[dict[State, Board]]:
    """Start computing the leaderboard on another thread, so that Textual can be imported meanwhile.

    It covers the current season if `this_season` is true, and otherwise all time. The result is keyed by the
    version of the ledger that was read, so that the app can tell if it is out of date.
    """

    def read() -> dict[State, Board]:
        with ledger.reading(is_quick=True) as session:
            period = present_season(session) if this_season else ALL_TIME
            return {session.state: read_board(session, period)}

    return ThreadPoolExecutor(1).submit(read)


def paint_promptly() -> None:
    """Make Python switch threads more often, so that the screen is painted sooner.

    By default, a busy thread can keep the others waiting for 5 ms.
    """
    sys.setswitchinterval(0.0005)


def raise_frame_rate() -> None:
    """Raise Textual's frame rate, so that a new page appears sooner.

    Call this before Textual is imported. The higher rate adds no network traffic, because the app still
    paints only once for a burst of keys.
    """
    os.environ.setdefault("TEXTUAL_FPS", "1000")


def import_meanwhile(*modules: str, delay: float = 0) -> None:
    """Import modules on another thread after `delay` seconds, so that they are ready when needed."""

    def import_all() -> None:
        for module in modules:
            import_module(module)

    if not sys.modules.keys() >= set(modules):
        Timer(delay, import_all).start()


def first_frame_drawn(may_write: bool) -> None:
    """Finish start-up once the first screen is painted, by turning garbage collection back on.

    If the user `may_write`, also import in the background the screens that they are likely to open next.
    """
    resume_garbage_collection()
    if may_write:
        import_meanwhile(*_LIKELY_NEXT, delay=_FIRST_FRAME_SECONDS)
