"""Screens that show one thing: a game, a player, a statement, or text for the group's chat."""

from textual.app import ComposeResult

from tui.locales.words import t
from tui.panes.pane import Pane
from tui.screens.base import BACK, LedgerScreen, TitleBar
from tui.views.text import paragraph
from tui.widgets.document import Document
from tui.widgets.offers import offer


class PaneScreen(LedgerScreen[None]):
    BINDINGS = [BACK]

    def __init__(self, pane: Pane) -> None:
        super().__init__()
        self.pane, self._title_bar = pane, TitleBar(lambda: pane.heading)
        self.set_class(pane.RESERVES_NOTICE_ROWS, "-notice-rows", update=False)

    def body(self) -> ComposeResult:
        yield from (self._title_bar, self.pane)

    def on_mount(self) -> None:
        self.freshen()

    def freshen(self) -> None:
        self.pane.freshen()
        self._title_bar.redraw()

    def on_pane_shown(self) -> None:
        self._title_bar.redraw()

    def on_pane_gone(self) -> None:
        self.close()


class ChatScreen(LedgerScreen[None]):
    """Bare, so that it can be selected in a terminal that cannot copy."""

    BINDINGS = [offer("m", "app.mouse", "do.select_text", footer=True), BACK]

    def __init__(self, text: str, title: str) -> None:
        super().__init__()
        self._text, self._title_key = text, title

    def body(self) -> ComposeResult:
        yield TitleBar(lambda: t(self._title_key))
        yield Document(lambda: paragraph(self._text))
