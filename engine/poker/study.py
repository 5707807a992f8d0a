"""This module works out a poker hand's odds in stages.

Between stages, a screen can show the results so far, or stop the calculation.
"""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from engine.errors import refuse
from engine.poker.cards import STREETS
from engine.poker.draws import Prospects, prospects
from engine.poker.equity import Odds, exact_odds, odds_from
from engine.poker.showdown import Showdown, seat_label


class Study(NamedTuple):
    """A Study holds the odds that have been calculated so far for a poker hand.

    A slow calculation yields several Studies as it goes. Only the last one has `finished` set to true.
    """

    odds: Odds
    # These are the odds on each street, from pre-flop up to the shared board.
    streets: tuple[tuple[str, Odds], ...] = ()
    prospects: Prospects | None = None  # This is None unless the deal has a single hand.
    finished: bool = True


def _with_ranges(showdown: Showdown) -> Iterator[Study]:
    # These imports are deferred because NumPy is slow to import, and known hands do not need it.
    from engine.poker.dealing import Clash
    from engine.poker.range_equity import range_odds

    try:
        for odds in range_odds(showdown.deal):
            yield Study(odds, finished=False)
    except Clash as clash:
        raise refuse(clash.code, names=[seat_label(showdown.seats, seat) for seat in clash.seats]) from None
    yield Study(odds)


def studies(showdown: Showdown, by_street: bool = True) -> Iterator[Study]:
    """Yield the players' odds in stages, so that a screen can show an early result without waiting.

    The last stage is the complete answer. If `by_street` is true, it also gives the odds at earlier points in
    the hand, such as on the flop. Those earlier odds are given only if there are two or more players and all
    their cards are known.
    """
    deal = showdown.deal
    variant, holes, board = deal.variant, list(deal.holes.values()), deal.board
    if not deal.known:
        yield from _with_ranges(showdown)
    elif len(holes) == 1:
        alone = prospects(variant, holes[0], board)
        yield Study(odds_from({1: alone.boards}, seats=1), prospects=alone)
    elif not (by_street and board):
        yield Study(exact_odds(variant, holes, board))
    else:
        odds = exact_odds(variant, holes, board)
        yield Study(odds, finished=False)
        earlier = [size for size in STREETS if size < len(board)]
        streets = [(STREETS[size], exact_odds(variant, holes, board[:size])) for size in earlier]
        yield Study(odds, streets=(*streets, (STREETS[len(board)], odds)))


def finished_study(showdown: Showdown, by_street: bool = True) -> Study:
    """Return the players' final odds. To get estimates along the way, call `studies` instead.

    If `by_street` is true, the result also has the odds at earlier points in the hand, such as the flop.
    Those earlier odds need two or more players, all with known cards.
    """
    return deque(studies(showdown, by_street), maxlen=1).pop()
