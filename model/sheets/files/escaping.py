"""This module escapes text for CSV files, so that a spreadsheet keeps it as text.

Otherwise a spreadsheet would run `=1+1` as a formula, or turn `1/2` into a date.
"""

import re

# This matches text that a spreadsheet would take for a formula, a number, a date or a truth value.
_NOT_TEXT = re.compile(r"['=+\-@＝＋－＠]|[0-9.(][0-9.,:/eE%+\-() ]*$|(?i:true|false)$")


def escape_cell(text: str) -> str:
    """Put a `'` before text such as `=1+1`, so that a spreadsheet keeps it as text."""
    return "'" + text if _NOT_TEXT.match(text) else text


def unescape_cell(text: str) -> str:
    """Remove the leading `'` that `escape_cell` added, so that `'=1+1` becomes `=1+1`.

    The `'` was there to make a spreadsheet treat the cell as text. Text that was not escaped is returned
    unchanged.
    """
    return text[1:] if text.startswith("'") and _NOT_TEXT.match(text, 1) else text
