"""This module decides whether a previewed change may still be saved after someone else's save.

Almost any save makes a preview out of date. The exception is adding or cancelling a buy-in or cash-out at the
live table, which most changes do not depend on.
"""

from model.storage import log
from model.storage.change import Change, Planner
from model.storage.kinds import PLAYERS
from model.storage.log import Action
from model.storage.session import Session
from model.storage.steps import Recalculation, Rewrites, Unmarking


def is_up_to_date(session: Session, change: Change) -> bool:
    """Return whether the plan for `change` is still up to date, given what has been saved since.

    Any later save makes it out of date, except an entry at the live table, such as a buy-in.

    Four kinds of change allow no later save at all: closing the table, discarding it, undo and redo.
    """
    was, now = change.base.state, session.state
    if was == now:
        return True
    # A new buy-in or cash-out always affects these actions. Closing or discarding acts on the live table, and
    # an undo or a redo depends on which change is the latest.
    depends_on_entries = change.action in (Action.CLOSE, Action.DISCARD, Action.UNDO, Action.REDO)
    same_file = not was.missing and was.file[:1] in ((), now.file[:1])
    return same_file and not depends_on_entries and log.only_table_entries_since(was.revision)


def _as_shown(change: Change) -> list[object]:
    """Return what the change's preview shows, as a list for testing whether two previews are the same.

    Players appear by name, because a new player's id can differ between two plans of the same change.
    """
    newcomers = change.newcomers
    shown: list[object] = [change.action, change.notes, change.offered_retax_count]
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
    """Plan `change` again if a buy-in or cash-out was recorded while the user read the preview.

    The commit refuses a change if anything was saved after it was planned. Without a new plan, any buy-in
    would therefore block the save.

    Return the new plan if it matches what the user saw. Otherwise return the old plan, which the commit will
    refuse.
    """
    if change.base.state == session.state or not is_up_to_date(session, change):
        return change
    again = planner(session)
    seen = all(warning in change.warnings for warning in again.warnings)
    return again if seen and _as_shown(again) == _as_shown(change) else change
