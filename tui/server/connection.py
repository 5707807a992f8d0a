"""This module runs the program in a child process for one SSH session, and relays its input and output."""

import asyncio
import fcntl
import os
import signal
import struct
import termios
from contextlib import AsyncExitStack, ExitStack, suppress
from typing import NamedTuple

import asyncssh
from asyncssh import SSHServerProcess, SSHWriter

from model.members import GUEST, Member
from model.storage.ledger import Ledger
from tui.common import settings
from tui.common.words import language
from tui.server import limits
from tui.server.processes import SessionProcess, WarmProcesses

_CHUNK = 65_536
# These codes reset the terminal modes that a killed app leaves on. Leaving the alternate screen restores the
# cursor position, so the position is saved first.
_RESET_TERMINAL = b"\x1b[?1000l\x1b[?1006l\x1b[?2004l\x1b7\x1b[?1049l\x1b[?25h\x1b[0m\r\n"


class Visitor(NamedTuple):
    """A Visitor is a member who has connected over SSH."""

    member: Member
    language: str | None  # This is the language of the member's invitation, if it is known.
    just_enrolled: bool


def _arguments(ledger: Ledger, member: Member) -> list[str]:
    """Return the command-line arguments for running pokerledger in a member's SSH session.

    They include `--member`, which stops the program from opening other files on the host.

    They never include text that the member sent, such as `board` in `ssh host board`. That text goes in the
    SSH_ORIGINAL_COMMAND environment variable.
    """
    guest = ledger.read_only or member.role == GUEST
    return [f"--db={ledger.path}", f"--member={member.name}", *["--read-only"] * guest]


def session_language(client: SSHServerProcess[bytes], visitor: Visitor) -> str:
    """Return the language to use for an SSH session.

    Use the language of the member's invitation, if known. Failing that, a client with a Chinese locale gets
    Chinese. Everyone else gets the server's language.
    """
    client_is_chinese = any(client.env.get(name, "").startswith("zh") for name in ("LC_ALL", "LANG"))
    return visitor.language or ("zh" if client_is_chinese else language())


def _environment(client: SSHServerProcess[bytes], visitor: Visitor) -> dict[str, str]:
    """Return the environment variables to add to the process that runs an SSH session.

    They give the language, whether to use colour, the requested command, and whether the member has just
    joined. The client's variables are never copied directly.
    """
    return {
        "LANG": "zh_CN.UTF-8" if session_language(client, visitor) == "zh" else "C.UTF-8",
        "NO_COLOR": "1" if client.env.get("NO_COLOR") else "",
        "SSH_ORIGINAL_COMMAND": (client.command or "").replace("\0", ""),
        settings.JUST_ENROLLED: "1" if visitor.just_enrolled else "",
    }


def _wants_terminal(client: SSHServerProcess[bytes]) -> bool:
    """Return whether the SSH session should run on a pseudo-terminal rather than on pipes.

    A client gets a terminal if it asks for one. The exception is a client that pipes a file to a command such
    as `import -`, because a terminal would alter the bytes and never signal the end of the file. When its
    input is piped, `ssh -tt` reports a terminal size of 0×0, which is how this case is detected.
    """
    sends_a_file = "-" in (client.command or "").split() and client.term_size[:2] == (0, 0)
    return client.term_type is not None and not sends_a_file


def _resize(terminal: int, columns: int, rows: int) -> None:
    size = min(rows or 24, 500), min(columns or 80, 1000)
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("HHHH", *size, 0, 0))


async def _reader_of(descriptor: int, closing: AsyncExitStack) -> asyncio.StreamReader:
    reader = asyncio.StreamReader()
    transport, _ = await asyncio.get_running_loop().connect_read_pipe(
        lambda: asyncio.StreamReaderProtocol(reader), os.fdopen(os.dup(descriptor), "rb", 0)
    )
    closing.callback(transport.close)
    return reader


async def _writer_of(descriptor: int, closing: AsyncExitStack) -> asyncio.StreamWriter:
    loop = asyncio.get_running_loop()
    transport, protocol = await loop.connect_write_pipe(
        lambda: asyncio.StreamReaderProtocol(asyncio.StreamReader()), os.fdopen(os.dup(descriptor), "wb", 0)
    )
    closing.callback(lambda: transport.abort() if transport.get_write_buffer_size() else transport.close())
    return asyncio.StreamWriter(transport, protocol, None, loop)


class _Child(NamedTuple):
    session: SessionProcess
    input: asyncio.StreamWriter
    outputs: list[asyncio.StreamReader]  # These are stdout and stderr, or one stream for both on a terminal.
    terminal: int | None


async def _relay_output(source: asyncio.StreamReader, sink: SSHWriter[bytes]) -> None:
    with suppress(OSError, asyncssh.Error):  # A terminal signals its end with an error, unlike a pipe.
        while data := await source.read(_CHUNK):
            sink.write(data)
            await sink.drain()


class SshSession:
    """An SshSession runs pokerledger in a child process for one SSH session, and relays its input and output.

    One SSH client can have several sessions.
    """

    def __init__(self, client: SSHServerProcess[bytes], ledger: Ledger, visitor: Visitor) -> None:
        self._client, self._ledger, self.visitor = client, ledger, visitor
        self._ending = asyncio.Event()
        self._farewell, self._may_finish = "", False

    def end(self, farewell: str = "", may_finish: bool = False) -> None:
        """Ask this SSH session to end. If that interrupts the app or a command, show the user `farewell`.

        If `may_finish` is true, a command that is running without a terminal first gets a few seconds to
        finish.
        """
        if not self._ending.is_set():
            self._farewell, self._may_finish = farewell, may_finish
            self._ending.set()

    async def _start(self, processes: WarmProcesses, closing: AsyncExitStack) -> _Child:
        with ExitStack() as descriptors:

            def closed_soon(pair: tuple[int, int]) -> tuple[int, int]:
                for descriptor in pair:
                    descriptors.callback(os.close, descriptor)
                return pair

            terminal = None
            if _wants_terminal(self._client):
                ours, theirs = closed_soon(os.openpty())
                closing.callback(os.close, terminal := os.dup(ours))
                _resize(terminal, *self._client.term_size[:2])
                to_child, from_child, streams = ours, [ours], [theirs]
            else:
                (stdin, to_child), (out, stdout), (err, stderr) = (closed_soon(os.pipe()) for _ in range(3))
                from_child, streams = [out, err], [stdin, stdout, stderr]
            writer = await _writer_of(to_child, closing)
            readers = [await _reader_of(descriptor, closing) for descriptor in from_child]
            session = await processes.take()
            closing.push_async_callback(session.close)
            member = self.visitor.member
            await session.begin(
                streams,
                _arguments(self._ledger, member),
                _environment(self._client, self.visitor),
                member.role,
            )
        return _Child(session, writer, readers, terminal)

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
            if child.terminal is not None:
                # A terminal cannot signal the end of its input, so the program might wait for ever.
                await asyncio.sleep(limits.SECONDS_AFTER_LAST_KEY)
                self.end()
            # If the connection dropped, the input may be incomplete, so do not confirm it.
            elif not self._client.is_closing():
                child.session.confirm_end_of_input()
                child.input.close()

    async def _stop(self, child: _Child) -> None:
        """Stop the child process with SIGHUP, and with SIGKILL if it has not exited after a few seconds.

        When the server is shutting down, a command with no terminal first gets a few seconds to finish by
        itself.
        """
        process = child.session.process
        steps = [None] * (self._may_finish and child.terminal is None) + [signal.SIGHUP, signal.SIGKILL]
        for step in steps:
            if step and process.returncode is None:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, step)
            with suppress(TimeoutError):
                await asyncio.wait_for(process.wait(), limits.EXITING_SECONDS)
                return

    async def run(self, processes: WarmProcesses) -> None:
        """Run pokerledger in a child process, and relay its input and output over the SSH session.

        Return when the process exits or the session ends.
        """
        client = self._client
        async with AsyncExitStack() as closing:
            child = await self._start(processes, closing)
            process = child.session.process

            async def until_done() -> None:
                await asyncio.gather(*map(_relay_output, child.outputs, (client.stdout, client.stderr)))
                await process.wait()

            done = asyncio.create_task(until_done())
            endings = [
                done,
                asyncio.create_task(self._ending.wait()),
                asyncio.create_task(client.wait_closed()),
            ]
            for task in (*endings, asyncio.create_task(self._relay_input(child))):
                closing.callback(task.cancel)
            await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
            unfinished = process.returncode is None
            if unfinished:
                await self._stop(child)
            await asyncio.wait([done], timeout=1)  # Wait for the child's last output.
            # An app that the server stopped exits with status 0, but still counts as cut short.
            cut_short = not done.done() or (unfinished and child.terminal is not None)
        self._finish_session(1 if cut_short else process.returncode, on_terminal=child.terminal is not None)

    def _finish_session(self, status: int | None, on_terminal: bool) -> None:
        """End the SSH session, and pass the child process's exit `status` to the client.

        If the app was stopped early, this also resets the user's terminal. If it was the server that stopped
        the app, the user is told why.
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


def say_to(client: SSHServerProcess[bytes], text: str) -> None:
    """Print a message on the client's stderr."""
    client.stderr.write(f"{text}\n".replace("\n", "\r\n" if client.term_type else "\n").encode())


def turn_away(client: SSHServerProcess[bytes], why: str) -> None:
    """Print the reason on the client's stderr, and end the session with status 1."""
    with suppress(OSError):  # The client may have gone already.
        say_to(client, why)
        client.exit(1)
