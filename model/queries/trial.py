"""This module tries a proposed change of rules on the stored games. It saves nothing."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from engine.errors import Finding, refuse
from engine.rehearsal import Rehearsal, Replay, rehearse
from engine.rules import RuleBook, Rules
from engine.standings import ranks
from engine.vetting import vet
from model import clock
from model.roster import Roster
from model.storage.session import START, Session


class TotalChange(NamedTuple):
    """A TotalChange holds one player's after-tax total and rank under the present and the proposed rules."""

    player: int
    before: int
    after: int
    rank_before: int
    rank_after: int


class Trial(NamedTuple):
    """A Trial holds what a proposed change of rules would have done to the stored games.

    The change is taken to apply from the date `starts`, or to every game if that is None.
    """

    starts: date | None
    present: Rules
    proposed: Rules
    rehearsal: Rehearsal
    players: list[TotalChange]  # These are in the order of their ranks under the present rules.
    warnings: list[Finding]
    roster: Roster


def try_settings(session: Session, changes: Mapping[str, str], starts: date | None) -> Trial:
    """Work out what the taxes of past games would have been under different house rules.

    `changes` maps the name of each changed setting to its new text. The trial covers the games on or after
    `starts`, or every game if `starts` is None.
    """
    book = session.rules
    return try_book(session, RuleBook([*book.versions, *book.amend(changes, starts)]), starts)


def try_book(session: Session, proposal: RuleBook, starts: date | None) -> Trial:
    """Work out what the players' totals and ranks would be under the proposed house rules.

    The proposal is tried on the games from the date `starts` onwards, or on all games if `starts` is None.
    The result compares it with the ledger's own rules, and warns of likely mistakes in it. Raise Refused if
    there are no games to try.
    """
    all_games, roster = session.money_since(START), session.roster
    if not all_games:
        raise refuse("trial.no_games")
    first_day = starts or date.min
    games = [game for game in all_games if game.day >= first_day]
    if not games:
        raise refuse("trial.no_games_since", day=starts)
    totals = session.histories((first_day, 0))
    pool = sum(sum(game.taxes) for game in all_games if game.day < first_day)
    rehearsal = rehearse(
        Replay(session.rules, totals, pool), Replay(proposal, totals, pool), games, roster.names
    )

    # As on the leaderboard, a player is listed once they have played or have an opening total.
    played = {player for game in all_games for player in game.players}
    listed = [player.id for player in roster if player.id in played or player.opening]
    before = {player: rehearsal.before.totals[player] for player in listed}
    after = {player: rehearsal.after.totals[player] for player in listed}
    old_ranks, new_ranks = ranks(before), ranks(after)
    players = [
        TotalChange(player, before[player], after[player], old_ranks[player], new_ranks[player])
        for player in sorted(listed, key=old_ranks.__getitem__)
    ]
    day = starts or clock.today()
    proposed = proposal.on(day)
    return Trial(starts, session.rules.on(day), proposed, rehearsal, players, vet(proposed), roster)
