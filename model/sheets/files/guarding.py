"""Keeping text as text in a CSV, which a spreadsheet would otherwise run or reinterpret."""

import re

# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_TEXT = re.compile(r"['=+\-@＝＋－＠]|[0-9.(][0-9.,:/eE%+\-() ]*$|(?i:true|false)$")


def guarded(text: str) -> str:
    return "'" + text if _NOT_TEXT.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _NOT_TEXT.match(text, 1) else text
