"""This module keeps drafts in files outside the ledger, so that they survive when it is locked or damaged.

Each window writes its own files and holds a lock beside them. The kernel drops the lock however the window
dies, which is how another window knows that a draft is free to pick up.
"""

import fcntl
import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, NamedTuple

from model.storage.files import translate_file_errors


class Found(NamedTuple):
    """A Found is another window's draft file. `in_use` is true while that window is still open."""

    path: Path
    content: dict[str, Any]
    in_use: bool


class Drafts:
    """Drafts stores one window's drafts, each in a named slot such as `new`, `edit-7` or `stacks`."""

    def __init__(self, ledger: Path, state: Path) -> None:
        self._folder = state / "drafts" / hashlib.sha256(os.fsencode(ledger)).hexdigest()[:16]
        self._window = os.urandom(8).hex()
        self._lock: IO[bytes] | None = None

    def _own_path(self, slot: str) -> Path:
        """Return this window's file for the slot, taking the window's lock on first use."""
        if self._lock is None:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock = (self._folder / f"{self._window}.lock").open("wb")
            fcntl.flock(self._lock, fcntl.LOCK_EX)
        return self._folder / f"{self._window}.{slot}.json"

    def save(self, slot: str, content: dict[str, Any]) -> None:
        # The file is not fsynced, because that would make keys wait for the disk, and a killed process loses
        # nothing without it.
        with translate_file_errors(self._folder):
            path = self._own_path(slot)
            scratch = path.with_suffix(".tmp")
            scratch.write_text(json.dumps(content))
            scratch.replace(path)

    def discard(self, slot: str) -> None:
        with suppress(OSError):
            (self._folder / f"{self._window}.{slot}.json").unlink()

    def others(self) -> Iterator[tuple[str, Found]]:
        """Yield (slot name, draft) for each draft that another window stored, newest first.

        Windows that have since exited are included.
        """
        found = []
        for path in self._folder.glob("*.*.json"):
            window, slot, _ = path.name.split(".", 2)
            with suppress(OSError, ValueError):
                if window != self._window and isinstance(content := json.loads(path.read_text()), dict):
                    found.append(
                        (path.stat().st_mtime_ns, slot, Found(path, content, self._is_alive(window)))
                    )
        for _, slot, draft in sorted(found, key=lambda item: -item[0]):
            yield slot, draft

    def adopt(self, slot: str, draft: Found) -> bool:
        """Take over a dead window's draft, and return whether that succeeded.

        The file is renamed, so only one window can win it.
        """
        try:
            draft.path.rename(self._own_path(slot))
        except OSError:
            return False
        return True

    def _is_alive(self, window: str) -> bool:
        """Return whether the window still holds its lock. Delete the lock file if it does not."""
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
