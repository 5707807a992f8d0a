"""A form shows labelled fields, and beneath them a result that is updated as the user types."""

from collections.abc import Callable, Sequence

from rich.cells import cell_len
from rich.console import RenderableType
from textual import events, getters, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, VerticalScroll
from textual.geometry import Region
from textual.message import Message
from textual.widgets import Input

from engine.errors import Refused
from tui.common.base_app import BaseApp
from tui.common.views.figures import remarks
from tui.common.views.text import NOTHING, Lines, fit, span
from tui.common.widgets.document import Caption, Panel
from tui.common.widgets.fields import Choice, Field
from tui.common.widgets.rendered import ViewBuilder

Control = Field | Choice
Row = tuple[Callable[[], str], Control]  # A row pairs a function that returns the label with a control.


class _Label(Caption):
    def __init__(self, label: Callable[[], str], control: Control) -> None:
        super().__init__(lambda: Lines(lambda width: [fit(span(label()), width)]), classes="label")
        self.label, self._control = label, control

    def on_click(self) -> None:
        self.screen.set_focus(self._control)


class Form(Container):
    """A Form shows labelled input fields, with a result below them that updates as the user types.

    The up and down keys move between the fields. Past the last field, those keys scroll the result.
    """

    app = getters.app(BaseApp)
    BINDINGS = [
        Binding("down", "move(1)", priority=True),
        Binding("up", "move(-1)", priority=True),
        Binding("pagedown", "page(1)", priority=True),
        Binding("pageup", "page(-1)", priority=True),
    ]

    RESULT = Panel

    class Changed(Message):
        """This message says that the value of one of the form's fields has changed."""

    def __init__(self, rows: Sequence[Row], result: ViewBuilder = lambda: NOTHING) -> None:
        """Set up a form from `rows`, which are (label, field) pairs. A label is a function that returns text.

        `result` builds the view that is shown under the fields. If `result` raises a refusal, the refusal is
        shown there instead.
        """
        super().__init__()
        self.controls = [control for _, control in rows]
        self._labels = [_Label(*row) for row in rows]
        self._write = result
        self.fields = VerticalScroll(can_focus=False, classes="fields")
        self.result = self.RESULT(self._result)

    def compose(self) -> ComposeResult:
        with self.fields:
            for pair in zip(self._labels, self.controls, strict=True):
                yield from pair
        yield self.result

    def on_mount(self) -> None:
        self.app.appearance_changed.subscribe(self, self._fit_labels)
        self._fit_labels(None)

    def _fit_labels(self, _: None) -> None:
        widest = max(cell_len(label.label()) for label in self._labels)
        self.fields.styles.grid_columns = f"{min(widest + 1, self.app.size.width // 2 - 2) + 1} 1fr"

    def relabel(self) -> None:
        """Redraw the labels after their text has changed."""
        self._fit_labels(None)
        for label in self._labels:
            label.redraw()

    async def insert(self, row: Row, at: int) -> None:
        label, following = _Label(*row), self._labels[at] if at < len(self._labels) else None
        await self.fields.mount(label, row[1], before=following)
        self._labels.insert(at, label)
        self.controls.insert(at, row[1])

    async def drop(self, control: Control) -> None:
        """Remove the field `control` and its label from the form."""
        index = self.controls.index(control)
        await self.fields.remove_children([self._labels.pop(index), self.controls.pop(index)])

    def _result(self) -> RenderableType:
        try:
            return self._write()
        except Refused as error:
            return remarks(error.findings, "warn")

    @property
    def index(self) -> int:
        """Return the index of the form's focused field, or 0 if none of its fields has the focus."""
        focused = self.screen.focused
        return next((index for index, control in enumerate(self.controls) if control is focused), 0)

    @property
    def position(self) -> str:
        more = self.fields.scroll_y < self.fields.max_scroll_y
        return self.result.position or (f"{self.index + 1}/{len(self.controls)}" if more else "")

    def go_to(self, control: Control) -> None:
        self.screen.set_focus(control, scroll_visible=False)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        for label, control in zip(self._labels, self.controls, strict=True):
            if label.has_class("-current") != (control is event.widget):
                label.toggle_class("-current").redraw()
        self.result.redraw()
        self._show_current()
        self.call_after_refresh(self._show_current)  # A field may have been added but not yet laid out.

    def _show_current(self) -> None:
        self.fields.scroll_to_region(Region(0, self.index, 1, 1), animate=False, immediate=True)

    def on_resize(self) -> None:
        self._fit_labels(None)
        self._show_current()

    @on(Input.Changed)
    @on(Choice.Changed)
    def _changed(self, event: Message) -> None:
        event.stop()
        self.result.redraw()
        self.post_message(self.Changed())

    def action_move(self, step: int) -> None:
        index = self.index + step
        if index == len(self.controls) or (
            index == len(self.controls) - 2 and step < 0 and self.result.scroll_y
        ):
            self.result.action_step(step)
        else:
            self.go_to(self.controls[max(index, 0)])

    def action_page(self, pages: int) -> None:
        self.result.action_page(pages)
