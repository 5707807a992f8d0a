"""This module works out how a planned change would affect the taxes of other games.

This is slow, because the stored games must be recalculated. So the app first shows a preview of the change
alone, and adds these effects when they are ready.
"""

from dataclasses import replace

from engine.replay import GameChanges, GameMoney, Histories, later_recalculations
from model.planners.rules import with_tax_comparison
from model.storage.change import Change, Planner
from model.storage.freshness import is_up_to_date
from model.storage.kinds import GAMES, PLAYERS
from model.storage.log import Action
from model.storage.session import START, Order, Session
from model.storage.steps import Merger, Recalculation


def _first_place_touched(change: Change) -> Order | None:
    """Return the (date, id) of the earliest game whose taxes the change could affect.

    Return None if the change affects no game. If it could affect them all, as merging two players does,
    return `START`, which sorts before every game.
    """
    players = change.rewrites_of(PLAYERS).rewrites
    if change.step(Merger) or any(old and new and old.opening != new.opening for old, new in players):
        return START
    places = [
        game.order
        for before, after in change.rewrites_of(GAMES).rewrites
        if not (before and after and before._replace(note=after.note) == after)
        for game in (before, after)
        if game
    ]
    return min(places, default=None)


def needs_review(session: Session, change: Change) -> bool:
    """Return whether the change could affect taxes in games other than the ones that it saves.

    For example, editing an old game alters the running totals on which later games were taxed. A change to
    the house rules always gives True.
    """
    if change.action is Action.RULES:
        return True
    start = _first_place_touched(change)
    own = {game.id for game in change.rewrites_of(GAMES).afters}
    return start is not None and not own.issuperset(session.ids_since(start, limit=len(own) + 1))


def review(session: Session, change: Change) -> Change:
    """Work out how a planned change affects the taxes of saved games, and return it with that added.

    For example, editing an old game can make the taxes of later games wrong. The returned change then offers
    to recalculate those taxes.
    """
    if not is_up_to_date(session, change) or not needs_review(session, change):
        return change
    start = _first_place_touched(change)
    return (
        _with_recalculation_offer(session, change, start) if start else with_tax_comparison(session, change)
    )


def _with_recalculation_offer(session: Session, change: Change, start: Order) -> Change:
    """Return the change, adding an offer to recalculate any later taxes that the change affects.

    `start` is the (date, id) of the earliest game that the change affects.
    """
    games, merger = change.rewrites_of(GAMES), change.step(Merger)
    game_changes = GameChanges(
        leaving={before.id for before, _ in games.rewrites if before},
        arriving=[GameMoney.of(game) for game in games.afters if not game.deleted],
        fresh=games.fresh,
        merged={merger.duplicate: merger.into} if merger else {},
    )
    without, with_change = session.histories(start), Histories(change.roster.openings)
    for player in session.roster:
        with_change[game_changes.merged.get(player.id, player.id)] += without[player.id] - player.opening
    later = later_recalculations(
        session.rules, session.money_since(start), game_changes, without, with_change
    )
    offered = replace(change, offer=Recalculation(tuple(later)))
    return offered if offered.offered_retax_count else change


def reviewed(planner: Planner, take_offer: bool = False) -> Planner:
    """Wrap a planner so that the planned change also says how other games' taxes are affected.

    For example, an edit to an old game may come with an offer to recalculate later taxes. Pass `take_offer`
    to make that recalculation part of the change.
    """

    def plan(session: Session) -> Change:
        change = review(session, planner(session))
        return change.with_offer() if take_offer else change

    return plan
