"""This module removes repeated colour codes from Textual's output, so that less is sent over SSH.

Textual restates every colour around each piece of text. Without this module, typing one digit would send 366
bytes to the terminal. The project's limit is 350.
"""

import re

_RESTYLE = re.compile(r"(\x1b\[0m)?\x1b\[([0-9;]+)m")
# The regex's three groups are the attributes (such as bold), the foreground colour and the background colour.
_PARTS = re.compile(r"((?:\d;)*)(38;5;\d+);(48;5;\d+)")


def without_repeated_colours(output: str) -> str:
    """Return the terminal output without the style codes that repeat the style already in force."""
    last: re.Match[str] | None = None

    def restyle(codes: re.Match[str]) -> str:
        nonlocal last
        before, last = last, _PARTS.fullmatch(codes[2])
        if not (codes[1] and before and last):
            return codes[0]
        if before[1] != last[1]:
            return f"\x1b[0;{codes[2]}m"
        changed = ";".join(last[part] for part in (2, 3) if last[part] != before[part])
        return f"\x1b[{changed}m" if changed else ""

    return _RESTYLE.sub(restyle, output)
