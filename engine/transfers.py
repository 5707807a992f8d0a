"""Who pays whom, in as few transfers as possible.

Parties whose balances cancel settle among themselves in one transfer fewer than their number,
so the fewest transfers come from the most such groups.
"""

from collections import Counter
from collections.abc import Mapping
from itertools import combinations
from typing import NamedTuple

from engine.game import Game

EXACT_UP_TO = 14
Party = int | None  # a player, or None for the kitty


class Transfer(NamedTuple):
    payer: Party
    payee: Party
    amount: int


def game_claims(game: Game) -> dict[Party, int]:
    claims: dict[Party, int] = {result.player: result.net for result in game.results}
    return {**claims, None: game.water + game.tax}


def settle_with(treasurer: int | None, claims: Mapping[Party, int]) -> list[Transfer]:
    """A treasurer stands in for the kitty, and the list is then by payer, in roster order."""
    if treasurer is None:
        return settle(claims)
    own = Counter({party: claim for party, claim in claims.items() if party is not None})
    own[treasurer] += claims.get(None, 0)
    return sorted(settle(dict(sorted(own.items()))))


def settle(balances: Mapping[Party, int]) -> list[Transfer]:
    owed = {party: amount for party, amount in balances.items() if amount}
    groups = []
    while len(owed) > EXACT_UP_TO and (group := _small_group(owed)):
        groups.append({party: owed.pop(party) for party in group})
    transfers = []
    while len(owed) > EXACT_UP_TO:
        transfers.append(_pay_largest(owed))
    for members in groups + _most_groups(owed):
        while members:
            transfers.append(_pay_largest(members))
    return transfers


def _small_group(owed: dict[Party, int]) -> tuple[Party, ...]:
    """Two, three or four parties that cancel, the fewer the better."""
    sums: dict[int, list[tuple[Party, ...]]] = {}
    for party, amount in owed.items():
        sums.setdefault(amount, []).append((party,))
    for own, other in ((1, 1), (2, 1), (2, 2)):
        if other == 2:
            sums = {}
            for pair in combinations(owed, 2):
                sums.setdefault(owed[pair[0]] + owed[pair[1]], []).append(pair)
        for some in combinations(owed, own):
            for rest in sums.get(-sum(owed[party] for party in some), ()):
                if set(some).isdisjoint(rest):
                    return some + rest
    return ()


def _most_groups(owed: dict[Party, int]) -> list[dict[Party, int]]:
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
    """The biggest loser pays the biggest winner, which settles at least one of them."""
    payer, payee = min(owed, key=owed.__getitem__), max(owed, key=owed.__getitem__)
    amount = min(-owed[payer], owed[payee])
    for party, paid in ((payer, amount), (payee, -amount)):
        owed[party] += paid
        if not owed[party]:
            del owed[party]
    return Transfer(payer, payee, amount)
