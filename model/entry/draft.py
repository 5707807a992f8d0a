"""What has been typed for one game, exactly as typed, and the request it makes."""

import uuid
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from typing import Any

from engine.amounts import read_amount
from engine.editing import TaxChoice
from engine.errors import Finding, Refused, finding, located
from engine.game import Game
from engine.names import WATER, read_note
from model import clock
from model.planners.balancing import Remedy
from model.planners.games import Edit, NewGame, plan_add, plan_edit
from model.queries.undone import UndoneGame
from model.roster import Roster
from model.storage.change import Change, Planner
from model.storage.commit import require_unsaved
from model.storage.kinds.games import result_from_json, result_json
from model.storage.session import Session

# Rows are named by their player. No name can be one of these.
DATE, NOTE = "\0date", "\0note"
OTHER_ROWS = (DATE, NOTE, WATER)
NEW = "new"


def _cells_of(game: Game, roster: Roster) -> dict[str, str]:
    amounts = {roster[result.player].name: str(result.gross) for result in game.results}
    return {DATE: str(game.day), NOTE: game.note, **amounts, WATER: str(game.water or "")}


@dataclass
class Draft:
    cells: dict[str, str]  # in the order first entered
    start: dict[str, str]
    base: Game | None = None  # the game being edited, as it was when the edit began
    id: str = field(default_factory=lambda: str(uuid.uuid4()))
    guessed: dict[str, str] = field(default_factory=dict)  # what was typed to reach an inexact match
    balanced: list[str] = field(default_factory=list)  # rows filled in by `=`
    row: str = ""  # where the cursor was
    taxes: TaxChoice = None
    set_taxes: dict[str, int] = field(default_factory=dict)

    @classmethod
    def blank(cls) -> "Draft":
        day = str(clock.default_day())
        return cls({DATE: day}, {DATE: day})

    @classmethod
    def of(cls, game: Game, roster: Roster) -> "Draft":
        return cls(_cells_of(game, roster), _cells_of(game, roster), game)

    @classmethod
    def of_undone(cls, game: UndoneGame) -> "Draft":
        """Start a new game from the figures of one that was undone."""
        draft = cls.blank()
        amounts = {name: str(gross) for name, gross in game.grosses.items()}
        draft.cells = {DATE: str(game.day), NOTE: game.note, **amounts, WATER: str(game.water or "")}
        return draft

    @property
    def slot(self) -> str:
        return f"edit-{self.base.id}" if self.base else NEW

    @property
    def names(self) -> list[str]:
        return [row for row in self.cells if row not in OTHER_ROWS]

    @property
    def touched(self) -> bool:
        typed = any(self.cells.get(row, "") != self.start.get(row, "") for row in {*self.cells, *self.start})
        return typed or bool(self.taxes or self.set_taxes)

    def set(self, row: str, text: str) -> None:
        if text != self.cells.get(row, ""):
            self.cells[row] = text
            self.set_taxes.pop(row, None)
            self.balanced = [other for other in self.balanced if other != row]

    def amounts(self) -> tuple[dict[str, int], dict[str, Finding]]:
        """Each filled amount, water included, and the fault of each that is none."""
        amounts, faults = {}, {}
        for row in (*self.names, WATER):
            if text := self.cells.get(row, "").strip():
                try:
                    amounts[row] = read_amount(text)
                except Refused as error:
                    faults[row] = located(row, error.findings[0])
        return amounts, faults

    def day(self) -> date:
        return clock.typed_day(self.cells[DATE].strip() or self.start[DATE])

    def faults(self) -> dict[str, Finding]:
        """By row: what cannot be read."""
        faults = {}
        for row, read in ((DATE, self.day), (NOTE, partial(read_note, self.cells.get(NOTE, "")))):
            try:
                read()
            except Refused as error:
                faults[row] = error.findings[0]
        return faults | self.amounts()[1]

    def _second_looks(self) -> list[Finding]:
        amounts, _ = self.amounts()
        looks = [
            finding("entry.guessed", text=text, name=row)
            for row, text in self.guessed.items()
            if row in amounts
        ]
        return looks + [finding("entry.balanced", name=row, amount=amounts[row]) for row in self.balanced]

    def planner(self, remedy: Remedy = None) -> Planner:
        """Of the draft as it is now, whatever is typed later."""
        plan, looks, id = self._request(remedy), self._second_looks(), self.id

        def with_second_looks(session: Session) -> Change:
            require_unsaved(id)
            change = plan(session)
            return replace(change, warnings=(*change.warnings, *looks))

        return with_second_looks

    def _request(self, remedy: Remedy) -> Planner:
        amounts, _ = self.amounts()
        water, note = amounts.pop(WATER, 0), self.cells.get(NOTE, "")
        entries = list(amounts.items())
        if not self.base:
            return partial(plan_add, request=NewGame(entries, self.day(), water, note, self.id, remedy))
        edit = Edit(
            id=self.base.id,
            entries=entries,
            day=self.day(),
            water=water,
            note=note,
            taxes=self.taxes,
            set_taxes=list(self.set_taxes.items()),
            whole=True,
            base=self.base,
            draft=self.id,
            remedy=remedy,
        )
        return partial(plan_edit, request=edit)

    def to_json(self) -> dict[str, Any]:
        base = self.base and [
            self.base.id,
            str(self.base.day),
            self.base.water,
            self.base.note,
            [result_json(result, result.player) for result in self.base.results],
        ]
        return {**vars(self), "base": base}

    @classmethod
    def from_json(cls, content: dict[str, Any]) -> "Draft":
        base = None
        if content["base"]:
            id, day, water, note, rows = content["base"]
            results = tuple(result_from_json(row, row["player"]) for row in rows)
            base = Game(id, date.fromisoformat(day), water, note, False, results)
        return cls(**{**content, "base": base})
