"""What any change would do to the automatic taxes of the games after it."""

from dataclasses import replace

from engine.replay import knock_on
from model.change import Change, Planner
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


def has_later_games(session: Session, change: Change) -> bool:
    start = _first_place_touched(change)
    own = {rewrite.after.id for rewrite in change.games}
    return start is not None and any(game.id not in own for game in session.games_since(start))


def offer_later(session: Session, change: Change) -> Change:
    """The same change, with `later` filled in if it gives any later game another tax."""
    start = _first_place_touched(change)
    if start is None or change.revision != session.revision or not has_later_games(session, change):
        return change
    old = session.histories(start)
    new = change.roster.openings
    for player in session.roster:
        new[change.merged.get(player.id, player.id)] += old[player.id] - player.opening
    games = session.games_since(start)
    later = knock_on(session.rules, games, change.games, change.fresh, (old, new), change.merged)
    offered = replace(change, later=tuple(later))
    return offered if offered.later_count else change


def with_later(planner: Planner, recalculate: bool) -> Planner:
    def plan(session: Session) -> Change:
        change = offer_later(session, planner(session))
        return change.with_later() if recalculate else change

    return plan
