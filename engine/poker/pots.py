"""Main pot, side pots, payouts and the pot limit. Seats are numbered from the button's left."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from engine.errors import refuse


class Pot(NamedTuple):
    amount: int
    seats: tuple[int, ...]  # who can win it


class Pots(NamedTuple):
    pots: tuple[Pot, ...]
    returned: Mapping[int, int]  # the unmatched part of the largest bet, by seat


class PotLimit(NamedTuple):
    call: int
    max_raise_to: int


def cut_pots(put_in: Sequence[int], live: Collection[int], already: int = 0) -> Pots:
    """`already` was in the main pot before these amounts went in."""
    chips = list(put_in)
    top, second = sorted([*chips, 0], reverse=True)[:2]
    returned = {chips.index(top): top - second} if top > second else {}
    for seat in returned:
        chips[seat] = second
    levels = sorted({chips[seat] for seat in live})
    pots, below = [], 0
    for level in levels:
        # Folded chips above the highest live level join the last pot.
        ceiling = second if level == levels[-1] else level
        amount = sum(min(chip, ceiling) - min(chip, below) for chip in chips)
        amount += already if level == levels[0] else 0
        if amount:
            pots.append(Pot(amount, tuple(seat for seat in sorted(live) if chips[seat] >= level)))
        below = level
    return Pots(tuple(pots), returned)


def split_pot(pot: Pot, values: Mapping[int, int]) -> dict[int, int]:
    """Each winner's share. Odd chips go one each, in seat order."""
    best = max(values[seat] for seat in pot.seats)
    winners = [seat for seat in pot.seats if values[seat] == best]
    share, odd = divmod(pot.amount, len(winners))
    return {seat: share + (index < odd) for index, seat in enumerate(winners)}


def run_share(pot: Pot, index: int, runs: int) -> Pot:
    """The part of a pot that one run decides. Odd chips go one each to the earliest."""
    share, odd = divmod(pot.amount, runs)
    return Pot(share + (index < odd), pot.seats)


def pot_limit(pot: int, bet: int, put_in: int = 0, stack: int | None = None) -> PotLimit:
    """`pot` is every chip in the middle, this round's bets included."""
    if put_in > bet:
        raise refuse("limit.in_above_bet", put_in=put_in, bet=bet)
    if bet > pot:
        raise refuse("limit.bet_above_pot", bet=bet, pot=pot)
    call = bet - put_in
    if stack is None:
        return PotLimit(call, bet + pot + call)
    return PotLimit(min(call, stack), min(bet + pot + call, put_in + stack))
