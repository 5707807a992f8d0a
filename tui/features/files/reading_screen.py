"""This module holds two import screens. One shows how files were read, and one previews the save."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from rich.console import Group, RenderableType
from textual.app import ComposeResult
from textual.binding import Binding

from engine.errors import LedgerError, Refused
from model.planners.importing import advise, plan_import, read_import
from model.sheets import options
from model.sheets.advice import Advice, suggestions_for
from model.sheets.batch import Batch, OpenFile
from model.sheets.files.grid import column_letters
from model.sheets.files.sources import Source
from model.sheets.grouping import grouped
from model.sheets.options import Suggestion, Typed
from model.storage.change import Change, Planner
from tui.common.screens.base import BACK, LANGUAGE_KEYS, LedgerScreen, TitleBar
from tui.common.screens.dialogs import ActionMenu
from tui.common.screens.preview import Preview
from tui.common.views.figures import remarks, warnings
from tui.common.views.text import key_hint, span, tappable, wrapped
from tui.common.widgets.document import Document
from tui.common.widgets.shortcuts import menu_item, shortcut
from tui.common.words import t
from tui.features.files.column_roles import ColumnRoles
from tui.features.files.options_form import OptionsForm
from tui.features.files.views.advice import closing_remarks, fix_text
from tui.features.files.views.change import ImportView
from tui.features.files.views.summary import import_summary_view

_MOST_KEYS = 9


class ImportPreview(Preview):
    """This screen previews an import before it is saved.

    Its keys choose how the file is imported: as games with tax, as games without tax, or as opening totals.
    On the command line, `import --as` makes the same choice.
    """

    BINDINGS = [
        shortcut(key, f"import_as('{mode}')", f"choice.{mode}", footer=True)
        for key, mode in zip("guo", options.CHOICES["as"], strict=True)
    ]

    def __init__(self, planner: Planner, mode: str, import_as: Callable[[str], None]) -> None:
        super().__init__(planner, ImportView)
        self._mode, self._import_as = mode, import_as

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return (
            parameters != (self._mode,) if action == "import_as" else super().check_action(action, parameters)
        )

    def action_import_as(self, mode: str) -> None:
        self.close()
        self._import_as(mode)


class ReadingScreen(LedgerScreen[Change]):
    """This screen shows how an import read its files, so the user can correct it before saving.

    It shows what each column is taken to hold, and the games or errors found. Once the import is saved, the
    screen closes and returns the Change.
    """

    BINDINGS = [
        shortcut("enter", "preview", "do.preview", footer=True),
        shortcut("e", "edit", "do.role", footer=True),
        shortcut("right", "column(1)", "do.column", footer=True, shown_as="←→"),
        Binding("left", "column(-1)"),
        BACK,
        *(Binding(str(place + 1), f"answer({place})") for place in range(_MOST_KEYS)),
        *LANGUAGE_KEYS,
    ]
    MENU = [menu_item("options", "do.options")]
    AUTO_FOCUS = "Document"

    def __init__(self, sources: Sequence[Source]) -> None:
        super().__init__()
        self._files, self._batch = list(map(OpenFile, sources)), Batch()
        self._typed: Typed = {}
        self._advice: Advice | None = None  # This holds suggested fixes while the import is refused.
        self._columns, self._outcome = ColumnRoles(), Document(self._view, classes="panel")

    def open(self, saved: Callable[[Change], object]) -> None:
        """Read the files to import, then show this screen. `saved` is called once the import is saved."""

        def closed(change: Change | None) -> None:
            if change:
                saved(change)

        self._read({}, then=lambda: self.app.push_screen(self, closed))

    def body(self) -> ComposeResult:
        names = [file.name for file in self._files]
        yield TitleBar(
            lambda: " · ".join([t("action.import"), *filter(None, names[:1])]) + " …" * (len(names) > 1)
        )
        yield from (self._columns, self._outcome)

    def _read(self, typed: Typed, then: Callable[[], object] = lambda: None) -> None:
        chosen, app = options.read_options(typed), self.app

        def read() -> tuple[Batch, Advice | None]:
            batch = read_import(app.ledger, self._files, chosen, app.progress)
            return batch, advise(app.ledger, self._files, typed, batch) if batch.faults else None

        def show(outcome: tuple[Batch, Advice | None]) -> None:
            batch, self._advice = outcome
            self._typed, self._batch = typed, batch
            # If the options were refused before the file was read, keep showing the previous columns, so that
            # the user can correct them.
            if len(batch.sheets) == 1 and (sheet := batch.sheets[0]).grid:
                self._columns.show(None if sheet.layout in ("chat", "pokernow") else sheet)
            self._redraw()
            then()
            if batch.faults:
                app.halt()

        app.work(read, show)

    def _redraw(self) -> None:
        self._outcome.scroll_line(0)
        self._outcome.redraw()
        if self.is_mounted:
            self.refresh_bindings()

    @property
    def _suggestions(self) -> list[tuple[str, Suggestion]]:
        """Return the suggested fixes for the import's faults or warnings, each with a description.

        The user picks one with a digit key. For example, if a row was skipped because it looked like a total,
        one suggestion is to keep that row.
        """
        if self._advice:
            return [(fix_text(fix), fix.added) for fix in self._advice.fixes]
        suggestions = [
            suggestion for warning in self._batch.warnings for suggestion in suggestions_for(warning)
        ]
        return [(t("advice.instead"), suggestion) for suggestion in suggestions[:_MOST_KEYS]]

    def _view(self) -> RenderableType:
        offers = [
            wrapped(key_hint(str(place + 1), f"{text} ({answer})", f"screen.answer({place})"), hang=2)
            for place, (text, answer) in enumerate(self._suggestions)
        ]
        options_button = tappable(span(f"[{t('do.options')}]", "key"), "screen.options")
        if not self._advice:
            return Group(
                warnings(self._batch.warnings), *offers, import_summary_view(self._batch), options_button
            )
        faults = [*grouped(self._batch.faults), *closing_remarks(self._advice)]
        return Group(remarks(faults, "warn"), *offers, options_button)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self._columns.showing if action in ("edit", "column") else True

    def action_column(self, step: int) -> None:
        self._columns.move_to(self._columns.cursor + step)

    def action_edit(self) -> None:
        letters = column_letters(self._columns.cursor)
        choices = {
            t(f"role.{role}"): partial(self._give_role, word, letters) for word, role in options.ROLES.items()
        }
        ActionMenu(t("where.column", letters=letters), choices, current=self._columns.role_name).open()

    def on_column_roles_tapped(self) -> None:
        self.action_edit()

    def _give_role(self, word: str, letters: str) -> None:
        """Record the user's choice of what a column holds, then read the files again.

        For example, `word="date"` and `letters="B"` say that column B holds the dates. This replaces any
        earlier choice of a date column.
        """
        several = word == "skip" or (word == "player" and self._batch.sheets[0].layout == "wide")
        said = self._typed.get("column") or self._batch.sheets[0].remembered
        pairs = (text.partition("=") for text in said)
        kept = [
            f"{role}={column}" for role, _, column in pairs if column != letters and (several or role != word)
        ]
        self._read(self._typed | {"column": [*kept, f"{word}={letters}"]})

    def action_options(self) -> None:
        def read(typed: Typed | None) -> None:
            if typed is not None:
                self._read(typed)

        self.app.push_screen(OptionsForm(self._typed), read)

    def action_answer(self, place: int) -> None:
        """Apply the suggested fix that the user chose, and read the files again.

        A fix is a set of import options, such as `--year 2026`. `place` is its index in the list of
        suggestions.
        """
        for _, answer in self._suggestions[place : place + 1]:
            self._read(answer.added_to(self._typed))

    def action_preview(self) -> None:
        chosen = options.read_options(self._typed)
        planner = partial(plan_import, batch=self._batch, options=chosen, progress=self.app.progress)
        ImportPreview(planner, chosen.mode or "games", self._import_as).open(self.close, self._refused)

    def _import_as(self, mode: str) -> None:
        self._read(self._typed | {"as": [mode]}, then=self.action_preview)

    def _refused(self, error: LedgerError) -> None:
        """Show why the import was refused, such as a conflict with a saved game, and suggest fixes."""
        if not isinstance(error, Refused):
            raise error

        def show(advice: Advice) -> None:
            self._advice = advice
            self._redraw()
            self.app.halt(error.findings[0])

        if self._advice:
            show(self._advice)
        else:
            self._batch = replace(self._batch, faults=list(error.findings[1:] or error.findings))
            self.app.work(partial(advise, self.app.ledger, self._files, self._typed, self._batch), show)
