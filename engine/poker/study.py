"""All that is counted about a deal, in steps, so that a screen can show the first and drop the rest."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from engine.errors import refuse
from engine.poker.cards import STREETS
from engine.poker.draws import Outlook, outlook
from engine.poker.equity import Odds, exact_odds, odds_from
from engine.poker.showdown import Showdown, seat_label


class Study(NamedTuple):
    odds: Odds
    streets: tuple[tuple[str, Odds], ...] = ()  # from before the flop up to the shared board
    outlook: Outlook | None = None  # of a hand alone
    finished: bool = True


def _with_ranges(showdown: Showdown) -> Iterator[Study]:
    from engine.poker.dealing import Clash  # NumPy is slow to import, and known hands do without it
    from engine.poker.range_equity import range_odds

    try:
        for odds in range_odds(showdown.deal):
            yield Study(odds, finished=False)
    except Clash as clash:
        raise refuse(clash.code, names=[seat_label(showdown.seats, seat) for seat in clash.seats]) from None
    yield Study(odds)


def studies(showdown: Showdown, by_street: bool = True) -> Iterator[Study]:
    deal = showdown.deal
    variant, holes, board = deal.variant, list(deal.holes.values()), deal.board
    if not deal.known:
        yield from _with_ranges(showdown)
    elif len(holes) == 1:
        alone = outlook(variant, holes[0], board)
        yield Study(odds_from({1: alone.boards}, seats=1), outlook=alone)
    elif not (by_street and board):
        yield Study(exact_odds(variant, holes, board))
    else:
        odds = exact_odds(variant, holes, board)
        yield Study(odds, finished=False)
        earlier = [size for size in STREETS if size < len(board)]
        streets = [(STREETS[size], exact_odds(variant, holes, board[:size])) for size in earlier]
        yield Study(odds, streets=(*streets, (STREETS[len(board)], odds)))


def finished_study(showdown: Showdown, by_street: bool = True) -> Study:
    return deque(studies(showdown, by_street), maxlen=1).pop()
