"""This module holds the form that exports the ledger from inside the app."""

from rich.console import RenderableType

from engine.errors import LedgerError, finding, refuse
from model.errors import FileExists
from model.sheets.export.writing import Exported, export
from tui.common.base_app import BaseApp
from tui.common.screens.dialogs import Confirm, Note
from tui.common.screens.forms import FormDialog, label, submit_key
from tui.common.settings import as_path, confined
from tui.common.views.text import paragraph
from tui.common.widgets.fields import Field
from tui.common.words import t
from tui.features.files.views.exporting import export_wording


class ExportForm(FormDialog[None]):
    BINDINGS = [submit_key("do.export")]
    HEADING = "do.export"

    def __init__(self) -> None:
        self._file = Field("pokerledger.xlsx")
        super().__init__([(label("files.path"), self._file)])

    def result(self) -> RenderableType:
        return paragraph(t("files.export_about"), "muted")

    def action_submit(self, overwrite: bool = False) -> None:
        if not self._file.value.strip():
            raise refuse("files.no_path")
        path, ledger = as_path(self._file.value.strip()).absolute(), self.app.ledger

        def written(done: Exported) -> None:
            self.close()
            self.app.tell(finding("export.done", count=done.games, path=path), *done.warnings)

        self.app.work(lambda: export(ledger, path, export_wording(), overwrite), written, self._failed)

    def _failed(self, error: LedgerError) -> None:
        if not isinstance(error, FileExists):
            raise error
        question = Confirm(t("files.exists"), no=t("files.keep"), yes=t("files.overwrite"))
        self.app.push_screen(question, self._overwrite)
        self.app.halt()

    def _overwrite(self, agreed: bool | None) -> None:
        if agreed:
            self.action_submit(overwrite=True)


def open_export(app: BaseApp) -> None:
    """Open the form that asks which file to export the ledger to.

    A member connected over SSH may not write files on the host, and gets a notice that says so instead.
    """
    app.ledger.require_writable()
    if confined():
        app.push_screen(Note[None]("do.export", lambda: paragraph(t("confined.path"))))
    else:
        app.push_screen(ExportForm())
