"""Whether a preview still holds. Any save makes it stale, except an entry at the live table."""

from model.storage import log
from model.storage.change import Change, Planner
from model.storage.kinds import PLAYERS
from model.storage.log import Action
from model.storage.session import Session
from model.storage.steps import Recalculation, Rewrites, Unmarking


def still_holds(session: Session, change: Change) -> bool:
    was, now = change.base.state, session.state
    if was == now:
        return True
    # An undo or a redo depends on which change is the latest, and now the entry is.
    concerned = change.action in (Action.CLOSE, Action.DISCARD, Action.UNDO, Action.REDO)
    same_file = not was.missing and was.file[:1] in ((), now.file[:1])
    return same_file and not concerned and log.only_table_entries_since(was.revision)


def _as_shown(change: Change) -> list[object]:
    """By name, since a newcomer's id goes to whoever is saved first."""
    newcomers = change.newcomers
    shown: list[object] = [change.action, change.notes, change.offered_count]
    for step in change.steps:
        if isinstance(step, Rewrites):
            items = step.items(change.naming)
            shown += [item for item in items if step.kind is not PLAYERS or item.subject not in newcomers]
        elif isinstance(step, Recalculation):
            shown += [(retax.stored.id, retax.taxes) for retax in step.retaxes]
        elif isinstance(step, Unmarking):
            shown.append(step.count)
    return shown


def carried_over(session: Session, change: Change, planner: Planner) -> Change:
    """Past entries at the table, which can enrol a player: planned again, and taken if it reads the same.

    Otherwise this is the change itself, which the commit then refuses.
    """
    if change.base.state == session.state or not still_holds(session, change):
        return change
    again = planner(session)
    seen = all(warning in change.warnings for warning in again.warnings)
    return again if seen and _as_shown(again) == _as_shown(change) else change
