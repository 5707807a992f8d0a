"""This module validates and normalizes names and notes, and splits lists that are typed with commas."""

import re
import unicodedata
from functools import lru_cache

from engine.errors import refuse
from engine.limits import MAX_NAME, MAX_NOTE

WATER = "water"
# This matches control characters, text-direction overrides, and the traces of bytes that were not UTF-8.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffd-\uffff]")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufe0f\ufeff]")


@lru_cache(maxsize=4096)
def name_key(text: str) -> str:
    """Return a simplified form of a name for comparisons, such as `ann lee` for `Ann LEE`.

    Case, extra spaces and invisible characters make no difference. Full-width letters such as `Ａ` count as
    ordinary ones.
    """
    return " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).casefold().split())


def is_water(text: str) -> bool:
    return name_key(text) == WATER


@lru_cache(maxsize=4096)
def read_name(text: str) -> str:
    """Return a typed name with extra spaces removed, or raise `Refused` if the name is not valid."""
    if UNPRINTABLE.search(text):
        raise refuse("name.control", text=text)
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if not name_key(name):
        raise refuse("name.empty")
    if len(name) > MAX_NAME:
        raise refuse("name.too_long", text=name, length=len(name), limit=MAX_NAME)
    if is_water(name):
        raise refuse("name.reserved")
    return name


def listed(text: str) -> list[str]:
    """Split the text at English or Chinese commas, and return the parts that are not blank."""
    return [part.strip() for part in re.split("[,，、]", text) if part.strip()]


def one_line(text: str) -> str:
    """Return the text with its line breaks and tabs replaced by spaces."""
    return re.sub(r"[\r\n\t]+", " ", text).strip()


def read_note(text: str) -> str:
    """Return the note as one line, or raise a refusal if it is too long or has unprintable characters."""
    note = one_line(text)
    if UNPRINTABLE.search(note):
        raise refuse("note.control")
    if len(note) > MAX_NOTE:
        raise refuse("note.too_long", length=len(note), limit=MAX_NOTE)
    return note
