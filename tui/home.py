"""The home screen holds the numbered tabs.

Each tab's content is imported and built when the tab is first opened, to keep start-up short.
"""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import ContentSwitcher

from tui.common.pane import Pane
from tui.common.screens.base import LedgerScreen
from tui.common.views.text import span
from tui.common.widgets.document import Caption
from tui.common.widgets.shortcuts import shortcut
from tui.common.widgets.tab_bar import TabBar
from tui.common.words import t
from tui.features import board, games, hands, log, money, players, rules, trend

TABS = ("board", "entry", "games", "trend", "rules", "hands", "players", "log", "money")
_PANES: dict[str, Callable[[], Pane]] = {
    "games": games.make_pane,
    "trend": trend.make_pane,
    "rules": rules.make_pane,
    "hands": hands.make_pane,
    "players": players.make_pane,
    "log": log.make_pane,
    "money": money.make_pane,
}


def _tab_label(tab: str) -> str:
    return f"{TABS.index(tab) + 1} {t(f'tab.{tab}')}"


class Home(LedgerScreen[None]):
    BINDINGS = [shortcut("escape", "back", "do.back")]
    AUTO_FOCUS = "RowList"

    def __init__(self) -> None:
        super().__init__()
        self._panes: dict[str, Pane] = {"board": board.make_pane()}
        self._tab = self._tab_before_hands = "board"
        shown = [tab for tab in TABS if tab != "entry" or not self.app.ledger.read_only]
        self._tabs = TabBar({tab: partial(_tab_label, tab) for tab in shown}, id="tabs")
        self.pane.id = "board-pane"
        self._switcher = ContentSwitcher(self.pane, initial=self.pane.id)

    @property
    def pane(self) -> Pane:
        return self._panes[self._tab]

    def body(self) -> ComposeResult:
        with Horizontal(id="top"):
            yield self._tabs
            if self.app.ledger.read_only:
                yield Caption(lambda: span(t("ledger.read_only_mark"), "strong"), id="read-only")
        # The pane is loaded before it is mounted, so that it is styled and laid out only once.
        self.follow_ledger()
        yield self._switcher

    def follow_ledger(self) -> None:
        self.pane.follow_ledger()

    async def show(self, tab: str) -> None:
        """Switch to a tab, such as `games`, building its content if this is the first time it is opened."""
        if tab not in self._panes:
            self._panes[tab] = _PANES[tab]()
            await self._switcher.add_content(self._panes[tab], id=f"{tab}-pane")
        if self._tab != "hands":
            self._tab_before_hands = self._tab
        self._tab, self._switcher.current = tab, f"{tab}-pane"
        self._tabs.mark(tab)
        self.pane.take_focus()
        self.follow_ledger()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "back" or self._tab != "board"

    async def action_back(self) -> None:  # type: ignore[override]
        """Go back to the leaderboard, or from the hand checker to the tab that was open before."""
        await self.show(self._tab_before_hands if self._tab == "hands" else "board")

    def on_tab_bar_tapped(self, tap: TabBar.Tapped) -> None:
        self._tabs.mark(self._tab)
        self.app.call_later(self.app.run_action, "entry" if tap.name == "entry" else f"show('{tap.name}')")
