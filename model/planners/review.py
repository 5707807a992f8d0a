"""The slow half of a preview: what a change means for the games already stored.

It replays them, so the app shows a change's own figures first and reviews it meanwhile.
"""

from dataclasses import replace

from engine.replay import knock_on
from model.change import Change, Planner
from model.planners.rules import with_fit
from model.session import START, Order, Session


def _first_place_touched(change: Change) -> Order | None:
    if change.merged or any(old and new and old.opening != new.opening for old, new in change.players):
        return START
    places = [
        game.order
        for before, after in change.games
        if before is None or before._replace(note=after.note) != after
        for game in (before, after)
        if game
    ]
    return min(places, default=None)


def needs_review(session: Session, change: Change) -> bool:
    if change.action == "rules":
        return bool(change.rules)
    start = _first_place_touched(change)
    own = {rewrite.after.id for rewrite in change.games}
    return start is not None and any(game.id not in own for game in session.games_since(start))


def review(session: Session, change: Change) -> Change:
    if change.revision != session.revision or not needs_review(session, change):
        return change
    start = _first_place_touched(change)
    return _offer_later(session, change, start) if start else with_fit(session, change)


def _offer_later(session: Session, change: Change, start: Order) -> Change:
    """The same change, with `later` filled in if it gives any later game another tax."""
    old = session.histories(start)
    new = change.roster.openings
    for player in session.roster:
        new[change.merged.get(player.id, player.id)] += old[player.id] - player.opening
    games = session.games_since(start)
    later = knock_on(session.rules, games, change.games, change.fresh, (old, new), change.merged)
    offered = replace(change, later=tuple(later))
    return offered if offered.later_count else change


def reviewed(planner: Planner, recalculate_later: bool = False) -> Planner:
    def plan(session: Session) -> Change:
        change = review(session, planner(session))
        return change.with_later() if recalculate_later else change

    return plan
