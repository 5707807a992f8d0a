"""This module defines the app, which handles the keys that work everywhere and opens the features' pages.

Each page is imported when it is first opened, so that the leaderboard does not wait for it.
"""

import os
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from textual.binding import Binding
from textual.dom import DOMNode
from textual.screen import Screen

from engine.errors import finding
from model.storage.ledger import Ledger
from tui import startup
from tui.appearance import STYLE_NAMES, Appearance
from tui.common import navigation, settings
from tui.common.base_app import BaseApp
from tui.common.pane import Pane
from tui.common.screens.base import LedgerScreen
from tui.common.screens.pages import PaneScreen
from tui.common.views.figures import remarks
from tui.common.widgets.shortcuts import shortcut, writes
from tui.common.words import t
from tui.features import files, log, members, players, seasons
from tui.home import TABS, Home

_FEATURES = Path(__file__).with_name("features")
_PAGES: dict[str, Callable[[], Pane]] = {
    "players": players.make_pane,
    "seasons": seasons.make_pane,
    "log": log.make_pane,
    "members": members.make_pane,
    "link": members.make_link_pane,
    "backups": files.make_backups_pane,
}


class LedgerApp(BaseApp):
    CSS_PATH = ["app.tcss", *sorted(_FEATURES.glob("*/*.tcss"))]
    COMPONENT_CLASSES = {f"look--{name}" for name in STYLE_NAMES}
    BINDINGS = [
        Binding("question_mark", "help"),
        shortcut("n", "entry", "do.new", footer=True),
        shortcut("colon", "command_palette", "do.palette", footer=True),
        shortcut("ctrl+p", "command_palette", "do.palette"),
        shortcut("z", "undo", "do.undo"),
        shortcut("ctrl+r", "redo", "do.redo"),
        *(shortcut(str(n), f"show('{tab}')", f"tab.{tab}") for n, tab in enumerate(TABS, 1)),
        shortcut("comma", "looks", "do.looks"),
        shortcut("l", "language", "do.language", footer=True),
        shortcut("ctrl+l", "language", "do.language"),
        shortcut("ctrl+g", "last_notice", "do.last_notice"),
        shortcut("q", "quit", "do.quit", footer=True),
        shortcut("ctrl+q", "quit", "do.quit"),
    ]

    def __init__(self, ledger: Ledger, state: Path, chosen: Mapping[str, str], mouse: bool) -> None:
        """Set up the app for a ledger.

        `state` is the folder where drafts are kept. `chosen` holds settings from the command line, such as
        `{"theme": "light"}`. `mouse` says whether taps and clicks are on.
        """
        super().__init__(ledger, state, mouse)
        self.appearance = Appearance(self, chosen)

    def get_default_screen(self) -> Screen[None]:
        self.home = Home()
        return self.home

    def on_mount(self) -> None:
        self.appearance.apply_styles()
        if settings.role():
            role = finding(f"choice.{settings.role()}")
            greeting = "auth.enrolled" if os.environ.get(settings.JUST_ENROLLED) else "auth.connected"
            self.tell(finding(greeting, name=settings.member(), role=role))

    def on_ready(self) -> None:
        startup.first_frame_drawn(may_write=not self.ledger.read_only)

    def refresh_css(self, animate: bool = True) -> None:
        super().refresh_css(animate)
        self.appearance.apply_styles()
        self.appearance_changed.publish(None)

    async def run_action(
        self,
        action: Any,
        default_namespace: DOMNode | None = None,
        namespaces: Mapping[str, DOMNode] | None = None,
    ) -> bool:
        """Run a Textual action, and show any refusal or failure as a message at the bottom of the screen.

        A `pane.` prefix sends the action to the content of the current tab or page, as in `pane.sort('net')`.
        """
        if isinstance(self.screen, LedgerScreen) and self.screen.pane:
            namespaces = {"pane": self.screen.pane}
        with self.refusals():
            return await super().run_action(action, default_namespace, namespaces)
        return True

    def on_paste(self) -> None:
        """Warn the user that their pasted text was ignored, because no input field received it."""
        self.tell(finding("keys.paste_nowhere"), style="warn")

    async def action_show(self, place: str) -> None:
        """Switch to the tab, or open the page, that is called `place`."""
        if place in TABS:
            self.go_home()
            await self.home.show(place)
        elif place in _PAGES:
            await self.push_screen(PaneScreen(_PAGES[place]()))
        elif place == "import":
            from tui.features.files.source_screen import open_import

            open_import(self)
        elif place == "export":
            from tui.features.files.export_form import open_export

            open_export(self)
        elif place == "fit":
            from tui.features.rules.fit_screen import FitScreen

            FitScreen().open()

    def action_help(self) -> None:
        from tui.common.screens.dialogs import Help

        Help(about=self.screen).open()

    def action_command_palette(self) -> None:
        from tui.palette import Palette

        self.push_screen(Palette(self.appearance))

    def action_looks(self) -> None:
        """Open the menu of themes, colours, mouse and language."""
        from tui.common.screens.dialogs import ActionMenu

        ActionMenu(t("do.looks"), self.appearance.choices()).open()

    def action_language(self) -> None:
        self.appearance.switch_language()

    def action_mouse(self) -> None:
        self.appearance.switch_mouse()

    def action_last_notice(self) -> None:
        from tui.common.screens.dialogs import Note

        findings = [notice.finding for notice in self.last_notices] or [finding("notice.none")]
        self.push_screen(Note[None]("do.last_notice", lambda: remarks(findings)))

    @writes
    def action_entry(self) -> None:
        from tui.features.entry.screen import open_any_draft

        open_any_draft(self)

    @writes
    def action_undo(self) -> None:
        from tui.features.log.previews import preview_undo

        preview_undo()

    @writes
    def action_redo(self) -> None:
        from tui.features.log.previews import preview_redo

        preview_redo()

    def action_explain(self, game: int, player: int) -> None:
        from tui.features.rules.explanation_screen import open_explanation

        open_explanation(self, game, player)

    def on_edit_game(self, message: navigation.EditGame) -> None:
        from tui.features.entry.screen import open_edit

        self.guarded(open_edit, self, message.id)

    def on_enter_again(self, message: navigation.EnterAgain) -> None:
        from tui.features.entry.screen import open_undone_game

        open_undone_game(self, message.game)

    def on_open_game(self, message: navigation.OpenGame) -> None:
        from tui.features.games.page import GamePane

        shown = self.screen.pane if isinstance(self.screen, PaneScreen) else None
        if not (isinstance(shown, GamePane) and shown.current and shown.current.id == message.id):
            self.push_screen(PaneScreen(GamePane(message.id)))

    def on_explain_tax(self, message: navigation.ExplainTax) -> None:
        self.action_explain(message.game, message.player)

    def on_open_player(self, message: navigation.OpenPlayer) -> None:
        from tui.features.board.player_page import PlayerPane

        self.push_screen(PaneScreen(PlayerPane(message.name, message.period)))

    def on_open_statement(self, message: navigation.OpenStatement) -> None:
        from tui.features.money.statement_pages import StatementPane

        self.push_screen(PaneScreen(StatementPane(message.name)))

    def on_record_payment(self, message: navigation.RecordPayment) -> None:
        from tui.features.money.forms import PaymentForm, open_when_tracked

        open_when_tracked(self, partial(PaymentForm, payer=message.payer, payee=None, via_treasurer=False))

    def on_split_cost(self, message: navigation.SplitCost) -> None:
        from tui.features.money.forms import SplitForm, open_when_tracked

        open_when_tracked(self, partial(SplitForm, payer=message.payer))

    async def on_open_page(self, message: navigation.OpenPage) -> None:
        await self.run_action(f"show('{message.page}')")
