"""This module parses ranges, which say what cards a player might hold.

A range is either any hand at all, or a list of Hold'em hands such as `QQ+,AKs`.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import combinations, product

from engine.errors import Refused, refuse
from engine.names import name_key
from engine.poker.cards import HOLDEM, RANKS, SUITS, Card, Cards
from engine.poker.notation import RANK, read_cards, words_to_symbols
from engine.poker.ranking import ACE

_ANY = ("any", "random", "unknown", "xx", "xxxx", "?", "??", "任意", "未知", "随机")
_TERM = re.compile(rf"({RANK})({RANK})([so]?)(?:(\+)|-({RANK})({RANK})\3)?", re.I | re.A)
# This matches a weighted hand, such as `AKs:0.5` or `AKs:50%`. A whole number counts as a weight only if more
# of the range follows it, as in `AKs:50,QQ`.
_WEIGHTED = re.compile(
    rf"\b(?:{RANK}{{2}}[so]?\+?|(?:{RANK}[{SUITS}]){{2}}) ?[:@] ?"
    rf"(?:0?\.\d+|1\.0+\b|[\d.]+%|\d+(?=, ?[AKQJT]))",
    re.I | re.A,
)
_PAIRS = "twos threes fours fives sixes sevens eights nines tens jacks queens kings aces"
_SUITED, _OFFSUIT = "(?:同花色?|同色|suited)", "(?:不同花色?|杂色|offsuit|off)"
# Each pair holds a pattern for a spoken form, such as "pocket aces", and its replacement in range notation.
_SPOKEN_FORMS = [
    *((rf"(?:pocket )?\b{word}\b", rank * 2) for word, rank in zip(_PAIRS.split(), RANKS, strict=True)),
    (rf"(?:一对|口袋对?|对) ?({RANK})\1?", r"\1\1"),
    (rf"{_OFFSUIT} ?({RANK}{{2}})|({RANK}{{2}}) ?{_OFFSUIT}", r"\1\2o"),
    (rf"{_SUITED} ?({RANK}{{2}})|({RANK}{{2}}) ?{_SUITED}", r"\1\2s"),
    (r" ?(?:\+|及?以上)", "+"),
    (" ?[-–—~] ?", "-"),
]


@dataclass(frozen=True)
class Range:
    """A Range holds the hands that a player might have, and the text that describes them."""

    text: str
    hands: tuple[Cards, ...] | None  # None means that the player might have any hand.

    def without(self, known: Collection[Card]) -> "Range":
        """Return this range without the hands that contain any of the `known` cards.

        A range that stands for any hand at all has no list of hands, so it is returned unchanged.
        """
        if self.hands is None:
            return self
        return Range(self.text, tuple(hand for hand in self.hands if not any(c in known for c in hand)))


ANY = Range("any", None)
Holding = Cards | Range


def _high_first(first: str, second: str) -> tuple[int, int]:
    ranks = RANKS.index(first.upper()), RANKS.index(second.upper())
    return max(ranks), min(ranks)


def _rank_pairs(term: re.Match[str]) -> list[tuple[int, int]]:
    high, low = _high_first(term[1], term[2])
    if term[4]:
        last_high, last_low = (ACE, ACE) if high == low else (high, high - 1)
    else:
        last_high, last_low = _high_first(term[5], term[6]) if term[5] else (high, low)
    lows = range(min(low, last_low), max(low, last_low) + 1)
    if high - low == last_high - last_low:
        return [(each + high - low, each) for each in lows]
    if high == last_high and high not in lows:
        return [(high, each) for each in lows]
    raise refuse("range.span", text=term[0])


def _hands_in_term(text: str) -> Iterator[Cards]:
    term = _TERM.fullmatch(text)
    if not term or (term[3] and term[1].upper() == term[2].upper()):
        raise refuse("range.unknown", text=text)
    every_suit, kind = range(len(SUITS)), term[3].lower()
    for high, low in _rank_pairs(term):
        for first, second in combinations(every_suit, 2) if high == low else product(every_suit, repeat=2):
            if not kind or (kind == "s") == (first == second):
                yield Card(high, first), Card(low, second)


def _hands_in_part(text: str) -> list[Cards]:
    """Expand one piece of poker range notation into all the two-card hands that it stands for.

    For example, `AhKh` is a single hand, and `AJs+` is every suited AJ, AQ and AK.
    """
    try:
        cards = read_cards(text)
    except Refused:
        return list(_hands_in_term(text))
    if len(cards) != HOLDEM.hole or len(set(cards)) != HOLDEM.hole:
        raise refuse("range.unknown", text=text)
    return [cards]


def _to_range_notation(text: str) -> str:
    text = words_to_symbols(text)
    for said, written in _SPOKEN_FORMS:
        text = re.sub(said, written, text, flags=re.I | re.A)
    return text


def is_term(text: str) -> bool:
    """Return whether the text has the form of a single range term, such as `QQ+` or `A5s-A2s`."""
    return bool(_TERM.fullmatch(_to_range_notation(text)))


def is_range(text: str) -> bool:
    """Return whether the text looks like a range of poker hands, such as `QQ+, AKs`.

    The range does not have to be valid.
    """
    parts = _to_range_notation(text).split(",")
    return name_key(text) in _ANY or any(re.match(f" ?{RANK}{{2}}", part, re.I) for part in parts)


def lists_exact_hands(text: str) -> bool:
    """Return whether the text lists several two-card hands, separated by commas, such as `AhKh,AdKd`."""
    parts = [part for part in words_to_symbols(text).split(",") if part.strip()]
    return len(parts) > 1 and all(len(read_cards(part)) == HOLDEM.hole for part in parts)


def require_no_weight(text: str) -> None:
    """Refuse a range such as `AKs:0.5`, which other poker tools read as "AKs half of the time".

    In the hand checker, a number after a colon is the player's bet, so the 0.5 would be misread.
    """
    if weighted := _WEIGHTED.search(words_to_symbols(text)):
        raise refuse("range.weight", text=weighted[0])


def read_range(text: str) -> Range:
    if name_key(text) in _ANY:
        return ANY
    parts = [part.strip() for part in _to_range_notation(text).split(",") if part.strip()]
    hands = {tuple(sorted(hand, reverse=True)) for part in parts for hand in _hands_in_part(part)}
    return Range(",".join(parts), tuple(sorted(hands, reverse=True)))
