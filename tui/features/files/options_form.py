"""This module holds the form that sets the options of an import."""

from collections.abc import Mapping

from rich.console import RenderableType

from engine.names import listed
from model.sheets import options
from model.sheets.options import Typed
from tui.common.screens.forms import FormDialog, label, submit_key
from tui.common.views.text import paragraph
from tui.common.widgets.fields import Choice, Field
from tui.common.widgets.form import Control
from tui.common.words import t


class OptionsForm(FormDialog[Typed]):
    BINDINGS = [submit_key("do.continue")]
    HEADING, AUTO_FOCUS = "do.options", ""
    DEFAULT_CLASSES = "-large"

    def __init__(self, typed: Mapping[str, list[str]]) -> None:
        self._controls: dict[str, Control] = {
            **{name: Choice(("", *values)) for name, values in options.CHOICES.items()},
            **{name: Choice(("", "yes")) for name in options.FLAGS},
            **{name: Field() for name in (*options.TEXTS, *options.LISTS)},
        }
        for name, values in typed.items():
            self._controls[name].value = ", ".join(values)
        super().__init__([(label(f"field.{name}"), control) for name, control in self._controls.items()])

    def on_mount(self) -> None:
        self.form.go_to(self._controls["as"])

    def result(self) -> RenderableType:
        name = list(self._controls)[self.form.index]
        return paragraph(f"{t(f'option.import.{name}')} (--{name})", "head")

    def action_submit(self) -> None:
        values = {name: control.value for name, control in self._controls.items() if control.value.strip()}
        typed = {name: listed(value) if name in options.LISTS else [value] for name, value in values.items()}
        options.read_options(typed)  # Refuse bad options now, while the form is open to correct them.
        self.close(typed)
