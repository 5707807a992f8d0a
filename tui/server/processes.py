"""This module starts the server's child processes: one for each SSH session, and one for the web page.

A spare session process is kept ready, so that a new session starts quickly.
"""

import asyncio
import json
import os
import re
import socket
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

_INHERITED = re.compile(r"PATH|HOME|TZ|TMPDIR|LD_LIBRARY_PATH|XDG_(STATE|CONFIG)_HOME")
# The next process is started after this pause, so that its imports do not slow the session that just began.
_RESTOCK_SECONDS = 0.5
_RESTART_SECONDS = 2


def child_environment() -> dict[str, str]:
    """Return the few environment variables that the server's child processes get."""
    return {
        **{name: value for name, value in os.environ.items() if _INHERITED.fullmatch(name)},
        "PYTHONPATH": os.pathsep.join(filter(None, sys.path)),
        "PYTHONUTF8": "1",
        "TERM": "xterm-256color",
    }


class SessionProcess:
    """A SessionProcess is a child process that serves one SSH session.

    It starts before anyone connects, so that its imports are already done. It then waits until `begin` gives
    it a session to serve.
    """

    def __init__(self, process: asyncio.subprocess.Process, control: socket.socket) -> None:
        self.process, self._control = process, control

    @classmethod
    async def start(cls) -> "SessionProcess":
        control, childs_end = socket.socketpair()
        with childs_end:
            try:
                process = await asyncio.create_subprocess_exec(
                    *(sys.executable, "-P", "-m", "tui.cli.warm", str(childs_end.fileno())),
                    env=child_environment(),
                    cwd=Path(os.sep),
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.DEVNULL,
                    pass_fds=[childs_end.fileno()],
                    start_new_session=True,
                )
            except OSError:
                control.close()
                raise
        control.setblocking(False)
        return cls(process, control)

    async def begin(
        self, streams: Sequence[int], arguments: Sequence[str], environment: Mapping[str, str], role: str
    ) -> None:
        """Hand an SSH session to this child process, which was started in advance and is waiting for one.

        `streams` holds file descriptors: either one terminal, or three pipes for stdin, stdout and stderr.
        """
        request = json.dumps({"arguments": arguments, "environment": environment, "role": role}).encode()
        socket.send_fds(self._control, [len(request).to_bytes(4)], streams)
        await asyncio.get_running_loop().sock_sendall(self._control, request)

    def confirm_end_of_input(self) -> None:
        """Tell an SSH session's child process that the user has finished sending input.

        Call this before closing the child's stdin. Otherwise the child assumes that the SSH connection was
        dropped, and fails.
        """
        with suppress(OSError):
            self._control.send(b".")

    async def close(self) -> None:
        """Kill the process if it is still running, and release its socket."""
        self._control.close()
        with suppress(ProcessLookupError):
            self.process.kill()
        await self.process.wait()


class WarmProcesses:
    """WarmProcesses supplies a new process for each SSH session.

    It starts one spare process in advance, so that the next session need not wait for Python's imports.
    """

    def __init__(self) -> None:
        self._ready: SessionProcess | None = None
        self._wanted = asyncio.Event()

    async def keep_one_ready(self) -> None:
        """Keep one spare process running, so that the next SSH session starts quickly.

        Each time a session takes the spare, start a new one. This continues until the task is cancelled.
        """
        try:
            while True:
                with suppress(OSError):  # A session will then start its own process, and report the error.
                    self._ready = self._ready or await SessionProcess.start()
                await self._wanted.wait()
                await asyncio.sleep(_RESTOCK_SECONDS)
                self._wanted.clear()
        finally:
            if self._ready:
                await self._ready.close()

    async def take(self) -> SessionProcess:
        ready, self._ready = self._ready, None
        self._wanted.set()
        if ready and ready.process.returncode is not None:
            await ready.close()
            ready = None
        return ready or await SessionProcess.start()


async def keep_serving_page(ledger: Path, listener: socket.socket, language: str) -> None:
    """Run the process that serves the members' page, and start it again if it ends, until cancelled."""
    while True:
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "tui.web.server", str(ledger), str(listener.fileno()), language),
            env=child_environment(),
            cwd=Path(os.sep),
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            pass_fds=[listener.fileno()],
            start_new_session=True,
        )
        try:
            await process.wait()
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
        await asyncio.sleep(_RESTART_SECONDS)
