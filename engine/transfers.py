"""This module works out who pays whom, in as few transfers as it can.

A "party" is a player or the kitty. A group of N parties whose balances sum to 0 can settle up in N - 1
transfers. So the module splits the parties into as many such groups as it can.

With more than `EXACT_UP_TO` parties it uses a quicker method, which may need extra transfers.
"""

from collections import Counter
from collections.abc import Mapping
from itertools import combinations
from typing import NamedTuple

from engine.game import Game

EXACT_UP_TO = 14
Party = int | None  # A party is a player's id, or None for the kitty.


class Transfer(NamedTuple):
    payer: Party
    payee: Party
    amount: int


def game_claims(game: Game) -> dict[Party, int]:
    """Return what each player is owed from one game, which is their result after tax. A debt is negative.

    The key None stands for the kitty, which is owed the taxes and the money taken off the table (`water`).
    """
    claims: dict[Party, int] = {result.player: result.net for result in game.results}
    return {**claims, None: game.water + game.tax}


def settle_with(treasurer: int | None, claims: Mapping[Party, int]) -> list[Transfer]:
    """Return the payments that settle all debts. The treasurer pays and collects for the kitty.

    `claims` maps each player's id to what they are owed. The kitty's id is None. Without a treasurer, the
    payments go to and from the kitty itself.
    """
    if treasurer is None:
        return settle(claims)
    balances = Counter({party: claim for party, claim in claims.items() if party is not None})
    balances[treasurer] += claims.get(None, 0)
    return sorted(settle(dict(sorted(balances.items()))))


def settle(balances: Mapping[Party, int]) -> list[Transfer]:
    """Return who should pay whom to clear the balances, in as few transfers as can be found.

    The balances must sum to 0. A positive balance means that the player, or the kitty, is owed money.
    """
    owed = {party: amount for party, amount in balances.items() if amount}
    groups = []
    while len(owed) > EXACT_UP_TO and (group := _smallest_zero_sum_group(owed)):
        groups.append({party: owed.pop(party) for party in group})
    transfers = []
    while len(owed) > EXACT_UP_TO:
        transfers.append(_pay_largest(owed))
    for members in groups + _most_groups(owed):
        while members:
            transfers.append(_pay_largest(members))
    return transfers


def _smallest_zero_sum_group(owed: dict[Party, int]) -> tuple[Party, ...]:
    """Return the smallest group of two to four parties who can settle up among themselves.

    A party is a player or the kitty. A group can settle up if its balances sum to 0, as +50, -30 and -20 do.
    Return () if there is no such group.
    """
    sums: dict[int, list[tuple[Party, ...]]] = {}
    for party, amount in owed.items():
        sums.setdefault(amount, []).append((party,))
    for first_size, second_size in ((1, 1), (2, 1), (2, 2)):
        if second_size == 2:
            sums = {}
            for pair in combinations(owed, 2):
                sums.setdefault(owed[pair[0]] + owed[pair[1]], []).append(pair)
        for first in combinations(owed, first_size):
            for second in sums.get(-sum(owed[party] for party in first), ()):
                if set(first).isdisjoint(second):
                    return first + second
    return ()


def _most_groups(owed: dict[Party, int]) -> list[dict[Party, int]]:
    """Split the balances in `owed` into as many groups as possible that each sum to 0.

    Each group can settle within itself, so more groups mean fewer payments.
    """
    parties = list(owed)
    sums = [0]
    for party in parties:
        sums += [total + owed[party] for total in sums]
    bits = [1 << index for index in range(len(parties))]
    most = [0] * len(sums)
    for subset in range(1, len(sums)):
        most[subset] = max([most[subset ^ bit] for bit in bits if subset & bit]) + (sums[subset] == 0)
    groups: list[dict[Party, int]] = []
    subset = len(sums) - 1
    while subset:
        if sums[subset] == 0:
            groups.append({})
        _, bit = max((most[subset ^ bit], bit) for bit in bits if subset & bit)
        party = parties[bit.bit_length() - 1]
        groups[-1][party] = owed[party]
        subset ^= bit
    return groups


def _pay_largest(owed: dict[Party, int]) -> Transfer:
    """Return a payment from the biggest debtor to the biggest creditor, and update `owed` to match.

    `owed` says how much each party is owed, so a debtor's amount is negative. The payment brings at least one
    of the two to 0, and anyone at 0 is removed from `owed`.
    """
    payer, payee = min(owed, key=owed.__getitem__), max(owed, key=owed.__getitem__)
    amount = min(-owed[payer], owed[payee])
    for party, paid in ((payer, amount), (payee, -amount)):
        owed[party] += paid
        if not owed[party]:
            del owed[party]
    return Transfer(payer, payee, amount)
