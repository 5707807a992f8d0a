"""A list to pick from, and the help list, which is one of them."""

from collections.abc import Sequence

from tui.screens.scrolling import Cursor, pointed, position
from tui.shell.desk import Desk
from tui.shell.frame import key_name
from tui.shell.page import Action, Drawing, Key, Page
from tui.text import Line, cells, fit, span, width_of, wrap
from tui.words import t


class Menu(Page):
    modal = True

    def __init__(self, desk: Desk, title: str, choices: Sequence[Action], start: int = 0) -> None:
        super().__init__(desk)
        self._title, self._choices, self._cursor = title, choices, Cursor(start)
        self._top = 0

    def title(self) -> str:
        return self._title

    def actions(self) -> list[Action]:
        return [Action("enter", t("do.choose"), lambda: self._run(self._choices[self._cursor.index]), True)]

    def _run(self, choice: Action) -> None:
        self.desk.close(self)
        if choice.run:
            choice.run()

    def press(self, key: Key) -> bool:
        for choice in self._choices:
            if choice.key == key.command and key.name == "text" and choice.run:
                self._run(choice)
                return True
        return self._cursor.press(key, len(self._choices))

    def draw(self, width: int, height: int) -> Drawing:
        keys = max(cells(key_name(choice.key)) for choice in self._choices)
        keys += 2 * bool(keys)
        rows = [
            wrap(
                fit(span(key_name(c.key), "key"), keys) + span(c.label, "" if c.run else "dim"),
                width - 2,
                keys,
            )
            for c in self._choices
        ]
        widest = 2 + max(width_of(line) for row in rows for line in row)
        lines: list[Line] = []
        for index, row in enumerate(rows):
            here = index == self._cursor.index
            if here:
                self._top = max(min(self._top, len(lines)), len(lines) + len(row) - height, 0)
            lines += [
                pointed(line, here and not part, max(widest, min(width, 30))) for part, line in enumerate(row)
            ]
        shown = [fit(line, max(widest, width_of(line))) for line in lines[self._top : self._top + height]]
        return Drawing(shown, None, position(self._top, height, len(lines)))


class Help(Menu):
    """Every action of the screen beneath, so that `?`, the arrows and Enter reach everything."""
