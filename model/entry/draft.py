"""This module holds the text typed for one game, and turns it into a request to save the game.

Each line of the entry grid is called a "row", and is identified by a player's name or by `DATE`, `NOTE` or
`WATER`. The text typed on that line is called a "cell".
"""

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

# A player's row is keyed by the player's name. The keys below can never be a player's name.
DATE, NOTE = "\0date", "\0note"
OTHER_ROWS = (DATE, NOTE, WATER)
NEW = "new"


def _cells_of(game: Game, roster: Roster) -> dict[str, str]:
    amounts = {roster[result.player].name: str(result.gross) for result in game.results}
    return {DATE: str(game.day), NOTE: game.note, **amounts, WATER: str(game.water or "")}


@dataclass
class Draft:
    """A Draft is a game that is being entered or edited and is not saved yet, held as the text typed."""

    cells: dict[str, str]  # This maps each row to its text, in the order first entered.
    start: dict[str, str]  # These are the cells as they were before any typing.
    base: Game | None = None  # This is the game being edited, as it was when the edit began.
    id: str = field(default_factory=lambda: str(uuid.uuid4()))
    # If the user picked a row by typing an inexact name, this maps the row to the text that they typed.
    guessed: dict[str, str] = field(default_factory=dict)
    # The `=` key filled these rows with the amount that balances the game.
    balanced: list[str] = field(default_factory=list)
    row: str = ""  # This is the row that the cursor was last on.
    taxes: TaxChoice = None
    set_taxes: dict[str, int] = field(default_factory=dict)

    @classmethod
    def blank(cls) -> "Draft":
        day = str(clock.default_day())
        return cls({DATE: day}, {DATE: day})

    @classmethod
    def of(cls, game: Game, roster: Roster) -> "Draft":
        """Start a draft that edits a stored game."""
        return cls(_cells_of(game, roster), _cells_of(game, roster), game)

    @classmethod
    def of_undone(cls, game: UndoneGame) -> "Draft":
        """Start a draft of a new game, filled in with the date, note and amounts of an undone game."""
        draft = cls.blank()
        amounts = {name: str(gross) for name, gross in game.grosses.items()}
        draft.cells = {DATE: str(game.day), NOTE: game.note, **amounts, WATER: str(game.water or "")}
        return draft

    @property
    def slot(self) -> str:
        """Return the name that the draft is stored under: `new`, or `edit-7` for an edit of game 7."""
        return f"edit-{self.base.id}" if self.base else NEW

    @property
    def names(self) -> list[str]:
        return [row for row in self.cells if row not in OTHER_ROWS]

    @property
    def touched(self) -> bool:
        """Return whether the user has changed any cell or tax in this draft.

        A cell that was changed and then changed back does not count.
        """
        typed = any(self.cells.get(row, "") != self.start.get(row, "") for row in {*self.cells, *self.start})
        return typed or bool(self.taxes or self.set_taxes)

    def set(self, row: str, text: str) -> None:
        """Set the text in one row of the entry grid, such as the row for Ann's amount.

        Changing the text clears the row's manual tax. If the `=` key filled in the old amount to make the
        game sum to 0, the warning about that is cleared too.
        """
        if text != self.cells.get(row, ""):
            self.cells[row] = text
            self.set_taxes.pop(row, None)
            self.balanced = [other for other in self.balanced if other != row]

    def amounts(self) -> tuple[dict[str, int], dict[str, Finding]]:
        """Parse the amounts typed so far, and return two dicts: the valid amounts and the errors.

        Both are keyed by a player's name or `WATER`. A blank cell is in neither.
        """
        amounts, faults = {}, {}
        for row in (*self.names, WATER):
            if text := self.cells.get(row, "").strip():
                try:
                    amounts[row] = read_amount(text)
                except Refused as error:
                    faults[row] = located(row, error.findings[0])
        return amounts, faults

    def day(self) -> date:
        """Return the date in the draft's date cell, or the draft's original date if that cell is blank."""
        return clock.typed_day(self.cells[DATE].strip() or self.start[DATE])

    def faults(self) -> dict[str, Finding]:
        """Return an error for each amount, date or note in the draft that cannot be parsed.

        Each key is a player's name, or one of `WATER`, `DATE` and `NOTE`.
        """
        faults = {}
        for row, read in ((DATE, self.day), (NOTE, partial(read_note, self.cells.get(NOTE, "")))):
            try:
                read()
            except Refused as error:
                faults[row] = error.findings[0]
        return faults | self.amounts()[1]

    def _warnings(self) -> list[Finding]:
        """Return warnings that ask the user to check what the app guessed or filled in.

        There is a warning for each name that did not exactly match what was typed. There is also one for each
        amount that the `=` key filled in to make the game sum to 0.
        """
        amounts, _ = self.amounts()
        warnings = [
            finding("entry.guessed", text=text, name=row)
            for row, text in self.guessed.items()
            if row in amounts
        ]
        return warnings + [finding("entry.balanced", name=row, amount=amounts[row]) for row in self.balanced]

    def planner(self, remedy: Remedy = None) -> Planner:
        """Return a planner for saving the draft as it is now. Anything typed later is ignored.

        Check the draft's `faults` first, because any amount that cannot be parsed is left out. `remedy` says
        who absorbs the difference if the game does not sum to zero.
        """
        plan, warnings, id = self._add_or_edit_planner(remedy), self._warnings(), self.id

        def plan_with_warnings(session: Session) -> Change:
            require_unsaved(id)
            change = plan(session)
            return replace(change, warnings=(*change.warnings, *warnings))

        return plan_with_warnings

    def _add_or_edit_planner(self, remedy: Remedy) -> Planner:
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
