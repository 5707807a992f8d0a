"""Listening, following the members' file, and stopping."""

import asyncio
import errno
import fcntl
import os
import signal
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import cast

import asyncssh

from engine.errors import fail
from model.members import Address, host_key_file
from model.storage.files import make_folders, plain_faults
from model.storage.ledger import Ledger
from tui.locales.words import t
from tui.server import limits
from tui.server.door import Door, House, faults_noted, in_both, note

_LOOK_EVERY = 0.5  # seconds, for members who have been revoked


def _host_key(path: Path) -> asyncssh.SSHKey:
    with plain_faults(path):
        make_folders(path.parent)
        with open(os.open(path, os.O_RDWR | os.O_CREAT, 0o600), "r+b") as file:
            fcntl.flock(file, fcntl.LOCK_EX)  # two servers started at once must make one key
            if not (stored := file.read()):
                file.write(stored := asyncssh.generate_private_key("ssh-ed25519").export_private_key())
                file.flush()
                os.fsync(file.fileno())
    try:
        return asyncssh.import_private_key(stored)
    except asyncssh.KeyImportError:
        raise fail("serve.bad_host_key", path=path) from None


async def _receive(client: asyncssh.SSHServerProcess[bytes]) -> None:
    await cast(Door, client.channel.get_connection().get_owner()).receive(client)


async def _listen(house: House, address: Address, key: asyncssh.SSHKey) -> asyncssh.SSHAcceptor:
    try:
        return await asyncssh.listen(
            address.host,
            address.port,
            server_factory=partial(Door, house),
            server_host_keys=[key],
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
        reasons = {errno.EADDRINUSE: "serve.port_in_use", errno.EACCES: "serve.port_forbidden"}
        code = None if isinstance(error, socket.gaierror) else reasons.get(getattr(error, "errno", 0))
        raise fail(code or "serve.bad_host", host=address.host, port=address.port) from None


def _show_out_the_revoked(house: House) -> None:
    """A changed role ends a connection too, since its process was started with the old one."""
    if inside := [door for door in house.doors if door.member]:
        members = house.members.by_key()
        for door in inside:
            if door.member and members.get(door.fingerprint) != door.member:
                note(t("serve.shown_out", name=door.member.name))
                door.show_out("door.revoked")


async def _close(house: House) -> None:
    house.closing = True
    for visit in house.visits:
        visit.end(in_both("door.stopped"), may_finish=True)
    while house.visits:
        await asyncio.sleep(0.05)
    with suppress(TimeoutError):
        async with asyncio.timeout(1):  # clients hang up by themselves once they have read the last bytes
            while house.doors:
                await asyncio.sleep(0.05)
    for door in list(house.doors):
        door.close()


async def serve(ledger: Ledger, address: Address, listening: Callable[[Address, str], None]) -> None:
    """Until a signal stops it. `listening` is told the real port and the host key's fingerprint."""
    house, stop, key = House(ledger), asyncio.Event(), _host_key(host_key_file(ledger.path))
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    acceptor = await _listen(house, address, key)
    address = address._replace(port=acceptor.get_port())
    house.members.serving_at(address)
    listening(address, key.get_fingerprint())
    while not stop.is_set():
        with faults_noted():
            _show_out_the_revoked(house)
        with suppress(TimeoutError):
            await asyncio.wait_for(stop.wait(), _LOOK_EVERY)
    acceptor.close()
    await _close(house)
    note(t("serve.stopped"))
