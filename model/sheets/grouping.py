"""This module makes an import's errors and warnings easier to read.

It adds the file's name to each message. If the same problem occurs in many places, it merges those messages
into one.
"""

from collections.abc import Iterable, Sequence
from itertools import groupby, islice

from engine.errors import Finding, finding, located, without_location

_PLACES_SHOWN = 3  # A line lists this many of the places where its fault occurs.
# These findings are about the whole import, so they are said once and name no file.
_WHOLE_IMPORT_CODES = ("pokernow.units", "sheet.zone", "sheet.named_dates", "sheet.columns")


def _full_place(fault: Finding) -> object:
    """Return where an import's fault was found, such as a file's name followed by a cell's address."""
    inner = fault.facts["what"]
    return (
        finding("where.within", outer=fault.facts["where"], inner=_full_place(inner))
        if inner.code == "at"
        else fault.facts["where"]
    )


def _merged(same_kind: Sequence[Finding], most_places: int) -> Finding:
    places = [place for place, _ in islice(groupby(map(_full_place, same_kind)), most_places + 1)]
    more = "…" * (len(places) > most_places)
    return finding(
        "sheet.many", count=len(same_kind), places=places[:most_places], more=more, first=same_kind[0]
    )


def grouped(findings: Iterable[Finding], places: int = _PLACES_SHOWN) -> list[Finding]:
    """Merge an import's findings that report the same problem, so that a long list stays readable.

    For example, 40 cells with a bad date become one message. It gives the count and says where the first few
    are. `places` is the most locations to list.
    """
    by_kind: dict[object, list[Finding]] = {}
    for each in findings:
        same_kind = by_kind.setdefault(without_location(each).code if each.code == "at" else repr(each), [])
        if each.code == "at" or not same_kind:
            same_kind.append(each)
    return [
        _merged(same_kind, places) if len(same_kind) > 1 else same_kind[0] for same_kind in by_kind.values()
    ]


def in_source(name: str, findings: Sequence[Finding]) -> list[Finding]:
    """Return the findings, each prefixed with the name of the file or worksheet that it came from.

    A finding about the import as a whole gets no prefix.
    """
    return [
        each if each.code in _WHOLE_IMPORT_CODES else type(each)(*located(name, each)) for each in findings
    ]
