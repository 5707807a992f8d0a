"""The app: the keys that work everywhere, and opening the screen that a request asks for.

Screens are imported when they are first opened, to keep start-up short.
"""

from __future__ import annotations

import gc
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from textual.binding import Binding
from textual.screen import Screen

from engine.errors import finding
from model.queries.periods import Period, months_played
from model.storage.session import Session
from tui.locales.words import t
from tui.looks import Dressed
from tui.panes import requests
from tui.panes.pane import Pane
from tui.screens.home import TABS, Home
from tui.views.figures import remarks
from tui.views.text import span
from tui.widgets.offers import Offer, offer, offers, writes

if TYPE_CHECKING:  # the first frame needs none of what writes
    from model.entry.draft import Draft


class LedgerApp(Dressed):
    CSS_PATH = "app.tcss"
    BINDINGS = [
        Binding("question_mark", "help"),
        offer("n", "entry", "do.new", footer=True),
        offer("colon", "command_palette", "do.palette", footer=True),
        offer("ctrl+p", "command_palette", "do.palette"),
        Binding("2", "entry"),
        *(offer(str(n), f"show('{tab}')", f"tab.{tab}") for n, tab in enumerate(TABS, 1) if tab != "entry"),
        offer("z", "undo", "do.undo"),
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

    def on_paste(self) -> None:
        """No field took it."""
        self.tell(finding("keys.paste_nowhere"), style="warn")

    def _go_home(self) -> None:
        while self.screen is not self.home:
            self.pop_screen()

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
        findings = self.last_notice.findings or (finding("notice.none"),)
        self.post_message(requests.ShowNote("do.last_notice", lambda: remarks(findings)))

    @writes
    def action_entry(self) -> None:
        from model.entry.draft import Draft

        self._enter(None, Draft.blank())

    @writes
    def action_undo(self) -> None:
        from model.planners.undo import plan_undo

        self.post_message(requests.Propose(plan_undo))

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

    def _open_page(self, pane: Pane) -> None:
        from tui.screens.pages import PaneScreen

        self.push_screen(PaneScreen(pane))

    def on_open_game(self, request: requests.OpenGame) -> None:
        from tui.panes.game import GamePane

        self._open_page(GamePane(request.id))

    def on_open_player(self, request: requests.OpenPlayer) -> None:
        from tui.panes.player import PlayerPane

        self._open_page(PlayerPane(request.name))

    def on_open_statement(self, request: requests.OpenStatement) -> None:
        from tui.panes.statement import StatementPane

        self._open_page(StatementPane(request.name))

    def on_open_entries(self) -> None:
        from tui.panes.statement import EntriesPane

        self._open_page(EntriesPane())

    def _open_form(self, make: Callable[[Session], Screen[None]]) -> None:
        with self.refusals():
            if form := self.read(make):
                self.push_screen(form)

    def on_start_tracking(self) -> None:
        from tui.screens.money_forms import StartForm

        self._open_form(StartForm)

    def on_record_payment(self, request: requests.RecordPayment) -> None:
        from tui.screens.money_forms import PaymentForm

        self._open_form(lambda session: PaymentForm(session, request))

    def on_record_expense(self) -> None:
        from tui.screens.money_forms import ExpenseForm

        self._open_form(ExpenseForm)

    def on_share(self, request: requests.Share) -> None:
        from tui.screens.pages import ChatScreen

        self.copy_to_clipboard(request.text)
        self.push_screen(ChatScreen(request.text))
        self.tell(finding("chat.copied"))

    def on_propose(self, request: requests.Propose) -> None:
        from tui.screens.preview import Preview

        Preview(request.planner).open()

    def on_show_note(self, request: requests.ShowNote) -> None:
        from tui.screens.dialogs import Note

        self.push_screen(Note[None](request.title, request.view))

    def on_choose(self, request: requests.Choose) -> None:
        from tui.screens.dialogs import Menu

        def run(choice: Callable[[], Any] | None) -> None:
            if choice:
                self.guarded(choice)

        labels = list(request.choices)
        start = labels.index(request.current) if request.current in labels else 0
        self.push_screen(Menu(request.title, [(span(k), v) for k, v in request.choices.items()], start), run)

    def on_ask(self, request: requests.Ask) -> None:
        from tui.screens.forms import Prompt

        self.push_screen(Prompt(request))

    def on_choose_period(self, request: requests.ChoosePeriod) -> None:
        from tui.screens.periods import PeriodMenu

        def choose(period: Period | None) -> None:
            if period is not None:
                request.chosen(period)

        self.push_screen(PeriodMenu(self.read(months_played) or [], request.current), choose)

    def on_try_rules(self, request: requests.TryRules) -> None:
        from tui.screens.rule_forms import WhatIf

        self.push_screen(WhatIf(request.rules))

    def on_change_rules(self, request: requests.ChangeRules) -> None:
        from tui.screens.rule_forms import RulesForm

        self.push_screen(RulesForm(request.rules))

    def on_import(self) -> None:
        from tui.screens.files import ImportForm

        self.push_screen(ImportForm())

    def on_export(self) -> None:
        from tui.screens.files import ExportForm

        self.push_screen(ExportForm())

    def on_work_out_pot_limit(self) -> None:
        from tui.screens.pot_limit import PotLimitForm

        self.push_screen(PotLimitForm())
