"""This module holds the forms for a buy-in, a cash-out, the chip rate and tonight's forecast."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from rich.console import Group, RenderableType

from engine.amounts import read_count
from engine.chips import ChipRate
from engine.errors import Alert, LedgerError, Refused, at, finding
from model.planners import live_table as plans
from model.planners.table_targets import ShownSeat
from model.queries.tonight import EXAMPLE_AMOUNT, require_enough_players
from model.storage.change import Planner
from model.storage.kinds import TABLE_ENTRIES
from model.storage.ledger import Saved
from model.storage.targets import Target
from tui.common.base_app import BaseApp
from tui.common.catalog import MessageKey
from tui.common.screens.forms import FormDialog, label, submit_key, typed_amount
from tui.common.views.text import NOTHING, paragraph
from tui.common.widgets.fields import Field
from tui.common.widgets.form import Row
from tui.common.widgets.player_ticks import PlayerTicks
from tui.common.words import decimal, t
from tui.features.tonight.views.change import ChipRateView
from tui.features.tonight.views.table import entry_message, rate_text


def record(
    app: BaseApp, planner: Planner, target: Target, recorded: Callable[[], object] = lambda: None
) -> None:
    """Save a buy-in, a cash-out or a cancellation at the live table with no preview, and tell the user.

    `target` is what the user acted on, as it was on screen: a player's seat, or the buy-in or cash-out to
    cancel. The save is refused if that has since changed. `recorded` is called after a successful save.
    """

    def tell(saved: Saved) -> None:
        change, remarks = saved
        said = entry_message(change.rewrites_of(TABLE_ENTRIES).afters[0], change.roster)
        recorded()
        app.tell(
            said,
            *change.notes,
            *change.warnings,
            *remarks,
            style="warn" if change.warnings or remarks else "ok",
        )
        if any(isinstance(warning, Alert) for warning in change.warnings):
            app.gate.drop_typed_ahead()

    def refused(error: LedgerError) -> None:
        app.halt(*error.findings, finding("table.not_recorded"))

    app.save(partial(app.ledger.record, planner, target), tell, refused)


def stack_worth(rate: ChipRate, chips: int) -> str:
    return t("rate.chips_are", chips=chips, money=rate.worth(chips))


def money_in_chips(rate: ChipRate, money: int) -> str:
    return t("rate.money_is", money=money, chips=decimal(rate.chips_for(money)))


class _EntryForm(FormDialog[None]):
    """This base class asks for the amount of a buy-in or a cash-out, and records it with no preview.

    It stays open until the amount is recorded, so that a refusal does not lose what was typed.
    """

    BINDINGS = [submit_key("do.record")]

    def __init__(self, seat: ShownSeat, unit: MessageKey, text: str, recorded: Callable[[], object]) -> None:
        """Set up the form for the player in `seat`, with one field for the amount.

        `unit` is the message key of the field's label, and `text` is its starting value. `recorded` is called
        once the amount has been saved.
        """
        self.seat, self._recorded, self._field = seat, recorded, Field(text)
        super().__init__([(label(unit), self._field)])

    def heading(self) -> str:
        return f"{super().heading()} · {self.seat.name}"

    def planner(self, amount: int) -> Planner:
        raise NotImplementedError

    def conversion(self, rate: ChipRate, amount: int) -> str:
        """Return text that converts the typed amount between chips and money.

        An example is "500 chips = 50 in money".
        """
        raise NotImplementedError

    def about(self) -> str:
        raise NotImplementedError

    def result(self) -> RenderableType:
        about = paragraph(self.about(), "muted")
        if not (rate := self.seat.rate):
            return about
        try:
            return Group(paragraph(self.conversion(rate, typed_amount(self._field)), "strong"), about)
        except Refused:
            return Group(paragraph(rate_text(rate), "muted"), about)

    def action_submit(self) -> None:
        with at(self.seat.name):
            planner = self.planner(typed_amount(self._field))
        record(self.app, planner, target=self.seat, recorded=self._done)

    def _done(self) -> None:
        self.close()
        self._recorded()


class BuyInForm(_EntryForm):
    HEADING = "action.buy_in"

    def __init__(self, seat: ShownSeat, usual: int | None, recorded: Callable[[], object]) -> None:
        self._usual = usual
        super().__init__(
            seat, "rate.money_label" if seat.rate else "column.amount", str(usual or ""), recorded
        )

    def planner(self, amount: int) -> Planner:
        return partial(plans.plan_buy_in, name=self.seat.name, amount=amount)

    def conversion(self, rate: ChipRate, amount: int) -> str:
        return money_in_chips(rate, amount)

    def about(self) -> str:
        return t("table.about_buy" if self._usual else "table.about_first")


class CashOutForm(_EntryForm):
    HEADING = "action.cash_out"

    def __init__(self, seat: ShownSeat) -> None:
        super().__init__(seat, "column.stack", text="", recorded=lambda: None)

    def planner(self, amount: int) -> Planner:
        return partial(plans.plan_cash_out, name=self.seat.name, amount=amount)

    def conversion(self, rate: ChipRate, amount: int) -> str:
        return stack_worth(rate, amount)

    def about(self) -> str:
        return t("table.about_out")


class ChipRateForm(FormDialog[None]):
    BINDINGS = [submit_key("do.continue")]
    HEADING = "action.chip_rate"

    def __init__(self, rate: ChipRate | None) -> None:
        self._chips, self._money = (
            Field(str(rate.chips) if rate else ""),
            Field(str(rate.money) if rate else ""),
        )
        super().__init__([(label("rate.chips_label"), self._chips), (label("rate.worth_label"), self._money)])

    def result(self) -> RenderableType:
        return paragraph(t("rate.about"), "muted")

    def action_submit(self) -> None:
        chips = typed_amount(self._chips)
        if self.focused is self._chips:
            self.form.go_to(self._money)
            return
        self.propose(
            partial(plans.plan_chip_rate, chips=chips, money=typed_amount(self._money)), ChipRateView
        )


class ForecastInputs(NamedTuple):
    """A ForecastInputs holds the user's choices for tonight's tax forecast.

    The forecast shows the after-tax result of winning and of losing `amount`, for each name in `players`.
    """

    amount: int = EXAMPLE_AMOUNT
    players: Sequence[str] = ()  # If this is empty, the forecast is for the latest game's players.


class ForecastForm(FormDialog[ForecastInputs]):
    """This form asks what tonight's tax forecast should assume.

    It asks for the size of an example win or loss. If nobody has bought in yet, it also asks who will play.
    """

    BINDINGS = [submit_key("do.show_forecast")]
    HEADING = "forecast.ask"

    def __init__(self, amount: int, ticks: PlayerTicks | None) -> None:
        self._amount, self._ticks = Field(str(amount)), ticks
        rows: list[Row] = [(label("forecast.amount"), self._amount)]
        super().__init__([*rows, (label("forecast.playing"), ticks)] if ticks else rows)

    def result(self) -> RenderableType:
        return self._ticks.view() if self._ticks else NOTHING

    def action_tick(self, place: int) -> None:
        if self._ticks:
            self._ticks.tick(place)

    def action_submit(self) -> None:
        if self._ticks:
            require_enough_players(self._ticks.ticked)
        self.close(
            ForecastInputs(read_count(self._amount.value, least=1), self._ticks.ticked if self._ticks else ())
        )
