"""This module calculates each hand's equity, which is its average share of the pot.

When every player's cards are known, the answer is exact, because it covers every way to deal the rest of the
board. `range_equity.py` handles players whose cards are not known.
"""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from engine.poker.cards import BOARD_SIZE, Card, Cards, Variant, deck_without
from engine.poker.counting import BoardCount, Holes


class Chances(NamedTuple):
    """A Chances says how likely one poker hand is to win.

    The hand is tried against many possible boards. `wins` and `ties` count how often it won and how often it
    tied. `equity` is the hand's average share of the pot, from 0 to 1.
    """

    wins: int
    ties: int
    equity: Fraction
    outs: Cards = ()  # These next cards would put a trailing hand in the lead.
    tie_outs: Cards = ()  # These next cards would tie a trailing hand for the lead.


class Odds(NamedTuple):
    """An Odds holds each player's chances of winning one hand of poker."""

    # This counts the boards that were tried. If any hand is a range, it counts deals of hands and a board.
    boards: int
    seats: tuple[Chances, ...]
    # `leading` is a bitmask of the hands that are best now. It is 0 before the flop, and with ranges.
    leading: int = 0
    # `error` is the largest 95% margin of error of any sampled equity. It is None for an exact count.
    error: Fraction | None = None


def odds_from(outcomes: Mapping[int, int], seats: int) -> Odds:
    """Turn counts of who won into the wins, ties and equity of each of `seats` players.

    `outcomes` maps a bitmask of winners to a number of boards. For example, {0b01: 30, 0b11: 2} means that
    the first player won 30 boards, and tied 2 with the second.
    """
    boards, chances = sum(outcomes.values()), []
    for bit in (1 << seat for seat in range(seats)):
        shared = {holders: ways for holders, ways in outcomes.items() if holders & bit}
        wins = shared.get(bit, 0)
        pots = sum((Fraction(ways, holders.bit_count()) for holders, ways in shared.items()), Fraction(0))
        chances.append(Chances(wins=wins, ties=sum(shared.values()) - wins, equity=pots / boards))
    return Odds(boards, tuple(chances))


def exact_odds(variant: Variant, holes: Holes, board: Sequence[Card]) -> Odds:
    """Return each player's exact chances of winning, when everyone's hole cards are known.

    If the board has three or four cards, the result also lists the outs of each player who is behind. An out
    is a card that would put the player ahead if it came next.
    """
    count = BoardCount(variant, holes, board)
    odds = odds_from(count.outcomes(holes), len(holes))
    if not board:
        return odds
    deck = deck_without(board, *holes) if len(board) < BOARD_SIZE else []
    leading, *after = count.leading(holes, [board, *([*board, card] for card in deck)])
    seats = []
    for seat, chances in enumerate(odds.seats):
        bit = 1 << seat
        next_cards = [] if leading & bit else list(zip(deck, after, strict=True))
        outs = tuple(card for card, holders in next_cards if holders == bit)
        tie_outs = tuple(card for card, holders in next_cards if holders & bit and holders != bit)
        seats.append(chances._replace(outs=outs, tie_outs=tie_outs))
    return odds._replace(seats=tuple(seats), leading=leading)
