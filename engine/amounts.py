"""This module parses amounts of money and other whole numbers, whether typed or read from a spreadsheet.

A fractional amount is refused. Only a spreadsheet's floating-point error is rounded away.
"""

import re
import unicodedata
from decimal import Context
from fractions import Fraction

from engine.errors import refuse
from engine.limits import MAX_AMOUNT

_MAX_TEXT = 200
# A spreadsheet calculates in binary and shows 15 digits, so it may save 12.4 as 12.399999999999999. A sum
# that should be whole can still be out by less than `_NOISE`.
_SPREADSHEET, _NOISE = Context(prec=15), Fraction(1, 10**9)
_DASHES = str.maketrans(dict.fromkeys("−–—‐‑﹣", "-"))
_SWAP_MARKS = str.maketrans(",.", ".,")
_PLAIN = re.compile(r"[+-]?[0-9]{1,9}")
_NUMBER = re.compile(r"([1-9][0-9]{0,2}(,[0-9]{3})+|[0-9]+)(\.[0-9]*)?|\.[0-9]+")
_EXPONENT = re.compile(r"[0-9]+(\.[0-9]+)?[eE][+-]?[0-9]{1,2}")
_POINT_OR_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(\.[0-9]{3})+")
_DECIMAL_COMMA = re.compile(r"[0-9.]+,[0-9]{1,2}")
_SPACED_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}([ '’][0-9]{3})+(\.[0-9]*)?")
_CURRENCY = re.compile(r"^([+-]?) ?[¥$€£] ?| ?[元¥$€£]$")


def _normalized(text: str) -> str:
    if len(text) > _MAX_TEXT:
        raise refuse("amount.unreadable", text=text)
    # Refuse superscripts and similar characters, because NFKC would turn "5²" into 52.
    if any(unicodedata.category(character) == "No" for character in text):
        raise refuse("amount.unreadable", text=text)
    return unicodedata.normalize("NFKC", text).translate(_DASHES).strip()


def within_limit(amount: int) -> int:
    """Return the amount unchanged, or raise a refusal if its size exceeds `MAX_AMOUNT`."""
    if abs(amount) > MAX_AMOUNT:
        raise refuse("amount.too_large", amount=amount, limit=MAX_AMOUNT)
    return amount


def _require_whole(value: Fraction, text: str) -> int:
    if value.denominator != 1:
        raise refuse("amount.fraction", text=text)
    return within_limit(value.numerator)


def _parse_number(digits: str, text: str) -> Fraction:
    if not _NUMBER.fullmatch(digits):
        raise refuse("amount.unreadable", text=text)
    return Fraction(digits.replace(",", ""))


def read_amount(text: str) -> int:
    """Parse a typed amount, which may be a sum such as `850-500-500`."""
    if _PLAIN.fullmatch(text):
        return int(text)
    terms = _normalized(text)
    pieces = re.split(r"([+-])", terms if terms[:1] in ("+", "-") else "+" + terms)[1:]
    total = 0
    for sign, digits in zip(pieces[::2], pieces[1::2], strict=True):
        term = _require_whole(_parse_number(digits.strip(), text), text)
        total += -term if sign == "-" else term
    return within_limit(total)


def _as_a_spreadsheet_shows(value: Fraction) -> Fraction:
    return Fraction(_SPREADSHEET.divide(value.numerator, value.denominator))


def read_cell_amount(text: str, scale: Fraction = Fraction(1), decimal_mark: str = "") -> int:
    """Parse an amount from a spreadsheet cell, such as `$300`, and multiply it by `scale`.

    `(1,200)` means -1200. Arithmetic is refused, because `3-6` in a cell is more likely to be a date.

    `1.500` could mean 1.5 or 1500, so it is refused unless `decimal_mark` says which character marks the
    decimals.
    """
    if scale == 1 and _PLAIN.fullmatch(text):
        return int(text)
    digits = _CURRENCY.sub(lambda match: match[1] or "", _normalized(text))
    sign = 1
    if negative := re.fullmatch(r"\([¥$€£]?(.*)\)|(.*)-|-(.*)", digits):
        sign, digits = -1, (negative[1] or negative[2] or negative[3] or "").strip()
    else:
        digits = digits.removeprefix("+")
    if decimal_mark == "comma":
        digits = digits.translate(_SWAP_MARKS)
    elif not decimal_mark and (_POINT_OR_THOUSANDS.fullmatch(digits) or _DECIMAL_COMMA.fullmatch(digits)):
        raise refuse("amount.ambiguous", text=text)
    if _SPACED_THOUSANDS.fullmatch(digits):
        digits = re.sub("[ '’]", "", digits)
    value = Fraction(digits) if _EXPONENT.fullmatch(digits) else _parse_number(digits, text)
    amount = sign * _as_a_spreadsheet_shows(value) * scale
    return _require_whole(Fraction(round(amount)) if abs(amount - round(amount)) < _NOISE else amount, text)


def read_count(text: str, least: int = 0) -> int:
    """Parse a whole number that must be at least `least`, such as a chip count or a game's id."""
    count = read_amount(text)
    if count < least:
        raise refuse("amount.too_small", amount=count, least=least)
    return count


def read_optional_count(text: str) -> int | None:
    """Parse a whole number of at least 0, or return None if the text is blank."""
    return read_count(text) if text.strip() else None
