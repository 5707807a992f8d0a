"""Who gets in: a member's key, or any key with a good invitation for its user name."""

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
from tui.locales import message
from tui.locales.words import say, t
from tui.server import limits
from tui.server.visit import Visit, turn_away


def in_both(key: str) -> str:
    """Before a member's own process runs, their language is unknown."""
    return "\n".join(reversed(message(key)))


def note(text: str) -> None:
    print(f"{datetime.now():%Y-%m-%d %H:%M:%S} {text}", file=sys.stderr, flush=True)


@contextmanager
def faults_noted() -> Iterator[None]:
    """If the members cannot be read, nobody new gets in, and the server carries on."""
    try:
        yield
    except Failed as error:
        note(" ".join(map(say, error.findings)))


class House:
    """What all the connections share."""

    def __init__(self, ledger: Ledger) -> None:
        self.ledger, self.members = ledger, Members(ledger.path)
        self.doors: set[Door] = set()
        self.closing = False
        self._failures: deque[tuple[float, str]] = deque(maxlen=10_000)

    def failed(self, address: str) -> None:
        self._failures.append((time.monotonic(), address))

    def shuts_out(self, address: str) -> bool:
        while self._failures and self._failures[0][0] < time.monotonic() - limits.FAILURE_SECONDS:
            self._failures.popleft()
        return sum(address == other for _, other in self._failures) >= limits.MOST_FAILURES

    @property
    def visits(self) -> list[Visit]:
        return [visit for door in self.doors for visit in door.visits]


class Door(asyncssh.SSHServer):
    """One connection. Forwarding and passwords are refused, as asyncssh does unless told otherwise."""

    def __init__(self, house: House) -> None:
        self._house = house
        self.member: Member | None = None
        self.fingerprint = ""
        self.visits: set[Visit] = set()
        self._said: set[str] = set()
        self._turned_away = "door.code_gone"  # why, if there is no member
        self._tried = self._lost = False

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection, self._address = conn, conn.get_extra_info("peername", ("",))[0]
        self._house.doors.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._lost = True
        if self._tried and not self.member:
            self._house.failed(self._address)
            note(t("serve.refused", address=self._address))
        for visit in self.visits:
            visit.end()
        self._forget_if_done()

    def _forget_if_done(self) -> None:
        if self._lost and not self.visits:
            self._house.doors.discard(self)

    def _say_once(self, key: str) -> None:
        if key not in self._said:
            self._said.add(key)
            self._connection.send_auth_banner(in_both(key) + "\n")

    def _is_invited(self, username: str) -> bool:
        with faults_noted():
            return looks_like_code(username) and self._house.members.is_invited(username)
        return False

    def _member_with(self, fingerprint: str) -> Member | None:
        with faults_noted():
            return self._house.members.by_key().get(fingerprint)
        return None

    def begin_auth(self, username: str) -> bool:
        if self._house.shuts_out(self._address):
            self._say_once("door.too_many_failures")
            raise asyncssh.PermissionDenied("Too many failed log-ins")
        self._tried = True
        if self._is_invited(username):
            self._say_once("door.enrolling")  # now, since a client with no key may try nothing more
        return True

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """The signature has not been checked yet, so nothing is granted here.

        This must not await: only then is the last key seen here the one that `auth_completed` is about.
        """
        self.fingerprint = key.get_fingerprint()
        if self._member_with(self.fingerprint) or self._is_invited(username):
            return True
        if looks_like_code(username):
            self._say_once("door.code_gone")
        return False

    def kbdint_auth_supported(self) -> bool:
        """A client turns to this when it has run out of keys, which is the moment to say what to do."""
        return not self._said

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        if not self._said:
            self._say_once("door.unknown_key" if self.fingerprint else "door.no_key")
        return False

    def auth_completed(self) -> None:
        username, house = self._connection.get_extra_info("username"), self._house
        with faults_noted():
            enrolled = self._is_invited(username) and house.members.redeem(username, self.fingerprint)
            member = self._member_with(self.fingerprint)
            if member and self._is_invited(username):  # someone trying out a friend's invitation
                self._turned_away, self._tried = "door.anothers_code", False
            elif (
                member and sum(door.member == member for door in house.doors) >= limits.MOST_CONNECTIONS_EACH
            ):
                self._turned_away, self._tried = "door.too_many_own", False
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
        """After its sessions have had time to say why."""
        asyncio.get_running_loop().call_later(limits.CLOSING_SECONDS, self._connection.close)

    def show_out(self, why: str) -> None:
        """`why` is a message key. Open sessions end, and no other begins."""
        self.member, self._turned_away, self._tried = None, why, False
        for visit in self.visits:
            visit.end(in_both(why))
        self._close_soon()

    def close(self) -> None:
        self._connection.close()

    async def receive(self, client: asyncssh.SSHServerProcess[bytes]) -> None:
        house = self._house
        if self.member and self._member_with(self.fingerprint) != self.member:
            self.show_out("door.revoked")
        if not self.member or house.closing:
            turn_away(client, in_both("door.stopped" if house.closing else self._turned_away))
        elif client.subsystem:
            turn_away(client, in_both("door.only_ledger"))
        elif len(house.visits) >= limits.MOST_VISITS:
            turn_away(client, in_both("door.full"))
        else:
            self.visits.add(visit := Visit(client, house.ledger, self.member))
            try:
                await visit.run()
            except OSError as error:  # out of memory, processes or terminals
                note(str(error))
                turn_away(client, in_both("door.full"))
            finally:
                self.visits.discard(visit)
                self._forget_if_done()
