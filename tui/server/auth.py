"""This module authenticates SSH clients and starts their sessions.

A member logs in with their own SSH key. An invited person logs in with any key, and gives their invitation
code as the user name. Anyone who is refused is told what to do.
"""

import asyncio

import asyncssh

from engine.errors import Failed
from model.members import Member, looks_like_code
from tui.common.words import in_language, t
from tui.server import limits
from tui.server.connection import SshSession, Visitor, say_to, session_language, turn_away
from tui.server.state import ServerState, failures_logged, in_both_languages, note


class Client(asyncssh.SSHServer):
    """A Client handles one SSH connection to the server. It logs the user in and runs their sessions.

    Each reason for refusing a user has two messages. For example, the user sees `auth.full`, and the server
    logs `refused.full`.

    Port forwarding is always refused, which is asyncssh's default.
    """

    def __init__(self, server: ServerState) -> None:
        self._server = server
        self.member: Member | None = None
        self.fingerprint = ""
        self.sessions: set[SshSession] = set()
        self._username: str | None = None
        self._name = ""  # This is the member's name. Unlike `member`, it is kept if their access ends.
        self._refusal = ""  # This says why the client was refused, once it has been.
        self._just_enrolled = self._lost = self._members_unreadable = False

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._ssh, self._address = conn, conn.get_extra_info("peername", ("",))[0]
        self._server.clients.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._lost = True
        if self._name:
            note(t("serve.dropped" if exc else "serve.left", name=self._name, address=self._address))
        else:
            if self._username is not None and not self._refusal.startswith("too_many"):
                self._server.failed(self._address)
            self._log_refusal(self._refusal or self._likely_mistake())
        for ssh_session in self.sessions:
            ssh_session.end()
        self._forget_if_done()

    def _forget_if_done(self) -> None:
        if self._lost and not self.sessions:
            self._server.clients.discard(self)

    def _log_refusal(self, why: str) -> None:
        note(t("serve.refused", who=self._name or self._address, why=t(f"refused.{why}")))

    def _explain(self, why: str) -> None:
        """Tell a client that has not logged in why it is refused, unless it has been told already."""
        if not self._refusal:
            self._refusal = why
            self._ssh.send_auth_banner(in_both_languages(f"auth.{why}") + "\n")

    def _is_invited(self, code: str) -> bool:
        with failures_logged():
            is_blocked = self._server.is_blocked(self._address)
            return looks_like_code(code) and not is_blocked and self._server.members.is_invited(code)
        return False

    def _member_with(self, fingerprint: str) -> Member | None:
        with failures_logged():
            try:
                return self._server.members.by_key().get(fingerprint)
            except Failed:
                self._members_unreadable = True
                raise
        return None

    def _likely_mistake(self) -> str:
        """Return the name of the most likely reason why the client has failed to log in, such as "no_key"."""
        if self._username is None:
            return "no_attempt"
        if self._members_unreadable:
            return "members_unreadable"
        if self._server.is_blocked(self._address):
            return "too_many_failures"
        code = self._username.partition("@")[0].strip()
        if code != self._username and looks_like_code(code):
            return "more_than_the_code"
        if not self.fingerprint:
            return "no_key"
        return "code_gone" if looks_like_code(code) and not self._is_invited(code) else "unknown_key"

    def begin_auth(self, username: str) -> bool:
        self._username = username
        return True

    def public_key_auth_supported(self) -> bool:
        return True

    def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """Return whether `key` belongs to a member, or `username` is a valid invitation code.

        True does not log the client in: it must still prove that it owns the key. The key's fingerprint is
        stored for `auth_completed` to use.

        Never await in this method. During the wait, an attacker could overwrite the stored fingerprint by
        sending a member's public key.
        """
        self.fingerprint = key.get_fingerprint()
        if self._member_with(self.fingerprint) or self._is_invited(username):
            return True
        # Explain now, because the client may give up without trying another method.
        if looks_like_code(username):
            self._explain(self._likely_mistake())
        return False

    def kbdint_auth_supported(self) -> bool:
        """Offer keyboard-interactive log-in, only as a chance to tell the user how to get access.

        A client tries this method once all its keys have failed. It never lets anyone in.
        """
        return not self._refusal

    def get_kbdint_challenge(self, username: str, lang: str, submethods: str) -> bool:
        self._explain(self._likely_mistake())
        return False

    def password_auth_supported(self) -> bool:
        """Return True until the user has been told why they cannot log in.

        No password is ever accepted. The server lets the user try one only so that it can reply with an
        explanation.
        """
        return not self._refusal

    def validate_password(self, username: str, password: str) -> bool:
        self._explain("code_as_password" if looks_like_code(password.strip()) else "no_key")
        return False

    def auth_completed(self) -> None:
        """Admit the member who has just logged in, or close the connection if they must be refused.

        For example, a member is refused if they already have too many connections. Logging in with an
        invitation code also registers the client's SSH key.
        """
        username, server = self._ssh.get_extra_info("username"), self._server
        self._refusal = "code_gone"
        with failures_logged():
            enrolled = self._is_invited(username) and server.members.redeem(username, self.fingerprint)
            member = self._member_with(self.fingerprint)
            if member and self._is_invited(username):
                self._refusal = "anothers_code"
            elif (
                member
                and sum(each.member == member for each in server.clients) >= limits.MOST_CONNECTIONS_EACH
            ):
                self._refusal = "too_many_own"
            elif member:
                self.member, self._name, self._just_enrolled = member, member.name, enrolled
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

    def disconnect(self, why: str) -> None:
        """Disconnect the client: end its open sessions, refuse new ones, and close the connection.

        `why` names the reason, such as "revoked", which is shown to the user and logged.
        """
        self._log_refusal(why)
        self.member, self._refusal = None, why
        for ssh_session in self.sessions:
            ssh_session.end(in_both_languages(f"auth.{why}"))
        self._close_soon()

    def close(self) -> None:
        self._ssh.close()

    def _turn_away(self, session: asyncssh.SSHServerProcess[bytes], why: str) -> None:
        self._log_refusal(why)
        turn_away(session, in_both_languages(f"auth.{why}"))

    async def receive(self, session: asyncssh.SSHServerProcess[bytes]) -> None:
        """Run pokerledger for a new SSH session, or tell the person why they cannot be let in."""
        server = self._server
        if self.member and self._member_with(self.fingerprint) != self.member:
            self.disconnect("revoked")
        if not self.member:
            turn_away(session, in_both_languages(f"auth.{self._refusal}"))
        elif server.closing:
            self._turn_away(session, "stopped")
        elif session.subsystem:
            self._turn_away(session, "only_ledger")
        elif not server.has_room_for(self.member):
            self._turn_away(session, "full")
        else:
            await self._serve(session, self.member)

    async def _serve(self, session: asyncssh.SSHServerProcess[bytes], member: Member) -> None:
        server, invited_in = self._server, None
        with failures_logged():
            invited_in = server.members.language_of(member.name)
            server.ledger.roll_back_unfinished_save()
        visitor, self._just_enrolled = Visitor(member, invited_in, self._just_enrolled), False
        self.sessions.add(ssh_session := SshSession(session, server.ledger, visitor))
        try:
            if visitor.just_enrolled:
                with in_language(session_language(session, visitor)):
                    say_to(session, t("auth.enrolled", name=member.name, role=t(f"choice.{member.role}")))
            await ssh_session.run(server.processes)
        except OSError as error:  # The host has run out of memory, processes or terminals.
            note(str(error))
            self._turn_away(session, "full")
        finally:
            self.sessions.discard(ssh_session)
            self._forget_if_done()
