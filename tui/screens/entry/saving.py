"""The grid's preview: second looks, the three tax choices of an edit, and what follows a save."""

import uuid
from dataclasses import replace
from typing import TYPE_CHECKING

from engine.amounts import read_amount
from engine.editing import TaxChoice
from engine.errors import LedgerError, at, finding, refuse
from engine.game import Game
from model.change import Change, Planner
from model.commit import require_unsaved
from model.roster import Roster
from model.session import Session
from tui.screens.entry.draft import Draft
from tui.screens.form import Form, Input
from tui.screens.game import GamePage
from tui.screens.preview import Preview
from tui.shell.page import Action
from tui.text import Line, flow, paragraph, span
from tui.words import t

if TYPE_CHECKING:
    from tui.screens.entry.grid import EntryPage


def _planner(draft: Draft) -> Planner:
    plan, looks = draft.planner(), draft.second_looks()

    def with_second_looks(session: Session) -> Change:
        require_unsaved(session, draft.id)
        change = plan(session)
        return replace(change, warnings=(*change.warnings, *looks))

    return with_second_looks


class EntryPreview(Preview):
    def __init__(self, grid: "EntryPage") -> None:
        super().__init__(grid.desk, _planner(grid.draft))
        self._grid, self._draft = grid, grid.draft

    def actions(self) -> list[Action]:
        actions = super().actions()
        if self._draft.base:
            actions += [
                Action("r", t("do.recalculate"), lambda: self.choose_taxes("auto", {}), True),
                Action("a", t("do.adjust"), self._adjust, True),
                Action("o", t("do.original"), lambda: self.choose_taxes("original", {}), True),
            ]
        return actions

    def lines(self, width: int) -> list[Line]:
        lines = super().lines(width)
        if self._draft.base:
            lines = (
                flow((span(part, "head") for part in t("entry.tax_choices").split(" · ")), width, 2) + lines
            )
        return lines

    def choose_taxes(self, choice: TaxChoice, set_taxes: dict[str, int]) -> None:
        self._draft.taxes, self._draft.set_taxes = choice, set_taxes
        self._grid.keep()
        self.planner = _planner(self._draft)
        self.plan()

    def _adjust(self) -> None:
        change = self.change
        game = change.game if change.games else self._draft.base
        assert game
        self.desk.push(_Adjust(self, self._draft, game, change.roster))

    def not_saved(self, error: LedgerError) -> None:
        (self.refused if error.code == "draft.saved" else super().not_saved)(error)

    def refused(self, error: LedgerError) -> None:
        if error.code == "draft.saved":
            id = error.findings[0].facts["id"]
            with self.desk.ledger.reading() as session:
                stored = Draft.of(session.game(id), session.roster)
            if (stored.day(), stored.amounts()) == (self._draft.day(), self._draft.amounts()):
                self._leave(id)
            else:
                # The other window saved other figures. These are a draft of their own from now on.
                self._draft.id = str(uuid.uuid4())
                self._grid.keep()
                error = refuse("entry.saved_differently", id=id)
        super().refused(error)

    def _leave(self, id: int) -> None:
        self._grid.forget()
        self.desk.close(self._grid)
        self.desk.push(GamePage(self.desk, id))

    def saved(self, change: Change) -> None:
        self._leave(change.game.id)
        self.desk.notice[0] = finding("saved.game", id=change.game.id)


class _Adjust(Form):
    heading, submit_label = "do.adjust", "do.preview"

    def __init__(self, preview: EntryPreview, draft: Draft, game: Game, roster: Roster) -> None:
        rows = {player.id: name for name in draft.names if (player := roster.find(name))}
        self._taxes = {rows[result.player]: result.tax for result in game.results}
        super().__init__(
            preview.desk, [Input(name, str(tax), literal=True) for name, tax in self._taxes.items()]
        )
        self._preview, self._draft = preview, draft

    def result(self, width: int) -> list[Line]:
        return paragraph(t("entry.adjust_how"), width, "dim")

    def submit(self) -> None:
        taxes = dict(self._draft.set_taxes)
        for input in self.inputs:
            with at(input.label):
                if (tax := read_amount(input.text.strip() or "0")) != self._taxes[input.label]:
                    taxes[input.label] = tax
        self.desk.close(self)
        self._preview.choose_taxes(self._draft.taxes, taxes)
