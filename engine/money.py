"""Who owes what. Balances and the kitty are derived from the games and the entries, and never stored."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import NamedTuple

from engine.transfers import Party, Transfer, settle_with


class Term(NamedTuple):
    """One treasurer's time with the kitty. The first starts the tracking, and later ones are handovers."""

    id: int
    day: date
    treasurer: int
    cash: int = 0  # in the kitty at the start; the first term's alone
    # The highest numbers given out when it began, which tell a statement whose term each fell in.
    last_game: int = 0
    last_entry: int = 0


class MoneyEntry(NamedTuple):
    """A payment, or an expense of the kitty that `payer` paid for."""

    id: int
    day: date
    payer: int
    payee: Party  # None for an expense
    amount: int
    note: str = ""
    void: bool = False

    @property
    def kind(self) -> str:
        return "expense" if self.payee is None else "payment"

    @property
    def transfer(self) -> Transfer:
        return Transfer(self.payer, self.payee, self.amount)


def less_paid(claims: Mapping[Party, int], paid: Iterable[Transfer]) -> dict[Party, int]:
    """An expense is a payment on the kitty's behalf, so one sum serves for both."""
    left = Counter(claims)
    for payer, payee, amount in paid:
        left[payer] += amount
        left[payee] -= amount
    return dict(left)


@dataclass(frozen=True)
class Account:
    """The group's money, once it is tracked."""

    terms: Sequence[Term]
    claims: Mapping[Party, int]  # what each player, and the kitty, has yet to be given. They sum to 0
    agreed: Sequence[Transfer] = ()  # the list that people were last paying from

    @property
    def treasurer(self) -> int:
        return self.terms[-1].treasurer

    @property
    def kitty(self) -> int:
        return self.terms[0].cash + self.claims.get(None, 0)

    @cached_property
    def balances(self) -> dict[int, int]:
        """In roster order, without those who are square."""
        balances = Counter({player: claim for player, claim in self.claims.items() if player is not None})
        balances[self.treasurer] += self.kitty
        balances[self.terms[0].treasurer] -= self.terms[0].cash
        return {player: balance for player, balance in sorted(balances.items()) if balance}

    @cached_property
    def transfers(self) -> list[Transfer]:
        """People act on the list over days, so the agreed one stands for as long as it clears everyone."""
        return sorted(self.agreed) if self._is_cleared_by(self.agreed) else self._fewest

    @cached_property
    def _fewest(self) -> list[Transfer]:
        return settle_with(self.treasurer, dict(self.balances.items()))

    def _is_cleared_by(self, transfers: Sequence[Transfer]) -> bool:
        owed: dict[Party, int] = dict(self.balances.items())
        # A merge can leave a list that adds up, but has someone both paying and paid, or a pair twice.
        direct = all(owed.get(payer, 0) < 0 < owed.get(payee, 0) for payer, payee, _ in transfers)
        once_each = len({(payer, payee) for payer, payee, _ in transfers}) == len(transfers)
        return direct and once_each and not any(less_paid(owed, transfers).values())

    def listed(self, via_treasurer: bool = False) -> list[Transfer]:
        if not via_treasurer:
            return self.transfers
        others = [(player, owed) for player, owed in self.balances.items() if player != self.treasurer]
        coming_in = [Transfer(player, self.treasurer, -owed) for player, owed in others if owed < 0]
        return coming_in + [Transfer(self.treasurer, player, owed) for player, owed in others if owed > 0]

    def after(self, paid: Sequence[Transfer]) -> "Account":
        """Paying a line removes it, paying part shrinks it, and no other line moves."""
        lines = Counter({(payer, payee): amount for payer, payee, amount in self.transfers})
        for payer, payee, amount in paid:
            if payee is not None:
                lines[payer, payee] -= amount
        agreed = [Transfer(payer, payee, amount) for (payer, payee), amount in lines.items() if amount > 0]
        return replace(self, claims=less_paid(self.claims, paid), agreed=agreed)

    def without(self, voided: Transfer) -> "Account":
        """The line comes back, unless that makes the list longer than it need be."""
        restored = self.after([voided._replace(amount=-voided.amount)])
        needless = len(restored.agreed) > max(len(self.transfers), len(restored._fewest))
        return replace(restored, agreed=()) if needless else restored
