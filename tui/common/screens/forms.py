"""This module holds the shared parts for building dialogs that have input fields.

Each feature builds its own forms by subclassing `FormDialog`.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from rich.console import RenderableType
from textual.app import ComposeResult
from textual.binding import Binding

from engine.amounts import read_amount
from engine.errors import refuse
from model.storage.change import Planner
from tui.common.catalog import MessageKey
from tui.common.screens.base import LANGUAGE_KEYS, Dialog
from tui.common.screens.names import choose_player
from tui.common.screens.preview import Preview
from tui.common.views.preview import ChangeView
from tui.common.views.text import NOTHING, paragraph
from tui.common.widgets.fields import Field
from tui.common.widgets.form import Form, Row
from tui.common.widgets.player_choice import PlayerChoice
from tui.common.widgets.shortcuts import shortcut
from tui.common.words import t

_T = TypeVar("_T")


def submit_key(label: MessageKey) -> Binding:
    return shortcut("enter", "submit", label, footer=True, priority=True)


def label(key: MessageKey) -> Callable[[], str]:
    """Return a function that looks up the message `key`, for use as a field's label.

    A form calls the function on each redraw, so the label changes when the user switches language.
    """
    return partial(t, key)


def typed_amount(field: Field) -> int:
    """Return the amount in a field, or refuse a field that is empty or holds no amount."""
    if not field.value.strip():
        raise refuse("amount.missing")
    return read_amount(field.value.strip())


class FormDialog(Dialog[_T]):
    BINDINGS = [Binding("enter", "submit", priority=True), *LANGUAGE_KEYS]
    AUTO_FOCUS = "Field"
    HEADING: MessageKey = ""

    def __init__(self, rows: Sequence[Row]) -> None:
        super().__init__()
        self.form = Form(rows, self.result)

    @property
    def position(self) -> str:
        return self.form.position

    def heading(self) -> str:
        return t(self.HEADING)

    def contents(self) -> ComposeResult:
        yield self.form

    def result(self) -> RenderableType:
        """Return the view that is shown under the fields, and redrawn as the user types."""
        return NOTHING

    def action_submit(self) -> None:
        self.form.action_move(1)

    def on_player_choice_list_wanted(self, wanted: PlayerChoice.ListWanted) -> None:
        choose_player(self.app, "column.player", wanted.field.choose)

    def propose(self, planner: Planner, view: type[ChangeView]) -> None:
        """Preview a change, and close the form once the change is saved.

        The form stays open beneath the preview, so that going back loses nothing that was typed.
        """
        Preview(planner, view).open(saved=lambda change: self.close())


class Prompt(FormDialog[None]):
    """This dialog asks one question, and stays open if the answer is refused."""

    BINDINGS = [submit_key("do.continue")]

    def __init__(
        self,
        title: str,
        field_label: MessageKey,
        answer: Callable[[str], Planner | None],
        view: type[ChangeView] = ChangeView,
        text: str = "",
        hint: MessageKey = "",
        about: MessageKey = "",
    ) -> None:
        """Set up a dialog that asks for one line of text.

        When the user presses Enter, `answer` is called with the text. If it returns a planner, the planner's
        change is previewed. If it returns None, the dialog closes.

        `hint` is the field's placeholder, and `about` is help shown below the field.
        """
        self._heading, self._answer, self._view, self._about = title, answer, view, about
        self._field = Field(text, hint, prose=True)
        super().__init__([(label(field_label), self._field)])

    def heading(self) -> str:
        return self._heading

    def result(self) -> RenderableType:
        return paragraph(t(self._about), "muted") if self._about else NOTHING

    def action_submit(self) -> None:
        if planner := self._answer(self._field.value):
            self.propose(planner, self._view)
        else:
            self.close()
