"""Textual's terminal driver, with input that survives a real SSH link."""

import os
import re
import select
import signal
import time
from codecs import getincrementaldecoder

from textual import events
from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

from tui.shell.page import Key

_NAMES = {"ctrl+j": "enter", "ctrl+h": "backspace", "shift+tab": "up", "tab": "down"}
# Textual reads Esc and the next key, sent together, as that key alone.
_ESCAPE_THEN_KEY = re.compile(r"\x1b(?=[^\[O\x1b])")
_UNFINISHED_ESCAPE = re.compile(rb"\x1b(\[[0-9;?$]*|O)?\Z")
_ESCAPE_WAIT, _SEQUENCE_WAIT = 0.1, 1.0
_CHUNK = 4096


class Packet(Message):
    """Keys that arrived together."""

    def __init__(self, keys: list[Key]) -> None:
        super().__init__()
        self.keys = keys


def key_of(event: events.Key | events.Paste, at: float = 0.0) -> Key:
    text = event.text if isinstance(event, events.Paste) else event.character or ""
    if "\ufffd" in text:
        return Key("garbled", "", at)
    if isinstance(event, events.Paste):
        return Key("paste", text, at)
    if len(text) == 1 and text >= " " and not "\x7f" <= text <= "\x9f":
        return Key("text", text, at)
    return Key(_NAMES.get(event.key, event.key), "", at)


class SshDriver(LinuxDriver):
    def _readable(self, wait: float) -> bool:
        return bool(select.select([self.fileno], [], [], wait)[0])

    def _read_packet(self) -> bytes:
        """Everything sent at once, and the rest of an arrow key that the link split. Empty at hang-up."""
        data = b""
        while True:
            try:
                chunk = os.read(self.fileno, _CHUNK)
            except OSError:
                chunk = b""
            data += chunk
            wait = 0.02 if len(chunk) > _CHUNK // 4 else 0.0
            if unfinished := _UNFINISHED_ESCAPE.search(data[-32:]):
                wait = _SEQUENCE_WAIT if unfinished[1] else _ESCAPE_WAIT
            if not chunk or not self._readable(wait):
                return data

    def run_input_thread(self) -> None:
        parser = XTermParser()
        decode = getincrementaldecoder("utf-8")("replace").decode
        while not self.exit_event.is_set():
            messages = list(parser.tick())
            if self._readable(0.05):
                if not (data := self._read_packet()):
                    os.kill(os.getpid(), signal.SIGHUP)  # the terminal is gone, signal or no signal
                    return
                text = decode(data).replace("\r\n", "\r")
                # A focus report is a sequence that ends an Esc at once, and means nothing to us.
                text = _ESCAPE_THEN_KEY.sub("\x1b\x1b[I", text) + "\x1b[I" * text.endswith("\x1b")
                messages += parser.feed(text) if text else ()
            now = time.monotonic()
            keys = [key_of(m, now) for m in messages if isinstance(m, events.Key | events.Paste)]
            for message in messages:
                if not isinstance(message, events.Key | events.Paste | events.AppFocus | events.AppBlur):
                    self.process_message(message)
            if keys:
                self.process_message(Packet(keys))
