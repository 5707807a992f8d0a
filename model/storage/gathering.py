"""Work for the other core. SQLite releases the interpreter's lock while it writes a batch of rows."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any, TypeVar

_T = TypeVar("_T")
_EXTRAS_PER_BATCH = 100  # about what fits beside gathering a batch, in the time that writing one takes


class Gatherer:
    """Whatever it draws may be drawn on another thread, and so must not read the ledger."""

    def __init__(self) -> None:
        self._extras: Iterator[Any] = iter(())
        self._drawn: list[Any] = []

    def batches(self, values: Iterator[object], size: int) -> Iterator[list[object]]:
        """While the caller writes one, a thread gathers the next."""
        batch = list(islice(values, size))
        if len(batch) == size:
            from concurrent.futures import ThreadPoolExecutor

            with ThreadPoolExecutor(max_workers=1) as thread:
                while len(batch) == size:
                    upcoming = thread.submit(self._gather, values, size)
                    yield batch
                    batch = upcoming.result()
        if batch:
            yield batch

    def _gather(self, values: Iterator[object], size: int) -> list[object]:
        self._drawn += islice(self._extras, _EXTRAS_PER_BATCH)
        return list(islice(values, size))

    @contextmanager
    def meanwhile(self, extras: Iterator[_T]) -> Iterator[list[_T]]:
        """A list that has all of `extras` when the block ends. Some are drawn beside each of its batches."""
        self._extras, self._drawn = extras, []
        try:
            yield self._drawn
            self._drawn += extras
        finally:
            self._extras, self._drawn = iter(()), []
