"""This module explains why each player owes, or is owed, money at the end of a night.

It splits a player's balance into parts, such as tonight's result, their share of the pizza, and an older
debt.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from engine.game import Game
from engine.money import Account, MoneyEntry, remaining_claims


class BalanceBreakdown(NamedTuple):
    """A BalanceBreakdown shows why one player owes, or is owed, money at the end of a night.

    It splits the balance into parts, such as the game's result and the night's payments. A positive amount is
    owed to the player.
    """

    player: int
    # This is the after-tax result of the latest game, less any part that was marked as already paid.
    net: int
    # This is what the player paid for shared costs and kitty expenses that night, less their own shares.
    costs: int
    paid: int  # This is what the player paid to others that night, less what they received.
    kitty: int  # For the treasurer, this is the game's water and tax, less the night's expenses.
    earlier: int  # This is the rest of the balance, which comes from before the night.

    @property
    def balance(self) -> int:
        return self.net + self.costs + self.paid + self.kitty + self.earlier


def entries_since(day: date, game_before: int | None, entries: Iterable[MoneyEntry]) -> list[MoneyEntry]:
    """Return the payments, expenses and shared costs for the game night on `day`.

    These are the entries that are dated `day` or later and were recorded after the previous game, whose id is
    `game_before`. Cancelled entries are left out.
    """
    return [
        entry
        for entry in entries
        if not entry.void
        and entry.day >= day
        and (game_before is None or entry.last_game is None or entry.last_game >= game_before)
    ]


def break_down_balances(
    game: Game, paid_nets: Mapping[int, int], entries: Sequence[MoneyEntry], account: Account
) -> list[BalanceBreakdown]:
    """Split each player's balance into parts, to show why they owe or are owed money after `game`.

    For example, Ann is owed 150: she won 300 tonight, has been paid 100, and owed 50 from before.

    `entries` must hold only that night's payments and costs. If the game was marked as paid, `paid_nets`
    gives each player's after-tax result at that time, and only the change since then counts.
    """
    nets = Counter({result.player: result.net for result in game.results})
    nets.subtract(paid_nets)
    paid = remaining_claims({}, (each for e in entries if e.kind == "payment" for each in e.transfers))
    costs = remaining_claims({}, (each for e in entries if e.kind != "payment" for each in e.transfers))
    water_and_tax = -nets.total()
    expenses = sum(entry.amount for entry in entries if entry.kind == "expense")
    rows = []
    for player in {**game.grosses, **account.balances}:
        tonight = BalanceBreakdown(
            player,
            net=nets[player],
            costs=costs.get(player, 0),
            paid=paid.get(player, 0),
            kitty=water_and_tax - expenses if player == account.treasurer else 0,
            earlier=0,
        )
        rows.append(tonight._replace(earlier=account.balances.get(player, 0) - tonight.balance))
    return rows
