"""Import and export from inside the app."""

import re
from functools import partial
from pathlib import Path

from engine.errors import LedgerError, finding, refuse
from model.change import Planner
from model.planners.importing import import_planner
from model.sheets import options
from model.sheets.export import export
from model.sheets.grid import read_file
from tui.screens.form import Form, Input, listed
from tui.screens.menu import Menu
from tui.screens.preview import Preview
from tui.screens.scrolling import Note
from tui.settings import as_path
from tui.shell.desk import Desk
from tui.shell.page import Action
from tui.text import Line, flow, paragraph, span
from tui.views.figures import remarks
from tui.views.headings import export_headings
from tui.words import say, t


def _path(input: Input) -> Path:
    if not input.text.strip():
        raise refuse("files.no_path")
    return as_path(input.text.strip())


class ImportForm(Form):
    heading, submit_label = "action.import", "do.preview"

    def __init__(self, desk: Desk) -> None:
        choices = {name: ("", *values) for name, values in options.CHOICES.items()}
        choices |= dict.fromkeys(options.FLAGS, ("", "yes"))
        names = (*choices, *options.TEXTS, *options.LISTS)
        self.options = {name: Input(f"field.{name}", choices=choices.get(name, ())) for name in names}
        super().__init__(desk, [Input("files.path", hint="files.import_hint"), *self.options.values()])

    def about(self) -> str:
        name = ["", *self.options][self.index]
        return f"{t(f'option.import.{name}')} (--{name})" if name else t("files.import_about")

    def submit(self) -> None:
        path = _path(self.inputs[0])
        given = {
            name: listed(i.text) if name in options.LISTS else [i.text] for name, i in self.options.items()
        }
        chosen = options.read_options(given)

        def read() -> Planner:
            return import_planner(read_file(path), chosen, self.desk.progress)

        self.desk.work(read, lambda planner: _ImportPreview(self, planner).plan(), self.refused)

    def refused(self, error: LedgerError) -> None:
        self.desk.push(_Faults(self, error))
        self.desk.halt()

    def answer(self, name: str, value: str = "") -> None:
        """Close the page above, and try again with this option; with no value, go to its field."""
        self.desk.pop()
        if value:
            self.options[name].text = value
            self.submit()
        else:
            self.focus(1 + list(self.options).index(name))


class _Faults(Note):
    """A file can have more faults than a notice has room for. Each option they name gets a key."""

    def __init__(self, form: ImportForm, error: LedgerError) -> None:
        super().__init__(form.desk, "files.refused", partial(remarks, error.findings))
        named = re.findall("--([a-z-]+)", " ".join(map(say, error.findings)))
        self._form, self._named = form, [name for name in dict.fromkeys(named) if name in form.options][:9]

    def actions(self) -> list[Action]:
        return [
            Action(
                str(key),
                t(f"field.{name}"),
                partial(self._form.answer, name, "yes" * (name in options.FLAGS)),
            )
            for key, name in enumerate(self._named, 1)
        ]

    def lines(self, width: int) -> list[Line]:
        keys = [span(f"{action.key} ", "key") + span(action.label) for action in self.actions()]
        return flow(keys, width) + [[]] * bool(keys) + super().lines(width)


class _ImportPreview(Preview):
    def __init__(self, form: ImportForm, planner: Planner) -> None:
        super().__init__(form.desk, planner)
        self._form = form

    def refused(self, error: LedgerError) -> None:
        self.desk.close(self)
        self._form.refused(error)

    def actions(self) -> list[Action]:
        current = self._form.options["as"].text or "games"
        others = [
            (key, mode) for key, mode in zip("guo", options.CHOICES["as"], strict=True) if mode != current
        ]
        ways = [
            Action(key, t(f"choice.{mode}"), partial(self._form.answer, "as", mode), True)
            for key, mode in others
        ]
        return super().actions() + ways


class ExportForm(Form):
    heading, submit_label = "do.export", "do.export"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, [Input("files.path", "pokerledger.xlsx")])

    def result(self, width: int) -> list[Line]:
        return paragraph(t("files.export_about"), width, "dim")

    def submit(self, overwrite: bool = False) -> None:
        path = _path(self.inputs[0]).absolute()

        def written(games: int) -> None:
            self.desk.close(self)
            self.desk.tell(finding("export.done", count=games, path=path))

        self.desk.work(
            lambda: export(self.desk.ledger, path, export_headings(), overwrite), written, self._failed
        )

    def _failed(self, error: LedgerError) -> None:
        if error.code != "file.exists":
            raise error
        choices = [
            Action("n", t("files.keep"), lambda: None),
            Action("y", t("files.overwrite"), lambda: self.submit(True)),
        ]
        self.desk.push(Menu(self.desk, t("files.exists"), choices))
        self.desk.halt()
