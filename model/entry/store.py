"""Unfinished entries, kept outside the ledger so that they survive when it is locked or damaged.

Each window writes its own file and holds a lock beside it. The kernel drops the lock however the
window dies, which is how another window knows that the draft is free to pick up.
"""

import fcntl
import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, NamedTuple

from model.storage.files import plain_faults


class Found(NamedTuple):
    path: Path
    content: dict[str, Any]
    in_use: bool


class Drafts:
    """One window's drafts, by slot: `new`, `edit-7` or `stacks`."""

    def __init__(self, ledger: Path, state: Path) -> None:
        self._folder = state / "drafts" / hashlib.sha256(os.fsencode(ledger)).hexdigest()[:16]
        self._window = os.urandom(8).hex()
        self._lock: IO[bytes] | None = None

    def _own(self, slot: str) -> Path:
        if self._lock is None:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock = (self._folder / f"{self._window}.lock").open("wb")
            fcntl.flock(self._lock, fcntl.LOCK_EX)
        return self._folder / f"{self._window}.{slot}.json"

    def save(self, slot: str, content: dict[str, Any]) -> None:
        # No fsync: a killed process loses nothing without one, and keys must not wait for the disk.
        with plain_faults(self._folder):
            path = self._own(slot)
            scratch = path.with_suffix(".tmp")
            scratch.write_text(json.dumps(content))
            scratch.replace(path)

    def discard(self, slot: str) -> None:
        with suppress(OSError):
            (self._folder / f"{self._window}.{slot}.json").unlink()

    def others(self) -> Iterator[tuple[str, Found]]:
        """The drafts of other windows, living or dead, newest first, each with its slot."""
        found = []
        for path in self._folder.glob("*.*.json"):
            window, slot, _ = path.name.split(".", 2)
            with suppress(OSError, ValueError):
                if window != self._window and isinstance(content := json.loads(path.read_text()), dict):
                    found.append((path.stat().st_mtime_ns, slot, Found(path, content, self._alive(window))))
        for _, slot, draft in sorted(found, key=lambda item: -item[0]):
            yield slot, draft

    def adopt(self, slot: str, draft: Found) -> bool:
        """Take over a dead window's draft. A rename, so that only one window can win it."""
        try:
            draft.path.rename(self._own(slot))
        except OSError:
            return False
        return True

    def _alive(self, window: str) -> bool:
        path = self._folder / f"{window}.lock"
        try:
            with path.open("rb") as lock:
                fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
                path.unlink()
        except BlockingIOError:
            return True
        except FileNotFoundError:
            pass
        return False

    def close(self) -> None:
        if self._lock:
            with suppress(OSError):
                Path(self._lock.name).unlink()
            self._lock.close()
            self._lock = None
