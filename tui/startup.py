"""This module holds every measure that is taken to shorten a wait at start-up."""

import gc
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from importlib import import_module
from threading import Timer

from model.queries.board import Board, read_board
from model.queries.periods import ALL_TIME, present_season
from model.storage.ledger import Ledger
from model.storage.session import State


def pause_garbage_collection() -> None:
    gc.disable()
    gc.set_threshold(50_000, 20, 100)


def resume_garbage_collection() -> None:
    gc.freeze()
    gc.enable()


def sum_board_meanwhile(ledger: Ledger, this_season: bool) -> Future[dict[State, Board]]:
    def read() -> dict[State, Board]:
        with ledger.reading() as session:
            period = present_season(session) if this_season else ALL_TIME
            return {session.state: read_board(session, period)}

    sys.setswitchinterval(0.0005)
    return ThreadPoolExecutor(1).submit(read)


def import_meanwhile(module: str, delay: float = 0) -> None:
    if module not in sys.modules:
        Timer(delay, import_module, (module,)).start()


def first_frame_drawn(may_write: bool) -> None:
    resume_garbage_collection()
    if may_write:
        import_meanwhile("tui.features.entry.screen", delay=0.1)
