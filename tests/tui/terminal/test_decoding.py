"""Bytes from the terminal, and bytes to it."""

import pyte
import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import events

from tui.terminal.colours import without_repeated_colours
from tui.terminal.decoding import Decoder, Unreadable


def named(event):
    if isinstance(event, Unreadable):
        return event.why
    if isinstance(event, events.Paste):
        return f"<{event.text}>"
    if isinstance(event, events.MouseEvent):
        return f"{type(event).__name__}{event.x},{event.y}"
    return event.character if event.is_printable else event.key


def decoded(*packets, apart=0.01):
    decoder = Decoder()
    fed = [decoder.feed(packet, now=number * apart) for number, packet in enumerate(packets)]
    return [named(event) for events in (*fed, decoder.feed(b"", now=1000)) for event in events]


@pytest.mark.parametrize(
    ("data", "keys"),
    [
        (b"\x1b3", ["escape", "3"]),
        (b"\x1bb\x1bf\x1b\x7f\x1b\x08", ["ctrl+left", "ctrl+right", "ctrl+w", "ctrl+w"]),
        (b"\x1b[1;3D\x1b[1;9C", ["ctrl+left", "ctrl+right"]),
        (b"\x1b\x1b[A\x1b", ["escape", "up", "escape"]),
        (b"\x1bOm\x1bOq\x1bOM", ["-", "1", "enter"]),
        ("阿a".encode(), ["阿", "a"]),
        ("茜\u3000１".encode(), ["茜", " ", "１"]),
        (b"\x1b[200~a\x1b[Ab\r\x1b[201~y", ["<a\x1b[Ab\r>", "y"]),
        (b"\x1b[<0;3;2M\x1b[<0;3;2m", ["MouseDown2,1", "MouseUp2,1"]),
        (b'\x1b[M \xa3"\x1b[M#\xa3"', ["MouseDown130,1", "MouseUp130,1"]),
        (b"\x1b[I\x1b[?62;4c1", ["1"]),
    ],
)
def test_input_means_the_same_however_the_link_splits_it(data, keys):
    for cut in range(len(data)):
        assert decoded(*filter(None, (data[:cut], data[cut:]))) == keys


@pytest.mark.parametrize("key", [b"\x1bOS", b"\x1bOl", b"\x1b[E", b"\x1b[2~", b"\x1b[[A", b"\x1b[99;9z"])
def test_an_unknown_key_is_reported(key):
    assert decoded(key + b"10") == ["keys.unknown", "1", "0"]


def test_an_unfinished_paste_is_reported_and_never_typed():
    assert decoded(b"\x1b[200~abc") == ["keys.paste_cut"]
    assert decoded(b"\x1b[200~abc", b"", b"0\ry\x1b[201~", apart=2) == ["keys.paste_cut"] * 2
    assert decoded(b"\x1b[200~abc", b"\x11") == ["ctrl+q"]
    assert decoded(b"\x1b[200~abc", b"x", b"x", b"n", apart=1) == ["keys.paste_cut", "n"]


def test_a_slow_paste_is_waited_for():
    assert decoded(b"\x1b[200~", *[b"x" * 20] * 5, b"\x1b[201~", apart=1) == [f"<{'x' * 100}>"]


_STYLES = ["38;5;1;48;5;2", "38;5;3;48;5;2", "1;38;5;3;48;5;2", "1;38;5;3;48;5;9", "7;39;49", "38;5;1", ""]


@given(st.lists(st.sampled_from([*(f"\x1b[{s}mx\x1b[0m" if s else "x" for s in _STYLES), "\x1b[2;3H"])))
def test_thinned_colours_paint_the_same_picture(pieces):
    screens = pyte.Screen(40, 3), pyte.Screen(40, 3)
    for screen, output in zip(
        screens, ("".join(pieces), without_repeated_colours("".join(pieces))), strict=True
    ):
        pyte.Stream(screen).feed(output)
    assert screens[0].buffer == screens[1].buffer
