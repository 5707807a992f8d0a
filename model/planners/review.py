"""The slow half of a preview: what a change means for the games already stored.

It replays them, so the app shows a change's own figures first and reviews it meanwhile.
"""

from dataclasses import replace

from engine.replay import GameChanges, Histories, Stakes, knock_on
from model.planners.rules import against_records
from model.storage.change import Change, Planner
from model.storage.freshness import still_holds
from model.storage.kinds import GAMES, PLAYERS
from model.storage.log import Action
from model.storage.session import START, Order, Session
from model.storage.steps import Merger, Recalculation


def _first_place_touched(change: Change) -> Order | None:
    players = change.to(PLAYERS).rewrites
    if change.step(Merger) or any(old and new and old.opening != new.opening for old, new in players):
        return START
    places = [
        game.order
        for before, after in change.to(GAMES).rewrites
        if not (before and after and before._replace(note=after.note) == after)
        for game in (before, after)
        if game
    ]
    return min(places, default=None)


def needs_review(session: Session, change: Change) -> bool:
    if change.action is Action.RULES:
        return True
    start = _first_place_touched(change)
    own = {game.id for game in change.to(GAMES).afters}
    return start is not None and not own.issuperset(session.ids_since(start, limit=len(own) + 1))


def review(session: Session, change: Change) -> Change:
    if not still_holds(session, change) or not needs_review(session, change):
        return change
    start = _first_place_touched(change)
    return _offer_later(session, change, start) if start else against_records(session, change)


def _offer_later(session: Session, change: Change, start: Order) -> Change:
    """The same change, with an offer to recalculate if it gives any later game another tax."""
    games, merger = change.to(GAMES), change.step(Merger)
    game_changes = GameChanges(
        leaving={before.id for before, _ in games.rewrites if before},
        arriving=[Stakes.of(game) for game in games.afters if not game.deleted],
        fresh=games.fresh,
        merged={merger.duplicate: merger.into} if merger else {},
    )
    without, with_change = session.histories(start), Histories(change.roster.openings)
    for player in session.roster:
        with_change[game_changes.merged.get(player.id, player.id)] += without[player.id] - player.opening
    later = knock_on(session.rules, session.stakes_since(start), game_changes, without, with_change)
    offered = replace(change, offer=Recalculation(tuple(later)))
    return offered if offered.offered_count else change


def reviewed(planner: Planner, take_offer: bool = False) -> Planner:
    def plan(session: Session) -> Change:
        change = review(session, planner(session))
        return change.with_offer() if take_offer else change

    return plan
