"""This module keeps half-typed games and chip counts on disk, so that the user can resume them.

It also finds the drafts of other pokerledger processes, whether they are still running or have exited.
"""

import uuid
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from engine.errors import Failed, Refused
from engine.names import WATER
from model.entry.draft import NEW, Draft
from model.entry.store import DraftFile, Drafts
from model.storage import log
from model.storage.ledger import Ledger

_STACKS = "stacks"


class UnsavedDraft(NamedTuple):
    """An UnsavedDraft is a game that someone began to type and did not save, and that can be resumed.

    `held` is true if the draft belongs to another copy of the app that is still running.
    """

    draft: Draft
    held: bool  # This is true if another running copy of the app has the draft.


def _figures(draft: Draft) -> object:
    """Return a draft's date, its amounts and any errors in them, so that two drafts can be compared.

    If no amount was typed for the water, it counts as 0.
    """
    amounts, faults = draft.amounts()
    return draft.day(), {WATER: 0} | amounts, faults


class Unfinished:
    """This class keeps half-typed games and chip counts on disk, so that they survive a crash.

    The user can carry on with them the next time that the app is opened.
    """

    def __init__(self, ledger: Ledger, state: Path) -> None:
        self._ledger, self._store = ledger, Drafts(ledger.path, state)
        self._own: dict[str, Draft] = {}
        self._last_written = ""
        self._stacks: dict[str, dict[str, str]] = {}

    def keep(self, draft: Draft) -> None:
        """Write the draft to disk, unless it is unchanged since the last write.

        A draft with no edits in it is not worth keeping, so its file is deleted instead.
        """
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

    def find(self, slot: str | None) -> UnsavedDraft | None:
        """Return an unsaved draft for the user to resume, or None if there is none.

        `slot` is "new" for a new game, "edit-7" for an edit of game 7, or None for any draft.

        The app may be open in several windows. This window's draft is preferred. Failing that, this window
        takes over a draft that a closed window left behind. A draft that is in use in another window is the
        last choice.
        """
        own = self._own.get(slot) if slot else self._own.get(NEW) or next(iter(self._own.values()), None)
        if own:
            return UnsavedDraft(own, held=False)
        held = None
        for draft, found in self._other_windows_drafts(slot):
            if found.in_use:
                held = held or UnsavedDraft(draft, held=True)
            elif self._store.adopt(draft.slot, found):
                return UnsavedDraft(draft, held=False)
        return held

    def _other_windows_drafts(self, slot: str | None) -> Iterator[tuple[Draft, DraftFile]]:
        """Yield (draft, file) for each unsaved game that was typed in another run of the app.

        That run may still be open. `slot` narrows the search: "new" finds new games, and "edit-7" finds edits
        of game 7.

        This also deletes leftover draft files whose games are already saved.
        """
        for found_slot, found in self._store.others():
            if slot not in (None, found_slot):
                continue
            try:
                draft = Draft.from_json(found.content)
            except (KeyError, TypeError, ValueError, Refused):
                continue
            saved = False
            with suppress(Failed), self._ledger.reading(wait=0, is_quick=True):
                saved = log.game_of_draft(draft.id) is not None
            if not saved:
                yield draft, found
            elif not found.in_use:
                # The other copy of the app died after saving the game, but before deleting its draft file.
                found.path.unlink(missing_ok=True)

    def matches_saved_game(self, draft: Draft, game: int) -> bool:
        """Return whether saved game number `game` has the same date and amounts as the draft."""
        with self._ledger.reading() as session:
            stored = Draft.of(session.game(game), session.roster)
        return _figures(stored) == _figures(draft)

    def give_new_id(self, draft: Draft) -> None:
        """Let a draft be saved as a separate game, after another copy of the app has already saved it."""
        draft.id = str(uuid.uuid4())
        self.keep(draft)

    def keep_stacks(self, table: str, typed: dict[str, str]) -> None:
        """Save to disk the final chip counts that the user is typing, so that they survive a crash.

        The counts come from the form that closes a live table. `table` identifies that table, and `typed`
        maps each field of the form to its text.
        """
        self._stacks = {table: typed}
        self._store.save(_STACKS, self._stacks)

    def stacks(self, table: str) -> dict[str, str]:
        """Return the final stacks that the user typed to close a live table, but has not saved yet.

        `table` is a key that identifies the table. The result maps each input field to its text. It includes
        text from an earlier run of the app, so a dropped connection loses nothing.
        """
        for slot, found in self._store.others():
            if slot == _STACKS and not found.in_use:
                self._stacks = found.content | self._stacks
                self._store.adopt(_STACKS, found)
                self._store.save(_STACKS, self._stacks)  # The adopted file may not hold the newest counts.
        typed = self._stacks.get(table)
        return {key: str(text) for key, text in typed.items()} if isinstance(typed, dict) else {}

    def forget_stacks(self) -> None:
        self._stacks = {}
        self._store.discard(_STACKS)

    def close(self) -> None:
        self._store.close()
