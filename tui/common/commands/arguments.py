"""Reading `NAME=AMOUNT` and ids off the command line."""

import re

from engine.errors import refuse


def pair(text: str) -> tuple[str, str]:
    """`NAME=AMOUNT`. A name may itself hold `=`."""
    name, sign, value = text.replace("＝", "=").rpartition("=")
    if not sign:
        raise refuse("cli.pair", text=text)
    return text[: len(name)], value


def read_id(text: str, fault: str = "cli.not_id") -> int:
    """Digits only: read as an amount, `3-2` would be number 1."""
    if not re.fullmatch(r"#?\d{1,30}", text):
        raise refuse(fault, text=text)
    return int(text.lstrip("#"))
