"""One window's unfinished games, edits and counts of chips, and those that other windows left."""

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
    draft: Draft
    held: bool  # by a window that is still open


class Unfinished:
    def __init__(self, ledger: Ledger, state: Path) -> None:
        self._ledger, self._store = ledger, Drafts(ledger.path, state)
        self._own: dict[str, Draft] = {}
        self._stored = ""
        self._stacks: dict[str, dict[str, str]] = {}

    def keep(self, draft: Draft) -> None:
        if not draft.touched:
            self.forget(draft)
            return
        self._own[draft.slot] = draft
        if (state := repr(draft)) != self._stored:
            self._stored = state
            self._store.save(draft.slot, draft.to_json())

    def forget(self, draft: Draft) -> None:
        if self._own.pop(draft.slot, None):
            self._store.discard(draft.slot)
        self._stored = ""

    def find(self, slot: str | None) -> Left | None:
        """A draft in `slot`, or in any slot if it is None. A dead window's becomes this window's."""
        own = self._own.get(slot) if slot else self._own.get(NEW) or next(iter(self._own.values()), None)
        if own:
            return Left(own, held=False)
        held = None
        for draft, found in self._elsewhere(slot):
            if found.in_use:
                held = held or Left(draft, held=True)
            elif self._store.adopt(draft.slot, found):
                return Left(draft, held=False)
        return held

    def _elsewhere(self, slot: str | None) -> Iterator[tuple[Draft, Found]]:
        """Other windows' drafts that are not saved yet."""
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
                found.path.unlink(missing_ok=True)  # its window died between saving and tidying up

    def saved_alike(self, draft: Draft, game: int) -> bool:
        """Another window saved this draft as `game`. With other figures, this is now a draft of its own."""
        with self._ledger.reading() as session:
            stored = Draft.of(session.game(game), session.roster)
        if (stored.day(), stored.amounts()) == (draft.day(), draft.amounts()):
            return True
        draft.id = str(uuid.uuid4())
        self.keep(draft)
        return False

    def keep_stacks(self, table: str, typed: dict[str, str]) -> None:
        """What is typed to close a table."""
        self._stacks = {table: typed}
        self._store.save(_STACKS, self._stacks)

    def stacks(self, table: str) -> dict[str, str]:
        """This window's, or those of one whose line dropped."""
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
