"""This module rehearses a proposed rule, by replaying the group's games under the old rules and the new."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from engine.errors import Refused, at, finding
from engine.replay import GameMoney, Histories
from engine.rules import RuleBook
from engine.tax import assess, assess_queue, exempt_places, queue_of


class Replay:
    """A Replay holds the players' totals and the tax pool, as games are added to it under one rule book."""

    def __init__(self, book: RuleBook, totals: Mapping[int, int], pool: int) -> None:
        self.book, self.totals, self.pool = book, Histories(totals), pool

    def play(self, game: GameMoney, names: Mapping[int, str]) -> list[int]:
        """Add a game with every tax automatic, and return its taxes. A refusal names the game and player."""
        rules = self.book.on(game.day)
        queue = queue_of(players=game.players, grosses=game.grosses, histories=self.totals.before(game))
        try:
            taxes = [due.tax for due in assess_queue(rules, queue)]
        except Refused:
            # A formula has failed. Assess the players one at a time, to find out on whom.
            for place, (history, gross, player, _) in enumerate(queue, 1):
                with at(finding("where.result", id=game.id, day=game.day, name=names[player])):
                    assess(
                        rules,
                        gross=gross,
                        history=history,
                        exempt=place <= exempt_places(rules, len(queue)),
                        players=len(queue),
                        place=place,
                        winnings=sum(won for won in game.grosses if won > 0),
                    )
            raise
        self.totals.carry(game, taxes)
        self.pool += sum(taxes)
        return taxes


class Rehearsal(NamedTuple):
    """A Rehearsal compares the group's history under the rules as they are, and under a proposal."""

    before: Replay
    after: Replay
    games: int
    games_changed: int  # In this many games, the proposal changes a tax.
    games_stored_otherwise: int  # In this many, the stored taxes are not what the present rules give.


def rehearse(
    before: Replay, after: Replay, games: Iterable[GameMoney], names: Mapping[int, str]
) -> Rehearsal:
    """Play the games through both replays. Every tax is automatic, so the proposal alone sets them apart."""
    count = changed = stored_otherwise = 0
    for game in games:
        old_taxes, new_taxes = before.play(game, names), after.play(game, names)
        count += 1
        changed += old_taxes != new_taxes
        stored_otherwise += old_taxes != game.taxes
    return Rehearsal(before, after, count, changed, stored_otherwise)
