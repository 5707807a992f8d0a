"""This module holds the preview of an edited game, and the dialog that sets its taxes by hand."""

from collections.abc import Callable, Mapping
from functools import partial

from rich.console import Group, RenderableType

from engine.amounts import read_amount
from engine.editing import TaxChoice
from engine.errors import at
from model.entry.grid import GridState
from model.planners.balancing import Remedy
from model.storage.kinds import GAMES
from tui.common.screens.forms import FormDialog, submit_key
from tui.common.screens.preview import Preview
from tui.common.views.text import flow, key_hint, paragraph, span
from tui.common.widgets.fields import Field
from tui.common.widgets.shortcuts import shortcut
from tui.common.words import t
from tui.features.entry.views.change import GameChangeView

_TAX_KEYS = [
    shortcut("r", "taxes('auto')", "do.recalculate"),
    shortcut("a", "adjust", "do.adjust"),
    shortcut("o", "taxes('original')", "do.original"),
]


class AdjustTaxes(FormDialog[dict[str, int]]):
    """This dialog lets the user set taxes by hand. It returns the changed taxes, keyed by player name."""

    BINDINGS = [submit_key("do.preview")]
    HEADING = "do.adjust"

    def __init__(self, taxes: Mapping[str, int]) -> None:
        self._taxes, self._fields = taxes, {name: Field(str(tax)) for name, tax in taxes.items()}
        super().__init__([(partial(str, name), field) for name, field in self._fields.items()])

    def result(self) -> RenderableType:
        return paragraph(t("entry.adjust_how"), "muted")

    def action_submit(self) -> None:
        typed = {}
        for name, field in self._fields.items():
            with at(name):
                typed[name] = read_amount(field.value.strip() or "0")
        self.close({name: tax for name, tax in typed.items() if tax != self._taxes[name]})


class EditPreview(Preview):
    """This screen previews an edit to a saved game before the edit is saved.

    Its keys let the user recalculate the game's taxes, set them by hand, or keep the original ones.
    """

    BINDINGS = [*_TAX_KEYS]

    def __init__(self, grid: GridState, store_draft: Callable[[], None], remedy: Remedy) -> None:
        """Set up the preview of the edited game that has been typed into `grid`.

        `store_draft` writes the draft to disk, and is called whenever the user changes how the taxes are set.
        `remedy` says who absorbs the error if the amounts do not sum to zero.
        """
        super().__init__(grid.draft.planner(remedy), GameChangeView)
        self._remedy = remedy
        self._grid, self._draft, self._store_draft = grid, grid.draft, store_draft

    def view(self) -> RenderableType:
        keys = [key_hint(each.key, t(each.description), f"screen.{each.action}") for each in _TAX_KEYS]
        return Group(flow([span(t("entry.tax_choices"), "head"), *keys], gap=2), super().view())

    def _choose(self, choice: TaxChoice, set_taxes: dict[str, int]) -> None:
        self._grid.choose_taxes(choice, set_taxes)
        self._store_draft()
        self.planner = self._draft.planner(self._remedy)
        self.plan()

    def action_taxes(self, choice: TaxChoice) -> None:
        self._choose(choice, set_taxes={})

    def action_adjust(self) -> None:
        change, draft = self.change, self._draft
        game = change.game if change.rewrites_of(GAMES) else draft.base
        assert game
        rows = {player.id: name for name in draft.names if (player := change.roster.find(name))}

        def adjusted(taxes: dict[str, int] | None) -> None:
            if taxes is not None:
                self._choose(draft.taxes, draft.set_taxes | taxes)

        self.app.push_screen(
            AdjustTaxes({rows[result.player]: result.tax for result in game.results}), adjusted
        )
