"""This module holds the money tab, which shows the kitty, who pays whom, and the balances."""

from collections.abc import Hashable, Iterator
from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.content import Content

from engine.errors import refuse
from engine.money import Account
from engine.transfers import Party
from model import clock
from model.planners import money as plans
from model.queries.money import last_entry_id, read_account
from model.roster import Roster
from model.storage.session import Session
from tui.common.base_app import TALL
from tui.common.pane import Pane
from tui.common.screens.names import choose_player
from tui.common.screens.pages import ChatScreen, PaneScreen
from tui.common.screens.preview import Preview
from tui.common.views.table import Column, Row
from tui.common.views.text import BLANK, NOTHING, heading, key_hint, paragraph, span, wrapped
from tui.common.views.transfers import TRANSFER_COLUMNS, transfer_rows
from tui.common.widgets.pick_list import Part, PickList, PickTable, button
from tui.common.widgets.shortcuts import menu_item, requires, shortcut, writes
from tui.common.words import t
from tui.features.money.forms import ExpenseForm, PaymentForm, SplitForm, StartForm, open_when_tracked
from tui.features.money.statement_card import StatementCard
from tui.features.money.statement_pages import EntriesPane, StatementPane
from tui.features.money.views.account import (
    BALANCE_COLUMNS,
    balance_rows,
    kitty_line,
    outstanding,
    overdrawn,
    reminder_text,
)
from tui.features.money.views.change import MoneyChangeView


class _TransferKey(NamedTuple):
    """A _TransferKey identifies a row in the list of who pays whom."""

    payer: Party
    payee: Party


class _BalanceKey(NamedTuple):
    """A _BalanceKey identifies a player's balance row, or the kitty's row if `party` is None."""

    party: Party


class MoneyPane(Pane):
    BINDINGS = [
        shortcut("enter", "start", "do.start", footer=True),
        shortcut("enter", "mark_paid", "do.mark_paid", footer=True, short="bar.mark_paid"),
        shortcut("enter", "statement", "do.statement", footer=True),
        shortcut("c", "copy", "do.remind", footer=True, short="do.copy"),
        shortcut("s", "split", "do.split", footer=True, short="bar.split"),
        shortcut("t", "payment", "do.payment", footer=True, short="bar.payment"),
        shortcut("v", "void", "do.void_money", footer=True, short="do.void"),
    ]
    MENU = [
        menu_item("expense", "do.expense"),
        menu_item("settle", "do.settle"),
        menu_item("via_treasurer", "do.via_treasurer"),
        menu_item("fewest", "do.fewest"),
        menu_item("choose_statement", "do.any_statement"),
        menu_item("entries", "do.entries"),
        menu_item("handover", "do.handover"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._account: Account | None = None
        self._roster, self._via_treasurer, self._has_entries = Roster(), False, False
        self._list = self.main = PickList(self._parts, classes="panel")
        self._card = StatementCard()

    def compose(self) -> ComposeResult:
        yield self._list.add_class("column")
        yield self._card

    def load(self, session: Session) -> None:
        was = self._debts
        self._account, self._roster = read_account(session), session.roster
        self._has_entries = bool(last_entry_id(session))
        # The cursor starts on a transfer, and moves to another transfer once the selected one is paid.
        if (now := self._debts) and self._debt not in now and (self._debt or not was):
            self._list.selected = now[min(was.index(self._debt), len(now) - 1) if self._debt in was else 0]

    @property
    def _debts(self) -> list[_TransferKey | None]:
        listed = self._account.listed(self._via_treasurer) if self._account else []
        return [_TransferKey(payer, payee) for payer, payee, _ in listed]

    def _before_the_start(self) -> Iterator[Part]:
        yield from (BLANK, paragraph(t("money.about")), BLANK)
        if self.app.ledger.read_only or not self._roster:
            yield paragraph(
                t("money.not_tracked" if self.app.ledger.read_only else "money.needs_players"), "muted"
            )
        else:
            yield wrapped(key_hint("⏎", t("money.start_key"), "pane.start"), hang=2)

    def _parts(self) -> Iterator[Part]:
        account, roster = self._account, self._roster
        if not account:
            yield from self._before_the_start() if self.ready else ()
            return
        yield PickTable([Column("", text=True)], {_BalanceKey(None): [kitty_line(account, roster)]})
        yield overdrawn(account)
        short = self.app.size.height < TALL
        title, transfers, remark, warning = outstanding(account, self._via_treasurer)
        yield heading(title, first=short)
        if warning:
            yield paragraph(warning, "warn")
        if not transfers:
            yield paragraph(remark, "muted") if remark else NOTHING
            return
        buttons = [button(t(f"button.{name}"), name) for name in ("pay", "part")]
        rows: dict[Hashable, Row] = {
            _TransferKey(payer, payee): [*row, *([span("")] * 2 if self.app.ledger.read_only else buttons)]
            for (payer, payee, _), row in zip(transfers, transfer_rows(transfers, roster), strict=True)
        }
        yield PickTable([*TRANSFER_COLUMNS, Column(""), Column("", drop=3)], rows)
        yield heading(t("money.balances"), first=short)
        yield PickTable(
            BALANCE_COLUMNS, {_BalanceKey(id): row for id, row in balance_rows(account, roster).items()}
        )

    def show(self) -> None:
        self.set_class(not self._account, "-empty")
        self._list.border_title = Content(t("tab.money"))
        self._list.redraw()
        self.on_pick_list_moved()

    @property
    def _debt(self) -> _TransferKey | None:
        return self._list.selected if isinstance(self._list.selected, _TransferKey) else None

    @property
    def _party(self) -> Party:
        """Return the id of the player in the selected row, or None for the kitty.

        If the selected row is a debt, such as "Ann → Bo", this is the player who must pay.
        """
        selected = self._list.selected
        return selected.party if isinstance(selected, _BalanceKey) else self._debt and self._debt.payer

    def _name_of(self, party: Party) -> str | None:
        return None if party is None else self._roster[party].name

    def on_pick_list_moved(self) -> None:
        if self.wide and self._account:
            self._card.show(self._party)

    on_resize = on_pick_list_moved

    def on_pick_list_tapped(self, tap: PickList.Tapped) -> None:
        if not (tap.button or tap.again) and self.wide:
            return
        if not self._debt or self.app.ledger.read_only:
            self.action_statement()
        elif tap.button == "part":
            self.action_payment()
        else:
            self.action_mark_paid()

    def is_available(self, action: str) -> bool:
        markable = bool(self._debt) and not self.app.ledger.read_only
        return {
            "start": not self._account and bool(self._roster),
            "mark_paid": markable,
            "statement": bool(self._account) and not markable,
            "via_treasurer": not self._via_treasurer,
            "fewest": self._via_treasurer,
        }.get(action, True)

    def _require_tracking(self) -> None:
        if not self._account:
            raise refuse("money.not_tracked")

    def _require_debts(self) -> None:
        self._require_tracking()
        if not self._debts:
            raise refuse("money.all_square")

    def _require_entries(self) -> None:
        self._require_tracking()
        if not self._has_entries:
            raise refuse("money.no_entries")

    @writes
    def action_start(self) -> None:
        self.app.open_form(StartForm)

    def _payment(self) -> plans.Payment | None:
        """Return a request to record the selected debt as paid in full, or None if no debt is selected.

        The request names no amount, so the planner uses whatever is owed at the time that it runs.
        """
        if not self._debt:
            return None
        payer, payee = (self._name_of(party) or "" for party in self._debt)
        return plans.Payment(payer, payee, clock.today(), via_treasurer=self._via_treasurer)

    @writes
    def action_mark_paid(self) -> None:
        if payment := self._payment():
            Preview(partial(plans.plan_payment, request=payment), MoneyChangeView).open()

    @writes
    def action_payment(self) -> None:
        payer, payee = map(self._name_of, self._debt or (self._party, None))
        form = partial(PaymentForm, payer=payer, payee=payee, via_treasurer=self._via_treasurer)
        open_when_tracked(self.app, form)

    @writes
    def action_split(self) -> None:
        open_when_tracked(self.app, partial(SplitForm, payer=None))

    @writes
    @requires(_require_debts)
    def action_settle(self) -> None:
        planner = partial(plans.plan_settle, day=clock.today(), via_treasurer=self._via_treasurer)
        Preview(planner, MoneyChangeView).open()

    @writes
    @requires(_require_tracking)
    def action_expense(self) -> None:
        self.app.open_form(ExpenseForm)

    @requires(_require_entries)
    def action_entries(self) -> None:
        self.app.push_screen(PaneScreen(EntriesPane()))

    @writes
    @requires(_require_entries)
    def action_void(self) -> None:
        self.action_entries()  # The entry to void is chosen on that page.

    @writes
    @requires(_require_tracking)
    def action_handover(self) -> None:
        def propose(name: str) -> None:
            Preview(partial(plans.plan_handover, name=name, day=clock.today()), MoneyChangeView).open()

        choose_player(self.app, "money.hand_to", propose)

    def _open_statement(self, name: str | None) -> None:
        self.app.push_screen(PaneScreen(StatementPane(name)))

    def action_statement(self) -> None:
        self._open_statement(self._name_of(self._party))

    @requires(_require_tracking)
    def action_choose_statement(self) -> None:
        """Ask for a player's name, and open the statement of what they have owed and paid.

        A player whose balance is zero has no row on the money tab, so this lets the user find them by name.
        """
        choose_player(self.app, "money.whose", self._open_statement)

    @requires(_require_tracking)
    def action_copy(self) -> None:
        assert self._account
        ChatScreen(reminder_text(self._account, self._roster, self._via_treasurer)).open()

    @requires(_require_debts)
    def action_via_treasurer(self) -> None:
        self._via_treasurer = not self._via_treasurer
        self.show()
        self.refresh_bindings()

    action_fewest = action_via_treasurer
