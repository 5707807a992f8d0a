"""Cards and the names of hands. Suits are signs, so they read without colour."""

from collections.abc import Collection, Iterable

from rich.text import Text

from engine.poker.cards import RANKS, SUIT_SIGNS, Card
from engine.poker.ranking import CATEGORIES, Hand
from tui.locales.words import t
from tui.views.text import span

SUIT_STYLES = ("spade", "heart", "diamond", "club")


def card_text(card: Card) -> str:
    return RANKS[card.rank].replace("T", "10") + SUIT_SIGNS[card.suit]


def cards_line(cards: Iterable[Card], own: Collection[Card] = (), even: bool = False) -> Text:
    """Cards in `own` are put in brackets. `even` makes each as wide as a ten, so that rows line up."""
    faces = []
    for card in cards:
        face = span(card_text(card).rjust(3 * even), SUIT_STYLES[card.suit])
        faces.append(span("[", "key") + face + span("]", "key") if card in own else face)
    return Text(" ").join(faces)


def rank_name(rank: int, several: bool = False) -> str:
    return t("ranks.several" if several else "ranks.one").split()[rank]


def category_name(category: int) -> str:
    return t(f"category.{CATEGORIES[category]}")


def hand_name(hand: Hand) -> str:
    first, second = hand.ranks[0], hand.ranks[1 % len(hand.ranks)]
    names = {"high": rank_name(first), "first": rank_name(first, True), "second": rank_name(second, True)}
    return t(f"made.{CATEGORIES[hand.category]}", **names)
