"""This module decides whether a preview is still valid.

Any save makes a preview stale, except a buy-in, cash-out or void at the live table.
"""

from model.storage import log
from model.storage.change import Change, Planner
from model.storage.kinds import PLAYERS
from model.storage.log import Action
from model.storage.session import Session
from model.storage.steps import Recalculation, Rewrites, Unmarking


def still_holds(session: Session, change: Change) -> bool:
    """Return whether the ledger is unchanged since planning, apart from table entries the change ignores."""
    was, now = change.base.state, session.state
    if was == now:
        return True
    # A table entry always matters to these actions. A close or a discard acts on the table, and an undo or a
    # redo depends on which change is the latest.
    depends_on_entries = change.action in (Action.CLOSE, Action.DISCARD, Action.UNDO, Action.REDO)
    same_file = not was.missing and was.file[:1] in ((), now.file[:1])
    return same_file and not depends_on_entries and log.only_table_entries_since(was.revision)


def _as_shown(change: Change) -> list[object]:
    """Return what the change's preview shows, in a form that can be compared.

    Players appear by name, because a new player's id goes to whoever is saved first.
    """
    newcomers = change.newcomers
    shown: list[object] = [change.action, change.notes, change.offered_count]
    for step in change.steps:
        if isinstance(step, Rewrites):
            items = step.items(change.log_context)
            shown += [item for item in items if step.kind is not PLAYERS or item.subject not in newcomers]
        elif isinstance(step, Recalculation):
            shown += [(retax.stored.id, retax.taxes) for retax in step.retaxes]
        elif isinstance(step, Unmarking):
            shown.append(step.count)
    return shown


def replan_if_needed(session: Session, change: Change, planner: Planner) -> Change:
    """Plan the change again if only live-table entries have been saved since its preview.

    The old plan cannot be reused, because a buy-in can add a player. Return the new plan if its preview reads
    the same. Otherwise return the original change, which the commit refuses if the ledger has moved on.
    """
    if change.base.state == session.state or not still_holds(session, change):
        return change
    again = planner(session)
    seen = all(warning in change.warnings for warning in again.warnings)
    return again if seen and _as_shown(again) == _as_shown(change) else change
