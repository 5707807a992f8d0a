"""The real program on a real pty, with a terminal emulator reading its screen."""

import fcntl
import os
import select
import signal
import struct
import subprocess
import sys
import termios
import time
from pathlib import Path

import pyte

ROOT = Path(__file__).parents[1]
PROGRAM = [sys.executable, "-m", "tui"]
UP, DOWN, RIGHT, LEFT, ESC = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x1b"


def environment(home, **extra):
    """A user of their own, whose settings and drafts live under `home`."""
    inherited = {k: v for k, v in os.environ.items() if k in ("PATH", "TZ", "LD_LIBRARY_PATH")}
    return {
        **inherited,
        "HOME": str(home),
        "TERM": "xterm-256color",
        "LANG": "C.UTF-8",
        "PYTHONPATH": str(ROOT),
        "POKERLEDGER_DB": str(Path(home, "ledger.db")),
        **extra,
    }


def log_in():
    """Take the pty as the process's terminal. Ctrl+C must work even if the tests run in the background."""
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


class Terminal:
    def __init__(self, command, env, size=(80, 24), cwd=None):
        self.master, slave = os.openpty()
        self.screen = pyte.Screen(*size)
        self.stream = pyte.ByteStream(self.screen)
        self.received = b""
        self.resize(*size)
        self.process = subprocess.Popen(
            command,
            env=env,
            cwd=cwd,
            stdin=slave,
            stdout=slave,
            stderr=slave,
            start_new_session=True,
            preexec_fn=log_in,
        )
        os.close(slave)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    def hang_up(self):
        if self.master is not None:
            os.close(self.master)
            self.master = None

    def send(self, keys):
        """As one packet."""
        os.write(self.master, keys.encode() if isinstance(keys, str) else keys)
        return self

    def read(self, wait):
        """What arrives next, not yet shown to the emulator."""
        try:
            data = os.read(self.master, 65536) if select.select([self.master], [], [], wait)[0] else b""
        except OSError:
            data = b""
        self.received += data
        return data

    def feed(self, data):
        self.stream.feed(data.replace(b"\x1b[<u", b""))  # pyte prints this one

    def settle(self, quiet=0.15):
        """Read until nothing more comes. Returns the number of bytes."""
        count = 0
        while data := self.read(quiet):
            self.feed(data)
            count += len(data)
        return count

    @property
    def text(self):
        rows = (self.screen.buffer[y] for y in range(self.screen.lines))
        return "\n".join("".join(row[x].data for x in range(self.screen.columns)).rstrip() for row in rows)

    def expect(self, text, timeout=20):
        deadline = time.monotonic() + timeout
        while text not in self.text:
            assert time.monotonic() < deadline, f"{text!r} never appeared:\n{self.text}"
            self.feed(self.read(0.05))
        self.settle(0.05)
        return self
