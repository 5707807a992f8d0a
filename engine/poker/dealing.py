"""This module deals random cards to players whose hands are unknown, so that equity can be estimated.

Every deal that fits the players' ranges and repeats no card is equally likely.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from engine.errors import Refused
from engine.poker.bulk_ranking import Numbers
from engine.poker.cards import DECK

MOST_PAIRINGS = 2_000_000  # Adding a seat to a group may try at most this many combinations.
_MOST_TRIES = 400  # Dealing gives up if it needs more than this many tries for each valid deal.
_TRIES_AT_ONCE = 200_000


class Clash(Refused):
    """Clash is raised when the players' ranges need the same cards, and so cannot all be dealt.

    For example, three players cannot all hold AA. The error lists their seats, so that the caller can put
    their names in the message.
    """

    def __init__(self, code: str, seats: Sequence[int]) -> None:
        super().__init__()
        self.code, self.seats = code, sorted(seats)


def masks(cards: Numbers) -> Numbers:
    """Turn each row of cards into one bitmask.

    A card is given as its index in `DECK`, so the row `[0, 2]` gives `0b101`.
    """
    bits: Numbers = (1 << cards).sum(axis=-1)
    return bits


class HandGroup(NamedTuple):
    """A HandGroup lists the combinations of hands that several players could hold at the same time.

    For example, Ann and Bo may each hold aces, but they cannot both hold the ace of spades. Item i of each
    array describes combination i.
    """

    picks: dict[int, Numbers]  # For each seat, an array gives the index of the seat's hand in each deal.
    used: Numbers  # Each deal has a bitmask of the cards that it uses.


def hand_groups(hands: Mapping[int, Numbers]) -> list[HandGroup]:
    """Put the players into groups, and list every set of hands that each group could hold together.

    This speeds up random dealing. Picking each player's hand separately often gives two players the same
    card, and the deal must then be thrown away. Picking from a group's list avoids that within the group.

    `hands` holds each player's possible hands. The players are grouped because one list for all of them could
    be too long.

    Raise `Clash` if the players in a group cannot all be dealt a hand.
    """
    groups: list[HandGroup] = []
    for seat in sorted(hands, key=lambda seat: len(hands[seat])):
        seat_masks = masks(hands[seat])
        if not groups or len(groups[-1].used) * len(seat_masks) > MOST_PAIRINGS:
            groups.append(HandGroup({seat: np.arange(len(seat_masks))}, seat_masks))
            continue
        picks, used = groups.pop()
        before, added = np.nonzero(used[:, None] & seat_masks == 0)
        if not len(added):
            rivals = [other for other in picks if np.isin(hands[other], hands[seat]).any()]
            raise Clash("range.clash", [*rivals, seat])
        picks = {other: pick[before] for other, pick in picks.items()} | {seat: added}
        groups.append(HandGroup(picks, used[before] | seat_masks[added]))
    return groups


def _try_deals(groups: Sequence[HandGroup], tries: int, rng: np.random.Generator) -> HandGroup:
    """Deal random hands from `groups` to all the players, `tries` times, and return the valid deals.

    A deal that uses a card twice is thrown away whole, because redealing only one hand would bias the odds.
    """
    picks: dict[int, Numbers] = {}
    used = np.zeros(tries, np.int64)
    for group in groups:
        chosen = rng.integers(len(group.used), size=len(used))
        kept = np.flatnonzero(used & group.used[chosen] == 0)
        chosen = chosen[kept]
        picks = {seat: pick[kept] for seat, pick in picks.items()}
        picks |= {seat: pick[chosen] for seat, pick in group.picks.items()}
        used = used[kept] | group.used[chosen]
    return HandGroup(picks, used)


def random_deals(
    groups: Sequence[HandGroup], first: int, most: int, rng: np.random.Generator
) -> Iterator[HandGroup]:
    """Yield batches of random deals, without end. A deal gives each player one of their possible hands.

    No card appears twice in a deal. `first` is the rough size of the first batch, and `most` is the rough
    limit for later batches.

    Raise `Clash` if the players need the same cards so often that hardly any deal is valid.
    """
    tried = dealt = 0
    wanted = first
    while True:
        tries = min(wanted * (tried + 1) // (dealt + 1), _TRIES_AT_ONCE)
        batch = _try_deals(groups, tries, rng)
        tried, dealt = tried + tries, dealt + len(batch.used)
        if tried >= _TRIES_AT_ONCE and tried > dealt * _MOST_TRIES:
            ranged = [seat for group in groups for seat, pick in group.picks.items() if pick.any()]
            raise Clash("range.crowded", ranged)
        if len(batch.used):
            wanted = most
            yield batch


def draw_cards(used: Numbers, count: int, rng: np.random.Generator) -> Numbers:
    """Draw `count` random cards for each of many simulated deals, and return one row per deal.

    Each card is an index into `DECK`. `used` holds a bitmask of the cards already taken in each deal. Those
    cards are never drawn, and `used` is updated in place with the new cards.
    """
    cards = np.empty((len(used), count), np.int64)
    for column in cards.T:
        waiting = np.arange(len(used))
        while len(waiting):
            column[waiting] = rng.integers(len(DECK), size=len(waiting))
            waiting = waiting[used[waiting] >> column[waiting] & 1 == 1]
        used |= 1 << column
    return cards
