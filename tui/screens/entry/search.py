"""Finding a row by typing a name."""

from collections.abc import Mapping, Sequence

from engine.names import WATER, name_key
from model.roster import sounds_like
from tui.screens.field import Field
from tui.screens.scrolling import pointed
from tui.text import Line, cells, span
from tui.words import t


class Search:
    def __init__(self, rows: Mapping[str, Sequence[str]], pinyins: Mapping[str, str]) -> None:
        """`rows` gives every spelling of each row that can be reached."""
        self._rows, self._pinyins = {**rows, WATER: [WATER]}, pinyins
        self.field = Field()
        self.choice: int | None = None
        self.literal = False  # begun with `/`, so even `?` is part of the name
        self.waiting = False  # Enter found more than it could choose between

    @property
    def text(self) -> str:
        return self.field.text.strip()

    def exact(self, text: str) -> str | None:
        key = name_key(text)
        return next((row for row, names in self._rows.items() if key in map(name_key, names)), None)

    def matches(self) -> list[str]:
        key, exact = name_key(self.text), self.exact(self.text)
        found = [
            row
            for row, names in self._rows.items()
            if any(name_key(n).startswith(key) or sounds_like(key, self._pinyins.get(n, "")) for n in names)
        ]
        return sorted(found, key=lambda row: row != exact)

    def options(self) -> list[str | None]:
        """The matches, then None for adding the name as new."""
        return [*self.matches(), *([] if not self.text or self.exact(self.text) else [None])]

    def move(self, step: int) -> None:
        first = self.choice is None
        self.choice = ((self.choice or 0) + (step if not first or step < 0 else 0)) % len(self.options())

    def draw(self, filled: Mapping[str, str], width: int, most: int) -> tuple[list[Line], int]:
        label = span(t("entry.name") + " ", "title")
        field, caret = self.field.draw(min(width - cells(label[0][0]), 42))
        options = self.options()
        top = max((self.choice or 0) - most + 1, 0)
        lines = [label + field]
        for index, row in list(enumerate(options))[top : top + most]:
            text = (
                span(row) + span(f"  {filled.get(row, '')}", "dim")
                if row
                else span(t("entry.add", name=self.text), "warn")
            )
            lines.append(pointed(text, index == self.choice))
        return lines, cells(label[0][0]) + caret
