"""This module defines the ledger's errors. An error carries facts, and `tui` puts them into words."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple


class Finding(NamedTuple):
    """A Finding is a message for the user, such as an error, a warning or a note.

    `code` says which message it is, and `facts` holds the values that fill it in.
    """

    code: str
    facts: Mapping[str, Any]


class Alert(Finding):
    """An Alert is a warning that the user must see before they can confirm a save.

    The app ignores a `y` (for "yes") that was typed before the alert was on screen.
    """


def alert(code: str, /, **facts: object) -> Alert:
    return Alert(code, facts)


def finding(code: str, /, **facts: object) -> Finding:
    return Finding(code, facts)


def located(where: object, what: Finding) -> Finding:
    """Wrap a finding so that its message also says where the problem is."""
    return finding("at", where=where, what=what)


def without_location(what: Finding) -> Finding:
    """Return the problem that a finding reports, without saying where it happened.

    `located` wraps a finding to add a place, such as "row 3". This removes every such wrapper.
    """
    return without_location(what.facts["what"]) if what.code == "at" else what


class LedgerError(Exception):
    """A LedgerError is an expected error, with findings that explain it to the user."""

    def __init__(self, *findings: Finding) -> None:
        super().__init__(*findings)
        self.findings = findings


class Refused(LedgerError):
    """Refused means that the input is wrong and that the user can correct it."""


class Failed(LedgerError):
    """Failed means that the input was fine, but the disk, a file or another process got in the way."""


def refuse(code: str, /, **facts: object) -> Refused:
    """Return a `Refused` error with one finding, for the caller to raise."""
    return Refused(Finding(code, facts))


def fail(code: str, /, **facts: object) -> Failed:
    """Return a `Failed` error with one finding, for the caller to raise."""
    return Failed(Finding(code, facts))


@contextmanager
def at(where: object) -> Iterator[None]:
    """Add the location `where` to any refusal that is raised inside the `with` block."""
    try:
        yield
    except Refused as error:
        raise Refused(*(located(where, fault) for fault in error.findings)) from None
