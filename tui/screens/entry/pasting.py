"""Reading results out of text pasted from a chat."""

import re

from model.sheets.headers import role_of

SIGNS = "+-−－＋"
_SIGN = f"[{re.escape(SIGNS)}]"
_AMOUNT = rf"({_SIGN}? ?\d[\d,，.{re.escape(SIGNS)}]*)"
_SEPARATED = re.compile(rf"(.+?)[\s:：=＝]+{_AMOUNT}")
_JOINED = re.compile(rf"(\D+?)[,，]?{_AMOUNT}")
_LIST_MARK = re.compile(r"^(?:\d{1,3}[.、)）]\s*(?=\D)|[•·*]\s+|-\s+(?=[^\d\s]))")
# After an amount that stands apart from its name or has a sign, and before the next name.
_NEXT_RESULT = re.compile(rf"({_SIGN}\d[\d,]*(?<!,))元?[\s,，;；、]+(?=[^\W\d].*{_SIGN}\d)")
_NO_NAME = re.compile(rf"→|->|\s{_SIGN}\d|\d\s*·")
_LONGEST_LINE = 2000


def pieces_of(text: str) -> list[str]:
    """One piece per result, however many of them share a line."""
    lines = (_LIST_MARK.sub("", line.strip()[:_LONGEST_LINE]) for line in text.splitlines())
    return [piece for line in lines for piece in _NEXT_RESULT.sub("\\1\n", line).splitlines() if piece]


def split_result(piece: str) -> tuple[str, str] | None:
    """`阿明 +500` as a name and an amount."""
    piece = piece.strip().rstrip("元,，;；。 ")
    match = _SEPARATED.fullmatch(piece) or _JOINED.fullmatch(piece)
    return (match[1].strip(), match[2]) if match and match[1].strip(SIGNS + " ") else None


def could_be_new_player(name: str) -> bool:
    """A total, a transfer or a summary line ends in a number too."""
    return role_of(name) not in ("total", "pool") and not _NO_NAME.search(name)
