"""One error family. Errors carry facts; `tui` puts them into words."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple


class Finding(NamedTuple):
    """A fault or a warning: a message code and the facts that fill it in."""

    code: str
    facts: Mapping[str, Any]


class Alert(Finding):
    """A warning that must be seen: a `y` typed ahead does not get past it."""


def alert(code: str, /, **facts: object) -> Alert:
    return Alert(code, facts)


def finding(code: str, /, **facts: object) -> Finding:
    return Finding(code, facts)


def located(where: object, what: Finding) -> Finding:
    return finding("at", where=where, what=what)


class LedgerError(Exception):
    def __init__(self, *findings: Finding) -> None:
        super().__init__(*findings)
        self.findings = findings


class Refused(LedgerError):
    """The input is wrong, and the person can correct it."""


class Failed(LedgerError):
    """The input was fine, but the disk, the file or another process was in the way."""


def refuse(code: str, /, **facts: object) -> Refused:
    return Refused(Finding(code, facts))


def fail(code: str, /, **facts: object) -> Failed:
    return Failed(Finding(code, facts))


@contextmanager
def at(where: object) -> Iterator[None]:
    """Say where a refusal raised inside the block happened."""
    try:
        yield
    except Refused as error:
        raise Refused(*(located(where, fault) for fault in error.findings)) from None
