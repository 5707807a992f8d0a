"""This module works out the main pot, the side pots, the payouts and the pot limit.

Seats are numbered from the button's left.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from engine.errors import refuse


class Pot(NamedTuple):
    amount: int
    seats: tuple[int, ...]  # These seats can win the pot.


class Pots(NamedTuple):
    """A Pots holds the main pot, then any side pots, and the chips that are returned uncalled."""

    pots: tuple[Pot, ...]
    returned: Mapping[int, int]  # This maps the largest bettor's seat to the unmatched part of the bet.


class PotLimit(NamedTuple):
    call: int
    max_raise_to: int


def cut_pots(put_in: Sequence[int], live: Collection[int], already: int = 0) -> Pots:
    """Divide the chips that each seat put in into a main pot and side pots, and set aside any uncalled bet.

    `live` holds the seats that have not folded. `already` is what the main pot held before these chips went
    in.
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
    """Share out one pot, and return a dict for each board that maps the winning seats to their chips.

    `runs` has a dict for each board, which maps each seat to the strength of its hand. There are two boards
    if the players ran it twice. The pot is divided evenly between the boards, with odd chips to the earliest.

    When winners tie, odd chips go first to those who have had the fewest odd chips from this pot, and then in
    seat order.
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
