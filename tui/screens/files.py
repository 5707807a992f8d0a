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
from tui.screens.form import Form, Input
from tui.screens.menu import Menu
from tui.screens.preview import Preview
from tui.screens.scrolling import Note
from tui.settings import as_path
from tui.shell.desk import Desk
from tui.shell.page import Action
from tui.text import Line, paragraph
from tui.views.figures import remarks
from tui.views.headings import export_headings
from tui.words import t


def _path(input: Input) -> Path:
    if not input.text.strip():
        raise refuse("files.no_path")
    return as_path(input.text.strip())


class ImportForm(Form):
    """Its fields are named after the command's options, because the faults name those."""

    heading, submit_label = "action.import", "do.preview"

    def __init__(self, desk: Desk) -> None:
        inputs = [Input("files.path", hint="files.import_hint")]
        inputs += [
            Input(f"--{name}", "", ("", *values), literal=True) for name, values in options.CHOICES.items()
        ]
        inputs += [Input(f"--{name}", "", ("", "yes"), literal=True) for name in options.FLAGS]
        inputs += [Input(f"--{name}", literal=True) for name in (*options.TEXTS, *options.LISTS)]
        super().__init__(desk, inputs)

    def about(self) -> str:
        return t(f"option.import.{self.inputs[self.index].label[2:]}" if self.index else "files.import_about")

    def submit(self) -> None:
        path = _path(self.inputs[0])
        given = {input.label[2:]: [input.text] for input in self.inputs[1:]}
        for name in options.LISTS:
            given[name] = [part.strip() for part in re.split("[,，]", given[name][0]) if part.strip()]
        chosen = options.read_options(given)

        def read() -> Planner:
            return import_planner(read_file(path), chosen, self.desk.progress)

        self.desk.work(read, lambda planner: _ImportPreview(self, planner).plan(), self.refused)

    def refused(self, error: LedgerError) -> None:
        """A file can have more faults than a notice has room for."""
        self.desk.push(Note(self.desk, "files.refused", partial(remarks, error.findings)))
        self.desk.halt()

    def bring_in_as(self, mode: str) -> None:
        self.inputs[1].text = mode
        self.desk.pop()
        self.submit()


class _ImportPreview(Preview):
    def __init__(self, form: ImportForm, planner: Planner) -> None:
        super().__init__(form.desk, planner)
        self._form = form

    def refused(self, error: LedgerError) -> None:
        self.desk.close(self)
        self._form.refused(error)

    def actions(self) -> list[Action]:
        current = self._form.inputs[1].text or "games"
        others = [
            (key, mode) for key, mode in zip("guo", options.CHOICES["as"], strict=True) if mode != current
        ]
        ways = [
            Action(key, t(f"choice.{mode}"), partial(self._form.bring_in_as, mode), True)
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
