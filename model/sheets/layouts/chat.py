"""This module reads results from lines of chat. A line that could mean two things is refused."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from engine.errors import Refused, refuse
from engine.limits import MIN_PLAYERS
from engine.names import WATER, name_key, read_name
from model.sheets.headings import LOST, QUALIFIERS, WON, role_of

# A FindPlayer takes a name as it was written, and returns the known player's name, or None.
FindPlayer = Callable[[str], str | None]

_LONGEST_LINE = 2000  # A line with more characters than this is not read, which keeps the patterns quick.
_LONGEST_CHINESE_NAME = 3  # A new name with more Chinese characters than this may have a verb attached.
_DASHES = str.maketrans(dict.fromkeys("−–—", "-"))
# These patterns are compiled on first use, because together they take 20 ms and most games are not pasted.
_WON_OR_LOST = rf"(?:(?P<won>{WON})|(?P<lost>{LOST}))"
_WORD_FOR_RESULT = rf"(?:{WON}|{LOST})"
_GAP = r"[\s:=,]*"
_UNIT = r"(?:\s?[元块])?"
_SIGNED_AMOUNT = rf"(?P<sign>[+-]?) ?[¥$]?(?P<digits>\d[\d,.]*){_UNIT}"
_WORDED_RESULTS = (
    rf"(?i)(?P<name>.+?){_GAP}{_WON_OR_LOST}{_GAP}{_SIGNED_AMOUNT}",
    rf"(?i)(?P<name>.+?)[\s:=]+{_SIGNED_AMOUNT}\s*{_WON_OR_LOST}",
)
_SUM = rf"[¥$]?(?P<sign>[+-]? ?)[¥$]?(?P<digits>\d[\d,.+-]*){_UNIT}"
_PLAIN_RESULTS = rf"(?P<name>.+?)(?P<gap>[\s:=]+){_SUM}", rf"(?P<name>\D+?)(?P<gap>,?){_SUM}"
# This matches a number that is not part of a time or of blinds, unlike those in `20:30`, `8pm` and `1/2`.
_LONE_NUMBER = r"(?<![\d/])(?<!\d:)\d++(?![/:]\d| ?[apAP][mM]\b|点)"
_MARKED_AMOUNT = (
    rf"(?i)(?:(?<!\d)[+-]|{_WORD_FOR_RESULT}{_GAP})[¥$€£]?{_LONE_NUMBER}"
    rf"|{_LONE_NUMBER}{_UNIT}\s?{_WORD_FOR_RESULT}"
)
_LIST_MARK = r"^(?:\d{1,3}[.、)]\s*(?=\D)|[•·*]\s+|-\s+(?=[^\d\s]))"
# This matches the end of a result that another follows on the same line. A result ends at punctuation, or at
# a space if its amount has a sign or a word such as "won".
_RESULT_END = (
    r"(?i)"
    rf"(?:(?:[+-]|(?:{WON}|{LOST})\s*)\d[\d,]*(?<!,){_UNIT}[\s,;、]+|\d{_UNIT}[,;、]\s*)(?=[^\W\d].*\d)"
)
# The `_OUR_` patterns match the text that the app writes for the chat, such as a result with its tax.
_OUR_RESULT = r"(.+) [+-]?[\d,]+ ?\((?:pre-tax|税前) ([+-]?[\d,]+?), ?(tax|税|subsidy|补贴) ([\d,]+)\)"
_OUR_WATER = r"(water [\d,]+) · .*"
# These match the app's own end-of-night line for one player. The line gives what the player pays or gets,
# then their result in the game, and then the other parts of their balance.
_GROUPED = r"[+-]?\d{1,3}(?:,\d{3})*"
_OUR_BALANCE = rf"(?P<name>.+) (?:(?:gets|pays|应收|应付) {_GROUPED}|is square|已结清): ?"
_OUR_SETTLING = rf"{_OUR_BALANCE}(?:game|本场) (?P<result>{_GROUPED}(?: ?\([^()]*\))?)(?:, ?\D.*)?"
_OUR_NON_PLAYER = rf"{_OUR_BALANCE}(?!game |本场 )[^\d\s].*"
_OUR_COST = r"Shared: .+, paid by .+ each for \d+|AA:.+ 垫付,\d+ 人各 [\d,]+"
_NON_RESULT = rf".+ → .+ [\d,]+|(?:The count is|差额:).*|{_OUR_COST}|{_OUR_NON_PLAYER}|例.*|#接龙.*"
_LEAST_AMOUNT_DIGITS = 3  # A shorter number with no sign may be part of a name, as in `Player 2`.
_HAN = "[\u3400-\u9fff]"
_NUMBER_APART = r"(?:^|\s)[+-]?\d|\d{3}|[+-]\d"
# This matches the signs of a sentence, a transfer or a buy-in, which a new player's name would not hold.
_NOT_IN_A_NAME = (
    r"(?i)"
    rf"{WON}|{LOST}|->|[→·,:;(¥$]|-$|[买買]|[带帶][入出]|[今昨][天晚]|[一总]共|[欠给借还转付没不又也剩补码了]|^(?:我|你|i|we|pot|底池)$"
)


class _ChatResult(NamedTuple):
    """A _ChatResult is a name and an amount read from a chat message, such as `Ann +300`.

    The name has not yet been matched to a player.
    """

    name: str
    amount: str  # This is the text for a cell of the entry grid, which may be a sum such as `200+50`.
    # This is true if a sign or a word such as "won" shows the number to be an amount, unlike in `Player 2`.
    is_marked: bool
    may_be_new: bool  # This is true if the name could be a new player's, and is not part of a sentence.


def _normalise(line: str) -> str:
    """Simplify a line of chat for parsing. For example, `Ann －２００` becomes `Ann -200`.

    A line that was copied from the app's own summary of a night is cut down to the game's result. So
    `Ann gets 250: game +300, …` becomes `Ann +300`.
    """
    # NFKC would also turn "5²" into 52, so such characters stay and make the line unreadable.
    kept = (c if unicodedata.category(c) == "No" else unicodedata.normalize("NFKC", c) for c in line)
    text = "".join(kept).translate(_DASHES).strip()
    settling = re.fullmatch(_OUR_SETTLING, text) if len(text) <= _LONGEST_LINE else None
    return f"{settling['name']} {settling['result']}" if settling else text


def _split_results(line: str) -> list[str]:
    """Split a chat line such as `Ann +200, Bo -200` into its results: `Ann +200` and `Bo -200`.

    If this app wrote the line, only the amount before tax is kept. So `Ann +180 (pre-tax +200, tax 20)`
    becomes `Ann +200`.
    """
    line = _normalise(line)
    if ours := re.fullmatch(_OUR_RESULT, line):
        return [f"{ours[1]} {ours[2]}"]
    if ours := re.fullmatch(_OUR_WATER, line):
        return [ours[1]]
    line = re.sub(_RESULT_END, "\\g<0>\n", re.sub(_LIST_MARK, "", line))
    return [piece.strip().rstrip(",;、。! ") for piece in line.split("\n")]


def _could_be_name(name: str, find: FindPlayer) -> bool:
    """Return whether some text from a chat could be a new player's name.

    Return False for text that looks like a sentence. Also return False for a known player's name followed by
    a remark, such as `Ann again`.
    """
    first, *rest = name.split()
    if re.search(_NOT_IN_A_NAME, name) or re.search(_NUMBER_APART, name) or find(name.rstrip("0123456789")):
        return False
    if any(find(name[:end]) for end in range(1, len(name)) if re.match(_HAN, name[end])):
        return False  # The text is a known player's name, followed by a remark in Chinese.
    # Several words count as a name only if they look like a Western full name, such as `Mary Lee`.
    return not rest or not (find(first) or re.search(_HAN, name) or any(word.islower() for word in rest))


def _parse_plain(piece: str, find: FindPlayer) -> _ChatResult | None:
    """Parse a chat result that is just a name and an amount, such as `Ann -200` or `Ann: 200`.

    Return None if the text does not have that form.
    """
    match = re.fullmatch(_PLAIN_RESULTS[0], piece) or re.fullmatch(_PLAIN_RESULTS[1], piece)
    if not match or not (name := match["name"].strip()).strip("+- "):
        return None
    if match["sign"] == "- ":
        # In `Ann - 200`, the dash could be a minus sign or only a separator, so the result is not read.
        return _ChatResult(piece, "", is_marked=True, may_be_new=False)
    # A name may end in a number only if `:`, `=` or `,` follows it, as in `Player 2: 300`. Without that mark,
    # the two numbers could be a buy-in and a cash-out.
    stem = re.sub(r" \d\d?$", "", name) if match["gap"].strip() else name
    sign = match["sign"].strip()
    may_hide_a_verb = not sign and len(re.findall(_HAN, name)) > _LONGEST_CHINESE_NAME
    may_be_new = not find(stem) and not may_hide_a_verb and _could_be_name(stem, find)
    return _ChatResult(name, sign + match["digits"], is_marked=bool(sign), may_be_new=may_be_new)


def _parse_worded(piece: str, find: FindPlayer) -> _ChatResult | None:
    """Parse a result with a word for winning or losing, such as `Ann lost 200`, or return None."""
    match = re.fullmatch(_WORDED_RESULTS[0], piece) or re.fullmatch(_WORDED_RESULTS[1], piece)
    if not match:
        return None
    sign = "+" if match["won"] else "-"
    word = match["won"] or match["lost"]
    name = match["name"].strip()
    if match["sign"] not in ("", sign):
        return None
    if name[-1:] in QUALIFIERS and not find(name):
        return _ChatResult(name[:-1], sign + match["digits"], is_marked=True, may_be_new=False)
    # In `常赢 200` and `Ji Won 200`, the word may be the end of the name.
    ends_name = word.istitle() or (len(word) == 1 and piece.startswith(f"{name}{word} "))
    may_be_new = not ends_name and _could_be_name(name, find)
    return _ChatResult(name, sign + match["digits"], is_marked=True, may_be_new=may_be_new)


def _parse_result(piece: str, find: FindPlayer) -> _ChatResult | None:
    """Parse one player's result, such as `Ann +200` or `Ann won 200`, or return None.

    If a known player is called `Ji Won`, then `Ji Won 200` is that player's result, not a win by `Ji`.
    """
    plain = _parse_plain(piece, find)
    return plain if plain and find(plain.name) else _parse_worded(piece, find) or plain


def _player_name(result: _ChatResult | None, find: FindPlayer) -> str | None:
    """Return the name of the player in a line of chat, such as "Ann" for `Ann +300`.

    A line such as `water 20` gives `WATER`. A line that names no player, such as `Total 0`, gives None.
    """
    if not result:
        return None
    if known := find(result.name):
        return known
    if role := role_of(result.name):
        return WATER if role == WATER else None  # A line such as `Total 0` also ends in a number.
    return read_name(result.name) if result.may_be_new else None


def read_results(line: str, find: FindPlayer) -> list[tuple[str, str]]:
    """Return the (name, amount) pairs in one line of chat, or refuse the line if it cannot be read.

    For example, `Ann 300, Bo -200` gives a pair for Ann and the pair `("Bo", "-200")`. Amounts stay as text.
    The game's water is listed like a player, with the name `WATER`.
    """
    results = []
    for piece in _split_results(line) if len(line) <= _LONGEST_LINE else [""]:
        result = _parse_result(piece, find)
        if not result or not (name := _player_name(result, find)):
            raise refuse("entry.unread_line", text=line.strip())
        results.append((name, result.amount))
    return results


def recorded_tax(line: str) -> int | None:
    """Return the tax from a chat line in the app's own format, or None for any other line.

    For example, `Ann +280 (pre-tax +300, tax 20)` gives 20. A subsidy gives a negative number.
    """
    if not (ours := re.fullmatch(_OUR_RESULT, _normalise(line))):
        return None
    return int(ours[4].replace(",", "")) * (1 if ours[3] in ("tax", "税") else -1)


def is_known_non_result(line: str) -> bool:
    """Return whether a line of chat matches one of a few patterns that are known not to be results.

    Most are lines that the app itself writes for a chat. For example, `Ann → Bo 200` has a name and an
    amount, but it is a payment, not a win or a loss.
    """
    return len(line) <= _LONGEST_LINE and bool(re.fullmatch(_NON_RESULT, _normalise(line)))


def has_amount(line: str) -> bool:
    """Return whether a line has any digit, and so may hold an amount."""
    return any(character.isdecimal() for character in line)


def is_result(text: str, find: FindPlayer) -> bool:
    """Return whether text that was typed into a name field is really a name followed by an amount.

    This is true for `Ann +20` and `Ann 200`. It is normally false for `Player 2`, which is just a name.
    """
    if find(text) or len(text) > _LONGEST_LINE or not has_amount(text):
        return False
    words = name_key(text).split()
    if len(words) > 1 and find(words[0]):
        return True
    piece = _split_results(text)[0]
    result = _parse_result(piece, find)
    if not result or (len(words) == 1 and not _parse_worded(piece, find) and not find(result.name)):
        return False
    ends_in_amount = len(words[-1]) >= _LEAST_AMOUNT_DIGITS or find(result.name) or not result.may_be_new
    return result.is_marked or (len(words) > 1 and bool(ends_in_amount))


def gives_results(text: str, find: FindPlayer) -> bool:
    """Return whether the rest of a chat line, once its date is removed, clearly holds players' results.

    `Ann 300` counts if Ann is a known player. `Di +300` counts because of its sign. A note of the blinds,
    such as `SB 5, BB 10`, does not count.
    """
    try:
        results = read_results(text, find)
    except Refused:
        return False
    if any(find(name) for name, _ in results):
        return True
    is_a_phrase = len(results) == 1 and re.search(r"(?i)\b(?:up|down)\b", text)  # An example is `top up 200`.
    return not is_a_phrase and any(amount.startswith(("+", "-")) for _, amount in results)


def may_hide_results(text: str) -> bool:
    """Return whether a piece of chat text looks as if it could hold game results.

    One amount marked as a win or a loss, such as `+300`, is enough. So are three plain numbers. The import
    uses this to warn about text that it could not read.
    """
    text = _normalise(text[:_LONGEST_LINE])
    return bool(re.search(_MARKED_AMOUNT, text)) or len(re.findall(_LONE_NUMBER, text)) >= MIN_PLAYERS
