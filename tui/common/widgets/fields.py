"""The one Input that the app uses, and a field that cycles through a few choices."""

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

_LONGEST = 2000  # well past every limit, so that the refusal can say by how much


class Field(Input):
    """Typing replaces what is selected, and Backspace edits its end."""

    app = getters.app(BaseApp)
    virtual_size = Reactive(Size(0, 0))  # no layout on each key

    def __init__(
        self, value: str = "", hint: MessageKey = "", replaces: bool = True, prose: bool = False
    ) -> None:
        """In `prose`, a question mark after other text is text, and not help."""
        super().__init__(value, select_on_focus=replaces, compact=True)
        self.cursor_blink = False  # an idle screen sends nothing
        self.hint, self.prose = hint, prose

    def on_mount(self) -> None:
        self.app.look_changed.subscribe(self, self._translate)
        self._translate(None)

    def _translate(self, _: None) -> None:
        self.placeholder = t(self.hint) if self.hint else ""

    def watch_has_focus(self, _has_focus: bool) -> None:
        self.app.gate.before_paint(self.update_node_styles)  # slow, and a burst of keys moves the focus often

    def on_hide(self, event: events.Hide) -> None:
        event.prevent_default()  # scrolled out of sight, it keeps the focus

    def get_component_rich_style(
        self, *names: str, partial: bool = False, default: Style | None = None
    ) -> Style:
        if names == ("input--cursor",):
            return Style.null()  # the terminal's own cursor is the caret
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
            event.prevent_default()  # and on it goes to the bindings

    def on_paste(self, event: events.Paste) -> None:
        event.prevent_default()  # the stock Input keeps only the first line
        event.stop()
        with self.app.refusals():
            self.take_paste(event.text)

    def take_paste(self, text: str) -> None:
        self.write(one_line(text))

    def write(self, text: str) -> None:
        if len(self.value) + len(text) > _LONGEST:
            self.app.halt(finding("keys.paste_too_long"))
        else:
            self.replace(UNPRINTABLE.sub("", text), *self.selection)

    def reset(self, text: str, selected: bool = False) -> None:
        """Without saying that it changed."""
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
    """A Choice turns through a few values, which are named by the messages `choice.<value>`.

    Textual's `Select` makes the hand checker open about 1.3 times as slowly.
    """

    BINDINGS = [
        shortcut("right", "turn(1)", "do.change", footer=True, shown_as="←→"),
        Binding("space", "turn(1)"),
        Binding("left", "turn(-1)"),
    ]

    class Changed(Message):
        pass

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
        self.value = value
        self.redraw()

    def on_hide(self, event: events.Hide) -> None:
        event.prevent_default()

    def on_click(self) -> None:
        self.tapped()

    def tapped(self) -> None:
        self.action_turn(1)

    def choose(self, value: str) -> None:
        self.reset(value)
        self.post_message(self.Changed())

    def action_turn(self, step: int) -> None:
        self.choose(self._choices[(self._choices.index(self.value) + step) % len(self._choices)])
