"""This module lets the user find a player, by typing a name or picking from a list."""

from collections.abc import Callable

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Input, OptionList
from textual.widgets.option_list import Option

from engine.errors import finding, refuse
from engine.names import read_name
from model.entry.search import NameIndex, roster_index
from model.sheets.layouts.chat import is_result
from tui.common.base_app import BaseApp
from tui.common.catalog import MessageKey
from tui.common.screens.base import Dialog
from tui.common.views.text import span
from tui.common.widgets.name_field import NameField
from tui.common.widgets.options import Options
from tui.common.widgets.shortcuts import shortcut
from tui.common.words import t


class _Matches(Options, can_focus=False):
    pass


def choose_player(
    app: BaseApp, title: MessageKey, chosen: Callable[[str], object], or_new: bool = False
) -> None:
    """Ask for a player, and pass their name to `chosen`. With `or_new`, a new name is accepted too."""

    def answer(name: str | None) -> None:
        if name:
            app.guarded(chosen, name)

    app.open_form(lambda session: NameDialog(title, roster_index(session), or_new), answer)


class NameDialog(Dialog[str]):
    """This dialog lets the user search for a player and pick one, and closes with that player's name.

    With `or_new`, the user may also enter a name that is not on the roster.
    """

    BINDINGS = [
        shortcut("enter", "choose", "do.choose", footer=True, priority=True),
        Binding("down", "pick(1)", priority=True),
        Binding("up", "pick(-1)", priority=True),
    ]
    AUTO_FOCUS = "Field"

    def __init__(self, title: MessageKey, index: NameIndex, or_new: bool) -> None:
        super().__init__()
        self._title_key, self._or_new = title, or_new
        self._index, self._field = index, NameField(hint="names.hint", prose=True)
        self._matches, self._names = _Matches(markup=False, compact=True), list[str]()

    def heading(self) -> str:
        return t(self._title_key)

    def contents(self) -> ComposeResult:
        yield from (self._field, self._matches)

    def on_mount(self) -> None:
        self._list_matches()

    @on(Input.Changed)
    def _list_matches(self) -> None:
        text, self._field.name_is_finished = self._field.value.strip(), False
        self._names = self._index.matches(text)
        labels = [span(name) for name in self._names]
        if self._or_new and text and not self._index.exact(text) and not self._has_amount:
            self._names.append(text)
            labels.append(span(t("names.add", name=text)))
        self._matches.set_options(map(Option, labels))
        self._matches.highlighted = 0 if labels else None

    def action_pick(self, step: int) -> None:
        self._field.name_is_finished = True
        if self._names:
            self._matches.highlighted = ((self._matches.highlighted or 0) + step) % len(self._names)

    @property
    def _has_amount(self) -> bool:
        return is_result(self._field.value.strip(), self._index.exact)

    def on_name_field_amount_begun(self) -> None:
        self.app.halt(finding("names.name_first"))

    def action_choose(self) -> None:
        if not self._names and self._has_amount:
            raise refuse("names.name_first")
        if not self._names:
            raise refuse("names.no_match", text=self._field.value)
        self.close(read_name(self._names[self._matches.highlighted or 0]))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.app.guarded(self.action_choose)
