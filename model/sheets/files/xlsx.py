"""This module scans an .xlsx file's XML to find each worksheet's size and its error cells.

The size lets an import avoid loading a worksheet that is too big. The error cells, such as `#REF!`, would
otherwise be read as blank.
"""

import posixpath
import re
from typing import NamedTuple
from xml.etree import ElementTree
from zipfile import ZipFile

from model.sheets.files.grid import Cell, column_index

UNCALCULATED = "#UNCALCULATED!"  # This text stands in for a formula whose value was never saved.
_PLACE = rb"""\sr=["']([A-Z]{1,7})([0-9]{1,12})["']"""
_FILLED = re.compile(_PLACE + rb"[^<>]{0,200}(?<!/)>")
_CELL = rb"<(?:\w+:)?c(\s[^<>]{0,300})(?<!/)>\s*"
_FORMULA = rb"<(?:\w+:)?f\b[^<>]*(?:/>|>[^<]*</[\w:]+>)\s*"
_ERROR = re.compile(
    rb"""<(?:\w+:)?c(\s[^<>]{0,200}\bt=["']e["'][^<>]{0,100})>\s*(?:%s)?<[\w:]+>([^<]*)""" % _FORMULA
)
_NO_VALUE = re.compile(_CELL + _FORMULA + rb"(?:<(?:\w+:)?v\s*/>\s*|<(?:\w+:)?v></[\w:]+>\s*)?</")


class Survey(NamedTuple):
    """A Survey holds a worksheet's size, its count of filled cells, and its cells that hold errors."""

    height: int
    width: int
    filled: int
    errors: dict[Cell, str]  # The workbook library would wrongly report these error cells as blank.


def _cell(letters: bytes, digits: bytes) -> Cell:
    """Convert a spreadsheet cell's address to (row, column), counting from 0.

    For example, cell C2 is passed as `b"C"` and `b"2"`, and gives (1, 2).
    """
    return int(digits) - 1, column_index(letters.decode())


def _survey(xml: bytes) -> Survey:
    """Scan one worksheet's XML for its size, its number of filled cells, and its cells with errors."""
    filled = _FILLED.findall(xml)
    height = max((int(digits) for _, digits in filled), default=0)
    width = max(
        (column_index(letters.decode()) + 1 for letters in {letters for letters, _ in filled}), default=0
    )
    error_tags = [(match[1], match[2].decode(errors="replace")) for match in _ERROR.finditer(xml)]
    # A formula that gives an empty text is a true blank.
    error_tags += [
        (match[1], UNCALCULATED)
        for match in _NO_VALUE.finditer(xml)
        if not re.search(rb"""\bt=["']str""", match[1])
    ]
    errors = {_cell(*place.groups()): text for tag, text in error_tags if (place := re.search(_PLACE, tag))}
    return Survey(height, width, len(filled), errors)


def surveys(archive: ZipFile) -> dict[str, Survey]:
    """Return a Survey of each worksheet in an .xlsx file, keyed by the worksheet's name.

    A Survey gives the worksheet's size, how many cells are filled, and which cells hold errors such as
    `#REF!`. The result is empty for any other kind of zip file, such as .ods.
    """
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
