"""This module works out a draft's taxes while it is being typed, before it is a valid game."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from engine.editing import adjusted, edited_results
from engine.errors import Refused
from engine.game import Result
from engine.names import WATER
from engine.rules import RuleBook
from engine.tax import assess_game
from model.entry.draft import Draft
from model.roster import Roster


class TaxInputs(NamedTuple):
    """A TaxInputs holds the ledger data needed to work out taxes while the user types a game.

    `day` is the game's date, `book` holds the house rules, and `histories` holds each player's total before
    the game.
    """

    day: date
    roster: Roster
    book: RuleBook
    histories: Mapping[int, int]

    def history_of(self, name: str) -> int | None:
        """Return the player's total before this game, or None if the name is not in the roster."""
        player = self.roster.find(name)
        return self.histories.get(player.id, 0) if player else None


def live_results(draft: Draft, amounts: Mapping[str, int], known: TaxInputs) -> dict[str, Result]:
    """Return each player's win or loss and tax, by name, for the `amounts` typed so far in a draft.

    `known` holds the roster, the rules and the players' earlier totals. The result is empty if a formula
    fails.
    """
    roster = known.roster.with_players()
    ids = {name: roster.enrol(name).id for name in amounts if name != WATER}
    grosses = {id: amounts[name] for name, id in ids.items()}
    base = draft.base
    if base and not draft.taxes and (grosses, known.day) == (base.grosses, base.day):
        results = base.results
    else:
        try:
            automatic = assess_game(known.book.on(known.day), grosses, known.histories)
        except Refused:
            return {}  # A formula fails on these figures. The preview will say where.
        results = edited_results(automatic, base.results if base else (), draft.taxes)
    set_taxes = {id: draft.set_taxes[name] for name, id in ids.items() if name in draft.set_taxes}
    by_id = {result.player: result for result in adjusted(results, set_taxes)}
    return {name: by_id[id] for name, id in ids.items()}
