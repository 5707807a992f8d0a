"""The numbered tabs. Each pane is imported and mounted on first use, to keep start-up short."""

from functools import partial
from importlib import import_module

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import ContentSwitcher

from tui.locales.words import t
from tui.panes.board import BoardPane
from tui.panes.pane import Pane
from tui.screens.base import LedgerScreen
from tui.views.text import span
from tui.widgets.document import Caption
from tui.widgets.offers import offer
from tui.widgets.tab_bar import TabBar

TABS = ("board", "entry", "games", "trend", "rules", "hands", "players", "log", "money")


def _tab_label(tab: str) -> str:
    return f"{TABS.index(tab) + 1} {t(f'tab.{tab}')}"


class Home(LedgerScreen[None]):
    BINDINGS = [offer("escape", "back", "do.back")]
    AUTO_FOCUS = "RowList"

    def __init__(self) -> None:
        super().__init__()
        self._panes: dict[str, Pane] = {"board": BoardPane()}
        self._tab = self._before_hands = "board"
        shown = [tab for tab in TABS if tab != "entry" or not self.app.ledger.read_only]
        self._tabs = TabBar({tab: partial(_tab_label, tab) for tab in shown}, id="tabs")
        self.pane.id = "board-pane"
        self._switcher = ContentSwitcher(self.pane, initial=self.pane.id)

    @property
    def pane(self) -> Pane:
        return self._panes[self._tab]

    @property
    def position(self) -> str:
        return self.pane.position

    def body(self) -> ComposeResult:
        with Horizontal(id="top"):
            yield self._tabs
            if self.app.ledger.read_only:
                yield Caption(lambda: span(t("ledger.read_only_mark"), "strong"), id="read-only")
        self.freshen()  # before it is mounted, so that it is styled and laid out once
        yield self._switcher

    def freshen(self) -> None:
        self.pane.freshen()

    async def show(self, tab: str) -> None:
        if tab not in self._panes:
            self._panes[tab] = getattr(import_module(f"tui.panes.{tab}"), f"{tab.title()}Pane")()
            await self._switcher.add_content(self._panes[tab], id=f"{tab}-pane")
        if self._tab != "hands":
            self._before_hands = self._tab
        self._tab, self._switcher.current = tab, f"{tab}-pane"
        self._tabs.mark(tab)
        self.pane.take_focus()
        self.freshen()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "back" or self._tab != "board"

    async def action_back(self) -> None:  # type: ignore[override]
        await self.show(self._before_hands if self._tab == "hands" else "board")

    def on_tab_bar_tapped(self, tap: TabBar.Tapped) -> None:
        self._tabs.mark(self._tab)
        self.app.call_later(self.app.run_action, "entry" if tap.name == "entry" else f"show('{tap.name}')")
