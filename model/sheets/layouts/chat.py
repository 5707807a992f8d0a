"""Reading results out of a chat's text. A line that could mean two things is refused, never guessed at."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from engine.errors import refuse
from engine.names import WATER, name_key, read_name
from model.sheets.headings import role_of

Find = Callable[[str], str | None]  # from a spelling to the known player's name

_LONGEST_LINE = 2000
_USUAL_NAME = 3  # Chinese characters
_DASHES = str.maketrans(dict.fromkeys("−–—", "-"))
# Left for `re` to compile on first use: together they take 20 ms, and most games are not pasted.
_WON = r"(?:赢|贏|赚|賺)了?|水上了?|盈利了?|(?<![a-z])(?:won|wins?|(?:is |was )?up)(?![a-z])"
_LOST = r"亏损了?|(?:输|輸|亏|虧|赔|賠)了?|水下了?|(?<![a-z])(?:lost|loses?|(?:is |was )?down)(?![a-z])"
_WORD = rf"(?:(?P<won>{_WON})|(?P<lost>{_LOST}))"
_GAP = r"[\s:=,]*"
_UNIT = r"(?:\s?[元块])?"
_PLAIN = rf"(?P<sign>[+-]?) ?[¥$]?(?P<digits>\d[\d,.]*){_UNIT}"
_WORDED = (
    rf"(?i)(?P<name>.+?){_GAP}{_WORD}{_GAP}{_PLAIN}",
    rf"(?i)(?P<name>.+?)[\s:=]+{_PLAIN}\s*{_WORD}",
)
_SUM = rf"[¥$]?(?P<sign>[+-]? ?)[¥$]?(?P<digits>\d[\d,.+-]*){_UNIT}"
_HOW_MUCH = "净淨大小倒共"  # as in 净输 and 大赢
_BARE = rf"(?P<name>.+?)(?P<gap>[\s:=]+){_SUM}", rf"(?P<name>\D+?)(?P<gap>,?){_SUM}"
_LIST_MARK = r"^(?:\d{1,3}[.、)]\s*(?=\D)|[•·*]\s+|-\s+(?=[^\d\s]))"
# A result ends at punctuation, or at a space if its amount has a sign or a word; another must follow.
_RESULT_END = (
    r"(?i)"
    rf"(?:(?:[+-]|(?:{_WON}|{_LOST})\s*)\d[\d,]*(?<!,){_UNIT}[\s,;、]+|\d{_UNIT}[,;、]\s*)(?=[^\W\d].*\d)"
)
# Our own text for the chat: a result with its tax, the line of water, and lines that are no results.
_OUR_RESULT = r"(.+) [+-]?[\d,]+ ?\((?:pre-tax|税前) ([+-]?[\d,]+?), ?(tax|税|subsidy|补贴) ([\d,]+)\)"
_OUR_WATER = r"(water [\d,]+) · .*"
# Our line for the end of a night holds the result, between what the person pays or gets and the other parts.
_GROUPED = r"[+-]?\d{1,3}(?:,\d{3})*"
_OUR_BALANCE = rf"(?P<name>.+) (?:(?:gets|pays|应收|应付) {_GROUPED}|is square|已结清): ?"
_OUR_SETTLING = rf"{_OUR_BALANCE}(?:game|本场) (?P<result>{_GROUPED}(?: ?\([^()]*\))?)(?:, ?\D.*)?"
_OUR_NON_PLAYER = rf"{_OUR_BALANCE}(?!game |本场 )[^\d\s].*"
_OUR_COST = r"Shared: .+, paid by .+ each for \d+|AA:.+ 垫付,\d+ 人各 [\d,]+"
_ASIDE = rf".+ → .+ [\d,]+|(?:The count is|差额:).*|{_OUR_COST}|{_OUR_NON_PLAYER}|例.*|#接龙.*"
_HAN = "[\u3400-\u9fff]"
_NUMBER_APART = r"(?:^|\s)[+-]?\d|\d{3}|[+-]\d"
# Signs of a sentence, a transfer or a buy-in, none of which a new player's name would hold.
_NO_NAME = (
    r"(?i)"
    rf"{_WON}|{_LOST}|->|[→·,:;(¥$]|-$|[买買]|[带帶][入出]|[今昨][天晚]|[一总]共|[欠给借还转付没不又也剩补码了]|^(?:我|你|i|we|pot|底池)$"
)


class Said(NamedTuple):
    name: str
    amount: str  # as it goes into a cell, which may be a sum
    outright: bool  # a sign or a word marks it as an amount, unlike the 2 of `Player 2`
    may_be_new: bool


def _normal(line: str) -> str:
    # NFKC would also turn "5²" into 52, so such characters stay and make the line unreadable.
    kept = (c if unicodedata.category(c) == "No" else unicodedata.normalize("NFKC", c) for c in line)
    text = "".join(kept).translate(_DASHES).strip()
    settling = re.fullmatch(_OUR_SETTLING, text) if len(text) <= _LONGEST_LINE else None
    return f"{settling['name']} {settling['result']}" if settling else text


def _pieces(line: str) -> list[str]:
    """One piece for each result on the line."""
    line = _normal(line)
    if ours := re.fullmatch(_OUR_RESULT, line):
        return [f"{ours[1]} {ours[2]}"]
    if ours := re.fullmatch(_OUR_WATER, line):
        return [ours[1]]
    line = re.sub(_RESULT_END, "\\g<0>\n", re.sub(_LIST_MARK, "", line))
    return [piece.strip().rstrip(",;、。! ") for piece in line.split("\n")]


def _could_be_name(name: str, find: Find) -> bool:
    first, *rest = name.split()
    if re.search(_NO_NAME, name) or re.search(_NUMBER_APART, name) or find(name.rstrip("0123456789")):
        return False
    if any(find(name[:end]) for end in range(1, len(name)) if re.match(_HAN, name[end])):
        return False  # a known player, and something said of them
    # More words are a remark, unless they read as a Western full name.
    return not rest or not (find(first) or re.search(_HAN, name) or any(word.islower() for word in rest))


def _bare(piece: str, find: Find) -> Said | None:
    match = re.fullmatch(_BARE[0], piece) or re.fullmatch(_BARE[1], piece)
    if not match or not (name := match["name"].strip()).strip("+- "):
        return None
    if match["sign"] == "- ":
        return Said(piece, "", outright=True, may_be_new=False)  # a minus, or only a dash between the two
    # Only a colon tells `Player 2: 300` from a buy-in and a cash-out.
    stem = re.sub(r" \d\d?$", "", name) if match["gap"].strip() else name
    sign = match["sign"].strip()
    may_hide_a_verb = not sign and len(re.findall(_HAN, name)) > _USUAL_NAME
    may_be_new = not find(stem) and not may_hide_a_verb and _could_be_name(stem, find)
    return Said(name, sign + match["digits"], outright=bool(sign), may_be_new=may_be_new)


def _worded(piece: str, find: Find) -> Said | None:
    match = re.fullmatch(_WORDED[0], piece) or re.fullmatch(_WORDED[1], piece)
    if not match:
        return None
    sign, word, name = "+" if match["won"] else "-", match["won"] or match["lost"], match["name"].strip()
    if match["sign"] not in ("", sign):
        return None
    if name[-1:] in _HOW_MUCH and not find(name):
        return Said(name[:-1], sign + match["digits"], outright=True, may_be_new=False)
    # In `常赢 200` and `Ji Won 200`, the word may be the end of the name.
    ends_name = word.istitle() or (len(word) == 1 and piece.startswith(f"{name}{word} "))
    may_be_new = not ends_name and _could_be_name(name, find)
    return Said(name, sign + match["digits"], outright=True, may_be_new=may_be_new)


def _said(piece: str, find: Find) -> Said | None:
    bare = _bare(piece, find)
    return bare if bare and find(bare.name) else _worded(piece, find) or bare


def _row(said: Said | None, find: Find) -> str | None:
    if not said:
        return None
    if known := find(said.name):
        return known
    if role := role_of(said.name):
        return WATER if role == WATER else None  # a total or a date ends in a number too
    return read_name(said.name) if said.may_be_new else None


def read_results(line: str, find: Find) -> list[tuple[str, str]]:
    """Every (name, amount) on a line such as `李四 输了200`, or a refusal of the whole line."""
    results = []
    for piece in _pieces(line) if len(line) <= _LONGEST_LINE else [""]:
        said = _said(piece, find)
        if not said or not (row := _row(said, find)):
            raise refuse("entry.unread_line", text=line.strip())
        results.append((row, said.amount))
    return results


def recorded_tax(line: str) -> int | None:
    if not (ours := re.fullmatch(_OUR_RESULT, _normal(line))):
        return None
    return int(ours[4].replace(",", "")) * (1 if ours[3] in ("tax", "税") else -1)


def is_aside(line: str) -> bool:
    """A transfer, or the example at the top of a numbered list."""
    return len(line) <= _LONGEST_LINE and bool(re.fullmatch(_ASIDE, _normal(line)))


def has_amount(line: str) -> bool:
    return any(character.isdecimal() for character in line)


def is_result(text: str, find: Find) -> bool:
    """For text typed where a name goes: `Player 2` is a name, unless there is a Player."""
    if find(text) or len(text) > _LONGEST_LINE or not has_amount(text):
        return False
    words = name_key(text).split()
    if len(words) > 1 and find(words[0]):
        return True
    piece = _pieces(text)[0]
    said = _said(piece, find)
    if not said or (len(words) == 1 and not _worded(piece, find) and not find(said.name)):
        return False
    return said.outright or (len(words) > 1 and (bool(find(said.name)) or not said.may_be_new))
