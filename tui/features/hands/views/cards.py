"""This module formats cards, and names poker hands. Suits are symbols, so that they need no colour."""

from collections.abc import Collection, Iterable, Sequence
from itertools import groupby

from rich.text import Text

from engine.poker.cards import SUIT_SIGNS, Card
from engine.poker.ranking import CATEGORIES, Hand
from tui.common.views.text import span
from tui.common.words import t

SUIT_STYLES = ("spade", "heart", "diamond", "club")
CARD_WIDTH = 3  # Every card is as wide as a ten, so that rows line up.


def cards_text(cards: Iterable[Card]) -> str:
    return " ".join(card.face for card in cards)


def cards_line(cards: Iterable[Card], dim: Collection[Card] = ()) -> Text:
    faces = (
        span(card.face.ljust(CARD_WIDTH), "muted" if card in dim else SUIT_STYLES[card.suit])
        for card in cards
    )
    return Text(" ").join(faces)


def raised_edges(cards: Iterable[Card], raised: Collection[Card]) -> Text:
    """Return a line to print above a row of `cards`, with ▄▄▄ over each card that is in `raised`.

    Those cards then look taller, so they stand out even without colour.
    """
    return Text(" ").join(
        span("▄" * CARD_WIDTH, "edge") if c in raised else span(" " * CARD_WIDTH) for c in cards
    )


def by_suit(cards: Sequence[Card]) -> list[Text]:
    """Return one text for each suit among the cards: the suit's symbol, then its ranks from high to low."""
    suits = groupby(sorted(cards, key=lambda card: (card.suit, -card.rank)), key=lambda card: card.suit)
    return [
        span(" ".join([SUIT_SIGNS[suit], *(card.rank_text for card in own)]), SUIT_STYLES[suit])
        for suit, own in suits
    ]


def rank_name(rank: int, several: bool = False) -> str:
    """Return the word for a card's rank in the current language, in the plural if `several` is true.

    `rank` counts from 0 for a two up to 12 for an ace.
    """
    return t("ranks.several" if several else "ranks.one").split()[rank]


def category_name(category: int) -> str:
    return t(f"category.{CATEGORIES[category]}")


def hand_name(hand: Hand) -> str:
    first, second = hand.ranks[0], hand.ranks[1 % len(hand.ranks)]
    names = {"high": rank_name(first), "first": rank_name(first, True), "second": rank_name(second, True)}
    return t(f"made.{CATEGORIES[hand.category]}", **names)
