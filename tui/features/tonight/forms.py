"""This module asks for the amount of a buy-in or a cash-out, and records entries at the live table."""

from collections.abc import Callable
from functools import partial

from rich.console import RenderableType

from engine.amounts import read_amount
from engine.errors import Alert, LedgerError, at, finding, refuse
from model.planners.table_targets import ShownSeat
from model.storage.change import Change, Planner
from model.storage.kinds import TABLE_ENTRIES
from model.storage.ledger import Saved
from model.storage.targets import Target
from tui.common.base_app import BaseApp
from tui.common.catalog import MessageKey
from tui.common.screens.forms import FormDialog, label, submit_key
from tui.common.views.text import paragraph
from tui.common.widgets.fields import Field
from tui.common.words import t
from tui.features.tonight.views.table import entry_message


def record(
    app: BaseApp, planner: Planner, target: Target, recorded: Callable[[], object] = lambda: None
) -> None:
    """Save a buy-in, a cash-out or a cancellation at the live table with no preview, and tell the user.

    `target` is the seat or entry as the user saw it; the save is refused if that has since changed.
    `recorded` is called after a successful save.
    """

    def tell(saved: Saved) -> None:
        change, remarks = saved
        said = entry_message(change.to(TABLE_ENTRIES).afters[0], change.roster)
        recorded()
        app.tell(said, *change.warnings, *remarks, style="warn" if change.warnings or remarks else "ok")
        if any(isinstance(warning, Alert) for warning in change.warnings):
            app.gate.drop_typed_ahead()

    def refused(error: LedgerError) -> None:
        app.halt(*error.findings, finding("table.not_recorded"))

    app.save(partial(app.ledger.record, planner, target), tell, refused)


class ChipsPrompt(FormDialog[None]):
    """This dialog asks for a number of chips.

    It stays open until the amount is recorded, so that a refusal does not lose what was typed.
    """

    BINDINGS = [submit_key("do.record")]

    def __init__(
        self,
        plan: Callable[..., Change],
        seat: ShownSeat,
        title: MessageKey,
        about: MessageKey,
        usual: int | None = None,
        recorded: Callable[[], object] = lambda: None,
    ) -> None:
        self._plan, self._seat, self._title_key, self._about = plan, seat, title, about
        self._field, self._recorded = Field(str(usual or "")), recorded
        super().__init__([(label("column.stack"), self._field)])

    def heading(self) -> str:
        return f"{t(self._title_key)} · {self._seat.name}"

    def result(self) -> RenderableType:
        return paragraph(t(self._about), "muted")

    def action_submit(self) -> None:
        with at(self._seat.name):
            if not (text := self._field.value.strip()):
                raise refuse("amount.missing")
            planner = partial(self._plan, name=self._seat.name, amount=read_amount(text))
        record(self.app, planner, target=self._seat, recorded=self._done)

    def _done(self) -> None:
        self.close()
        self._recorded()
