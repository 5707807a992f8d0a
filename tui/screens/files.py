"""Import and export from inside the app."""

import re
from collections.abc import Callable
from pathlib import Path

from rich.console import Group, RenderableType
from textual.binding import Binding

from engine.errors import LedgerError, finding, refuse
from engine.names import listed
from model.errors import FileExists
from model.planners.importing import import_planner
from model.sheets import options
from model.sheets.export import export
from model.sheets.grid import read_file
from model.storage.change import Planner
from tui.locales.words import say, t
from tui.screens.dialogs import Confirm, Note
from tui.screens.forms import FormDialog, label, submit_key
from tui.screens.preview import Preview
from tui.settings import as_path
from tui.views.figures import remarks
from tui.views.headings import export_headings
from tui.views.text import BLANK, flow, key_hint, paragraph
from tui.widgets.fields import Choice, Field
from tui.widgets.form import Control
from tui.widgets.offers import offer

_MOST_KEYS = 9


def _path(field: Field) -> Path:
    if not field.value.strip():
        raise refuse("files.no_path")
    return as_path(field.value.strip())


class ImportFaults(Note[str]):
    """A file can have more faults than a notice has room for. Each option they name gets a key."""

    BINDINGS = [Binding(str(place + 1), f"answer({place})") for place in range(_MOST_KEYS)]

    def __init__(self, error: LedgerError, known: list[str]) -> None:
        super().__init__("files.refused", self._view)
        named = re.findall("--([a-z-]+)", " ".join(map(say, error.findings)))
        self._error, self._named = (
            error,
            [name for name in dict.fromkeys(named) if name in known][:_MOST_KEYS],
        )

    def _view(self) -> RenderableType:
        keys = [
            key_hint(str(n + 1), t(f"field.{name}"), f"screen.answer({n})")
            for n, name in enumerate(self._named)
        ]
        return Group(flow(keys), *[BLANK] * bool(keys), remarks(self._error.findings))

    def action_answer(self, place: int) -> None:
        if place < len(self._named):
            self.close(self._named[place])


class ImportPreview(Preview):
    BINDINGS = [
        offer(key, f"import_as('{mode}')", f"choice.{mode}", footer=True)
        for key, mode in zip("guo", options.CHOICES["as"], strict=True)
    ]

    def __init__(self, planner: Planner, mode: str, import_as: Callable[[str], None]) -> None:
        super().__init__(planner)
        self._mode, self._import_as = mode, import_as

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return (
            parameters != (self._mode,) if action == "import_as" else super().check_action(action, parameters)
        )

    def action_import_as(self, mode: str) -> None:
        self.close()
        self._import_as(mode)


class ImportForm(FormDialog[None]):
    BINDINGS = [submit_key("do.preview")]
    HEADING = "action.import"

    def __init__(self) -> None:
        self._file = Field(hint="files.import_hint")
        self._options: dict[str, Control] = {
            **{name: Choice(("", *values)) for name, values in options.CHOICES.items()},
            **{name: Choice(("", "yes")) for name in options.FLAGS},
            **{name: Field() for name in (*options.TEXTS, *options.LISTS)},
        }
        rows = [(label(f"field.{name}"), control) for name, control in self._options.items()]
        super().__init__([(label("files.path"), self._file), *rows])

    def result(self) -> RenderableType:
        name = ["", *self._options][self.form.index]
        return paragraph(
            f"{t(f'option.import.{name}')} (--{name})" if name else t("files.import_about"), "head"
        )

    def action_submit(self) -> None:
        path, progress = _path(self._file), self.app.progress
        typed = {name: control.value for name, control in self._options.items()}
        chosen = options.read_options({n: listed(v) if n in options.LISTS else [v] for n, v in typed.items()})
        self.app.work(lambda: import_planner(read_file(path), chosen, progress), self._preview, self._refused)

    def _preview(self, planner: Planner) -> None:
        preview = ImportPreview(planner, self._options["as"].value or "games", self._import_as)
        preview.open(saved=lambda change: self.close(), refused=self._refused)

    def _import_as(self, mode: str) -> None:
        self._options["as"].reset(mode)
        self.action_submit()

    def _refused(self, error: LedgerError) -> None:
        self.app.push_screen(ImportFaults(error, list(self._options)), self._answer)
        self.app.halt()

    def _answer(self, option: str | None) -> None:
        """Try again with a flag; any other option needs its value first."""
        if option in options.FLAGS:
            self._options[option].reset("yes")
            self.app.guarded(self.action_submit)
        elif option:
            self.form.go_to(self._options[option])


class ExportForm(FormDialog[None]):
    BINDINGS = [submit_key("do.export")]
    HEADING = "do.export"

    def __init__(self) -> None:
        self._file = Field("pokerledger.xlsx")
        super().__init__([(label("files.path"), self._file)])

    def result(self) -> RenderableType:
        return paragraph(t("files.export_about"), "muted")

    def action_submit(self, overwrite: bool = False) -> None:
        path, ledger = _path(self._file).absolute(), self.app.ledger

        def written(games: int) -> None:
            self.close()
            self.app.tell(finding("export.done", count=games, path=path))

        self.app.work(lambda: export(ledger, path, export_headings(), overwrite), written, self._failed)

    def _failed(self, error: LedgerError) -> None:
        if not isinstance(error, FileExists):
            raise error
        question = Confirm(t("files.exists"), no=t("files.keep"), yes=t("files.overwrite"))
        self.app.push_screen(question, self._overwrite)
        self.app.halt()

    def _overwrite(self, agreed: bool | None) -> None:
        if agreed:
            self.action_submit(overwrite=True)
