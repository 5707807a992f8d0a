"""Dialogs with fields."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from rich.console import RenderableType
from textual.app import ComposeResult
from textual.binding import Binding

from model.storage.change import Planner
from tui.locales.words import t
from tui.panes.requests import Ask, ChoosePlayer
from tui.screens.base import LANGUAGE_KEYS, Dialog
from tui.screens.preview import Preview
from tui.views.text import NOTHING, paragraph
from tui.widgets.fields import Field
from tui.widgets.form import Form, Row
from tui.widgets.offers import offer
from tui.widgets.player_choice import PlayerChoice

_T = TypeVar("_T")


def submit_key(label: str) -> Binding:
    return offer("enter", "submit", label, footer=True, priority=True)


def label(key: str) -> Callable[[], str]:
    return partial(t, key)


class FormDialog(Dialog[_T]):
    BINDINGS = [Binding("enter", "submit", priority=True), *LANGUAGE_KEYS]
    AUTO_FOCUS = "Field"
    HEADING = ""  # a message key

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
        """What goes under the fields."""
        return NOTHING

    def action_submit(self) -> None:
        self.form.action_move(1)

    def on_player_choice_list_wanted(self, wanted: PlayerChoice.ListWanted) -> None:
        self.post_message(ChoosePlayer("column.player", wanted.field.choose))

    def propose(self, planner: Planner) -> None:
        """The form waits beneath the preview, so that going back loses nothing."""
        Preview(planner).open(saved=lambda change: self.close())


class Prompt(FormDialog[None]):
    """One question."""

    BINDINGS = [submit_key("do.continue")]

    def __init__(self, ask: Ask) -> None:
        self._ask, self._field = ask, Field(ask.text, ask.hint, prose=True)
        super().__init__([(label(ask.label), self._field)])

    def heading(self) -> str:
        return self._ask.title

    def result(self) -> RenderableType:
        return paragraph(t(self._ask.about), "muted") if self._ask.about else NOTHING

    def action_submit(self) -> None:
        if planner := self._ask.answer(self._field.value):
            self.propose(planner)
        else:
            self.close()
