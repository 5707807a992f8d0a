"""This module holds the forms that start tracking money, record a payment and record an expense."""

from datetime import date
from functools import partial

from rich.console import Group, RenderableType

from engine.amounts import read_amount
from engine.errors import at, refuse
from model import clock
from model.entry.search import roster_index
from model.planners import money as plans
from model.queries.games import game_number, page_of_games
from model.queries.money import require_account
from model.storage.session import Session
from tui.common.screens.forms import FormDialog, label, submit_key
from tui.common.views.text import paragraph
from tui.common.widgets.fields import Field
from tui.common.widgets.player_choice import PlayerChoice
from tui.common.words import t
from tui.features.money.views.change import MoneyChangeView


def _amount(field: Field) -> int:
    if not field.value.strip():
        raise refuse("amount.missing")
    return read_amount(field.value.strip())


def _day(field: Field) -> date:
    return clock.typed_day(field.value) if field.value.strip() else clock.today()


class StartForm(FormDialog[None]):
    BINDINGS = [submit_key("do.continue")]
    HEADING, AUTO_FOCUS = "action.start", "PlayerChoice"

    def __init__(self, session: Session) -> None:
        self._latest = page_of_games(session, limit=1)
        self._treasurer = PlayerChoice(roster_index(session))
        self._cash, self._from_game = Field("0"), Field(hint="money.from_game_hint")
        super().__init__(
            [
                (label("money.treasurer"), self._treasurer),
                (label("money.cash"), self._cash),
                (label("money.from_game"), self._from_game),
            ]
        )

    def result(self) -> RenderableType:
        latest = [t("money.latest_game", id=game.id, day=game.day) for game in self._latest]
        return Group(*(paragraph(text, "muted") for text in (t("money.start_how"), *latest)))

    def action_submit(self) -> None:
        if self.focused is not self._from_game:
            # Tracking can be started only once, so Enter visits every field before it submits.
            self.form.action_move(1)
            return
        with at(t("money.cash")):
            cash = read_amount(self._cash.value.strip() or "0")
        first = game_number(self._from_game.value)
        if first is None and self._from_game.value.strip():
            raise refuse("cli.not_id", text=self._from_game.value)
        name = self._treasurer.value
        self.propose(
            partial(plans.plan_start, treasurer=name, day=clock.today(), cash=cash, from_game=first),
            MoneyChangeView,
        )


class PaymentForm(FormDialog[None]):
    BINDINGS = [submit_key("do.preview")]
    HEADING = "action.pay"

    def __init__(self, session: Session, payer: str | None, payee: str | None, via_treasurer: bool) -> None:
        """Build the form that records a payment from `payer` to `payee`.

        If either name is None, the form starts on an unpaid debt that involves `payer`, or else on a payment
        to the treasurer. `via_treasurer` says whether debts are listed as all passing through the treasurer.
        """
        account, roster, index = require_account(session), session.roster, roster_index(session)
        self._listed = {
            (roster[line.payer].name, roster[line.payee].name): line.amount
            for line in account.listed(via_treasurer)
            if line.payer and line.payee
        }
        self._via_treasurer, treasurer = via_treasurer, roster[account.treasurer].name
        if not (payer and payee):
            likely = (pair for pair in self._listed if payer in pair)
            others = (player.name for player in roster if player.name != treasurer)
            payer, payee = next(likely, (payer or next(others), treasurer))
        self._payer, self._payee = PlayerChoice(index, payer), PlayerChoice(index, payee)
        self._amount, self._note, self._day = Field(), Field(prose=True), Field(str(clock.today()))
        super().__init__(
            [
                (label("money.payer"), self._payer),
                (label("money.payee"), self._payee),
                (label("column.amount"), self._amount),
                (label("column.note"), self._note),
                (label("column.date"), self._day),
            ]
        )

    def result(self) -> RenderableType:
        amount = self._listed.get((self._payer.value, self._payee.value))
        return paragraph(t("money.listed", amount=amount) if amount else t("money.unlisted"), "muted")

    def action_submit(self) -> None:
        if not self._amount.value.strip():
            self.form.go_to(self._amount)
        request = plans.Payment(
            payer=self._payer.value,
            payee=self._payee.value,
            day=_day(self._day),
            amount=_amount(self._amount),
            note=self._note.value,
            via_treasurer=self._via_treasurer,
        )
        self.propose(partial(plans.plan_payment, request=request), MoneyChangeView)


class ExpenseForm(FormDialog[None]):
    BINDINGS = [submit_key("do.continue")]
    HEADING = "action.spend"

    def __init__(self, session: Session) -> None:
        treasurer = session.roster[require_account(session).treasurer].name
        self._amount, self._note, self._day = Field(), Field(prose=True), Field(str(clock.today()))
        self._by = PlayerChoice(roster_index(session), treasurer)
        super().__init__(
            [
                (label("column.amount"), self._amount),
                (label("money.spent_on"), self._note),
                (label("money.spent_by"), self._by),
                (label("column.date"), self._day),
            ]
        )

    def result(self) -> RenderableType:
        return paragraph(t("money.expense_how"), "muted")

    def action_submit(self) -> None:
        amount = _amount(self._amount)
        if self.focused is self._amount and not self._note.value:
            self.form.go_to(self._note)
            return
        note, by = self._note.value, self._by.value
        self.propose(
            partial(plans.plan_expense, amount=amount, note=note, day=_day(self._day), by=by), MoneyChangeView
        )
