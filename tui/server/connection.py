"""This module runs the program in a child process for one SSH session, and relays its input and output."""

import asyncio
import fcntl
import os
import re
import signal
import struct
import sys
import termios
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import asyncssh
from asyncssh import SSHServerProcess, SSHWriter

from model.members import SCOREKEEPER, Member
from model.storage.ledger import Ledger
from tui.common.words import language

_INHERITED = re.compile(r"PATH|HOME|TZ|TMPDIR|LD_LIBRARY_PATH|XDG_(STATE|CONFIG)_HOME")
_CHUNK = 65_536
_GRACE_SECONDS = 3.0  # A process gets this many seconds to exit before the next signal.
# These codes reset the terminal modes that a killed app leaves on. Leaving the alternate screen restores the
# cursor position, so the position is saved first.
_RESET_TERMINAL = b"\x1b[?1000l\x1b[?1006l\x1b[?2004l\x1b7\x1b[?1049l\x1b[?25h\x1b[0m\r\n"


def _command_line(ledger: Ledger, member: Member) -> list[str]:
    """Return the command that runs pokerledger for a member's SSH session, read-only if they may not write.

    `--member` stops that process from opening other files on the host. The command that the client sent is
    never among the arguments, and is passed in SSH_ORIGINAL_COMMAND instead.
    """
    guest = ledger.read_only or member.role != SCOREKEEPER
    options = [f"--db={ledger.path}", f"--member={member.name}", *["--read-only"] * guest]
    return [sys.executable, "-P", "-m", "tui", *options]


def _environment(client: SSHServerProcess[bytes]) -> dict[str, str]:
    """Return the environment variables for the process that serves an SSH session.

    None of the client's variables is passed on. They are read only to choose the language and the use of
    colour.
    """
    client_env = client.env
    chinese = language() == "zh" or any(
        client_env.get(name, "").startswith("zh") for name in ("LC_ALL", "LANG")
    )
    return {
        **{name: value for name, value in os.environ.items() if _INHERITED.fullmatch(name)},
        "PYTHONPATH": os.pathsep.join(filter(None, sys.path)),
        "PYTHONUTF8": "1",
        "LANG": "zh_CN.UTF-8" if chinese else "C.UTF-8",
        "TERM": "xterm-256color",
        "NO_COLOR": "1" if client_env.get("NO_COLOR") else "",
        "SSH_ORIGINAL_COMMAND": (client.command or "").replace("\0", ""),
    }


def _resize(terminal: int, columns: int, rows: int) -> None:
    size = min(rows or 24, 500), min(columns or 80, 1000)
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("HHHH", *size, 0, 0))


def _prepare_child(terminal: int | None) -> None:
    """Prepare a child process between fork and exec: restore its default signal handling and detach it.

    The child starts a new Unix session, on the pseudo-terminal `terminal` if there is one. Without the reset,
    it would inherit the signals that the server ignores under nohup or `&`.
    """
    for number in (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
        signal.signal(number, signal.SIG_DFL)
    os.setsid() if terminal is None else os.login_tty(terminal)


class _Child(NamedTuple):
    process: asyncio.subprocess.Process
    input: asyncio.StreamWriter
    outputs: list[asyncio.StreamReader]  # These are stdout and stderr, or one stream for both on a terminal.
    terminal: int | None


async def _streams_of(terminal: int, closing: ExitStack) -> tuple[asyncio.StreamWriter, asyncio.StreamReader]:
    """Return a writer and a reader for a pseudo-terminal, and register their clean-up with `closing`."""
    loop, reader = asyncio.get_running_loop(), asyncio.StreamReader()
    reading, _ = await loop.connect_read_pipe(
        lambda: asyncio.StreamReaderProtocol(reader), os.fdopen(os.dup(terminal), "rb", 0)
    )
    closing.callback(reading.close)
    writing, protocol = await loop.connect_write_pipe(
        lambda: asyncio.StreamReaderProtocol(asyncio.StreamReader()), os.fdopen(os.dup(terminal), "wb", 0)
    )
    closing.callback(lambda: None if writing.is_closing() else writing.abort())
    return asyncio.StreamWriter(writing, protocol, None, loop), reader


async def _relay_output(source: asyncio.StreamReader, sink: SSHWriter[bytes]) -> None:
    with suppress(OSError, asyncssh.Error):  # A terminal signals its end with an error, unlike a pipe.
        while data := await source.read(_CHUNK):
            sink.write(data)
            await sink.drain()


class Connection:
    """A Connection runs pokerledger in a child process for one SSH session, and relays its input and output.

    One SSH client can have several sessions.
    """

    def __init__(self, client: SSHServerProcess[bytes], ledger: Ledger, member: Member) -> None:
        self._client, self._ledger, self._member = client, ledger, member
        self._ending = asyncio.Event()
        self._farewell, self._may_finish = "", False

    def end(self, farewell: str = "", may_finish: bool = False) -> None:
        """Ask the session to end, and show `farewell` to the member if the program is cut short.

        With `may_finish`, a command gets a moment to complete. An app on a terminal is always stopped at
        once.
        """
        if not self._ending.is_set():
            self._farewell, self._may_finish = farewell, may_finish
            self._ending.set()

    async def _start(self, closing: ExitStack) -> _Child:
        start = partial(
            asyncio.create_subprocess_exec,
            *_command_line(self._ledger, self._member),
            env=_environment(self._client),
            cwd=Path(os.sep),
        )
        if self._client.term_type is None:
            pipe = asyncio.subprocess.PIPE
            process = await start(
                stdin=pipe, stdout=pipe, stderr=pipe, preexec_fn=partial(_prepare_child, None)
            )
            assert process.stdin and process.stdout and process.stderr
            closing.callback(process.stdin.close)
            return _Child(process, process.stdin, [process.stdout, process.stderr], terminal=None)
        terminal, child_end = os.openpty()
        closing.callback(os.close, terminal)
        try:
            _resize(terminal, *self._client.term_size[:2])
            writer, reader = await _streams_of(terminal, closing)
            process = await start(preexec_fn=partial(_prepare_child, child_end))
        finally:
            os.close(child_end)
        return _Child(process, writer, [reader], terminal)

    async def _relay_input(self, child: _Child) -> None:
        with suppress(OSError, asyncssh.Error):
            while True:
                try:
                    data = await self._client.stdin.read(_CHUNK)
                except asyncssh.TerminalSizeChanged as size:
                    if child.terminal is not None:
                        _resize(child.terminal, size.width, size.height)
                    continue
                except (asyncssh.BreakReceived, asyncssh.SignalReceived):
                    continue
                if self._ending.is_set() and not self._may_finish:
                    return
                if not data:
                    break
                child.input.write(data)
                await child.input.drain()
            # A dropped connection must not look like the end of the input, or half a file would be imported.
            if child.terminal is None and not self._client.is_closing():
                child.input.close()

    async def _stop(self, child: _Child) -> None:
        """Stop the child process with SIGHUP, and with SIGKILL if it has not exited after a few seconds.

        When the server is shutting down, a command with no terminal first gets a few seconds to finish by
        itself.
        """
        steps = [None] * (self._may_finish and child.terminal is None) + [signal.SIGHUP, signal.SIGKILL]
        for step in steps:
            if step and child.process.returncode is None:
                with suppress(ProcessLookupError):
                    os.killpg(child.process.pid, step)
            with suppress(TimeoutError):
                await asyncio.wait_for(child.process.wait(), _GRACE_SECONDS)
                return

    async def run(self) -> None:
        """Start the child, and relay its input and output until the child exits or the session ends."""
        client = self._client
        with ExitStack() as closing:
            child = await self._start(closing)
            sinks = zip(child.outputs, (client.stdout, client.stderr), strict=False)
            done = asyncio.gather(child.process.wait(), *(_relay_output(*pair) for pair in sinks))
            endings: list[asyncio.Future[Any]] = [
                done,
                asyncio.create_task(self._ending.wait()),
                asyncio.create_task(client.wait_closed()),
            ]
            for task in (*endings, asyncio.create_task(self._relay_input(child))):
                closing.callback(task.cancel)
            await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
            unfinished = child.process.returncode is None
            if unfinished:
                await self._stop(child)
            await asyncio.wait([done], timeout=1)  # Wait for the child's last output.
        status = child.process.returncode
        if child.terminal is not None and unfinished:
            status = 1  # The app exited cleanly, but the member did not ask it to.
        self._finish_session(
            status if done.done() and not done.cancelled() else 1, child.terminal is not None
        )

    def _finish_session(self, status: int | None, on_terminal: bool) -> None:
        """End the SSH session with the child's exit `status`, telling the user why if it was cut short.

        If the app was stopped while `on_terminal`, first restore the user's terminal to its normal modes.
        """
        client, killed = self._client, status is None or status < 0
        if client.is_closing():
            return
        if on_terminal and (killed or self._farewell):
            client.stdout.write(_RESET_TERMINAL)
        if status != 0 and self._farewell:
            turn_away(client, self._farewell)
        else:
            client.exit(1 if killed else status or 0)


def turn_away(client: SSHServerProcess[bytes], why: str) -> None:
    """Print the reason on the client's stderr, and end the session with status 1."""
    client.stderr.write(f"{why}\n".replace("\n", "\r\n" if client.term_type else "\n").encode())
    client.exit(1)
