"""This module defines the cards, the deck and the poker variants."""

from collections.abc import Iterable
from typing import NamedTuple

RANKS = "23456789TJQKA"
SUITS = "shdc"
SUIT_SIGNS = "♠♥♦♣"
BOARD_SIZE = 5
STREETS = {0: "preflop", 3: "flop", 4: "turn", 5: "river"}  # The key is the number of cards on the board.


class Card(NamedTuple):
    rank: int  # Rank 0 is the deuce, and rank 12 is the ace.
    suit: int

    def __str__(self) -> str:
        return RANKS[self.rank] + SUITS[self.suit]

    @property
    def rank_text(self) -> str:
        return RANKS[self.rank].replace("T", "10")

    @property
    def face(self) -> str:
        """Return the card as it is shown on screen, such as `10♠`."""
        return self.rank_text + SUIT_SIGNS[self.suit]


Cards = tuple[Card, ...]
DECK = tuple(Card(rank, suit) for rank in reversed(range(len(RANKS))) for suit in range(len(SUITS)))


def deck_without(*dealt: Iterable[Card]) -> list[Card]:
    seen = {card for cards in dealt for card in cards}
    return [card for card in DECK if card not in seen]


class Variant(NamedTuple):
    """A Variant is a form of poker: Hold'em or Omaha.

    `hole` is the number of cards that each player is dealt.
    """

    name: str
    hole: int
    plays: tuple[int, ...]  # These are the numbers of hole cards that a five-card hand may use.

    @property
    def most_players(self) -> int:
        return (len(DECK) - BOARD_SIZE) // self.hole


HOLDEM = Variant("holdem", 2, (0, 1, 2))
OMAHA = Variant("omaha", 4, (2,))
VARIANTS = {variant.name: variant for variant in (HOLDEM, OMAHA)}
