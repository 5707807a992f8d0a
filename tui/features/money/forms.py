"""This module holds the forms that start tracking money, and record payments, expenses and shared costs."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial

from rich.console import Group, RenderableType
from textual.screen import Screen

from engine.amounts import read_amount
from engine.errors import Refused, at, refuse
from model import clock
from model.entry.search import roster_index
from model.planners import money as plans
from model.queries.board import read_board
from model.queries.games import game_number, page_of_games
from model.queries.money import require_account
from model.queries.tonight import likely_players
from model.storage.change import Change, Planner
from model.storage.session import Session
from tui.common.base_app import BaseApp
from tui.common.screens.dialogs import ActionMenu
from tui.common.screens.forms import FormDialog, Prompt, label, submit_key, typed_amount
from tui.common.screens.preview import Preview
from tui.common.views.text import NOTHING, paragraph
from tui.common.widgets.fields import Field
from tui.common.widgets.player_choice import PlayerChoice
from tui.common.widgets.player_ticks import PlayerTicks
from tui.common.words import t
from tui.features.money.views.change import MoneyChangeView
from tui.features.money.views.settling import remainder_text


def _day(field: Field) -> date:
    return clock.typed_day(field.value) if field.value.strip() else clock.today()


class StartForm(FormDialog[Change]):
    """This form starts tracking who owes whom.

    It asks who the treasurer is and how much cash the kitty holds. Then it asks whether the players have
    already settled their debts from the latest game.
    """

    BINDINGS = [submit_key("do.continue")]
    HEADING, AUTO_FOCUS = "action.start", "PlayerChoice"

    def __init__(self, session: Session, needed_first: bool = False) -> None:
        """Build the form that starts tracking who owes whom.

        Set `needed_first` if the user tried to do something that needs this tracking, such as recording a
        payment. The form then explains why it has appeared.
        """
        if not session.roster:
            raise refuse("money.needs_players")
        self._latest, self._needed_first = page_of_games(session, limit=1), needed_first
        board = read_board(session)
        self._takings = board.water + board.pool
        self._treasurer, self._cash = PlayerChoice(roster_index(session)), Field("0")
        super().__init__([(label("money.treasurer"), self._treasurer), (label("money.cash"), self._cash)])

    def result(self) -> RenderableType:
        first = paragraph(t("money.start_first"), "warn") if self._needed_first else NOTHING
        takings = paragraph(t("money.taken_so_far", amount=self._takings)) if self._takings > 0 else NOTHING
        return Group(first, paragraph(t("money.start_how"), "muted"), takings)

    def _planner(self, from_game: int | None) -> Planner:
        with at(t("money.cash")):
            cash = read_amount(self._cash.value.strip() or "0")
        name = self._treasurer.value
        return partial(plans.plan_start, treasurer=name, day=clock.today(), cash=cash, from_game=from_game)

    def _preview(self, from_game: int | None) -> None:
        Preview(self._planner(from_game), MoneyChangeView).open(saved=self.close)

    def _ask_first_unpaid(self) -> None:
        def answer(text: str) -> None:
            if (number := game_number(text)) is None:
                raise refuse("cli.not_id", text=text)
            self._preview(from_game=number)

        self.app.push_screen(Prompt(t("action.start"), "money.from_game", answer))

    def action_submit(self) -> None:
        if self.focused is not self._cash:
            self.form.go_to(self._cash)  # Tracking can be started only once, so Enter visits every field.
        elif not self._latest:
            self._preview(from_game=None)
        else:
            # Raise now if the cash amount is invalid, before the next question.
            self._planner(from_game=None)
            game = self._latest[0]
            answers: dict[str, Callable[[], object]] = {
                t("money.latest_paid"): partial(self._preview, from_game=None),
                t("money.latest_unpaid"): partial(self._preview, from_game=game.id),
                t("money.earlier_unpaid"): self._ask_first_unpaid,
            }
            ActionMenu(t("money.is_latest_paid", id=game.id, day=game.day), answers).open()


def open_when_tracked(app: BaseApp, make_form: Callable[[Session], Screen[None]]) -> None:
    """Open a form that works only once the ledger is tracking who owes whom.

    If tracking has not started, first show the form that starts it.
    """

    def started(change: Change | None) -> None:
        if change:
            app.open_form(make_form)

    if app.read(lambda session: session.treasurer):
        app.open_form(make_form)
    else:
        app.open_form(partial(StartForm, needed_first=True), started)


class PaymentForm(FormDialog[None]):
    BINDINGS = [submit_key("do.preview")]
    HEADING = "action.pay"

    def __init__(self, session: Session, payer: str | None, payee: str | None, via_treasurer: bool) -> None:
        """Build the form that records a payment from `payer` to `payee`.

        If either name is missing, the form suggests who pays whom. If `via_treasurer` is true, it suggests
        payments to or from the treasurer.
        """
        account, roster, index = require_account(session), session.roster, roster_index(session)
        self._listed = {
            (roster[line.payer].name, roster[line.payee].name): line.amount
            for line in account.listed(via_treasurer)
            if line.payer and line.payee
        }
        self._via_treasurer, treasurer = via_treasurer, roster[account.treasurer].name
        self._during_game = account.table_is_open
        if len(roster) < 2:
            raise refuse("money.oneself", name=treasurer)
        if not (payer and payee):
            likely = (pair for pair in self._listed if payer in pair)
            others = (player.name for player in roster if player.name != treasurer)
            payer, payee = next(likely, (payer or next(others), treasurer))
            payee = next(others) if payer == payee else payee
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
        if self._during_game:
            return paragraph(t("money.during_game"), "muted")
        return paragraph(t("money.listed", amount=amount) if amount else t("money.unlisted"), "muted")

    def action_submit(self) -> None:
        if not self._amount.value.strip():
            self.form.go_to(self._amount)
        request = plans.Payment(
            payer=self._payer.value,
            payee=self._payee.value,
            day=_day(self._day),
            amount=typed_amount(self._amount),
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
        amount = typed_amount(self._amount)
        if self.focused is self._amount and not self._note.value:
            self.form.go_to(self._note)
            return
        note, by = self._note.value, self._by.value
        self.propose(
            partial(plans.plan_expense, amount=amount, note=note, day=_day(self._day), by=by), MoneyChangeView
        )


class SplitForm(FormDialog[None]):
    """This form records a cost that one player paid and several share, such as dinner."""

    BINDINGS = [submit_key("do.continue")]
    HEADING = "action.split"

    def __init__(self, session: Session, payer: str | None) -> None:
        self._amount, self._note = Field(), Field(hint="cost.note_hint", prose=True)
        self._payer = PlayerChoice(roster_index(session), payer)
        self._sharers = PlayerTicks(session.roster, ticked=likely_players(session))
        self._day = Field(str(clock.today()))
        super().__init__(
            [
                (label("column.amount"), self._amount),
                (label("money.spent_on"), self._note),
                (label("money.spent_by"), self._payer),
                (label("cost.sharers"), self._sharers),
                (label("column.date"), self._day),
            ]
        )

    def result(self) -> RenderableType:
        count, each = len(self._sharers.ticked), NOTHING
        with suppress(Refused):  # The amount may be only half typed.
            if count and (amount := typed_amount(self._amount)) > 0:
                rest = remainder_text(amount, sharers=count, payer=self._payer.value)
                each = Group(
                    paragraph(t("cost.each", count=count, share=amount // count, rest=rest), "strong")
                )
        return Group(self._sharers.view(), each)

    def action_tick(self, place: int) -> None:
        self._sharers.tick(place)

    def action_submit(self) -> None:
        amount = typed_amount(self._amount)
        if self.focused in (self._amount, self._note):
            self.form.action_move(1)  # The payer is only a guess, so Enter stops on that field for a check.
            return
        request = plans.Split(
            amount, self._note.value, payer=self._payer.value, day=_day(self._day), among=self._sharers.ticked
        )
        self.propose(partial(plans.plan_split, request=request), MoneyChangeView)
