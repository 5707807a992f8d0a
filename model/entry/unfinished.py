"""This module tracks a window's unsaved games, edits and chip counts, and finds any left by other windows."""

import uuid
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from engine.errors import Failed, Refused
from model.entry.draft import NEW, Draft
from model.entry.store import Drafts, Found
from model.storage import log
from model.storage.ledger import Ledger

_STACKS = "stacks"


class Left(NamedTuple):
    """A Left is an unsaved draft that this window or another window left unfinished."""

    draft: Draft
    held: bool  # This is true if another window that is still open has the draft.


class Unfinished:
    """Unfinished keeps this window's unsaved work on disk, and recovers the work of windows that died."""

    def __init__(self, ledger: Ledger, state: Path) -> None:
        self._ledger, self._store = ledger, Drafts(ledger.path, state)
        self._own: dict[str, Draft] = {}
        self._last_written = ""
        self._stacks: dict[str, dict[str, str]] = {}

    def keep(self, draft: Draft) -> None:
        """Write the draft to disk if it has changed. An untouched draft is forgotten instead."""
        if not draft.touched:
            self.forget(draft)
            return
        self._own[draft.slot] = draft
        if (state := repr(draft)) != self._last_written:
            self._store.save(draft.slot, draft.to_json())
            self._last_written = state

    def forget(self, draft: Draft) -> None:
        if self._own.pop(draft.slot, None):
            self._store.discard(draft.slot)
        self._last_written = ""

    def find(self, slot: str | None) -> Left | None:
        """Return an unsaved draft in `slot`, or in any slot if `slot` is None.

        This window's own draft comes first. A dead window's draft is taken over by this window.
        """
        own = self._own.get(slot) if slot else self._own.get(NEW) or next(iter(self._own.values()), None)
        if own:
            return Left(own, held=False)
        held = None
        for draft, found in self._other_windows_drafts(slot):
            if found.in_use:
                held = held or Left(draft, held=True)
            elif self._store.adopt(draft.slot, found):
                return Left(draft, held=False)
        return held

    def _other_windows_drafts(self, slot: str | None) -> Iterator[tuple[Draft, Found]]:
        """Yield the drafts of other windows that have not been saved to the ledger yet."""
        for found_slot, found in self._store.others():
            if slot not in (None, found_slot):
                continue
            try:
                draft = Draft.from_json(found.content)
            except (KeyError, TypeError, ValueError, Refused):
                continue
            saved = False
            with suppress(Failed), self._ledger.reading(wait=0):
                saved = log.game_of_draft(draft.id) is not None
            if not saved:
                yield draft, found
            elif not found.in_use:
                # The draft's window died between saving the game and deleting the file.
                found.path.unlink(missing_ok=True)

    def matches_saved_game(self, draft: Draft, game: int) -> bool:
        """Return whether `game`, which another window saved from this draft, has the same date and amounts.

        If the figures differ, give the draft a new id, so that it can be saved separately.
        """
        with self._ledger.reading() as session:
            stored = Draft.of(session.game(game), session.roster)
        if (stored.day(), stored.amounts()) == (draft.day(), draft.amounts()):
            return True
        draft.id = str(uuid.uuid4())
        self.keep(draft)
        return False

    def keep_stacks(self, table: str, typed: dict[str, str]) -> None:
        """Write to disk what has been typed so far in the form that closes a table."""
        self._stacks = {table: typed}
        self._store.save(_STACKS, self._stacks)

    def stacks(self, table: str) -> dict[str, str]:
        """Return what was typed to close the table, in this window or in a window that has died."""
        for slot, found in self._store.others():
            if slot == _STACKS and not found.in_use:
                self._stacks = found.content | self._stacks
                self._store.adopt(_STACKS, found)
        typed = self._stacks.get(table)
        return {key: str(text) for key, text in typed.items()} if isinstance(typed, dict) else {}

    def forget_stacks(self) -> None:
        self._stacks = {}
        self._store.discard(_STACKS)

    def close(self) -> None:
        self._store.close()
