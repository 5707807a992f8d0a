"""These functions parse `NAME=AMOUNT` pairs and ids on the command line."""

import re

from engine.errors import refuse


def pair(text: str) -> tuple[str, str]:
    """Split `NAME=AMOUNT` at the last equals sign, because a name may contain `=` too."""
    name, sign, value = text.replace("＝", "=").rpartition("=")
    if not sign:
        raise refuse("cli.pair", text=text)
    return text[: len(name)], value


def read_id(text: str, fault: str = "cli.not_id") -> int:
    """Parse an id such as `12` or `#12`, or refuse with the message key `fault`.

    The parser for amounts is not used, because it does arithmetic and would read `3-2` as id 1.
    """
    if not re.fullmatch(r"#?\d{1,30}", text):
        raise refuse(fault, text=text)
    return int(text.lstrip("#"))
