"""This module prints Rich renderables for the commands.

On a terminal, the output is coloured and fitted to the window. In a pipe, it is plain and never wrapped.
"""

import os
from typing import TextIO

from rich.color import ColorSystem
from rich.console import Console, RenderableType
from rich.segment import Segment
from rich.theme import Theme

from tui.common import settings

UNLIMITED = 10_000  # A pipe is given this width, so that nothing is dropped or wrapped.
_SERIES = (33, 208, 162, 34, 135, 160, 37, 142, 69, 130, 211, 244)
_SUITS = {"spade": 233, "heart": 160, "diamond": 26, "club": 28}
# The terminal's background is unknown, so these styles use its own palette, or colours that suit any
# background.
_STYLES = {
    **dict.fromkeys(("muted", "rule"), "dim"),
    **dict.fromkeys(("strong", "title", "head", "key"), "bold"),
    **dict.fromkeys(("warn", "threshold"), "yellow"),
    "error": "bold red",
    "ok": "green",
    "edge": "color(255)",
    **{suit: f"bold color({code}) on color(255)" for suit, code in _SUITS.items()},
    **{f"series-{number}": f"color({code})" for number, code in enumerate(_SERIES)},
}


def width_of(stream: TextIO) -> int:
    if not stream.isatty():
        return UNLIMITED
    return max(os.get_terminal_size(stream.fileno()).columns or 80, 20)


def rendered(view: RenderableType, width: int, colour: bool = False) -> str:
    """Render a view to text of the given width, with ANSI colour codes if `colour` is true."""
    win, loss = ("red", "green") if colour and settings.recall("wins") == "red" else ("green", "red")
    theme = Theme({**_STYLES, "win": win, "loss": loss})
    console = Console(width=width, height=25, theme=theme, markup=False, highlight=False, emoji=False)

    def text_of(segment: Segment) -> str:
        if colour and segment.style and segment.text.strip():
            return segment.style.render(segment.text, color_system=ColorSystem.EIGHT_BIT)
        return segment.text

    lines = Segment.split_lines(console.render(view))
    return "".join("".join(map(text_of, line)).rstrip() + "\n" for line in lines)


def write(view: RenderableType, stream: TextIO) -> None:
    stream.write(rendered(view, width_of(stream), colour=stream.isatty() and not os.environ.get("NO_COLOR")))
