"""One session: the program in a child process, with bytes carried between it and the client."""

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
_GRACE = 3.0  # seconds for a process to leave by itself
# What a killed app cannot undo. Leaving the alternate screen restores the cursor, so it is saved first.
_PLAIN_TERMINAL = b"\x1b[?1000l\x1b[?1006l\x1b[?2004l\x1b7\x1b[?1049l\x1b[?25h\x1b[0m\r\n"


def _command_line(ledger: Ledger, member: Member) -> list[str]:
    """The child confines itself: see `--member`. What the client asked for is never among its arguments."""
    guest = ledger.read_only or member.role != SCOREKEEPER
    options = [f"--db={ledger.path}", f"--member={member.name}", *["--read-only"] * guest]
    return [sys.executable, "-P", "-m", "tui", *options]


def _environment(client: SSHServerProcess[bytes]) -> dict[str, str]:
    """Of the client's own variables, none is passed on: only what they say of language and colour."""
    said = client.env
    chinese = language() == "zh" or any(said.get(name, "").startswith("zh") for name in ("LC_ALL", "LANG"))
    return {
        **{name: value for name, value in os.environ.items() if _INHERITED.fullmatch(name)},
        "PYTHONPATH": os.pathsep.join(filter(None, sys.path)),
        "PYTHONUTF8": "1",
        "LANG": "zh_CN.UTF-8" if chinese else "C.UTF-8",
        "TERM": "xterm-256color",
        "NO_COLOR": "1" if said.get("NO_COLOR") else "",
        "SSH_ORIGINAL_COMMAND": (client.command or "").replace("\0", ""),
    }


def _resize(terminal: int, columns: int, rows: int) -> None:
    size = min(rows or 24, 500), min(columns or 80, 1000)
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("HHHH", *size, 0, 0))


def _prepare_child(terminal: int | None) -> None:
    """Between fork and exec. Under nohup or `&`, the server ignores signals that a child must obey."""
    for number in (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
        signal.signal(number, signal.SIG_DFL)
    os.setsid() if terminal is None else os.login_tty(terminal)


class _Child(NamedTuple):
    process: asyncio.subprocess.Process
    input: asyncio.StreamWriter
    outputs: list[asyncio.StreamReader]  # stdout, and stderr unless a terminal has both
    terminal: int | None


async def _streams_of(terminal: int, closing: ExitStack) -> tuple[asyncio.StreamWriter, asyncio.StreamReader]:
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


async def _carry_out(source: asyncio.StreamReader, sink: SSHWriter[bytes]) -> None:
    with suppress(OSError, asyncssh.Error):  # a terminal ends with an error, where a pipe just ends
        while data := await source.read(_CHUNK):
            sink.write(data)
            await sink.drain()


class Connection:
    def __init__(self, client: SSHServerProcess[bytes], ledger: Ledger, member: Member) -> None:
        self._client, self._ledger, self._member = client, ledger, member
        self._ending = asyncio.Event()
        self._farewell, self._may_finish = "", False

    def end(self, farewell: str = "", may_finish: bool = False) -> None:
        """With `may_finish`, a command has a moment to complete. An app leaves at once."""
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
        terminal, far_end = os.openpty()
        closing.callback(os.close, terminal)
        try:
            _resize(terminal, *self._client.term_size[:2])
            writer, reader = await _streams_of(terminal, closing)
            process = await start(preexec_fn=partial(_prepare_child, far_end))
        finally:
            os.close(far_end)
        return _Child(process, writer, [reader], terminal)

    async def _carry_in(self, child: _Child) -> None:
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
            # Were a dropped line passed on as the end of the input, half a file would be imported.
            if child.terminal is None and not self._client.is_closing():
                child.input.close()

    async def _stop(self, child: _Child) -> None:
        steps = [None] * (self._may_finish and child.terminal is None) + [signal.SIGHUP, signal.SIGKILL]
        for step in steps:
            if step and child.process.returncode is None:
                with suppress(ProcessLookupError):
                    os.killpg(child.process.pid, step)
            with suppress(TimeoutError):
                await asyncio.wait_for(child.process.wait(), _GRACE)
                return

    async def run(self) -> None:
        client = self._client
        with ExitStack() as closing:
            child = await self._start(closing)
            sinks = zip(child.outputs, (client.stdout, client.stderr), strict=False)
            done = asyncio.gather(child.process.wait(), *(_carry_out(*pair) for pair in sinks))
            endings: list[asyncio.Future[Any]] = [
                done,
                asyncio.create_task(self._ending.wait()),
                asyncio.create_task(client.wait_closed()),
            ]
            for task in (*endings, asyncio.create_task(self._carry_in(child))):
                closing.callback(task.cancel)
            await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
            unfinished = child.process.returncode is None
            if unfinished:
                await self._stop(child)
            await asyncio.wait([done], timeout=1)  # for its last bytes
        status = child.process.returncode
        if child.terminal is not None and unfinished:
            status = 1  # the app leaves in good order, but not by the member's wish
        self._leave(status if done.done() and not done.cancelled() else 1, child.terminal is not None)

    def _leave(self, status: int | None, on_terminal: bool) -> None:
        client, killed = self._client, status is None or status < 0
        if client.is_closing():
            return
        if on_terminal and (killed or self._farewell):
            client.stdout.write(_PLAIN_TERMINAL)
        if status != 0 and self._farewell:
            turn_away(client, self._farewell)
        else:
            client.exit(1 if killed else status or 0)


def turn_away(client: SSHServerProcess[bytes], why: str) -> None:
    client.stderr.write(f"{why}\n".replace("\n", "\r\n" if client.term_type else "\n").encode())
    client.exit(1)
