"""This module holds two screens that open over the tabs.

One shows any page, such as a game or a player. The other shows text to copy into the group's chat.
"""

from textual.app import ComposeResult

from engine.errors import finding
from tui.common.catalog import MessageKey
from tui.common.pane import Pane
from tui.common.screens.base import BACK, LedgerScreen, TitleBar
from tui.common.views.text import paragraph
from tui.common.widgets.document import Document
from tui.common.widgets.shortcuts import shortcut
from tui.common.words import t


class PaneScreen(LedgerScreen[None]):
    """This screen shows one page, such as a game or a player, with a title bar. It covers the tabs."""

    BINDINGS = [BACK]

    def __init__(self, pane: Pane) -> None:
        super().__init__()
        self._pane, self._title_bar = pane, TitleBar(lambda: pane.heading)

    @property
    def pane(self) -> Pane:
        return self._pane

    def body(self) -> ComposeResult:
        yield from (self._title_bar, self.pane)

    def on_mount(self) -> None:
        self.follow_ledger()

    def follow_ledger(self) -> None:
        self.pane.follow_ledger()
        self._title_bar.redraw()

    def on_pane_shown(self) -> None:
        self._title_bar.redraw()

    def on_pane_gone(self) -> None:
        self.close()


class ChatScreen(LedgerScreen[None]):
    """This screen shows text for the user to copy into the group's chat.

    The text has no frame, so that the user can select it by hand if the terminal has no clipboard support.
    """

    BINDINGS = [shortcut("m", "app.mouse", "do.select_text", footer=True), BACK]

    def __init__(self, text: str, title: MessageKey = "chat.title") -> None:
        super().__init__()
        self._text, self._title_key = text, title

    def open(self) -> None:
        """Copy the text to the user's clipboard, and show it."""
        self.app.copy_to_clipboard(self._text)
        self.app.push_screen(self)
        self.app.tell(finding("chat.copied"))

    def body(self) -> ComposeResult:
        yield TitleBar(lambda: t(self._title_key))
        yield Document(lambda: paragraph(self._text))
