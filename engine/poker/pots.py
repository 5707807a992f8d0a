"""This module works out the main pot, the side pots, the payouts and the largest pot-limit raise.

Seat 0 is the player on the dealer's left.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from engine.errors import refuse


class Pot(NamedTuple):
    amount: int
    seats: tuple[int, ...]  # These seats can win the pot.


class Pots(NamedTuple):
    """This record says how a hand's chips are divided into the main pot and any side pots.

    The main pot comes first in `pots`. Any part of a bet that nobody called goes back to the bettor, and is
    in `returned`.
    """

    pots: tuple[Pot, ...]
    returned: Mapping[int, int]  # This maps the largest bettor's seat to the unmatched part of the bet.


class PotLimit(NamedTuple):
    call: int
    max_raise_to: int


def cut_pots(put_in: Sequence[int], live: Collection[int], already: int = 0) -> Pots:
    """Divide the players' bets into a main pot and side pots.

    Any part of a bet that nobody matched goes back to the bettor.

    `put_in` holds each seat's total bet, and `live` holds the seats that have not folded. `already` is what
    the main pot held before these bets.
    """
    chips = list(put_in)
    top, second = sorted([*chips, 0], reverse=True)[:2]
    returned = {chips.index(top): top - second} if top > second else {}
    for seat in returned:
        chips[seat] = second
    levels = sorted({chips[seat] for seat in live})
    pots, below = [], 0
    for level in levels:
        # Chips that folded players put in beyond the largest bet still in the hand join the last pot.
        ceiling = second if level == levels[-1] else level
        amount = sum(min(chip, ceiling) - min(chip, below) for chip in chips)
        amount += already if level == levels[0] else 0
        if amount:
            pots.append(Pot(amount, tuple(seat for seat in sorted(live) if chips[seat] >= level)))
        below = level
    return Pots(tuple(pots), returned)


def split_pot(pot: Pot, runs: Sequence[Mapping[int, int]]) -> list[dict[int, int]]:
    """Share one pot between its winners, and return {seat: chips won} for each run of the board.

    For example, a pot of 101 is run twice. If seat 0 wins the first run and ties the second with seat 1, the
    result is `[{0: 51}, {0: 25, 1: 25}]`. Leftover chips go to the earliest runs, and tied winners take turns
    at getting one.

    `runs` holds {seat: hand strength} for each run.
    """
    per_run, odd_between_runs = divmod(pot.amount, len(runs))
    odd_chips: Counter[int] = Counter()
    shares = []
    for index, values in enumerate(runs):
        best = max(values[seat] for seat in pot.seats)
        winners = [seat for seat in pot.seats if values[seat] == best]
        share, odd = divmod(per_run + (index < odd_between_runs), len(winners))
        lucky = sorted(winners, key=lambda seat: odd_chips[seat])[:odd]
        odd_chips.update(lucky)
        shares.append({seat: share + (seat in lucky) for seat in winners})
    return shares


def pot_limit(pot: int, bet: int, put_in: int = 0, stack: int | None = None) -> PotLimit:
    """Return what a player must pay to call, and the most that they may raise to under pot-limit rules.

    `pot` is every chip in the middle, including this round's bets. `bet` is the current bet, `put_in` is what
    the player has already put in this round, and `stack` is what the player has left.
    """
    if put_in > bet:
        raise refuse("limit.in_above_bet", put_in=put_in, bet=bet)
    if bet > pot:
        raise refuse("limit.bet_above_pot", bet=bet, pot=pot)
    call = bet - put_in
    if stack is None:
        return PotLimit(call, bet + pot + call)
    return PotLimit(min(call, stack), min(bet + pot + call, put_in + stack))
