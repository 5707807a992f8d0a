"""This module holds the app's text field, and a field that cycles through a few choices."""

from collections.abc import Sequence

from rich.style import Style
from rich.text import Text
from textual import events, getters
from textual.binding import Binding
from textual.geometry import Size
from textual.message import Message
from textual.reactive import Reactive
from textual.widgets import Input
from textual.widgets.input import Selection

from engine.errors import finding
from engine.names import UNPRINTABLE, one_line
from tui.common.base_app import BaseApp
from tui.common.catalog import MessageKey
from tui.common.views.text import Lines, fit, span
from tui.common.widgets.document import Caption
from tui.common.widgets.shortcuts import shortcut
from tui.common.words import t

# A field holds far more text than is ever valid, so that an error can say by how much the text is too long.
_MAX_LENGTH = 2000


class Field(Input):
    """A Field is the app's one-line text input.

    When its whole value is selected, typing replaces the value, but Backspace deletes only the last
    character.
    """

    app = getters.app(BaseApp)
    virtual_size = Reactive(Size(0, 0))  # This override avoids a new layout after each key.

    def __init__(
        self, value: str = "", hint: MessageKey = "", replaces: bool = True, prose: bool = False
    ) -> None:
        """Set up a text field. While it is empty, it shows the message whose key is `hint`.

        With `replaces`, typing overwrites the text that the field held when it got the focus.

        Use `prose` for free text, such as a note. A `?` typed after other text is then a question mark, and
        does not open the help.
        """
        super().__init__(value, select_on_focus=replaces)
        self.cursor_blink = False  # A blinking cursor would keep sending bytes while the screen is idle.
        self.hint, self.prose = hint, prose

    def on_mount(self) -> None:
        self.app.appearance_changed.subscribe(self, self._translate)
        self._translate(None)

    def _translate(self, _: None) -> None:
        self.placeholder = t(self.hint) if self.hint else ""

    def watch_has_focus(self, _has_focus: bool) -> None:
        # Restyling is slow and a burst of keys moves the focus often, so restyle only once per paint.
        self.app.gate.before_paint(self.update_node_styles)

    def on_hide(self, event: events.Hide) -> None:
        event.prevent_default()  # The field keeps the focus when it is scrolled out of sight.

    def get_component_rich_style(
        self, *names: str, partial: bool = False, default: Style | None = None
    ) -> Style:
        if names == ("input--cursor",):
            return Style.null()  # The terminal's own cursor marks the caret.
        return super().get_component_rich_style(*names, partial=partial, default=default)

    @property
    def all_selected(self) -> bool:
        return bool(self.value) and self.selected_text == self.value

    def check_consume_key(self, key: str, character: str | None) -> bool:
        if key == "question_mark":
            return self.prose and bool(self.value) and not self.all_selected
        return super().check_consume_key(key, character)

    def on_key(self, event: events.Key) -> None:
        if event.is_printable and not self.check_consume_key(event.key, event.character):
            event.prevent_default()  # The key then bubbles up to the bindings.

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default()  # Textual's Input would keep only the first line.
        event.stop()
        with self.app.refusals():
            self.take_paste(event.text)

    def take_paste(self, text: str) -> None:
        """Insert pasted text as a single line."""
        self.write(one_line(text))

    def write(self, text: str) -> None:
        """Insert text at the cursor, replacing any selected text.

        If the field's value would become too long, show an error and insert nothing.
        """
        if len(self.value) - len(self.selected_text) + len(text) > _MAX_LENGTH:
            self.app.halt(finding("keys.paste_too_long"))
        else:
            self.replace(UNPRINTABLE.sub("", text), *self.selection)

    def reset(self, text: str, selected: bool = False) -> None:
        """Set the field's text without posting `Input.Changed`."""
        with self.prevent(Input.Changed):
            self.value = text
        self.selection = Selection(0 if selected else len(text), len(text))

    def action_delete_left(self) -> None:
        if self.all_selected:
            self.action_end()
        super().action_delete_left()

    def action_delete_left_all(self) -> None:
        self.clear()


class Choice(Caption, can_focus=True):
    """A Choice is a form field, drawn as `‹ value ›`, in which ←, → or a tap picks one of a few values.

    Each value is shown as the text of the message key `choice.<value>`. Textual's `Select` would do the same
    job, but makes the hand checker take about 1.3 times as long to open.
    """

    BINDINGS = [
        shortcut("right", "turn(1)", "do.change", footer=True, shown_as="←→"),
        Binding("space", "turn(1)"),
        Binding("left", "turn(-1)"),
    ]

    class Changed(Message):
        """This message says that another value has been chosen."""

    def __init__(self, choices: Sequence[str]) -> None:
        super().__init__(lambda: Lines(self._line))
        self._choices, self.value = choices, choices[0]

    @property
    def label(self) -> str:
        return t(f"choice.{self.value}")

    def _line(self, width: int) -> list[Text]:
        label = span(self.label)
        return [span("‹ ") + fit(label, max(min(label.cell_len, width - 4), 1)) + span(" ›")]

    def reset(self, value: str) -> None:
        """Set the value without posting a `Changed` message, so that the form does not react."""
        self.value = value
        self.redraw()

    def on_hide(self, event: events.Hide) -> None:
        event.prevent_default()

    def on_click(self) -> None:
        self.tapped()

    def tapped(self) -> None:
        self.action_turn(1)

    def choose(self, value: str) -> None:
        """Set the value as if the user had picked it, posting a `Changed` message."""
        self.reset(value)
        self.post_message(self.Changed())

    def action_turn(self, step: int) -> None:
        self.choose(self._choices[(self._choices.index(self.value) + step) % len(self._choices)])
