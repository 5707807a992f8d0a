"""This module parses one player's name, cards and bet for the hand checker, such as `Ann As Ad 300`.

It also writes such a line back as text, and groups command-line arguments into one line for each player.
"""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.amounts import read_count
from engine.errors import Refused, at, finding, refuse
from engine.limits import MAX_SEAT_TEXT
from engine.names import name_key, read_name
from engine.poker.cards import RANKS, SUIT_SIGNS, SUITS, Variant
from engine.poker.notation import CHINESE_SUIT, RANK, read_cards, words_to_symbols, write_cards
from engine.poker.ranges import (
    Holding,
    Range,
    is_range,
    is_term,
    lists_exact_hands,
    read_range,
    require_no_weight,
)

_FOLD = ("fold", "folds", "folded", "mucks", "muck", "弃牌", "棄牌", "弃", "盖牌")
_COMMAS = ",，、"
_AMOUNT = re.compile(r"[+-]?\d[\d,.，+-]*[kw千万]?|.*[百千万]", re.I)
_BESIDE_AMOUNT = re.compile(
    r"[$¥￥](?=\d)|(?<=\d) ?(?:块钱?|元|chips|筹码)$|(?:all[ -]?in|全下|全押|投入) ?(?=[$¥￥]?\d)", re.I
)
# Chinese is typed without spaces, so this pattern finds the word breaks. It separates the name, the cards and
# the amount in text such as 阿明红桃K黑桃A, 老周弃牌50 or 小雨，AsKs，300.
_MISSING_SPACE = re.compile(
    rf"(?<=[\u4e00-\u9fff])(?={CHINESE_SUIT}|[{SUIT_SIGNS}]|(?:{RANK}|10)[{SUITS}{SUIT_SIGNS}]|弃牌)|(?<=弃牌)"
    rf"|(?<=\D[{_COMMAS}])|(?<=[{_COMMAS}])(?!\d{{3}}\b)"
    rf"|(?<=[桃块片花心{SUIT_SIGNS}]\d[{_COMMAS}])|(?<=[桃块片花心{SUIT_SIGNS}]10[{_COMMAS}])"
)
# No name looks like `AsK…`, `QQ+…` or `黑A`, so such a word is treated as mistyped cards.
_MISTYPED_CARDS = re.compile(
    rf"{RANK}[{SUITS}]{RANK}|(?i:{RANK}{{2}}[a-z]?[,+-])|.*[{SUIT_SIGNS}]|[黑红]{RANK}?$"
)


class Seat(NamedTuple):
    """A Seat holds one player's name, their cards or range, and the chips that they put into the pot."""

    name: str
    holding: Holding | None  # The holding is None if the player has folded.
    put_in: int | None


def _holding(text: str) -> Holding | None:
    if name_key(text) in _FOLD:
        return None
    try:
        cards = read_cards(text)
    except Refused:
        if not is_range(text):
            raise
        return read_range(text)
    return read_range(text) if lists_exact_hands(text) else cards


def _holding_and_amount(words: Sequence[str]) -> tuple[Holding | None, str]:
    try:
        return _holding(" ".join(words).rstrip(_COMMAS)), ""
    except Refused:
        if len(words) < 2 or not _AMOUNT.fullmatch(words[-1]):
            raise
    return _holding(" ".join(words[:-1]).rstrip(_COMMAS)), words[-1]


def _cards_in(word: str) -> int:
    """Return the number of cards in a word, such as 2 for `AsKd`, or 0 if the word is not cards."""
    try:
        return len(read_cards(word))
    except Refused:
        return 0


def _could_be_cards(word: str) -> bool:
    """Return whether a word looks more like mistyped cards than like a player's name.

    For example, `askx` and `K` start with a card's rank, so they could be cards. A capitalised word such as
    `Adam` is a name, and so is a Chinese word such as `阿明`.
    """
    is_name = len(word) > 1 and word.isalpha() and (word.istitle() or not word.isascii())
    return not is_name and words_to_symbols(word)[:1].upper() in tuple(RANKS)


def _words(text: str) -> list[str]:
    return _MISSING_SPACE.sub(" ", _BESIDE_AMOUNT.sub(" ", text.strip())).replace(":", " ").split()


def _refuse_ambiguous_name(words: Sequence[str], holding: Holding | None, amount: str) -> None:
    """Refuse a name in the hand checker if its last word is probably a bet or a poker hand.

    Everything typed before the cards is read as the name. So without this check, `Ann 300 AsAd` would give a
    player called "Ann 300", and the range `AJ KK` would give a player called "AJ".
    """
    last = words[-1].rstrip(_COMMAS) if words else ""
    if isinstance(holding, Range) and last.isascii() and is_term(last):
        raise refuse("range.or_name", first=last, second=holding.text)
    if len(last) > 1 and last.isdecimal() and not amount:
        raise refuse("hand.amount_first", text=last)


def _name_and_rest(words: Sequence[str]) -> tuple[str, Holding | None, str]:
    """Split the words of a line such as `Ann As Ad 300` into (name, cards or range, amount as text).

    The name is whatever comes before the cards. The middle item is None for a player who folded.
    """
    for start, word in enumerate(words):
        try:
            holding, amount = _holding_and_amount(words[start:])
        except Refused:
            if _cards_in(word) or _MISTYPED_CARDS.match(words_to_symbols(word)):
                raise
            continue
        _refuse_ambiguous_name(words[:start], holding, amount)
        return " ".join(words[:start]), holding, amount
    amount = words[-1] if len(words) > 1 and _AMOUNT.fullmatch(words[-1]) else ""
    words = words[: len(words) - bool(amount)]
    start = next((index for index, word in enumerate(words) if _could_be_cards(word)), len(words))
    return " ".join(words[:start]), _holding(" ".join(words[start:])), amount


def read_seat(text: str) -> Seat:
    """Parse one player's line in the hand checker, such as `Ann As Ad 300`.

    That line gives the name Ann, two aces, and 300 chips put into the pot. A range such as `QQ+` may replace
    the cards. A line with only a name gets an empty tuple of cards.
    """
    if len(text) > MAX_SEAT_TEXT:
        raise refuse("hand.too_long", length=len(text), limit=MAX_SEAT_TEXT)
    require_no_weight(text)
    name, equals, rest = text.replace("＝", "=").rpartition("=")
    rest, amount = rest.replace("：", ":"), ""
    before, colon, after = rest.rpartition(":")
    if colon and (equals or not after.strip() or _has_holding(before)):
        rest, amount = before, after
    if equals:
        holding, trailing = _holding_and_amount(_words(rest))
    else:
        name, holding, trailing = _name_and_rest(_words(rest))
        name = name.rstrip(_COMMAS)
    if trailing and amount.strip():
        raise refuse("hand.two_amounts", first=trailing, second=amount.strip())
    amount = trailing or amount.strip()
    return Seat(read_name(name) if name.strip() else "", holding, read_count(amount) if amount else None)


def read_seats(texts: Iterable[str]) -> list[Seat]:
    seats = []
    for number, text in enumerate(texts, 1):
        with at(finding("where.seat", number=number)):
            seats.append(read_seat(text))
    return seats


def _has_holding(text: str) -> bool:
    """Return whether the text contains cards, a range or a fold, and not just a name.

    This decides what a colon means. In `AsKs:300` the colon follows cards, so a bet comes next. In
    `Ann: AsKs` it only follows a name.
    """
    return _name_and_rest(_words(text))[1] != ()


def write_seat(seat: Seat) -> str:
    """Return a seat as text that `read_seat` can parse, such as `Ann As Ad 300`.

    The number is what the player has put into the pot. If the text would be misread, as when the name looks
    like cards, it is written as `name=cards:amount`.
    """
    if isinstance(seat.holding, Range):
        holding = seat.holding.text
    else:
        holding = _FOLD[0] if seat.holding is None else write_cards(seat.holding)
    amount = "" if seat.put_in is None else str(seat.put_in)
    plain = " ".join(filter(None, (seat.name, holding, amount)))
    try:
        if read_seat(plain) == seat:
            return plain
    except Refused:
        pass
    return f"{seat.name}={holding}:{amount}".removesuffix(":")


def _is_fully_dealt(text: str, variant: Variant) -> bool:
    """Return whether a player's typed line needs no more hole cards.

    In Hold'em, `Ann As Ad` is complete, but `Ann As` is not. A line that gives a range or a fold is complete
    too. Return False if the line cannot be parsed.
    """
    try:
        holding = read_seat(text).holding
    except Refused:
        return False
    return not isinstance(holding, tuple) or len(holding) >= variant.hole


def seat_texts(words: Sequence[str], variant: Variant) -> list[str]:
    """Group the hand checker's command-line arguments into one string for each player.

    Grouping is needed because `Ann As Ad 300`, typed without quotes, arrives as four arguments.
    """
    texts: list[str] = []
    # `in_pieces` is true if the last seat came as several arguments. Only then is a number that could also be
    # a hand, such as `99`, taken as that seat's amount.
    in_pieces = False
    for word in words:
        if texts and " " not in word.strip() and _continues_seat(texts[-1], word, variant, in_pieces):
            texts[-1], in_pieces = f"{texts[-1]} {word}", True
        else:
            texts, in_pieces = [*texts, word], False
    return texts


def _continues_seat(text: str, word: str, variant: Variant, in_pieces: bool) -> bool:
    """Return whether the command-line argument `word` adds to the player described so far in `text`.

    After `Ann As`, the word `Ad` is Ann's second card, but `Bo` starts a new player.

    `in_pieces` is true if `text` was typed as several arguments, with no quotes around it. A following `99`
    is then the player's bet. Otherwise `99` is a new player's pair of nines.
    """
    try:
        seat = read_seat(text)
    except Refused:
        return False
    if not _is_fully_dealt(text, variant):
        return seat.holding == () or _cards_in(word) == 1
    return (
        seat.put_in is None
        and bool(_AMOUNT.fullmatch(word))
        and (in_pieces or not _is_fully_dealt(word, variant))
    )
