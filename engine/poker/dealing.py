"""Dealing unknown hands so that every deal without a repeated card is equally likely."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from engine.errors import Refused
from engine.poker.bulk_ranking import Numbers
from engine.poker.cards import DECK

MOST_PAIRINGS = 2_000_000  # tried in joining one seat to others
_MOST_TRIES = 400  # for each deal that comes out without a repeated card
_TRIES_AT_ONCE = 200_000


class Clash(Refused):
    """These seats' ranges need the same cards. The caller knows their names."""

    def __init__(self, code: str, seats: Sequence[int]) -> None:
        super().__init__()
        self.code, self.seats = code, sorted(seats)


def masks(cards: Numbers) -> Numbers:
    """A bit for each card in a row."""
    bits: Numbers = (1 << cards).sum(axis=-1)
    return bits


class Group(NamedTuple):
    """Every way to give some seats their hands at once."""

    picks: dict[int, Numbers]  # by seat: which of its hands it has in each
    used: Numbers  # the cards that each takes


def groups_of(hands: Mapping[int, Numbers]) -> list[Group]:
    """As few as can be listed. The narrowest ranges come together first, since they clash most."""
    groups: list[Group] = []
    for seat in sorted(hands, key=lambda seat: len(hands[seat])):
        own = masks(hands[seat])
        if not groups or len(groups[-1].used) * len(own) > MOST_PAIRINGS:
            groups.append(Group({seat: np.arange(len(own))}, own))
            continue
        picks, used = groups.pop()
        before, added = np.nonzero(used[:, None] & own == 0)
        if not len(added):
            rivals = [other for other in picks if np.isin(hands[other], hands[seat]).any()]
            raise Clash("range.clash", [*rivals, seat])
        picks = {other: pick[before] for other, pick in picks.items()} | {seat: added}
        groups.append(Group(picks, used[before] | own[added]))
    return groups


def _try_deals(groups: Sequence[Group], tries: int, dice: np.random.Generator) -> Group:
    """A deal with a repeated card is dropped whole: dealing only one seat again would favour some."""
    picks: dict[int, Numbers] = {}
    used = np.zeros(tries, np.int64)
    for group in groups:
        chosen = dice.integers(len(group.used), size=len(used))
        kept = np.flatnonzero(used & group.used[chosen] == 0)
        chosen = chosen[kept]
        picks = {seat: pick[kept] for seat, pick in picks.items()}
        picks |= {seat: pick[chosen] for seat, pick in group.picks.items()}
        used = used[kept] | group.used[chosen]
    return Group(picks, used)


def random_deals(
    groups: Sequence[Group], first: int, most: int, dice: np.random.Generator
) -> Iterator[Group]:
    """Batches without end: about `first` deals, and then up to `most` in each."""
    tried = dealt = 0
    wanted = first
    while True:
        tries = min(wanted * (tried + 1) // (dealt + 1), _TRIES_AT_ONCE)
        batch = _try_deals(groups, tries, dice)
        tried, dealt = tried + tries, dealt + len(batch.used)
        if tried >= _TRIES_AT_ONCE and tried > dealt * _MOST_TRIES:
            ranged = [seat for group in groups for seat, pick in group.picks.items() if pick.any()]
            raise Clash("range.crowded", ranged)
        if len(batch.used):
            wanted = most
            yield batch


def draw_cards(used: Numbers, count: int, dice: np.random.Generator) -> Numbers:
    """So many more cards for each deal, which are added to `used`."""
    cards = np.empty((len(used), count), np.int64)
    for column in cards.T:
        waiting = np.arange(len(used))
        while len(waiting):
            column[waiting] = dice.integers(len(DECK), size=len(waiting))
            waiting = waiting[used[waiting] >> column[waiting] & 1 == 1]
        used |= 1 << column
    return cards
