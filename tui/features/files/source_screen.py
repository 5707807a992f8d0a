"""This module holds the screens that choose what to import: a file, a folder or pasted text."""

from collections.abc import Iterable
from pathlib import Path

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import DirectoryTree, Input, TextArea

from engine.errors import refuse
from model.sheets.files.sources import Source, is_importable, read_paths
from model.storage.change import Change, Import
from model.storage.files import is_folder
from tui.common.base_app import BaseApp
from tui.common.catalog import MessageKey
from tui.common.navigation import OpenPage
from tui.common.screens.base import BACK, LANGUAGE_KEYS, LedgerScreen, TitleBar
from tui.common.screens.dialogs import Confirm
from tui.common.settings import as_path, confined
from tui.common.views.text import Lines, fit, paragraph, span, tappable
from tui.common.widgets.document import Caption
from tui.common.widgets.fields import Field
from tui.common.widgets.lines import with_cursor_mark
from tui.common.widgets.shortcuts import menu_item, shortcut
from tui.common.words import t
from tui.features.files.reading_screen import ReadingScreen


class _Link(Caption, can_focus=True):
    """A _Link is a line of text that runs an action on Enter or a tap."""

    BINDINGS = [shortcut("enter", "follow", "do.choose", footer=True)]

    def __init__(self, label: MessageKey, action: str) -> None:
        super().__init__(lambda: tappable(with_cursor_mark(span(t(label), "key"), self.has_focus), action))
        self._action = action

    def watch_has_focus(self, _has_focus: bool) -> None:
        self.redraw()

    async def action_follow(self) -> None:
        await self.run_action(self._action)


def _can_open(folder: Path) -> bool:
    try:
        return is_folder(folder)
    except OSError:
        return False


class _Tree(DirectoryTree):
    # Terminals disagree on the width of the default emoji icons.
    ICON_NODE, ICON_NODE_EXPANDED, ICON_FILE = "+ ", "- ", "  "
    BINDINGS = [
        shortcut("enter", "select_cursor", "do.choose", footer=True),
        shortcut("backspace", "screen.parent", "do.parent_folder", footer=True, shown_as="⌫"),
    ]
    MENU = [menu_item("screen.folder", "do.whole_folder")]

    def filter_paths(self, paths: Iterable[Path]) -> Iterable[Path]:
        return [p for p in paths if is_importable(p) or (_can_open(p) and not p.name.startswith("."))]

    def action_cursor_up(self) -> None:
        self.screen.focus_previous() if self.cursor_line <= 0 else super().action_cursor_up()


class _Text(TextArea):
    def on_key(self, event: events.Key) -> None:
        # A terminal without bracketed paste sends the tabs in a pasted table as Tab keys, so insert them as
        # text.
        if event.key == "tab":
            event.stop()
            event.prevent_default()
            self.insert("\t")

    def on_paste(self, event: events.Paste) -> None:
        event.stop()  # Otherwise the app would report that nothing took the paste.

    def action_cursor_down(self, select: bool = False) -> None:
        self.screen.focus_next() if self.cursor_at_last_line else super().action_cursor_down(select)


class _SourceStep(LedgerScreen[Change]):
    """This is the base class of the screens that ask for a file, a folder or pasted text to import.

    Once the import is saved, the screen closes and returns the import's `Change`.
    """

    def read(self, sources: list[Source]) -> None:
        ReadingScreen(sources).open(saved=self.close)


class PasteScreen(_SourceStep):
    BINDINGS = [
        shortcut("ctrl+s", "read", "do.continue", footer=True, priority=True),
        BACK,
        Binding("up", "app.focus_previous"),
    ]
    AUTO_FOCUS = "TextArea"

    def __init__(self) -> None:
        super().__init__()
        self._text = _Text(compact=True, soft_wrap=False, highlight_cursor_line=False)
        # A blinking cursor would keep sending bytes while the screen is idle.
        self._text.cursor_blink = False

    def body(self) -> ComposeResult:
        yield TitleBar(lambda: t("files.paste"))
        yield Caption(lambda: paragraph(t("files.paste_how"), "muted"), classes="remark")
        yield from (self._text, _Link("files.pasted", "screen.read"))

    def action_read(self) -> None:
        self.read([Source("", self._text.text)])


class _PathField(Field):
    BINDINGS = [shortcut("enter", "submit", "do.continue", footer=True)]

    def take_paste(self, text: str) -> None:
        if len(text.strip().splitlines()) > 1 and isinstance(self.screen, _SourceStep):
            self.screen.read([Source("", text)])
        else:
            super().take_paste(text)


class SourceScreen(_SourceStep):
    BINDINGS = [BACK, Binding("down", "app.focus_next"), Binding("up", "app.focus_previous"), *LANGUAGE_KEYS]
    AUTO_FOCUS = "Field"

    def __init__(self) -> None:
        super().__init__()
        self._path, self._tree = _PathField(hint="files.import_hint"), _Tree(Path.cwd())
        self._tree.guide_depth = 2

    def body(self) -> ComposeResult:
        yield TitleBar(lambda: t("action.import"))
        yield Caption(
            lambda: Lines(lambda width: [fit(span(t("files.import_about"), "muted"), width)]),
            classes="remark",
        )
        yield from (self._path, _Link("files.paste", "screen.paste"), self._tree)

    def _read_path(self, path: Path) -> None:
        self.app.work(lambda: read_paths([path]), self.read)

    @on(Input.Submitted)
    def _typed(self) -> None:
        with self.app.refusals():
            if not self._path.value.strip():
                raise refuse("files.no_path")
            self._read_path(as_path(self._path.value.strip()))

    def on_directory_tree_file_selected(self, chosen: DirectoryTree.FileSelected) -> None:
        self._read_path(chosen.path)

    def action_folder(self) -> None:
        if (node := self._tree.cursor_node) and node.data:
            self._read_path(node.data.path if node.allow_expand else node.data.path.parent)

    def action_parent(self) -> None:
        self._tree.path = Path(self._tree.path).parent

    def action_paste(self) -> None:
        self.app.push_screen(PasteScreen(), lambda saved: self.close(saved) if saved else None)


def open_import(app: BaseApp) -> None:
    """Open the screen that asks what to import.

    If the saved import has taxes that differ from the house rules, the app then offers to search for formulas
    that match those taxes.
    """

    def fit_formulas(agreed: bool | None) -> None:
        if agreed:
            app.post_message(OpenPage("fit"))

    def imported(saved: Change | None) -> None:
        if isinstance(saved, Import) and saved.manual_tax_count:
            question = t("fit.offer", count=saved.manual_tax_count)
            app.push_screen(Confirm(question, no=t("fit.offer_no"), yes=t("fit.offer_yes")), fit_formulas)

    app.ledger.require_writable()
    app.push_screen(PasteScreen() if confined() else SourceScreen(), imported)
