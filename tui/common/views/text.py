"""These helpers style, cut, wrap and lay out Rich text. Nothing is parsed as markup.

Users' text is therefore shown as typed. Widths are in terminal cells, and a Chinese character takes two.

Styles are names such as `win`. app.tcss defines them for the app, and `tui.common.commands.output` defines
them for the commands.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.segment import Segment
from rich.style import Style
from rich.text import Span, Text

from engine.names import UNPRINTABLE

BLANK, NOTHING = Text(), Group()
READING_WIDTH = 96
SERIES = tuple(f"series-{number}" for number in range(12))  # These styles colour the lines of a chart.
# Rich breaks lines only at spaces, which Chinese lacks. This pattern allows a break between any two Chinese
# characters, but not before closing punctuation or inside a number. It is slow to compile, so it is compiled
# only when a line first needs breaking.
_WORD = (
    r"\s+|[（“《]*"
    r"(?:\([\u2e80-\u9fff]{1,4}\)|[\u2e80-\u9fff]|[^\s\u2e80-\u9fff\uff00-\uffef“”]+|.)"
    r"[，。、；：！？）”》]*"
)


def span(text: str, style: str = "") -> Text:
    """Return styled text, with any unprintable character replaced by `?`.

    Unlike with `Text(text, style)`, the style does not extend to text that is appended later.
    """
    return Text(UNPRINTABLE.sub("?", text), spans=[Span(0, len(text), style)] if style and text else None)


def styled(text: Text, style: str | Style) -> Text:
    """Return a copy of the text with a base style, which the text's own styles override."""
    text = text.copy()
    text.stylize_before(style)
    return text


def tappable(text: Text, action: str) -> Text:
    """Return a copy of the text that runs a Textual action, such as `pane.period`, when tapped.

    Never build `action` from text that a user typed, because Textual treats it as a command.
    """
    return styled(text, Style(meta={"@click": action}))


def key_hint(key: str, label: str, action: str) -> Text:
    """Return text such as `? help`: a key's name and then its label. A tap on the text runs `action`."""
    return tappable(span(key, "key") + span(f" {label}"), action)


def fit(text: Text, width: int, right: bool = False) -> Text:
    """Return the text made exactly `width` screen columns wide.

    Long text is cut and ends with an ellipsis. Short text is padded with spaces, and is aligned to the right
    if `right` is true.
    """
    text = text.copy()
    text.truncate(width, overflow="ellipsis")
    (text.pad_left if right else text.pad_right)(width - text.cell_len)
    return text


def spread(left: Text, right: Text, width: int) -> Text:
    """Return a line with `left` and `right` at its two edges. If both do not fit, `left` is cut."""
    return fit(left, max(width - right.cell_len, 1)) + right


def _breaks(text: str, width: int, hang: int) -> Iterator[int]:
    """Yield the positions in `text` where a new line must start, so that every line fits `width`.

    This allows for an indent of `hang` cells on each line after the first.
    """
    used = 0
    for word in re.finditer(_WORD, text):
        too_long = cell_len(word[0]) > width - hang
        for offset, part in enumerate(word[0] if too_long else [word[0]], word.start()):
            size = cell_len(part)
            if used + size > width and used > hang and not part.isspace():
                yield offset
                used = hang
            used += size


def wrap(text: Text, width: int, hang: int = 0) -> list[Text]:
    """Break text into lines that fit `width`. Lines after the first are indented by `hang` cells."""
    if text.cell_len <= width:
        return [text]
    hang = min(hang, width // 2)
    lines = list(text.divide(list(_breaks(text.plain, width, hang))))
    for number, line in enumerate(lines):
        line.rstrip()
        line.pad_left(hang if number else 0)
    return lines


@dataclass
class Lines:
    """This renderable shows the lines that `write(width)` returns, where `width` is the room available.

    It does no wrapping of its own.
    """

    write: Callable[[int], Iterable[Text]]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for line in self.write(options.max_width):
            yield from line.render(console, end="\n")


@dataclass
class ByWidth:
    """A ByWidth shows different content depending on how much room there is.

    When it is drawn, it calls `choose` with the available width and shows the result.
    """

    choose: Callable[[int], RenderableType]

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield self.choose(options.max_width)


def wrapped(text: Text, hang: int = 0) -> Lines:
    """Return a renderable that wraps the text to the window, indenting later lines by `hang` cells."""
    return Lines(lambda width: wrap(text, width, hang))


def unwrapped(text: str, style: str = "") -> Lines:
    """Return a renderable that never breaks the text's lines, so that they can be copied from a terminal."""
    return Lines(lambda width: [span(line, style) for line in text.split("\n")])


def paragraph(text: str, style: str = "", bullet: str = "") -> Lines:
    """Return a renderable that wraps plain text, with an optional bullet before its first line."""

    def write(width: int) -> Iterator[Text]:
        for number, part in enumerate(text.split("\n")):
            lead = " " * cell_len(bullet) if number else bullet
            yield from wrap(span(lead + part, style), width, cell_len(bullet))

    return Lines(write)


def bullet_list(text: str) -> Group:
    """Return a bulleted list with an item for each line of the text."""
    return Group(*(wrapped(span("• ", "head") + span(line), hang=2) for line in text.split("\n")))


def flowed(items: Iterable[Text], width: int, gap: int) -> list[Text]:
    """Lay items out like words in a paragraph, `gap` spaces apart, and return lines that fit `width`.

    An item is split only if it is wider than a whole line.
    """
    lines: list[Text] = []
    for item in items:
        if lines and lines[-1].cell_len + gap + item.cell_len <= width:
            lines[-1] = Text.assemble(lines[-1], " " * gap, item)
        else:
            lines += wrap(item, width)
    return lines


def flow(items: list[Text], gap: int = 3) -> Lines:
    """Return a renderable that puts items side by side, `gap` spaces apart, on as many lines as needed."""
    return Lines(lambda width: flowed(items, width, gap))


def heading(title: str, first: bool = False) -> Lines:
    """Return a section title followed by a horizontal line, with a blank line above unless `first`."""

    def write(width: int) -> list[Text]:
        name = styled(span(title, "title"), Style(meta={"heading": title}))
        rule = span(" " + "─" * (min(width, READING_WIDTH) - name.cell_len - 1), "rule")
        return [BLANK] * (not first) + wrap(name + rule, width)

    return Lines(write)


@dataclass
class Indented:
    """This renderable indents a view by two cells.

    Rich's `Padding` is not used, because it fills every line with spaces to the full width. When output goes
    to a pipe, that width is thousands of columns.
    """

    inner: RenderableType

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        for line in console.render_lines(self.inner, options.update_width(options.max_width - 2), pad=False):
            yield from (Segment("  "), *line, Segment.line())
