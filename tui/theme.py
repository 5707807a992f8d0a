"""What each style name looks like. Signs and words carry the meaning; colour only adds to it."""

from typing import NamedTuple

SERIES = (45, 214, 205, 119, 141, 203, 228, 39, 180, 49, 219, 250)


class Look(NamedTuple):
    app: str  # on the app's own dark background
    mono: str = ""  # in the app with NO_COLOR
    ansi: str = ""  # in a command's output, on whatever background the terminal has


BASE = "color(252) on color(234)"
LOOKS = {
    "dim": Look("color(245)", "", "2"),
    "ghost": Look("color(243)", "dim"),
    "faded": Look("color(239)", "dim"),
    "rule": Look("color(240)", "", "2"),
    "bold": Look("bold color(231)", "bold", "1"),
    "strong": Look("bold", "bold", "1"),
    "title": Look("bold color(222)", "bold", "1"),
    "head": Look("color(109)", "bold", "1"),
    "win": Look("color(114)", "", "32"),
    "loss": Look("color(210)", "", "31"),
    "warn": Look("color(221)", "", "33"),
    "error": Look("bold color(210)", "bold", "1;31"),
    "ok": Look("bold color(114)", "bold", "32"),
    "key": Look("bold color(222)", "bold", "1"),
    "top": Look("on color(22)"),
    "tab": Look("bold color(22) on color(230)", "reverse"),
    "bar": Look("on color(236)"),
    "modal": Look("on color(235)"),
    "cursor": Look("on color(238)", "bold"),
    "field": Look("bold color(231) on color(24)", "underline"),
    "hint": Look("not bold color(110)", "dim"),
    "selected": Look("bold color(16) on color(153)", "reverse"),
    "red_card": Look("bold color(203) on color(236)", "", "31"),
    "black_card": Look("bold color(231) on color(236)", "", "1"),
    **{f"c{code}": Look(f"color({code})", "", f"38;5;{code}") for code in SERIES},
}
