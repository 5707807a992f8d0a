"""A formula as a web page or a spreadsheet has it, respelled so that `ast` can parse it."""

import re
import unicodedata
from typing import NamedTuple

from engine.errors import refuse

# A word that takes a bracket is a function in a spreadsheet, and a keyword in Python.
KEYWORDS = ("if", "else", "and", "or")
WORD = re.compile(r"[A-Za-z_][A-Za-z_0-9]*|[\u3400-\u9fff]+")
_NAMES = {
    "税前": "gross",
    "历史": "history",
    "历史总计": "history",
    "历史税后总计": "history",
    "人数": "players",
    "亏损": "loss",
    "封顶收入": "capped",
    "应税额": "taxable",
    "名次": "place",
    "总盈利": "winnings",
    "税率": "rate",
    "动态税率": "rate",
    "加征": "surcharge",
}
_SIGNS = str.maketrans("×÷−–", "*/--")
_RAISED = re.compile("⁻?[⁰¹²³⁴-⁹]+")
# A percentage becomes a subscript, which binds as tightly as it should.
_OPERATORS = {"%": "[0]", "^": "**", "=": "==", "<>": "!=", "≠": "!=", "≤": "<=", "≥": ">=", ";": ","}
_TOKEN = re.compile(rf"(?P<word>{WORD.pattern})|<>|[<>=!]=|[0-9 .,()+\-*/<>%^=≠≤≥;]|(?P<stray>.)")


def tidied(text: str) -> str:
    """As it is stored and shown."""
    plain = unicodedata.normalize("NFKC", _RAISED.sub(r"^\g<0>", text))
    return re.sub(r"\s", " ", plain).translate(_SIGNS).strip()


def name_of(word: str) -> str:
    return _NAMES.get(word, word.lower())


class Respelled(NamedTuple):
    python: str
    origins: list[int]  # for each of its characters and for its end, the offset in what was written


def respelled(text: str) -> Respelled:
    if "," in text and ";" in text:
        raise refuse("formula.commas", column=text.index(",") + 1)
    python, origins, after_value = "", [], False
    for token in _TOKEN.finditer(text, len(text) - len(text.removeprefix("=").lstrip())):
        if token["stray"]:
            raise refuse("formula.not_allowed", column=token.start() + 1, text=token[0])
        spelled = _OPERATORS.get(token[0], token[0])
        if token["word"]:
            name = name_of(token[0])
            is_call = name in KEYWORDS and not after_value and text[token.end() :].lstrip().startswith("(")
            # Any other Chinese is an unknown name. In ASCII, the columns that `ast` gives are characters.
            spelled = name.upper() if is_call else name if name.isascii() else "_"
            spelled = spelled if token[0].isascii() else f"{spelled} "
        python += spelled
        origins += [token.start()] * len(spelled)
        if spelled != " ":
            after_value = spelled not in KEYWORDS and (spelled[0].isalnum() or spelled[0] in "_.)[")
    return Respelled(python, [*origins, len(text)])
