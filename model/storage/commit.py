"""This module is the only code that applies a Change to the ledger, in the caller's transaction.

A change is refused if the ledger has been altered since the change was planned, or if its draft was already
saved. The module also decides which changes need a backup first.
"""

from typing import Any

from model.errors import DraftSaved, Stale
from model.storage import log, numbers, undo_rows
from model.storage.change import Change
from model.storage.kinds import GAMES, PLAYERS, RULES
from model.storage.kinds.kind import Key, Kind
from model.storage.session import Session
from model.storage.steps import Recalculation, Reversal


def require_unsaved(draft: str | None) -> None:
    """Raise DraftSaved if the draft with this id has already been saved."""
    if draft and (saved := log.game_of_draft(draft)) is not None:
        raise DraftSaved(saved)


def verify(session: Session, change: Change) -> None:
    """Raise an error if it is no longer safe to save this change.

    Raise DraftSaved if the change comes from a draft that has already been saved. Raise Stale if the ledger
    was modified after the change was planned.
    """
    require_unsaved(change.draft)
    if change.base.state != session.state:
        raise Stale


def backup_reason(change: Change) -> str | None:
    """Return a label, such as "before-import", for the backup that this change needs, or else None.

    Imports and recalculations of taxes need a backup. So does an undo or a redo that affects several games.
    """
    if change.action is log.Action.IMPORT:
        return "before-import"
    if change.step(Recalculation):
        return "before-retax"
    reversal = change.step(Reversal)
    games = sum(item.kind == GAMES.name for item in reversal.entry.items) if reversal else 0
    return f"before-{change.action}" if games > 1 else None


def apply(session: Session, change: Change) -> None:
    """Write a change to the ledger, and add it to the log.

    The rows that the change replaces are copied first, so that it can be undone.
    """
    revision = session.revision + 1
    # A record is replaced by deleting and reinserting it, so for a moment other rows refer to a missing row.
    session.database.pragma("defer_foreign_keys", 1)
    touched: dict[Kind[Any], dict[Key, None]] = {}
    with session.decoding():
        for kind, keys in (each for step in change.steps for each in step.touched()):
            touched.setdefault(kind, {}).update(dict.fromkeys(keys))
    for kind, keys in touched.items():
        undo_rows.keep(session, revision, kind, keys)
    # Write the players first. Otherwise SQLite would search the new games for each player added after them.
    players = change.rewrites_of(PLAYERS)
    steps = sorted(change.steps, key=lambda step: step is not players)
    items = [item for step in steps for item in step.write(session, change.log_context)]
    # The log lists the main subject of a change first, and any players and rules that came with it last.
    log_order = {GAMES.name: 0, PLAYERS.name: 2, RULES.name: 3}
    items.sort(key=lambda item: log_order.get(item.kind, 1))
    numbers.mark_used((item.kind, item.subject) for item in items if isinstance(item.subject, int))
    reversal = change.step(Reversal)
    reverses = reversal.entry.revision if reversal else None
    log.record(
        session,
        revision,
        change.action,
        items,
        draft=log.pop_draft_id(reverses) if reverses else change.draft,
        undoes=reverses if change.action is log.Action.UNDO else None,
        redoes=reverses if change.action is log.Action.REDO else None,
    )
