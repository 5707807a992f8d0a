"""What an .xlsx file's XML tells before its cells are loaded: how far each sheet reaches, and its errors."""

import posixpath
import re
from typing import NamedTuple
from xml.etree import ElementTree
from zipfile import ZipFile

from model.sheets.files.grid import Cell, column_index

UNCALCULATED = "#UNCALCULATED!"
_PLACE = rb"""\sr=["']([A-Z]{1,7})([0-9]{1,12})["']"""
_FILLED = re.compile(_PLACE + rb"[^<>]{0,200}(?<!/)>")
_CELL = rb"<(?:\w+:)?c(\s[^<>]{0,300})(?<!/)>\s*"
_FORMULA = rb"<(?:\w+:)?f\b[^<>]*(?:/>|>[^<]*</[\w:]+>)\s*"
_ERROR = re.compile(
    rb"""<(?:\w+:)?c(\s[^<>]{0,200}\bt=["']e["'][^<>]{0,100})>\s*(?:%s)?<[\w:]+>([^<]*)""" % _FORMULA
)
_NO_VALUE = re.compile(_CELL + _FORMULA + rb"(?:<(?:\w+:)?v\s*/>\s*|<(?:\w+:)?v></[\w:]+>\s*)?</")


class Survey(NamedTuple):
    height: int
    width: int
    filled: int
    errors: dict[Cell, str]  # which the loader would give as blanks


def _cell(letters: bytes, digits: bytes) -> Cell:
    return int(digits) - 1, column_index(letters.decode())


def _survey(xml: bytes) -> Survey:
    filled = _FILLED.findall(xml)
    height = max((int(digits) for _, digits in filled), default=0)
    width = max(
        (column_index(letters.decode()) + 1 for letters in {letters for letters, _ in filled}), default=0
    )
    found = [(match[1], match[2].decode(errors="replace")) for match in _ERROR.finditer(xml)]
    # A formula that gives an empty text is a true blank.
    found += [
        (m[1], UNCALCULATED) for m in _NO_VALUE.finditer(xml) if not re.search(rb"""\bt=["']str""", m[1])
    ]
    errors = {_cell(*place.groups()): text for tag, text in found if (place := re.search(_PLACE, tag))}
    return Survey(height, width, len(filled), errors)


def surveys(archive: ZipFile) -> dict[str, Survey]:
    """By worksheet. Empty for a zip of another kind, such as .ods."""
    parts = {name.lower(): name for name in archive.namelist()}
    if not {"xl/workbook.xml", "xl/_rels/workbook.xml.rels"} <= parts.keys():
        return {}
    links = ElementTree.fromstring(archive.read(parts["xl/_rels/workbook.xml.rels"]))
    targets = {
        link.get("Id"): posixpath.join("/xl", link.get("Target", "")).lstrip("/").lower() for link in links
    }
    found = {}
    for sheet in ElementTree.fromstring(archive.read(parts["xl/workbook.xml"])).iterfind(".//{*}sheet"):
        link = next((value for key, value in sheet.items() if key.endswith("}id")), None)
        if part := parts.get(targets.get(link, "")):
            found[sheet.get("name", "")] = _survey(archive.read(part))
    return found
