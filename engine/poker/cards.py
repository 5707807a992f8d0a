"""Cards and variants, and the one reader of typed cards."""

import re
import unicodedata
from typing import NamedTuple

from engine.errors import refuse

RANKS = "23456789TJQKA"
SUITS = "shdc"
SUIT_SIGNS = "♠♥♦♣"
BOARD_SIZE = 5
_SIGNS = str.maketrans("♠♥♦♣♤♡♢♧、", "shdcshdc,", "\ufe0e\ufe0f")
_TOKEN = re.compile(r"(10|[^\s,])(?: *([shdc])|([^\s,]))?", re.I)


class Card(NamedTuple):
    rank: int  # 0 is the deuce, 12 the ace
    suit: int

    def __str__(self) -> str:
        return RANKS[self.rank] + SUITS[self.suit]


DECK = tuple(Card(rank, suit) for rank in reversed(range(len(RANKS))) for suit in range(len(SUITS)))


class Variant(NamedTuple):
    name: str
    hole: int
    plays: tuple[int, ...]  # how many hole cards a hand may use

    @property
    def most_players(self) -> int:
        return (len(DECK) - BOARD_SIZE) // self.hole


HOLDEM = Variant("holdem", 2, (0, 1, 2))
OMAHA = Variant("omaha", 4, (2,))
VARIANTS = {variant.name: variant for variant in (HOLDEM, OMAHA)}


def read_cards(text: str) -> tuple[Card, ...]:
    cards = []
    for token in _TOKEN.finditer(unicodedata.normalize("NFKC", text).translate(_SIGNS)):
        rank = "T" if token[1] == "10" else token[1].upper()
        if len(rank) != 1 or rank not in RANKS or not token[2] or token[2].lower() not in SUITS:
            raise refuse("card.unknown", text=token[0])
        cards.append(Card(RANKS.index(rank), SUITS.index(token[2].lower())))
    return tuple(cards)
