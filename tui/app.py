"""The app: the keys that work everywhere, and the ways into the entry grid."""

from __future__ import annotations

import gc
from importlib import import_module
from typing import TYPE_CHECKING

from textual import work
from textual.binding import Binding
from textual.screen import Screen

from engine.errors import finding
from tui.locales.words import t
from tui.panes import requests
from tui.routes import Routes
from tui.screens.home import TABS, Home
from tui.views.figures import remarks
from tui.widgets.offers import Offer, offer, offers, writes

if TYPE_CHECKING:  # the first frame needs none of what writes
    from model.entry.draft import Draft

_FIRST_FRAME = 0.1  # seconds that it has to itself


class LedgerApp(Routes):
    CSS_PATH = "app.tcss"
    BINDINGS = [
        Binding("question_mark", "help"),
        offer("n", "entry", "do.new", footer=True),
        offer("colon", "command_palette", "do.palette", footer=True),
        offer("ctrl+p", "command_palette", "do.palette"),
        Binding("2", "entry"),
        *(offer(str(n), f"show('{tab}')", f"tab.{tab}") for n, tab in enumerate(TABS, 1) if tab != "entry"),
        offer("z", "undo", "do.undo"),
        offer("ctrl+r", "redo", "do.redo"),
        offer("comma", "looks", "do.looks"),
        offer("l", "language", "do.language", footer=True),
        offer("ctrl+l", "language", "do.language"),
        offer("ctrl+g", "last_notice", "do.last_notice"),
        offer("q", "quit", "do.quit", footer=True),
        offer("ctrl+q", "quit", "do.quit"),
    ]

    def get_default_screen(self) -> Screen[None]:
        self.home = Home()
        return self.home

    def on_ready(self) -> None:
        gc.freeze()  # all that start-up made is here to stay
        gc.enable()
        if not self.ledger.read_only:
            self.set_timer(_FIRST_FRAME, self._load_grid)

    @work(thread=True)
    def _load_grid(self) -> None:
        """Most visits are to enter a game, so its code loads while the leaderboard is being read."""
        import_module("tui.screens.entry.screen")

    def on_paste(self) -> None:
        """No field took it."""
        self.tell(finding("keys.paste_nowhere"), style="warn")

    async def action_show(self, tab: str) -> None:
        self._go_home()
        await self.home.show(tab)

    def action_help(self) -> None:
        from tui.screens.dialogs import Help

        def run(chosen: Offer | None) -> None:
            if chosen:
                chosen.run()

        about = getattr(self.screen, "pane", self.screen)
        self.push_screen(Help(offers(self.screen), getattr(about, "HELP", "")), run)

    def action_command_palette(self) -> None:
        from tui.palette import Palette

        self.push_screen(Palette())

    def action_looks(self) -> None:
        self.post_message(requests.Choose(t("do.looks"), self.look_choices()))

    def action_last_notice(self) -> None:
        findings = [notice.finding for notice in self.last_notices] or [finding("notice.none")]
        self.post_message(requests.ShowNote("do.last_notice", lambda: remarks(findings)))

    @writes
    def action_entry(self) -> None:
        from model.entry.draft import Draft

        self._enter(None, Draft.blank())

    @writes
    def action_undo(self) -> None:
        from model.planners.undo import plan_undo

        self.post_message(requests.Propose(plan_undo))

    @writes
    def action_redo(self) -> None:
        from model.planners.undo import plan_redo

        self.post_message(requests.Propose(plan_redo))

    def on_enter_again(self, request: requests.EnterAgain) -> None:
        from model.entry.draft import NEW, Draft

        left = self.unfinished.find(NEW)
        if left and not left.held:
            self._resume(left.draft)
            self.tell(finding("entry.finish_first", id=request.game.id), style="warn")
        else:
            self._open_grid(Draft.of_undone(request.game))
            self.halt(finding("entry.again", id=request.game.id), style="warn")

    def on_new_game(self) -> None:
        from model.entry.draft import NEW, Draft

        self._enter(NEW, Draft.blank())

    def on_edit_game(self, request: requests.EditGame) -> None:
        from model.entry.draft import Draft

        with self.refusals():
            with self.ledger.reading() as session:
                fresh = Draft.of(session.game(request.id), session.roster)
            self._enter(fresh.slot, fresh)

    def _enter(self, slot: str | None, fresh: Draft) -> None:
        """Resume a draft in `slot`, or in any slot if it is None; otherwise start on `fresh`."""
        left = self.unfinished.find(slot)
        if left and not left.held:
            self._resume(left.draft)
            return
        # The host may not have noticed yet that a phone's line dropped. A copy taken over keeps
        # the draft's id, so only one of the two windows can save it.
        self._open_grid(fresh, held=left.draft if left else None)
        if left:
            self.tell(finding("entry.elsewhere"), style="warn")

    def on_take_over(self, request: requests.TakeOver) -> None:
        self._resume(request.draft)

    def _resume(self, draft: Draft) -> None:
        from model.entry.draft import DATE

        self._open_grid(draft)
        key = "entry.resumed_edit" if draft.base else "entry.resumed"
        self.halt(finding(key, day=draft.cells[DATE], id=draft.base and draft.base.id), style="warn")

    def _open_grid(self, draft: Draft, held: Draft | None = None) -> None:
        from tui.screens.entry.screen import EntryScreen

        def show_saved(id: int | None) -> None:
            if id:
                self.on_open_game(requests.OpenGame(id))

        self._go_home()
        self.push_screen(EntryScreen(draft, held), show_saved)
