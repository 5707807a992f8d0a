"""A few labelled fields, with a result beneath that follows the typing."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from engine.errors import Refused
from tui.screens.field import Field
from tui.screens.scrolling import position
from tui.shell.desk import Desk
from tui.shell.page import Action, Drawing, Key, Page
from tui.text import Line, cells, fit, paragraph, span
from tui.views.figures import remarks
from tui.words import t

_NARROWEST_FIELD, _ROOMY_FIELD, _WIDEST_FIELD = 14, 28, 64


@dataclass
class Input:
    label: str  # a message key, unless `literal`
    text: str = ""
    choices: Sequence[str] = ()  # values to cycle through, named by `choice.<value>`
    hint: str = ""  # a message key, shown while the field is empty
    literal: bool = False

    @property
    def name(self) -> str:
        return self.label if self.literal else t(self.label)


def listed(text: str) -> list[str]:
    return [part.strip() for part in re.split("[,，、]", text) if part.strip()]


class Form(Page):
    modal = typing = True
    heading = ""  # a message key
    submit_label = ""  # a message key; without one, Enter moves to the next field
    replaces = True  # typing on a field just arrived at replaces it

    def __init__(self, desk: Desk, inputs: list[Input]) -> None:
        super().__init__(desk)
        self.inputs = inputs
        self._top = self._beyond = 0  # `_beyond`: lines scrolled past the last field, into the result
        self.focus(0)

    def title(self) -> str:
        return t(self.heading)

    def result(self, width: int) -> list[Line]:
        """What goes under the fields. A refusal raised here is shown in its place."""
        return []

    def about(self) -> str:
        """A few words on the current field, shown right under it."""
        return ""

    def changed(self) -> None:
        """A field's text has changed."""

    def submit(self) -> None:
        raise NotImplementedError

    def focus(self, index: int) -> None:
        self.index, self._beyond = max(min(index, len(self.inputs) - 1), 0), 0
        self._field = Field(self.inputs[self.index].text, self.replaces)

    def actions(self) -> list[Action]:
        actions = [Action("enter", t(self.submit_label), self.submit, True)] if self.submit_label else []
        if self.inputs[self.index].choices:
            actions.append(Action("←→", t("do.change"), None, True))
        return [*actions, Action("↑↓", t("do.move"), None, len(self.inputs) > 1)]

    def press(self, key: Key) -> bool:
        current = self.inputs[self.index]
        if key.name == "down" or (key.name == "enter" and not self.submit_label):
            if self.index + 1 < len(self.inputs):
                self.focus(self.index + 1)
            else:
                self._beyond += 1
        elif key.name in ("pagedown", "pageup"):
            self._beyond = max(self._beyond + (8 if key.name == "pagedown" else -8), 0)
        elif key.name == "up" and self._beyond:
            self._beyond -= 1
        elif key.name == "up":
            self.focus(self.index - 1)
        elif current.choices and key.command in ("left", "right", " "):
            step = -1 if key.name == "left" else 1
            self._set(current.choices[(current.choices.index(current.text) + step) % len(current.choices)])
        elif not current.choices and self._field.press(key):
            self._set(self._field.text)
        else:
            return False
        return True

    def _set(self, text: str) -> None:
        self._beyond = 0
        if text != self.inputs[self.index].text:
            self.inputs[self.index].text = text
            self.changed()

    def draw(self, width: int, height: int) -> Drawing:
        widest = min(max(cells(input.name) for input in self.inputs), width - _NARROWEST_FIELD) + 1
        lines, caret = [], None
        about = paragraph(self.about(), width, "head", "    ")[: height - 1] if self.about() else []
        for index, input in enumerate(self.inputs):
            here = index == self.index
            # Where aligned labels would squeeze it, the field being typed takes its own row's room.
            labels = min(cells(input.name) + 1, widest) if here and width - widest < _ROOMY_FIELD else widest
            room = min(width - labels - 2, _WIDEST_FIELD)
            if input.choices:
                value = span(f"‹ {t(f'choice.{input.text}')} ›", "field" * here)
            elif here:
                value, offset = self._field.draw(room)
                caret = labels + 2 + offset
                if input.hint and not input.text:
                    value = [(text, "field hint") for text, _ in fit(span(t(input.hint)), room)]
            else:
                value = (
                    span(input.text) if input.text else span(t(input.hint) if input.hint else "·", "ghost")
                )
            label = span("> " if here else "  ", "key") + fit(
                span(input.name, "bold" if here else "dim"), labels - 1
            )
            lines.append(label + span(" ") + fit(value, room))
            lines += about if here else []
        try:
            result = self.result(width)
        except Refused as error:
            result = remarks(
                (fault for fault in error.findings if fault not in self.desk.notice), width, "error"
            )
        lines += [[], *result] if result else []
        self._top = max(
            min(self._top, self.index, len(lines) - height), self.index + len(about) - height + 1, 0
        )
        self._beyond = min(self._beyond, max(len(lines) - height - self._top, 0))
        top = self._top + self._beyond
        at = (caret, self.index - top) if caret is not None and self.index >= top else None
        return Drawing(lines[top : top + height], at, position(top, height, len(lines)))


class Prompt(Form):
    """One question."""

    submit_label = "do.continue"

    def __init__(
        self, desk: Desk, title: str, input: Input, answer: Callable[[str], object], about: str = ""
    ) -> None:
        super().__init__(desk, [input])
        self._title, self._answer, self._about = title, answer, about

    def title(self) -> str:
        return self._title

    def takes_question_mark(self) -> bool:
        return bool(self.inputs[0].text) and not self._field.selected

    def result(self, width: int) -> list[Line]:
        return paragraph(t(self._about), width, "dim") if self._about else []

    def submit(self) -> None:
        self._answer(self.inputs[0].text)
