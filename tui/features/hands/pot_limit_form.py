"""This module holds the form that works out the largest raise in a pot-limit game."""

from rich.console import RenderableType

from engine.amounts import read_optional_count
from engine.errors import at
from engine.poker.pots import pot_limit
from tui.common.screens.forms import FormDialog, label
from tui.common.views.text import paragraph
from tui.common.widgets.fields import Field
from tui.common.words import t
from tui.features.hands.views.pot_limit import pot_limit_view


class PotLimitForm(FormDialog[None]):
    HEADING = "do.pot_limit"

    def __init__(self) -> None:
        self._fields = {key: Field(hint=f"limit.{key}_hint") for key in ("pot", "bet", "in", "stack")}
        super().__init__([(label(f"limit.{key}"), field) for key, field in self._fields.items()])

    def _chips(self, key: str) -> int | None:
        with at(t(f"limit.{key}")):
            return read_optional_count(self._fields[key].value)

    def result(self) -> RenderableType:
        pot, bet, put_in, stack = map(self._chips, self._fields)
        if pot is None:
            return paragraph(t("limit.how"), "muted")
        table = pot, bet or 0, put_in or 0
        return pot_limit_view(pot_limit(*table, stack), *table)
