"""This module authenticates SSH clients.

A client gets in with a member's key, or with any key if its user name is a valid invitation code.
"""

import asyncio
import sys
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

import asyncssh

from engine.errors import Failed
from model.members import Member, Members, looks_like_code
from model.storage.ledger import Ledger
from tui.common.catalog import MessageKey, message
from tui.common.words import say, t
from tui.server import limits
from tui.server.connection import Connection, turn_away


def in_both_languages(key: MessageKey) -> str:
    """Return a message in both languages, because the server does not know a member's language."""
    return "\n".join(reversed(message(key)))


def note(text: str) -> None:
    """Write a timestamped line to the server's log on stderr."""
    print(f"{datetime.now():%Y-%m-%d %H:%M:%S} {text}", file=sys.stderr, flush=True)


@contextmanager
def failures_logged() -> Iterator[None]:
    """Catch a `Failed` error in the `with` block and log it, so that the server keeps running.

    For example, if the members' file cannot be read, nobody new gets in, but open sessions carry on.
    """
    try:
        yield
    except Failed as error:
        note(" ".join(map(say, error.findings)))


class ServerState:
    """A ServerState holds what all connections share: the ledger, the members and the failed log-ins."""

    def __init__(self, ledger: Ledger) -> None:
        self.ledger, self.members = ledger, Members(ledger.path)
        self.clients: set[Client] = set()
        self.closing = False
        self._failures: deque[tuple[float, str]] = deque(maxlen=10_000)

    def failed(self, address: str) -> None:
        """Record a failed log-in from an address."""
        self._failures.append((time.monotonic(), address))

    def is_blocked(self, address: str) -> bool:
        """Return whether an address is blocked because of too many recent failed log-ins."""
        while self._failures and self._failures[0][0] < time.monotonic() - limits.FAILURE_SECONDS:
            self._failures.popleft()
        return sum(address == other for _, other in self._failures) >= limits.MOST_FAILURES

    @property
    def connections(self) -> list[Connection]:
        return [connection for client in self.clients for connection in client.connections]


class Client(asyncssh.SSHServer):
    """A Client authenticates one SSH connection and runs its sessions.

    Forwarding and passwords are refused, which is asyncssh's default.
    """

    def __init__(self, server: ServerState) -> None:
        self._server = server
        self.member: Member | None = None
        self.fingerprint = ""
        self.connections: set[Connection] = set()
        self._banners_sent: set[str] = set()
        self._refusal = "auth.code_gone"  # This message key explains the refusal while `member` is None.
        self._counts_as_attempt = self._lost = False

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._ssh, self._address = conn, conn.get_extra_info("peername", ("",))[0]
        self._server.clients.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._lost = True
        if self._counts_as_attempt and not self.member:
            self._server.failed(self._address)
            note(t("serve.refused", address=self._address))
        for connection in self.connections:
            connection.end()
        self._forget_if_done()

    def _forget_if_done(self) -> None:
        if self._lost and not self.connections:
            self._server.clients.discard(self)

    def _send_banner_once(self, key: MessageKey) -> None:
        if key not in self._banners_sent:
            self._banners_sent.add(key)
            self._ssh.send_auth_banner(in_both_languages(key) + "\n")

    def _is_invited(self, username: str) -> bool:
        with failures_logged():
            return looks_like_code(username) and self._server.members.is_invited(username)
        return False

    def _member_with(self, fingerprint: str) -> Member | None:
        with failures_logged():
            return self._server.members.by_key().get(fingerprint)
        return None

    def begin_auth(self, username: str) -> bool:
        if self._server.is_blocked(self._address):
            self._send_banner_once("auth.too_many_failures")
            raise asyncssh.PermissionDenied("Too many failed log-ins")
        self._counts_as_attempt = True
        if self._is_invited(username):
            # The banner is sent now, because a client with no key may make no further attempt.
            self._send_banner_once("auth.enrolling")
        return True

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """Return whether this key may log in: it is a member's key, or `username` is a valid invitation code.

        Nothing is granted yet, because the client has not proved that it owns the key. This method must not
        await, or the key that it records might not be the one that the client goes on to prove.
        """
        self.fingerprint = key.get_fingerprint()
        if self._member_with(self.fingerprint) or self._is_invited(username):
            return True
        if looks_like_code(username):
            self._send_banner_once("auth.code_gone")
        return False

    def kbdint_auth_supported(self) -> bool:
        """Offer keyboard-interactive log-in, only as a chance to tell a rejected user how to get access.

        A client tries this method once all its keys have failed. It is not offered if the user has already
        been sent an explanation.
        """
        return not self._banners_sent

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        if not self._banners_sent:
            self._send_banner_once("auth.unknown_key" if self.fingerprint else "auth.no_key")
        return False

    def auth_completed(self) -> None:
        """Finish a successful log-in, registering the client's key if it came with an invitation code.

        The member who owns the key is admitted. If they cannot be, as when they have too many connections,
        the connection is closed after a short delay.
        """
        username, server = self._ssh.get_extra_info("username"), self._server
        with failures_logged():
            enrolled = self._is_invited(username) and server.members.redeem(username, self.fingerprint)
            member = self._member_with(self.fingerprint)
            # An existing member is trying out a friend's invitation.
            if member and self._is_invited(username):
                self._refusal, self._counts_as_attempt = "auth.anothers_code", False
            elif (
                member
                and sum(client.member == member for client in server.clients) >= limits.MOST_CONNECTIONS_EACH
            ):
                self._refusal, self._counts_as_attempt = "auth.too_many_own", False
            elif member:
                self.member = member
                note(
                    t(
                        "serve.enrolled" if enrolled else "serve.joined",
                        name=member.name,
                        address=self._address,
                    )
                )
        if not self.member:
            self._close_soon()

    def _close_soon(self) -> None:
        """Close the SSH connection after a few seconds, so that the user can first be told why."""
        asyncio.get_running_loop().call_later(limits.CLOSING_SECONDS, self._ssh.close)

    def disconnect(self, why: MessageKey) -> None:
        """End the open sessions with the message `why`, refuse new sessions, and close the connection."""
        self.member, self._refusal, self._counts_as_attempt = None, why, False
        for connection in self.connections:
            connection.end(in_both_languages(why))
        self._close_soon()

    def close(self) -> None:
        self._ssh.close()

    async def receive(self, session: asyncssh.SSHServerProcess[bytes]) -> None:
        """Run the program for a new session, or turn the session away with the reason."""
        server = self._server
        if self.member and self._member_with(self.fingerprint) != self.member:
            self.disconnect("auth.revoked")
        if not self.member or server.closing:
            turn_away(session, in_both_languages("auth.stopped" if server.closing else self._refusal))
        elif session.subsystem:
            turn_away(session, in_both_languages("auth.only_ledger"))
        elif len(server.connections) >= limits.MOST_APPS:
            turn_away(session, in_both_languages("auth.full"))
        else:
            self.connections.add(connection := Connection(session, server.ledger, self.member))
            try:
                await connection.run()
            except OSError as error:  # The host has run out of memory, processes or terminals.
                note(str(error))
                turn_away(session, in_both_languages("auth.full"))
            finally:
                self.connections.discard(connection)
                self._forget_if_done()
