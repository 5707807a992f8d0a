"""This module shows the hand rankings, and explains how Hold'em and Omaha are played."""

from rich.console import Group, RenderableType

from engine.poker.notation import read_cards
from engine.poker.ranking import CATEGORIES, hand_of
from tui.common.views.table import Column, column, glossary, table
from tui.common.views.text import BLANK, ByWidth, bullet_list, heading, span
from tui.common.words import t
from tui.features.hands.views.cards import cards_line, category_name

EXAMPLES = (
    "AsKsQsJsTs",
    "9h8h7h6h5h",
    "QsQhQdQc7s",
    "JsJhJd4c4s",
    "AdJd8d6d2d",
    "Ts9h8d7c6s",
    "7s7h7dKc2s",
    "KsKh9d9c4s",
    "AsAhQd8c3s",
    "AsJh9d5c3s",
)
_ROOM_FOR_MEANINGS = 74


def _sections(*keys: str) -> Group:
    return Group(
        *(
            Group(heading(t(f"poker.{key}"), first=key == keys[0]), bullet_list(t(f"poker.{key}.text")))
            for key in keys
        )
    )


def _rankings_table(width: int) -> RenderableType:
    hands = [hand_of(read_cards(cards)) for cards in EXAMPLES]
    names = [span(category_name(hand.category), "strong") for hand in hands]
    meanings = [span(t(f"about.{CATEGORIES[hand.category]}"), "muted") for hand in hands]
    rows = [
        [span(str(place), "muted"), name, cards_line(hand.cards), meaning]
        for place, (hand, name, meaning) in enumerate(zip(hands, names, meanings, strict=True), 1)
    ]
    columns = [Column("#", drop=1), column("hand", text=True), column("example", text=True)]
    if width >= _ROOM_FOR_MEANINGS:
        return table([*columns, column("meaning", text=True)], rows)
    return Group(table(columns, rows), BLANK, glossary(list(zip(names, meanings, strict=True))))


def rankings() -> Group:
    return Group(
        heading(t("poker.order"), first=True), ByWidth(_rankings_table), BLANK, _sections("comparing")
    )


def holdem() -> Group:
    return _sections("holdem", "play", "pots", "table")


def omaha() -> Group:
    return _sections("omaha", "mistakes", "pot_limit", "play", "pots", "table")
