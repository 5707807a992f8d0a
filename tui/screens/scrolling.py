"""Moving through more than fits: a cursor in a list, and a page of text."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from tui.shell.page import Drawing, Key, Page
from tui.text import Line, fit, span, styled, width_of
from tui.words import language, t

if TYPE_CHECKING:
    from tui.shell.desk import Desk

_FAR = 10**9


def step_for(key: Key, page: int) -> int:
    steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page, "home": -_FAR, "end": _FAR}
    return {**steps, "k": -1, "j": 1, "b": -page, " ": page}.get(key.command, 0)


def position(top: int, room: int, size: int) -> str:
    return "↑" * (top > 0) + (t("scroll.more") if top + room < size else "")


def pointed(line: Line, here: bool, width: int = 0) -> Line:
    """A list's row, with the cursor's mark in front if it is on it."""
    if not here:
        return span("  ") + line
    line = span("> ", "key") + line
    return styled(fit(line, width or width_of(line)), "cursor")


class Cursor:
    def __init__(self, index: int = 0) -> None:
        self.index, self.top, self._room = index, 0, 10

    def press(self, key: Key, size: int) -> bool:
        step = step_for(key, self._room)
        self.index = max(min(self.index + step, size - 1), 0)
        return bool(step)

    def window(self, size: int, room: int) -> range:
        self._room = room = max(room, 1)
        self.index = max(min(self.index, size - 1), 0)
        self.top = max(min(self.top, self.index, size - room), self.index - room + 1, 0)
        return range(self.top, min(self.top + room, size))

    def draw(self, above: list[Line], rows: Sequence[Line], height: int) -> Drawing:
        room = height - len(above)
        lines = [pointed(rows[index], index == self.index) for index in self.window(len(rows), room)]
        return Drawing(above + lines, None, position(self.top, room, len(rows)))


class Document(Page):
    """Scrolling text. Subclasses give `lines`, and call `rewrite` when it would change."""

    def __init__(self, desk: "Desk") -> None:
        super().__init__(desk)
        self.top, self._room = 0, 10
        self._written: tuple[tuple[int, str], list[Line]] | None = None

    def lines(self, width: int) -> list[Line]:
        raise NotImplementedError

    def rewrite(self) -> None:
        self._written = None

    def press(self, key: Key) -> bool:
        step = step_for(key, max(self._room - 1, 1))
        self.top = max(self.top + step, 0)
        return bool(step)

    def draw(self, width: int, height: int) -> Drawing:
        if not self._written or self._written[0] != (width, language()):
            self._written = (width, language()), self.lines(width)
        lines = self._written[1]
        self._room, self.top = height, max(min(self.top, len(lines) - height), 0)
        return Drawing(lines[self.top : self.top + height], None, position(self.top, height, len(lines)))


class Note(Document):
    """Text in a modal."""

    modal = True

    def __init__(self, desk: "Desk", title: str, write: Callable[[int], list[Line]]) -> None:
        super().__init__(desk)
        self._title, self._write = title, write

    def title(self) -> str:
        return t(self._title)

    def lines(self, width: int) -> list[Line]:
        return self._write(width)
