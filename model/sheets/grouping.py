"""This module folds many faults of one kind into a single line."""

from collections.abc import Iterable

from engine.errors import Finding, cause_of, finding

_PLACES = 3


def _where(fault: Finding) -> object:
    inner = fault.facts["what"]
    return (
        finding("where.within", outer=fault.facts["where"], inner=_where(inner))
        if inner.code == "at"
        else fault.facts["where"]
    )


def grouped(findings: Iterable[Finding], places: int = _PLACES) -> list[Finding]:
    """Those of one kind become the first of them, with a count and the first few places."""
    kinds: dict[object, list[Finding]] = {}
    for each in findings:
        same = kinds.setdefault(cause_of(each).code if each.code == "at" else repr(each), [])
        if each.code == "at" or not same:
            same.append(each)
    return [
        first
        if not others
        else finding(
            "sheet.many",
            count=1 + len(others),
            places=[_where(each) for each in (first, *others)[:places]],
            more="…" * (len(others) >= places),
            first=first,
        )
        for first, *others in kinds.values()
    ]
