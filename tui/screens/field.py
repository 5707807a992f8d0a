"""One line of text being typed."""

import re

from engine.names import UNPRINTABLE
from tui.shell.page import Key
from tui.text import Line, cells, fit, span, split_text

_LONGEST = 2000  # well past every limit, so that the refusal can say by how much


class Field:
    def __init__(self, text: str = "", selected: bool = False) -> None:
        self.text, self.caret = text, len(text)
        self.selected = selected and bool(text)  # typing replaces it

    @staticmethod
    def cleaned(text: str) -> str:
        return UNPRINTABLE.sub("", re.sub(r"[\r\n\t]+", " ", text[:_LONGEST]))

    def insert(self, text: str) -> None:
        if self.selected:
            self.text, self.caret, self.selected = "", 0, False
        text = self.cleaned(text)[: _LONGEST - len(self.text)]
        self.text = self.text[: self.caret] + text + self.text[self.caret :]
        self.caret += len(text)

    def press(self, key: Key) -> bool:
        text, caret = self.text, self.caret
        match key.name:
            case "text" | "paste":
                self.insert(key.text.strip() if key.name == "paste" else key.text)
            case "backspace":
                self.caret = max(caret - 1, 0)
                self.text = text[: self.caret] + text[caret:]
            case "delete":
                self.text = "" if self.selected else text[:caret] + text[caret + 1 :]
            case "ctrl+u":
                self.text = ""
            case "left" | "right":
                self.caret = max(caret + (1 if key.name == "right" else -1), 0)
            case "home" | "ctrl+a":
                self.caret = 0
            case "end" | "ctrl+e":
                self.caret = len(text)
            case _:
                return False
        self.caret, self.selected = min(self.caret, len(self.text)), False
        return True

    def draw(self, width: int, right: bool = False) -> tuple[Line, int]:
        """The part around the caret, and the caret's offset in it."""
        head, tail = self.text[: self.caret], self.text[self.caret :]
        room = width - (not right)
        if cells(head) > room:
            head = "…" + split_text(head[::-1], room - 1)[0][::-1]
        shown = head + split_text(tail, width - cells(head))[0]
        line = [
            (text, style or "field")
            for text, style in fit(span(shown, "selected" * self.selected), width, right)
        ]
        return line, cells(head) + (width - cells(shown)) * right
