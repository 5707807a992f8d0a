"""The amount of a buy-in or a cash-out."""

from collections.abc import Callable
from functools import partial

from rich.console import RenderableType

from engine.amounts import read_amount
from engine.errors import at, refuse
from model.planners.table_targets import ShownSeat
from model.storage.change import Change
from tui.locales.words import t
from tui.panes.requests import Record
from tui.screens.forms import FormDialog, label, submit_key
from tui.views.text import paragraph
from tui.widgets.fields import Field


class ChipsPrompt(FormDialog[None]):
    """It stays open until the amount is recorded, so that a refusal loses nothing."""

    BINDINGS = [submit_key("do.record")]

    def __init__(
        self,
        plan: Callable[..., Change],
        seat: ShownSeat,
        title: str,
        about: str,
        usual: int | None = None,
        recorded: Callable[[], object] = lambda: None,
    ) -> None:
        """`title` and `about` are message keys."""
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
                raise refuse("money.no_amount")
            planner = partial(self._plan, name=self._seat.name, amount=read_amount(text))
        self.post_message(Record(planner, target=self._seat, recorded=self._done))

    def _done(self) -> None:
        self.close()
        self._recorded()
