"""This module parses typed cards, such as `As`, `10♥`, `♥K`, `红桃K`, `黑桃AK` and `king of hearts`."""

import re
import unicodedata
from collections.abc import Iterable

from engine.errors import at, finding, refuse
from engine.poker.cards import RANKS, SUIT_SIGNS, SUITS, Card, Cards

_SUIT_WORDS = {
    "♠": "♤ 黑桃 葵扇 spades spade",
    "♥": "♡ ❤ 红桃 紅桃 红心 紅心 hearts heart",
    "♦": "♢ 方块 方塊 方片 diamonds diamond",
    "♣": "♧ 梅花 草花 clubs club",
}
_RANK_WORDS = {
    "2": "二 two deuce",
    "3": "三 three",
    "4": "四 four",
    "5": "五 five",
    "6": "六 six",
    "7": "七 seven",
    "8": "八 eight",
    "9": "九 nine",
    "T": "十 ten 10",
    "J": "勾 钩 jack",
    "Q": "圈 queen",
    "K": "king",
    "A": "尖 ace",
}
_SIGN_OF = {word: sign for sign, words in (_SUIT_WORDS | _RANK_WORDS).items() for word in words.split()}
_WORD = re.compile(
    "|".join(rf"\b{word}\b" if word.isascii() and word.isalpha() else word for word in _SIGN_OF), re.I | re.A
)
_PUNCTUATION = str.maketrans("、;/|", ",,,,", "\ufe0e\ufe0f")
RANK = f"[{RANKS}]"
CHINESE_SUIT = "|".join(word for word in " ".join(_SUIT_WORDS.values()).split() if not word.isascii())
# A suit symbol applies to every rank that is joined to it, so `♠AK` is two spades.
_CARDS = re.compile(
    rf"(?P<ranks>{RANK}+) *(?:of +)?(?P<sign>[{SUIT_SIGNS}])"
    rf"|(?P<lead>[{SUIT_SIGNS}]) *(?P<led>{RANK}+)"
    rf"|(?P<rank>{RANK}) *(?P<suit>[{SUITS}])"
    rf"|(?P<two>{RANK}{{2}})(?P<suits>[{SUITS}]{{2}})\b"
    r"|(?P<other>[^\s,()\[\]-]+)",
    re.I | re.A,
)
_AND = re.compile(rf"\band\b|(?<=[\w{SUIT_SIGNS}]) ?和", re.I | re.A)
_BARE_RANKS = re.compile(rf"{RANK}+", re.I)


def words_to_symbols(text: str) -> str:
    """Replace each word for a rank or a suit with its symbol, so `king of hearts` becomes `K of ♥`."""
    text = unicodedata.normalize("NFKC", text).translate(_PUNCTUATION)
    return " ".join(_WORD.sub(lambda word: _SIGN_OF[word[0].lower()], text).split())


def _card(rank: str, suit: str) -> Card:
    return Card(RANKS.index(rank.upper()), (SUITS + SUIT_SIGNS).index(suit.lower()) % len(SUITS))


def read_cards(text: str) -> Cards:
    cards: list[Card] = []
    for token in _CARDS.finditer(signs := words_to_symbols(_AND.sub(",", text))):
        if token["rank"] or token["two"]:
            cards += map(_card, token["rank"] or token["two"], token["suit"] or token["suits"])
        elif not token["other"]:
            cards += [_card(rank, token["sign"] or token["lead"]) for rank in token["ranks"] or token["led"]]
        elif _BARE_RANKS.fullmatch(token["other"]):
            raise refuse("card.no_suit", text=text.strip())
        else:
            # Quote the whole word, even if its start was read as a card, like the `ac` of `aces`.
            begun = signs[: token.start()].rpartition(" ")[2]
            raise refuse("card.unknown", text=begun * begun.islower() + token["other"])
    return tuple(cards)


def read_runs(texts: Iterable[str]) -> list[Cards]:
    """Parse the cards for running it twice or more.

    Each text holds the cards that finish the board on one run. If a text is invalid, the error says which run
    it is.
    """
    runs = []
    for number, text in enumerate(texts, 1):
        with at(finding("where.run", number=number)):
            runs.append(read_cards(text))
    return runs


def write_cards(cards: Cards) -> str:
    return " ".join(map(str, cards))
