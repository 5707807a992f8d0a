"""This module keeps drafts in their own files, so that a locked or damaged ledger cannot lose them.

Each running copy of the app (a "window") has its own drafts, and holds a file lock. The lock is released when
that process ends. Another window may then take over the drafts.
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


class DraftFile(NamedTuple):
    """A DraftFile is an unsaved game that another copy of the app has written to disk.

    `in_use` is true if the other copy is still running.
    """

    path: Path
    content: dict[str, Any]
    in_use: bool


class Drafts:
    """Drafts keeps unsaved typing on disk, so that a crash does not lose it.

    Each running copy of the app has its own files. A draft is stored under a name, called its slot, such as
    `new` for a new game or `edit-7` for an edit of game 7.
    """

    def __init__(self, ledger: Path, state: Path) -> None:
        self._folder = state / "drafts" / hashlib.sha256(os.fsencode(ledger)).hexdigest()[:16]
        self._window = os.urandom(8).hex()
        self._lock: IO[bytes] | None = None

    def _own_path(self, slot: str) -> Path:
        """Return the file where this process keeps the draft named `slot`, such as `new` or `edit-7`.

        The first call also takes the file lock that tells other processes that this one is running.
        """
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

    def others(self) -> Iterator[tuple[str, DraftFile]]:
        """Yield (slot, draft) for each draft that another run of the app has stored, newest first.

        That run may still be going, or may have exited. The slot says what the draft is for, such as `new`
        for a new game or `edit-7` for an edit of game 7. A file that cannot be read is skipped.
        """
        found = []
        for path in self._folder.glob("*.*.json"):
            window, slot, _ = path.name.split(".", 2)
            with suppress(OSError, ValueError):
                if window != self._window and isinstance(content := json.loads(path.read_text()), dict):
                    found.append(
                        (path.stat().st_mtime_ns, slot, DraftFile(path, content, self._is_alive(window)))
                    )
        for _, slot, draft in sorted(found, key=lambda item: -item[0]):
            yield slot, draft

    def adopt(self, slot: str, draft: DraftFile) -> bool:
        """Take over a draft left by a copy of the app that has exited, and return whether that worked.

        The draft is then stored under the name `slot`, such as `new` or `edit-7`. Taking it over renames its
        file, so if two processes try at once, only one succeeds.
        """
        try:
            draft.path.rename(self._own_path(slot))
        except OSError:
            return False
        return True

    def _is_alive(self, window: str) -> bool:
        """Return whether another copy of the app is still running.

        `window` is that copy's random id. A running copy holds a lock on the file `<window>.lock`. If nothing
        holds that lock, the copy has ended, and this method deletes the file.
        """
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
