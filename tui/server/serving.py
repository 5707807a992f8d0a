"""This module runs the SSH server: it listens, disconnects revoked members, and shuts down on a signal."""

import asyncio
import errno
import signal
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple, cast

import asyncssh

from engine.errors import Failed, fail
from model.addresses import Address
from model.host_keys import host_key, rsa_host_key
from model.page_link import PageLink
from model.storage.ledger import Ledger
from tui.common.words import language, t
from tui.server import limits
from tui.server.auth import Client
from tui.server.processes import keep_serving_page
from tui.server.state import ServerState, failures_logged, in_both_languages, note

_POLL_SECONDS = 0.5  # The server checks for revoked members and unfinished saves at this interval.


async def _receive(session: asyncssh.SSHServerProcess[bytes]) -> None:
    await cast(Client, session.channel.get_connection().get_owner()).receive(session)


async def _listen(server: ServerState, address: Address, keys: list[asyncssh.SSHKey]) -> asyncssh.SSHAcceptor:
    try:
        return await asyncssh.listen(
            address.host,
            address.port,
            server_factory=partial(Client, server),
            server_host_keys=keys,
            process_factory=_receive,
            encoding=None,
            line_editor=False,
            agent_forwarding=False,
            gss_host=None,
            login_timeout=limits.LOGIN_SECONDS,
            max_startups=limits.MOST_LOGGING_IN,
            per_source_max_startups=limits.MOST_LOGGING_IN_FROM_ONE,
            max_auth_tries=limits.MOST_KEYS_TRIED,
            max_sessions=limits.MOST_SESSIONS,
            keepalive_interval=limits.KEEPALIVE_SECONDS,
            keepalive_count_max=limits.KEEPALIVES_MISSED,
        )
    except (OSError, UnicodeError) as error:
        raise _cannot_listen(error, address, option="--port") from None


def _listen_for_page(address: Address) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
        return socket.create_server(address, family=family)
    except (OSError, UnicodeError) as error:
        raise _cannot_listen(error, address, option="--web") from None


def _cannot_listen(error: Exception, address: Address, option: str) -> Failed:
    """Return the error to raise when the server cannot listen on `address`.

    `option` is the flag with which the user can choose another port: `--port` or `--web`.
    """
    reasons = {errno.EADDRINUSE: "serve.port_in_use", errno.EACCES: "serve.port_forbidden"}
    code = None if isinstance(error, socket.gaierror) else reasons.get(getattr(error, "errno", 0))
    facts = {"host": address.host, "port": address.port, "option": option}
    return fail(code or "serve.bad_host", **facts)


def _disconnect_revoked(server: ServerState) -> None:
    """Disconnect every member whose access has been revoked or changed since they logged in.

    A change of role counts, because the member's process still has the old role.
    """
    if logged_in := [client for client in server.clients if client.member]:
        members = server.members.by_key()
        for client in logged_in:
            if client.member and members.get(client.fingerprint) != client.member:
                client.disconnect("revoked")


async def _close(server: ServerState) -> None:
    """Shut the server down: end every SSH session, and then close any connections that remain."""
    server.closing = True
    for ssh_session in server.sessions:
        ssh_session.end(in_both_languages("auth.stopped"), may_finish=True)
    while server.sessions:
        await asyncio.sleep(0.05)
    with suppress(TimeoutError):
        async with asyncio.timeout(1):  # Clients hang up by themselves once they have read the last bytes.
            while server.clients:
                await asyncio.sleep(0.05)
    for client in list(server.clients):
        client.close()


class Listening(NamedTuple):
    """A Listening holds a running server's address, host key fingerprints and web port.

    The ports are the ones really in use. If the user asked for port 0, the system chose a free one.
    """

    address: Address
    fingerprints: list[str]
    web_port: int | None


async def serve(
    ledger: Ledger, address: Address, web_port: int | None, started: Callable[[Listening], None]
) -> None:
    """Run the SSH server until a signal stops it. If `web_port` is given, serve the members' web page too.

    `started` is called once the server is listening.
    """
    server, stop = ServerState(ledger), asyncio.Event()
    keys = [host_key(ledger.path), rsa_host_key(ledger.path)]
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:  # An ignored signal, as under nohup, stays ignored.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    acceptor = await _listen(server, address, keys)
    address, helpers = address._replace(port=acceptor.get_port()), []
    if web_port is not None:
        listener = _listen_for_page(Address(address.host, web_port))
        web_port = listener.getsockname()[1]
        PageLink(server.members).serving_on(web_port)
        helpers.append(asyncio.create_task(keep_serving_page(ledger.path, listener, language())))
    server.members.record_listening_address(address)
    helpers.append(asyncio.create_task(server.processes.keep_one_ready()))
    started(Listening(address, [key.get_fingerprint() for key in keys], web_port))
    while not stop.is_set():
        with failures_logged():
            _disconnect_revoked(server)
        with failures_logged():
            ledger.roll_back_unfinished_save()
        with suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), _POLL_SECONDS)
    acceptor.close()
    for task in helpers:
        task.cancel()
    await asyncio.wait(helpers)
    await _close(server)
    note(t("serve.stopped"))
