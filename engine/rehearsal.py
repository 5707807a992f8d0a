"""This module tests proposed rules by replaying the group's games under both the old and the new rules."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from engine.errors import Refused, at, finding
from engine.replay import GameMoney, Histories
from engine.rules import RuleBook
from engine.tax import assess, assess_players, exempt_places, exemption_order


class Replay:
    """A Replay taxes past games again, one at a time, under the rules in `book`.

    As it goes, it keeps each player's running total, and the pool (the taxes less the subsidies).
    """

    def __init__(self, book: RuleBook, totals: Mapping[int, int], pool: int) -> None:
        self.book, self.totals, self.pool = book, Histories(totals), pool

    def play(self, game: GameMoney, names: Mapping[int, str]) -> list[int]:
        """Calculate a game's taxes, add the game to the running totals, and return the taxes in seat order.

        The game's stored taxes are ignored, even manual ones. `names` is used only for the error message if a
        formula fails.
        """
        rules = self.book.on(game.day)
        order = exemption_order(
            players=game.players, grosses=game.grosses, histories=self.totals.seat_totals(game)
        )
        try:
            taxes = [due.tax for due in assess_players(rules, order)]
        except Refused:
            # A formula has failed. Calculate each player's tax separately, to find whose result caused it.
            for place, (history, gross, player, _) in enumerate(order, 1):
                with at(finding("where.result", id=game.id, day=game.day, name=names[player])):
                    assess(
                        rules,
                        gross=gross,
                        history=history,
                        exempt=place <= exempt_places(rules, len(order)),
                        players=len(order),
                        place=place,
                        winnings=sum(won for won in game.grosses if won > 0),
                    )
            raise
        self.totals.add_game(game, taxes)
        self.pool += sum(taxes)
        return taxes


class Rehearsal(NamedTuple):
    """A Rehearsal shows what proposed rules would have done to past games.

    The games are taxed twice. `before` holds the players' totals under the current rules, and `after` holds
    their totals under the proposed rules.
    """

    before: Replay
    after: Replay
    games: int
    games_changed: int  # In this many games, the proposal changes a tax.
    # In this many games, the stored taxes differ from what the current rules give.
    games_stored_otherwise: int


def rehearse(
    before: Replay, after: Replay, games: Iterable[GameMoney], names: Mapping[int, str]
) -> Rehearsal:
    """Replay the games under the current rules (`before`) and the proposed rules (`after`), and compare.

    Both replays recalculate every tax, even one entered by hand, so any difference comes from the proposal.
    """
    count = changed = stored_otherwise = 0
    for game in games:
        old_taxes, new_taxes = before.play(game, names), after.play(game, names)
        count += 1
        changed += old_taxes != new_taxes
        stored_otherwise += old_taxes != game.taxes
    return Rehearsal(before, after, count, changed, stored_otherwise)
