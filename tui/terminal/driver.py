"""This module adapts Textual's terminal driver, so that input is read correctly over a slow SSH link."""

import os
import select
import signal
import time

from textual import events
from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

from tui.terminal.colours import without_repeated_colours
from tui.terminal.decoding import Decoder

_CHUNK = 4096
_TICK = 0.05


class Packet(Message):
    """A Packet carries the input events that arrived together."""

    def __init__(self, events: list[events.Event]) -> None:
        super().__init__()
        self.events = events


class SshDriver(LinuxDriver):
    def write(self, data: str) -> None:
        super().write(without_repeated_colours(data))

    def use_mouse(self, wanted: bool) -> None:
        self._disable_mouse_support()
        self._mouse = wanted
        self._enable_mouse_support()

    def _enable_mouse_support(self) -> None:
        if self._mouse:
            # Ask only for clicks and the wheel, because movement reports would flood a slow link.
            self.write("\x1b[?1000h\x1b[?1006h")
            self.flush()

    def _query_in_band_window_resize(self) -> None:
        """Do nothing, so that Textual does not ask the terminal to report window resizes.

        SSH already reports them. Turning on the terminal's own reports would also make mouse positions arrive
        in pixels instead of cells.
        """

    def _readable(self, wait: float) -> bool:
        return bool(select.select([self.fileno], [], [], wait)[0])

    def _read_packet(self) -> bytes:
        """Read all the bytes that were sent together. Return no bytes if the terminal has hung up."""
        data = b""
        while True:
            try:
                chunk = os.read(self.fileno, _CHUNK)
            except OSError:
                chunk = b""
            data += chunk
            if not chunk or not self._readable(0.02 if len(chunk) > _CHUNK // 4 else 0):
                return data

    def run_input_thread(self) -> None:
        decoder = Decoder()
        while not self.exit_event.is_set():
            data = b""
            if self._readable(_TICK) and not (data := self._read_packet()):
                # The terminal is gone, and may not have sent SIGHUP itself.
                os.kill(os.getpid(), signal.SIGHUP)
                return
            typed: list[events.Event] = []
            for message in decoder.feed(data, time.monotonic()):
                if isinstance(message, events.InputEvent | events.Paste):
                    typed.append(message)
                else:
                    self.process_message(message)
            if typed:
                self.send_message(Packet(typed))
