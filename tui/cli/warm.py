"""This module runs as the process that serves one SSH session. It does its imports, then waits for a session.

`serve` keeps one such process ready, so that a new connection does not wait for the imports. Each process
serves only one session, and exits when the session ends.
"""

import io
import json
import os
import signal
import socket
import sys
from importlib import import_module
from typing import Any

from engine.errors import fail
from tui import startup
from tui.cli.launch import configure_textual
from tui.cli.main import run
from tui.common import settings
from tui.common.catalog import message

_PRELOADED = ("tui.app", "tui.features.board.pane", "tui.features.board.commands", "platformdirs")


class _WholeInput(io.RawIOBase):
    """This is stdin for a command run over SSH. It raises an error if the input ends too early.

    If the server is killed, stdin closes just as it does at the end of a file, so half a file could be
    imported. To tell the two cases apart, the server sends one byte on a separate socket when the input is
    complete.
    """

    def __init__(self, server: socket.socket) -> None:
        self._server, self._ended = server, False

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        count = os.readv(0, [buffer])
        if not count and not self._ended:
            if not self._server.recv(1):
                raise fail("serve.input_cut")
            self._ended = True
        return count


def _take_over_streams(descriptors: list[int], server: socket.socket) -> None:
    """Connect this process's stdin, stdout and stderr to the SSH session.

    `descriptors` holds one file descriptor if the session has a terminal. Otherwise it holds three pipes, one
    for each stream.
    """
    if len(descriptors) == 1:
        os.login_tty(descriptors[0])
        stdin = open(0, closefd=False)  # noqa: SIM115
    else:
        for standard, descriptor in enumerate(descriptors):
            os.dup2(descriptor, standard)
            os.close(descriptor)
        stdin = io.TextIOWrapper(io.BufferedReader(_WholeInput(server)))
    # Replace Python's stream objects, which still have the buffering and other settings of the old files.
    stdout, stderr = open(1, "w", closefd=False), open(2, "w", buffering=1, closefd=False)  # noqa: SIM115
    for name, stream in (("stdin", stdin), ("stdout", stdout), ("stderr", stderr)):
        vars(sys).update({name: stream, f"__{name}__": stream})


def serve_one_session(server: socket.socket) -> None:
    # A server under nohup ignores these signals, and its children would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for number in (signal.SIGHUP, signal.SIGQUIT):
        signal.signal(number, signal.SIG_DFL)
    startup.pause_garbage_collection()
    configure_textual()
    for module in _PRELOADED:
        import_module(module)
    message("saved")  # This loads every message.

    size, descriptors, _, _ = socket.recv_fds(server, bufsize=4, maxfds=3)
    if not size:
        return  # The server has stopped.
    request = json.loads(server.recv(int.from_bytes(size), socket.MSG_WAITALL))
    _take_over_streams(descriptors, server)
    os.environ.update(request["environment"])
    settings.grant(request["role"])
    sys.argv[1:] = request["arguments"]
    run()


if __name__ == "__main__":
    serve_one_session(socket.socket(fileno=int(sys.argv[1])))
