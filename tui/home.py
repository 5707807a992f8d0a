"""The home screen holds the numbered tabs.

Each tab's content is imported and built when the tab is first opened, to keep start-up short.
"""

from collections.abc import Callable

from textual.app import ComposeResult
from textual.widgets import ContentSwitcher

from tui.common import settings
from tui.common.pane import Pane
from tui.common.screens.base import LedgerScreen
from tui.common.widgets.shortcuts import shortcut
from tui.common.widgets.tab_bar import TabBar
from tui.common.words import t
from tui.features import board, games, hands, money, more, rules, tonight, trend

TABS: dict[str, Callable[[], Pane]] = {
    "board": board.make_pane,
    "tonight": tonight.make_pane,
    "games": games.make_pane,
    "trend": trend.make_pane,
    "rules": rules.make_pane,
    "hands": hands.make_pane,
    "money": money.make_pane,
    "more": more.make_pane,
}


class Home(LedgerScreen[None]):
    BINDINGS = [shortcut("escape", "back", "do.back")]
    AUTO_FOCUS = "RowList"

    def __init__(self) -> None:
        super().__init__()
        self._panes: dict[str, Pane] = {"board": board.make_pane()}
        self._tab = self._tab_before_hands = "board"
        self._tabs = TabBar({tab: f"tab.{tab}" for tab in TABS}, id="tabs", numbered=True, remark=self._who)
        self.pane.id = "board-pane"
        self._switcher = ContentSwitcher(self.pane, initial=self.pane.id)

    def _who(self) -> str:
        """Return the text shown beside the tabs: the member's name, and a mark if the ledger is read-only."""
        marks = [settings.member(), t("ledger.read_only_mark") if self.app.ledger.read_only else ""]
        return " · ".join(filter(None, marks))

    @property
    def pane(self) -> Pane:
        return self._panes[self._tab]

    def body(self) -> ComposeResult:
        yield self._tabs
        # The pane is loaded before it is mounted, so that it is styled and laid out only once.
        self.follow_ledger()
        yield self._switcher

    def follow_ledger(self) -> None:
        self.pane.follow_ledger()
        self.bottom.reserve_rows(self.pane.saves_on_a_tap)

    async def show(self, tab: str) -> None:
        """Switch to a tab, such as `games`, building its content if this is the first time it is opened."""
        if tab not in self._panes:
            self._panes[tab] = TABS[tab]()
            await self._switcher.add_content(self._panes[tab], id=f"{tab}-pane")
        if self._tab != "hands":
            self._tab_before_hands = self._tab
        self._tab, self._switcher.current = tab, f"{tab}-pane"
        self._tabs.mark(tab)
        self.pane.take_focus()
        self.follow_ledger()
        # An Enter that was typed before this tab appeared must not save anything.
        self.app.gate.require_new_look()

    def on_pane_shown(self) -> None:
        self.bottom.reserve_rows(self.pane.saves_on_a_tap)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "back" or self._tab != "board"

    async def action_back(self) -> None:  # type: ignore[override]
        """Go back to the leaderboard. From the hand checker, go back to the tab that the user came from."""
        await self.show(self._tab_before_hands if self._tab == "hands" else "board")

    def on_tab_bar_tapped(self, tap: TabBar.Tapped) -> None:
        self.app.call_later(self.app.run_action, f"show('{tap.name}')")
