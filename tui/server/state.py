"""This module holds what all of the server's connections share, and writes the server's log."""

import sys
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Protocol

from engine.errors import Failed
from model.members import GUEST, Member, Members
from model.storage.ledger import Ledger
from tui.common.catalog import MessageKey, message
from tui.common.words import say
from tui.server import limits
from tui.server.connection import SshSession
from tui.server.processes import WarmProcesses

_REPEAT_SECONDS = 60  # A failure that goes on is logged again after this long.
_last_logged: dict[str, float] = {}


def in_both_languages(key: MessageKey) -> str:
    """Return a message in both languages, for someone whose language the server does not know."""
    return "\n".join(reversed(message(key)))


def note(text: str) -> None:
    """Write a timestamped line to the server's log on stderr."""
    print(f"{datetime.now():%Y-%m-%d %H:%M:%S} {text}", file=sys.stderr, flush=True)


@contextmanager
def failures_logged() -> Iterator[None]:
    """Catch a `Failed` error in the `with` block and log it, so that the server keeps running.

    For example, if the members file cannot be read, nobody new gets in, but open sessions carry on.
    """
    try:
        yield
    except Failed as error:
        text, now = " ".join(map(say, error.findings)), time.monotonic()
        if text not in _last_logged or now - _last_logged[text] > _REPEAT_SECONDS:
            _last_logged[text] = now
            note(text)


class ConnectedClient(Protocol):
    """A ConnectedClient is one SSH connection to the server, which may run several sessions at once."""

    member: Member | None
    fingerprint: str
    sessions: set[SshSession]

    def disconnect(self, why: str) -> None: ...

    def close(self) -> None: ...


class ServerState:
    """A ServerState holds the ledger, the members, the connected clients and the recent failed log-ins."""

    def __init__(self, ledger: Ledger) -> None:
        self.ledger, self.members, self.processes = ledger, Members(ledger.path), WarmProcesses()
        self.clients: set[ConnectedClient] = set()
        self.closing = False
        self._failures: deque[tuple[float, str]] = deque(maxlen=10_000)

    def failed(self, address: str) -> None:
        """Record a failed log-in from an address."""
        self._failures.append((time.monotonic(), address))

    def is_blocked(self, address: str) -> bool:
        """Return whether an IP address is barred from trying invitation codes, after many failed log-ins.

        Only failures in the last `limits.FAILURE_SECONDS` count, so the block ends by itself.
        """
        while self._failures and self._failures[0][0] < time.monotonic() - limits.FAILURE_SECONDS:
            self._failures.popleft()
        return sum(address == other for _, other in self._failures) >= limits.MOST_FAILURES

    @property
    def sessions(self) -> list[SshSession]:
        return [ssh_session for client in self.clients for ssh_session in client.sessions]

    def has_room_for(self, member: Member) -> bool:
        """Return whether the server has room to run another app or command for this member.

        Guests cannot use the last few places, so that they cannot crowd out the scorekeepers.
        """
        kept = limits.PLACES_KEPT if member.role == GUEST else 0
        return len(self.sessions) < limits.MOST_APPS - kept
