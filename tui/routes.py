"""Opening the screen that a request asks for. Each is imported on first use, to keep start-up short."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from textual.screen import Screen

from engine.errors import Alert, LedgerError, finding
from model.queries.periods import Period, months_played, season_periods
from model.storage.ledger import Saved
from model.storage.session import Session
from tui import settings
from tui.locales.words import t
from tui.looks import Dressed
from tui.panes import requests
from tui.panes.pane import Pane
from tui.screens.home import Home
from tui.views.text import paragraph, span

if TYPE_CHECKING:  # the first frame needs none of what writes
    from model.storage.change import Change

_T = TypeVar("_T")


class Routes(Dressed):
    home: Home

    def _go_home(self) -> None:
        while self.screen is not self.home:
            self.pop_screen()

    def _open_page(self, pane: Pane) -> None:
        from tui.screens.pages import PaneScreen

        self.push_screen(PaneScreen(pane))

    def on_open_game(self, request: requests.OpenGame) -> None:
        from tui.panes.game import GamePane

        self._open_page(GamePane(request.id))

    def on_open_player(self, request: requests.OpenPlayer) -> None:
        from tui.panes.player import PlayerPane

        self._open_page(PlayerPane(request.name, request.period))

    def on_open_statement(self, request: requests.OpenStatement) -> None:
        from tui.panes.statement import StatementPane

        self._open_page(StatementPane(request.name))

    def on_open_entries(self) -> None:
        from tui.panes.statement import EntriesPane

        self._open_page(EntriesPane())

    def _open_form(
        self, make: Callable[[Session], Screen[_T]], done: Callable[[_T | None], None] | None = None
    ) -> None:
        with self.refusals():
            if form := self.read(make):
                self.push_screen(form, done)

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
        self.push_screen(ChatScreen(request.text, request.title))
        self.tell(finding("chat.copied"))

    def on_propose(self, request: requests.Propose) -> None:
        from tui.screens.preview import Preview

        Preview(request.planner).open()

    def on_show_note(self, request: requests.ShowNote) -> None:
        from tui.screens.dialogs import Note

        self.push_screen(Note[None](request.title, request.view, request.for_chat))

    def on_choose(self, request: requests.Choose) -> None:
        from tui.screens.dialogs import Menu

        def run(choice: Callable[[], Any] | None) -> None:
            if choice:
                self.guarded(choice)

        labels = list(request.choices)
        start = labels.index(request.current) if request.current in labels else 0
        choices = [(span(label), choice) for label, choice in request.choices.items()]
        self.push_screen(Menu(request.title, choices, start=start, writes=request.writes), run)

    def on_ask(self, request: requests.Ask) -> None:
        from tui.screens.forms import Prompt

        self.push_screen(Prompt(request))

    def on_choose_period(self, request: requests.ChoosePeriod) -> None:
        from tui.screens.periods import PeriodMenu

        def choose(period: Period | None) -> None:
            if period is not None:
                request.chosen(period)

        self._open_form(
            lambda session: PeriodMenu(season_periods(session), months_played(session), request.current),
            choose,
        )

    def on_open_records(self, request: requests.OpenRecords) -> None:
        from tui.panes.records import RecordsPane

        self._open_page(RecordsPane(request.period))

    def on_open_rivals(self, request: requests.OpenRivals) -> None:
        from tui.panes.rivals import RivalsPane

        self._open_page(RivalsPane(request.name, request.period))

    def on_open_seasons(self) -> None:
        from tui.panes.seasons import SeasonsPane

        self._open_page(SeasonsPane())

    def on_start_season(self) -> None:
        from tui.screens.season_form import SeasonForm

        self.push_screen(SeasonForm())

    def on_try_rules(self, request: requests.TryRules) -> None:
        from tui.screens.rule_forms import WhatIf

        self.push_screen(WhatIf(request.rules))

    def on_change_rules(self, request: requests.ChangeRules) -> None:
        from tui.screens.rule_forms import RulesForm

        self._open_form(lambda session: RulesForm(session, request.draft))

    def on_fit_rules(self) -> None:
        from tui.screens.fit import FitScreen

        FitScreen().open()

    def on_import(self) -> None:
        from tui.screens.importing.source import PasteScreen, SourceScreen

        self.push_screen(PasteScreen() if settings.confined() else SourceScreen(), self._offer_fit)

    def _offer_fit(self, saved: Change | None) -> None:
        from model.storage.change import Import
        from tui.screens.dialogs import Confirm

        if isinstance(saved, Import) and saved.unexplained:
            question = Confirm(
                t("fit.offer", count=saved.unexplained), no=t("fit.offer_no"), yes=t("fit.offer_yes")
            )
            self.push_screen(question, lambda agreed: self.on_fit_rules() if agreed else None)

    def on_export(self) -> None:
        from tui.screens.exporting import ExportForm

        if settings.confined():
            self.on_show_note(requests.ShowNote("do.export", lambda: paragraph(t("confined.path"))))
        else:
            self.push_screen(ExportForm())

    def on_open_members(self) -> None:
        from tui.panes.members import MembersPane

        self._open_page(MembersPane())

    def on_invite(self, request: requests.Invite) -> None:
        from tui.screens.invite import InviteForm

        self.push_screen(InviteForm(request.member))

    def on_pick_cards(self, request: requests.PickCards) -> None:
        from model.queries.live_table import likely_names
        from tui.screens.card_picker import CardPicker

        def done(_: None) -> None:
            request.done(request.picking)

        self.push_screen(CardPicker(request.picking, self.read(likely_names) or []), done)

    def on_work_out_pot_limit(self) -> None:
        from tui.screens.pot_limit import PotLimitForm

        self.push_screen(PotLimitForm())

    def on_open_table(self) -> None:
        from tui.panes.live_table import TablePane

        self._go_home()
        self._open_page(TablePane())

    def on_record(self, request: requests.Record) -> None:
        from model.storage.kinds import TABLE_ENTRIES
        from tui.views.live_table import entry_said

        def tell(saved: Saved) -> None:
            change, remarks = saved
            said = entry_said(change.to(TABLE_ENTRIES).afters[0], change.roster)
            request.recorded()
            self.tell(said, *change.warnings, *remarks, style="warn" if change.warnings or remarks else "ok")
            if any(isinstance(warning, Alert) for warning in change.warnings):
                self.drop_typed_ahead()

        def refused(error: LedgerError) -> None:
            self.halt(*error.findings, finding("table.not_recorded"))

        with self.refusals():
            self.save(partial(self.ledger.record, request.planner, request.target), tell, refused)

    def on_choose_player(self, request: requests.ChoosePlayer) -> None:
        from model.entry.search import roster_index
        from tui.screens.names import NameDialog

        def choose(name: str | None) -> None:
            if name:
                self.guarded(request.chosen, name)

        self._open_form(
            lambda session: NameDialog(request.title, roster_index(session), request.or_new), choose
        )

    def on_ask_buy_in(self, request: requests.AskBuyIn) -> None:
        from model.planners.live_table import plan_buy_in
        from tui.screens.chips import ChipsPrompt

        prompt = ChipsPrompt(
            plan_buy_in,
            request.seat,
            title="action.buy_in",
            about="table.about_buy" if request.usual else "table.about_first",
            usual=request.usual,
            recorded=request.recorded,
        )
        self.push_screen(prompt)

    def on_ask_cash_out(self, request: requests.AskCashOut) -> None:
        from model.planners.live_table import plan_cash_out
        from tui.screens.chips import ChipsPrompt

        self.push_screen(
            ChipsPrompt(plan_cash_out, request.seat, title="action.cash_out", about="table.about_out")
        )

    def on_close_table(self) -> None:
        from tui.screens.closing import ClosingScreen

        def show_saved(id: int | None) -> None:
            if id:
                self._go_home()
                self.on_open_game(requests.OpenGame(id))

        self._open_form(ClosingScreen, show_saved)
