"""Each hand's share of the pot, and the exact count for hands that are known."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from engine.poker.cards import BOARD_SIZE, Card, Cards, Variant, deck_without
from engine.poker.counting import BoardCount, Holes


class Chances(NamedTuple):
    wins: int
    ties: int
    equity: Fraction
    outs: Cards = ()  # next cards that put a trailing hand ahead
    tie_outs: Cards = ()  # and those that draw it level


class Odds(NamedTuple):
    boards: int  # with ranges, whole deals
    seats: tuple[Chances, ...]
    leading: int = 0  # a bit for each hand that is best now; 0 before the flop, and with ranges
    error: Fraction | None = None  # of a sample: how far any equity may be out, 95 times in 100


def odds_from(outcomes: Mapping[int, int], seats: int) -> Odds:
    """`outcomes` counts the boards won by each set of hands, given as a bit for each."""
    boards, chances = sum(outcomes.values()), []
    for bit in (1 << seat for seat in range(seats)):
        shared = {holders: ways for holders, ways in outcomes.items() if holders & bit}
        wins = shared.get(bit, 0)
        pots = sum((Fraction(ways, holders.bit_count()) for holders, ways in shared.items()), Fraction(0))
        chances.append(Chances(wins=wins, ties=sum(shared.values()) - wins, equity=pots / boards))
    return Odds(boards, tuple(chances))


def exact_odds(variant: Variant, holes: Holes, board: Sequence[Card]) -> Odds:
    count = BoardCount(variant, holes, board)
    odds = odds_from(count.outcomes(holes), len(holes))
    if not board:
        return odds
    deck = deck_without(board, *holes) if len(board) < BOARD_SIZE else []
    leading, *after = count.leading(holes, [board, *([*board, card] for card in deck)])
    seats = []
    for seat, chances in enumerate(odds.seats):
        bit = 1 << seat
        rescues = [] if leading & bit else list(zip(deck, after, strict=True))
        outs = tuple(card for card, holders in rescues if holders == bit)
        tie_outs = tuple(card for card, holders in rescues if holders & bit and holders != bit)
        seats.append(chances._replace(outs=outs, tie_outs=tie_outs))
    return odds._replace(seats=tuple(seats), leading=leading)
