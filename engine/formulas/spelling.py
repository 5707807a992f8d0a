"""This module rewrites a formula copied from a web page or a spreadsheet into syntax that `ast` can parse.

It also translates the names of a formula's variables between English and Chinese.
"""

import re
import unicodedata
from typing import NamedTuple

from engine.errors import refuse

# These words are keywords in Python, but a spreadsheet calls `if`, `and` and `or` as functions.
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
_SUPERSCRIPT = re.compile("⁻?[⁰¹²³⁴-⁹]+")
# A percent sign becomes the subscript `[0]`, because a subscript binds as tightly as a percent sign should.
_OPERATORS = {"%": "[0]", "^": "**", "=": "==", "<>": "!=", "≠": "!=", "≤": "<=", "≥": ">=", ";": ","}
_TOKEN = re.compile(rf"(?P<word>{WORD.pattern})|<>|[<>=!]=|[0-9 .,()+\-*/<>%^=≠≤≥;]|(?P<stray>.)")


def tidied(text: str) -> str:
    """Return a typed formula with plain symbols, which is how it is stored and shown.

    For example, `（gross − 50）× 2` becomes `(gross - 50)* 2`, and `gross²` becomes `gross^2`.
    """
    plain = unicodedata.normalize("NFKC", _SUPERSCRIPT.sub(r"^\g<0>", text))
    return re.sub(r"\s", " ", plain).translate(_SIGNS).strip()


def name_of(word: str) -> str:
    """Return a word from a formula in lower-case English. Both `Gross` and `税前` give `gross`."""
    return _NAMES.get(word, word.lower())


def in_language(text: str, chinese: bool) -> str:
    """Return the formula with its variables named in Chinese if `chinese` is true, or else in English."""
    chinese_names = {english: name for name, english in reversed(_NAMES.items())}

    def renamed(word: re.Match[str]) -> str:
        if (name := name_of(word[0])) not in chinese_names:
            return word[0]
        # A Chinese name may touch a word such as `if`, but its English name needs a space there.
        before, after = text[: word.start()][-1:], text[word.end() :][:1]
        return " " * before.isalnum() + (chinese_names[name] if chinese else name) + " " * after.isalnum()

    return WORD.sub(renamed, text)


class Respelled(NamedTuple):
    """A Respelled holds a formula in Python syntax, and a map back to the text that the user wrote."""

    python: str
    # `origins[i]` is the offset in the user's text that `python[i]` came from. One extra item marks the end.
    origins: list[int]


def respelled(text: str) -> Respelled:
    """Translate a spreadsheet-style formula into Python syntax, such as `gross^2` into `gross**2`.

    Call `tidied` on the text first, to replace full-width characters and maths symbols. Raise Refused for a
    character that is not allowed in formulas.
    """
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
            # An untranslated Chinese word becomes the unknown name `_`. The result must be ASCII, because
            # `ast` counts columns in bytes.
            spelled = name.upper() if is_call else name if name.isascii() else "_"
            spelled = spelled if token[0].isascii() else f"{spelled} "
        python += spelled
        origins += [token.start()] * len(spelled)
        if spelled != " ":
            after_value = spelled not in KEYWORDS and (spelled[0].isalnum() or spelled[0] in "_.)[")
    return Respelled(python, [*origins, len(text)])
