"""Export from inside the app."""

from rich.console import RenderableType

from engine.errors import LedgerError, finding, refuse
from model.errors import FileExists
from model.sheets.export import Exported, export
from tui.locales.words import t
from tui.screens.dialogs import Confirm
from tui.screens.forms import FormDialog, label, submit_key
from tui.settings import as_path
from tui.views.headings import export_headings
from tui.views.text import paragraph
from tui.widgets.fields import Field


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
