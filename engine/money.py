"""This module works out who owes what, and keeps the list of who should pay whom.

The kitty is the group's own money, which a treasurer holds. Balances and the kitty are derived from the
games, payments and expenses, and are never stored.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import NamedTuple

from engine.transfers import Party, Transfer, settle_with


class TreasurerTerm(NamedTuple):
    """A TreasurerTerm records that a player became the treasurer, who holds the kitty.

    The ledger tracks debts once the first treasurer is chosen. Each term lasts until the next one begins.
    """

    id: int
    day: date
    treasurer: int
    cash: int = 0  # This is the kitty's starting cash. Only the first term has any.
    # These are the highest game and entry ids that had been issued when the term began. A statement uses them
    # to tell which term a game or an entry belongs to.
    last_game: int = 0
    last_entry: int = 0


class MoneyEntry(NamedTuple):
    """A MoneyEntry records a payment, a shared cost or an expense, paid by `payer`.

    A payment goes to `payee`. A shared cost, such as dinner, is split among `sharers`. An expense has no
    payee and no sharers, and is paid on behalf of the kitty.
    """

    id: int
    day: date
    payer: int
    payee: Party
    amount: int
    note: str = ""
    void: bool = False
    # This is the highest game id when the entry was recorded. An entry from an older JSON export has None.
    last_game: int | None = None
    # If two sharers are later merged into one player, that player is listed twice.
    sharers: tuple[int, ...] = ()

    @property
    def kind(self) -> str:
        return "cost" if self.sharers else "expense" if self.payee is None else "payment"

    @property
    def share(self) -> int:
        """Return one person's equal share of this shared cost, rounded down.

        For example, if three people share a cost of 100, each share is 33.
        """
        return self.amount // len(self.sharers)

    @property
    def shares(self) -> dict[int, int]:
        """Return each player's part of this shared cost, keyed by player id.

        The payer covers any remainder. If Ann pays 100 and shares it with Bo and Cy, her part is 34 and
        theirs are 33 each.
        """
        shares = Counter({player: self.share * seats for player, seats in Counter(self.sharers).items()})
        shares[self.payer] += self.amount - shares.total()
        return dict(+shares)

    @property
    def transfers(self) -> list[Transfer]:
        """Return the payments that would have the same effect on balances as this entry.

        For example, Ann pays 90 for a dinner that she shares with Bo and Cy. That counts as Ann paying 30 to
        Bo and 30 to Cy. In a payment, None stands for the kitty.
        """
        if self.sharers:
            return [
                Transfer(self.payer, sharer, self.share) for sharer in self.sharers if sharer != self.payer
            ]
        return [Transfer(self.payer, self.payee, self.amount)]


def remaining_claims(claims: Mapping[Party, int], paid: Iterable[Transfer]) -> dict[Party, int]:
    """Return what each player is still owed after the payments in `paid`. A debt is negative.

    For example, if `claims` says that Ann is owed 300 and Bo pays her 100, she is still owed 200. The keys
    are player ids, and the key None stands for the kitty.
    """
    left = Counter(claims)
    for payer, payee, amount in paid:
        left[payer] += amount
        left[payee] -= amount
    return dict(left)


@dataclass(frozen=True)
class Account:
    """An Account holds who is owed what, how much is in the kitty, and who has been its treasurer."""

    terms: Sequence[TreasurerTerm]
    # A claim is what a player, or the kitty, has yet to receive. The claims sum to 0.
    claims: Mapping[Party, int]
    agreed: Sequence[Transfer] = ()  # This is the last stored list of who should pay whom.
    table_is_open: bool = False  # While a table is open, tonight's results are still to come.

    @property
    def treasurer(self) -> int:
        return self.terms[-1].treasurer

    @property
    def kitty(self) -> int:
        return self.terms[0].cash + self.claims.get(None, 0)

    @cached_property
    def balances(self) -> dict[int, int]:
        """Return how much each player is owed, by player id. A player who owes money has a negative balance.

        Money that is owed to the kitty counts as owed to the treasurer, who holds the kitty. Likewise, the
        treasurer owes whatever the kitty owes. Players with a balance of 0 are left out.
        """
        balances = Counter({player: claim for player, claim in self.claims.items() if player is not None})
        balances[self.treasurer] += self.kitty
        balances[self.terms[0].treasurer] -= self.terms[0].cash
        return {player: balance for player, balance in sorted(balances.items()) if balance}

    @cached_property
    def transfers(self) -> list[Transfer]:
        """Return the payments that would settle everyone's debts.

        The list that is stored in `agreed` is reused for as long as it still settles everything. People take
        days to pay, and who pays whom should not change in the meantime.
        """
        return sorted(self.agreed) if self._is_cleared_by(self.agreed) else self._fewest_transfers

    @cached_property
    def _fewest_transfers(self) -> list[Transfer]:
        return settle_with(self.treasurer, dict(self.balances.items()))

    def _is_cleared_by(self, transfers: Sequence[Transfer]) -> bool:
        owed: dict[Party, int] = dict(self.balances.items())
        # After two players are merged, a list can add up and yet have someone who both pays and is paid, or
        # have the same payer and payee twice. Such a list is rejected.
        direct = all(owed.get(payer, 0) < 0 < owed.get(payee, 0) for payer, payee, _ in transfers)
        once_each = len({(payer, payee) for payer, payee, _ in transfers}) == len(transfers)
        return direct and once_each and not any(remaining_claims(owed, transfers).values())

    def listed(self, via_treasurer: bool = False) -> list[Transfer]:
        """Return who pays whom. With `via_treasurer`, everyone settles with the treasurer alone."""
        if not via_treasurer:
            return self.transfers
        others = [(player, owed) for player, owed in self.balances.items() if player != self.treasurer]
        coming_in = [Transfer(player, self.treasurer, -owed) for player, owed in others if owed < 0]
        return coming_in + [Transfer(self.treasurer, player, owed) for player, owed in others if owed > 0]

    def after(self, paid: Sequence[Transfer]) -> "Account":
        """Return a copy of the account as it would be after the payments in `paid`.

        For example, if Ann owes Bo 100 and pays him 60, she then owes him 40. Nobody else's debts change, as
        long as the payments follow the list in `transfers`. Any other payment may rearrange who pays whom.
        """
        lines = Counter({(payer, payee): amount for payer, payee, amount in self.transfers})
        for payer, payee, amount in paid:
            if payee is not None:
                lines[payer, payee] -= amount
        agreed = [Transfer(payer, payee, amount) for (payer, payee), amount in lines.items() if amount > 0]
        return replace(self, claims=remaining_claims(self.claims, paid), agreed=agreed)

    def without(self, voided: MoneyEntry) -> "Account":
        """Return a copy of the account with one payment, expense or shared cost cancelled.

        The list of who pays whom is kept as far as possible, because players may already have seen it. A
        fresh list is made if keeping the old one would mean extra payments, or would not settle every debt.
        """
        restored = self.after([paid._replace(amount=-paid.amount) for paid in voided.transfers])
        too_long = len(restored.agreed) > max(len(self.transfers), len(restored._fewest_transfers))
        return replace(restored, agreed=()) if too_long else restored
