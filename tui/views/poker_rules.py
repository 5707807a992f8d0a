"""The hand rankings, and how Hold'em and Omaha are played."""

from engine.poker.cards import read_cards
from engine.poker.ranking import CATEGORIES, hand_of
from tui.text import Line, fit, flow, heading, points, span
from tui.views.cards import cards_line, category_name
from tui.words import t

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


def _sections(keys: tuple[str, ...], width: int) -> list[Line]:
    lines: list[Line] = []
    for key in keys:
        lines += heading(t(f"poker.{key}")) + points(t(f"poker.{key}.text").split("\n"), width)
    return lines


def rankings(width: int) -> list[Line]:
    lines = []
    for place, cards in enumerate(EXAMPLES, 1):
        hand = hand_of(read_cards(cards))
        name = span(f"{place:>2} ", "dim") + fit(span(category_name(hand.category), "bold"), 16)
        about = span("   " + t(f"about.{CATEGORIES[hand.category]}"), "dim")
        lines += flow([name + fit(cards_line(hand.cards), 16), about], width, 0)
    return lines + _sections(("comparing",), width)


def holdem(width: int) -> list[Line]:
    return _sections(("holdem", "play", "pots", "table"), width)[1:]


def omaha(width: int) -> list[Line]:
    return _sections(("omaha", "mistakes", "pot_limit", "play", "pots", "table"), width)[1:]
