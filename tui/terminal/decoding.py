"""This module turns the terminal's bytes into Textual events. Bad input becomes an `Unreadable`.

Escape sequences are passed to Textual's parser one at a time. Otherwise the parser would merge Esc with the
next key, and would split an unknown sequence into separate keys.
"""

import re
from codecs import getincrementaldecoder

from textual import events
from textual._xterm_parser import XTermParser
from textual.message import Message

_PASTE_START, _PASTE_END = b"\x1b[200~", b"\x1b[201~"
_LONGEST_PASTE = 200_000
_ESCAPE_WAIT, _SEQUENCE_WAIT, _PASTE_WAIT = 0.1, 1.0, 1.5
# During an unfinished paste, a read of at least this many bytes means that the paste is still arriving. A
# shorter read is probably the user pressing keys because the screen seems stuck.
_STILL_PASTING = 16
_QUIT_KEYS = b"\x03", b"\x11"
# Option or Alt with ←, → or Backspace arrives in one of these ways. Each maps to the key that makes a text
# field move or delete by a word.
_WORD_KEYS = {
    **dict.fromkeys([b"\x1bb", b"\x1b[1;3D", b"\x1b[1;9D", b"\x1b\x1b[D"], "ctrl+left"),
    **dict.fromkeys([b"\x1bf", b"\x1b[1;3C", b"\x1b[1;9C", b"\x1b\x1b[C"], "ctrl+right"),
    **dict.fromkeys([b"\x1b\x7f", b"\x1b\x08"], "ctrl+w"),
}
_TOKEN = re.compile(
    rb"(?P<word_key>" + b"|".join(map(re.escape, _WORD_KEYS)) + rb")"
    rb"|(?P<old_mouse>\x1b\[M...)"
    rb"|(?P<unfinished>\x1b(?:\[M.{0,2}|\[\[|\[[0-?]*[ -/]*|O)?\Z)"
    rb"|(?P<sequence>\x1b\[\[[A-E]|\x1b\[[0-?]*[ -/]*[@-~]?|\x1bO[ -~]?)"
    rb"|(?P<text>\x1b|[^\x1b]+)",
    re.S,
)
_REPLY = re.compile(rb"\x1b\[(?:[?>].*|[IO]|<.*)")  # This matches reports from the terminal or the mouse.
_USEFUL_KEYS = {"up", "down", "left", "right", "home", "end", "pageup", "pagedown", "delete", "tab", "enter"}


class Unreadable(events.InputEvent):
    """This event stands for input that could not be decoded. `why` is the message key of the reason."""

    def __init__(self, why: str) -> None:
        super().__init__()
        self.why = why


def _from_sequence(sequence: bytes) -> list[Message]:
    """Decode one escape sequence. A key that the app has no use for is reported as `Unreadable`."""
    parsed = list(XTermParser().feed(sequence.decode("latin-1")))
    if _REPLY.fullmatch(sequence):
        return [event for event in parsed if not isinstance(event, events.AppFocus | events.AppBlur)]
    match parsed:
        case [events.Key() as key] if key.is_printable or key.key.rpartition("+")[2] in _USEFUL_KEYS:
            return [key]
    # PuTTY's keypad minus arrives as F4. Skipping it would turn -100 into +100.
    return [Unreadable("keys.unknown")]


def _from_old_mouse(report: bytes) -> list[Message]:
    """Turn a mouse report in the old X10 format, which some terminals still send, into Textual events.

    The old format does not say which button was released, so the left button is assumed.
    """
    button, x, y = (byte - 32 for byte in report[-3:])
    released = button & 0x43 == 3
    return _from_sequence(f"\x1b[<{0 if released else button};{x};{y}{'m' if released else 'M'}".encode())


def _from_paste(pasted: bytes) -> Message:
    if len(pasted) > _LONGEST_PASTE:
        return Unreadable("keys.paste_too_long")
    text = pasted.decode(errors="replace")
    return Unreadable("keys.garbled") if "\ufffd" in text else events.Paste(text)


class Decoder:
    """A Decoder turns bytes from the terminal into key, paste and mouse events.

    An escape sequence or a paste can arrive in pieces, so the Decoder holds each piece until the rest
    arrives.
    """

    def __init__(self) -> None:
        self._pending = b""
        self._deadline = 0.0
        self._decode = getincrementaldecoder("utf-8")("replace").decode

    def feed(self, data: bytes, now: float) -> list[Message]:
        """Take the next bytes from the terminal, and return the keys, pastes and mouse events now complete.

        `now` is the time in seconds. Call this method with empty `data` when nothing has arrived, so that a
        half-received escape sequence or paste can time out.
        """
        if not data:
            return self._give_up() if self._pending and now >= self._deadline else []
        was_pasting = self._pending.startswith(_PASTE_START)
        self._pending += data
        decoded = self._take_finished()
        if not self._pending.startswith(_PASTE_START):
            self._deadline = now + (_ESCAPE_WAIT if self._pending == b"\x1b" else _SEQUENCE_WAIT)
        elif data.endswith(_QUIT_KEYS):
            self._pending = b""
            decoded.append(events.Key("ctrl+q", None))
        elif decoded or not was_pasting or len(data) >= _STILL_PASTING:
            self._deadline = now + _PASTE_WAIT
        elif now >= self._deadline:
            decoded += self._give_up()
        return decoded

    def _give_up(self) -> list[Message]:
        """Stop waiting for the rest of an unfinished escape sequence or paste.

        If only an Esc byte has arrived, return it as the Escape key. Otherwise discard the bytes, and return
        an `Unreadable` event.
        """
        pending, self._pending = self._pending, b""
        if pending == b"\x1b":
            return [events.Key("escape", None)]
        return [Unreadable("keys.paste_cut" if pending.startswith(_PASTE_START) else "keys.unknown")]

    def _take_finished(self) -> list[Message]:
        decoded: list[Message] = []
        while token := _TOKEN.match(self._pending):
            rest = self._pending[token.end() :]
            if token[0] == _PASTE_START:
                pasted, ended, rest = rest.partition(_PASTE_END)
                if not ended:
                    break
                decoded.append(_from_paste(pasted))
            elif token[0] == _PASTE_END:
                # A paste that had timed out has now ended. Discard the keys decoded from its remaining text.
                decoded = [Unreadable("keys.paste_cut")]
            elif token["unfinished"]:
                break
            elif token["word_key"]:
                decoded.append(events.Key(_WORD_KEYS[token[0]], None))
            elif token["text"]:
                decoded += self._from_text(token[0])
            else:
                decoded += _from_old_mouse(token[0]) if token["old_mouse"] else _from_sequence(token[0])
            self._pending = rest
        return decoded

    def _from_text(self, data: bytes) -> list[Message]:
        if data == b"\x1b":
            return [events.Key("escape", None)]
        text = self._decode(data).replace("\r\n", "\r")
        text = text.replace("\u3000", " ")  # Textual would drop the wide space of a Chinese keyboard.
        keys = XTermParser().feed(text) if text else ()
        return [
            Unreadable("keys.garbled") if getattr(key, "character", "") == "\ufffd" else key for key in keys
        ]
