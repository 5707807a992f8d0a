"""This module holds the small dialogs: menus, a yes-or-no question, a note to read, and the help."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from rich.cells import cell_len
from rich.console import RenderableType
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.screen import Screen
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from tui.common.catalog import MessageKey
from tui.common.screens.base import LANGUAGE_KEYS, Dialog, LedgerScreen
from tui.common.screens.pages import ChatScreen
from tui.common.views.text import fit, paragraph, span, wrapped
from tui.common.widgets.document import Document
from tui.common.widgets.options import Options
from tui.common.widgets.rendered import ViewBuilder
from tui.common.widgets.shortcuts import Shortcut, shortcut, shortcuts
from tui.common.words import say, t

_T = TypeVar("_T")
COPY_KEY = shortcut("c", "share", "do.copy", footer=True)


class Menu(Dialog[_T]):
    """A Menu lists (label, value) choices, and closes with the value that the user picks."""

    def __init__(
        self, title: str, choices: Sequence[tuple[RenderableType, _T]], start: int = 0, writes: bool = False
    ) -> None:
        """Set up a menu of (label, value) `choices`, with the cursor on the one at index `start`.

        Pass `writes=True` if picking a choice saves at once, with no preview. A pick is then refused until
        the user has had time to see the menu.
        """
        super().__init__()
        self._writes = writes
        self._heading, self._choices = title, choices
        self.options = Options(*(Option(prompt) for prompt, _ in choices), markup=False, compact=True)
        self._start = start

    def heading(self) -> str:
        return self._heading

    def contents(self) -> ComposeResult:
        yield self.options

    def on_mount(self) -> None:
        self.options.highlighted = self._start
        self.call_after_refresh(self.options.scroll_to_highlight)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.app.guarded(self.choose, self._choices[event.option_index][1])

    def choose(self, choice: _T) -> None:
        if self._writes and choice:
            self.app.require_seen()
        self.close(choice)


class ActionMenu(Menu[Callable[[], object]]):
    """This menu runs the function that goes with the chosen label."""

    def __init__(
        self, title: str, choices: Mapping[str, Callable[[], object]], current: str = "", writes: bool = False
    ) -> None:
        """Set up a menu from `choices`, which maps each label to the function to run.

        The cursor starts on the label `current`. Pass `writes=True` if any choice saves without a preview. A
        key that was pressed before the menu appeared then cannot pick a choice.
        """
        start = list(choices).index(current) if current in choices else 0
        super().__init__(title, [(span(label), run) for label, run in choices.items()], start, writes)

    def open(self) -> None:
        self.app.push_screen(self, self._run_choice)

    def _run_choice(self, choice: Callable[[], object] | None) -> None:
        if choice:
            self.app.guarded(choice)


def _key_row(key: str, label: str, room: int) -> RenderableType:
    """Return one line of a menu: a keyboard key's name, followed by its label.

    The name is padded to `room` screen columns, so that the labels line up.
    """
    return wrapped(fit(span(key, "key"), room) + span(label), hang=room)


def _action_row(action: Shortcut, room: int) -> RenderableType:
    """Return an action's row in the `?` menu. If the action cannot run just now, the row also says why."""
    if not (obstacle := action.obstacle):
        return _key_row(action.key, action.label, room)
    text = f"{action.label} · {say(obstacle)}"
    return wrapped(fit(span(action.key, "muted"), room) + span(text, "muted"), hang=room)


class Confirm(Menu[bool]):
    """This dialog asks a yes-or-no question. The cursor starts on no."""

    BINDINGS = [Binding("y", "answer(True)"), Binding("n", "answer(False)")]

    def __init__(self, question: str, no: str, yes: str) -> None:
        super().__init__(
            question, [(_key_row("n", no, 3), False), (_key_row("y", yes, 3), True)], writes=True
        )

    def action_answer(self, agreed: bool) -> None:
        self.choose(agreed)


class Help(Menu[Shortcut]):
    """This dialog, opened with `?`, lists the keys of the current screen. Picking a line runs its action."""

    BINDINGS = [Binding("question_mark", "back")]

    def __init__(self, about: Screen[Any]) -> None:
        listed = shortcuts(about)
        room = max(cell_len(each.key) for each in listed) + 2
        super().__init__(t("help.title"), [(_action_row(each, room), each) for each in listed])
        self._by_key = {each.binding.key: each for each in listed if len(each.binding.key) == 1 and each.key}
        if isinstance(about, LedgerScreen) and (remarks := (about.pane or about).HELP):
            self.options.add_options([None, Option(paragraph(t(remarks), "muted"))])

    def open(self) -> None:
        self.app.push_screen(self, lambda chosen: chosen.run() if chosen else None)

    def on_key(self, event: events.Key) -> None:
        if event.key in self._by_key:
            event.stop()
            self.close(self._by_key[event.key])

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if event.option_index >= len(self._choices):
            event.prevent_default()  # The help text can be scrolled to, but cannot be chosen.


class Note(Dialog[_T]):
    """A Note is a dialog that shows read-only text.

    If it is given a `for_chat` function, the user can press `c` to copy a version for the group's chat.
    """

    BINDINGS = [COPY_KEY, *LANGUAGE_KEYS]

    def __init__(
        self, title: MessageKey, write: ViewBuilder, for_chat: Callable[[], str] | None = None
    ) -> None:
        super().__init__()
        self._title_key, self._write, self._for_chat = title, write, for_chat

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "share" or self._for_chat is not None

    def action_share(self) -> None:
        if self._for_chat:
            ChatScreen(self._for_chat()).open()

    def heading(self) -> str:
        return t(self._title_key)

    def contents(self) -> ComposeResult:
        yield Document(self._write)
