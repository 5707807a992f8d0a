"""Styled lines, measured in terminal cells. The app and the commands both draw with these.

A line is a list of (text, style names). Nothing is ever parsed as markup, so users' text stays text.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

from engine.names import UNPRINTABLE

Span = tuple[str, str]
Line = list[Span]
# Break between any two Chinese characters, but not before closing punctuation, nor inside a number.
_WORD = re.compile(
    r"\s+|[（“《]*(?:\([\u2e80-\u9fff]{1,4}\)|[\u2e80-\u9fff]|[^\s\u2e80-\u9fff\uff00-\uffef“”]+|.)[，。、；：！？）”》]*"
)


def span(text: str, style: str = "") -> Line:
    return [(UNPRINTABLE.sub("?", text), style)]


@lru_cache(maxsize=4096)
def _wide_cells(text: str) -> int:
    from rich.cells import cell_len

    return cell_len(text)


def cells(text: str) -> int:
    return len(text) if text.isascii() else _wide_cells(text)


def width_of(line: Line) -> int:
    return sum([cells(text) for text, _ in line])


def plain(line: Line) -> str:
    return "".join([text for text, _ in line])


def styled(line: Line, style: str) -> Line:
    """A style beneath the line's own, which can override it."""
    return [(text, f"{style} {own}") for text, own in line]


def joined(lines: Iterable[Line], separator: Line) -> Line:
    whole: Line = []
    for line in lines:
        whole += separator + line if whole else line
    return whole


def split_text(text: str, room: int) -> tuple[str, str]:
    """The most that fits in `room` cells, and the rest."""
    end = min(len(text), max(room, 0) * 4)
    while end and cells(text[:end]) > room:
        end -= max(1, (cells(text[:end]) - room) // 2)
    return text[:end], text[end:]


def crop(line: Line, room: int) -> Line:
    kept: Line = []
    for text, style in line:
        if cells(text) > room:
            return [*kept, (split_text(text, room)[0], style)]
        kept.append((text, style))
        room -= cells(text)
    return kept


def fit(line: Line, width: int, right: bool = False) -> Line:
    """Exactly `width` cells: padded, or cut with an ellipsis."""
    if width_of(line) > width:
        line = [*crop(line, width - 1), ("…"[:width], "dim")]
    padding = [(" " * (width - width_of(line)), "")]
    return padding + line if right else line + padding


def spread(left: Line, right: Line, width: int) -> Line:
    """`right` against the right edge; `left` gives way."""
    return fit(left, max(width - width_of(right), 0)) + right


def wrap(line: Line, width: int, hang: int = 0) -> list[Line]:
    """Lines after the first are indented by `hang`."""
    if width_of(line) <= width:
        return [line]
    hang = min(hang, width // 2)
    lines: list[Line] = [[]]
    used = 0
    for text, style in line:
        for word in _WORD.findall(text):
            if word.isspace() and used + cells(word) > width:
                used = width
                continue
            while used + cells(word) > width:
                if cells(word) > width - hang:
                    head, word = split_text(word, width - used)
                    if not head and used <= hang:
                        head, word = word[:1], word[1:]
                    lines[-1].append((head, style))
                lines.append([(" " * hang, "")])
                used = hang
            lines[-1].append((word, style))
            used += cells(word)
    return lines


def paragraph(text: str, width: int, style: str = "", bullet: str = "") -> list[Line]:
    lines = []
    for number, part in enumerate(text.split("\n")):
        lead = " " * cells(bullet) if number else bullet
        lines += wrap(span(lead + part, style), width, cells(bullet))
    return lines


def points(texts: Iterable[str], width: int, numbered: bool = False) -> list[Line]:
    return [
        line
        for number, text in enumerate(texts, 1)
        for line in paragraph(text, width, bullet=f"{number}. " if numbered else "· ")
    ]


def flow(items: Iterable[Line], width: int, gap: int = 3) -> list[Line]:
    """Items side by side, each kept on one line where it can be."""
    lines: list[Line] = []
    for item in items:
        if lines and width_of(lines[-1]) + gap + width_of(item) <= width:
            lines[-1] = [*lines[-1], (" " * gap, ""), *item]
        else:
            lines += wrap(item, width)
    return lines


def beside(left: list[Line], left_width: int, right: list[Line], height: int) -> list[Line]:
    def row(lines: list[Line], y: int) -> Line:
        return lines[y] if y < len(lines) else []

    return [fit(row(left, y), left_width) + span(" │ ", "rule") + row(right, y) for y in range(height)]


def heading(text: str) -> list[Line]:
    return [[], span(text, "title")]
