"""This module holds the rows of the entry grid and applies edits to them. Every edit can be undone.

A row is identified by a string, which is a player's name, `DATE`, `NOTE` or `WATER`.
"""

from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from functools import cached_property

from engine.dates import read_full_date
from engine.editing import TaxChoice
from engine.errors import Finding, Refused, finding, refuse
from engine.limits import MAX_PASTED_LINES
from engine.names import WATER, name_key, one_line
from model.entry.draft import DATE, NOTE, Draft
from model.entry.live import TaxInputs
from model.entry.search import NameIndex
from model.pinyin import Sounds
from model.planners.games import histories_on
from model.queries.players import read_sounds, recent_players
from model.roster import Roster
from model.sheets.layouts.chat import read_results
from model.storage.session import Session

AMOUNT_KEYS = frozenset("0123456789+-−—–,.。 ")
_UNDOABLE_FIELDS = ("cells", "guessed", "balanced", "taxes", "set_taxes", "row")


def is_amounts(text: str) -> bool:
    """Return whether the text has only digits, signs, separators and spaces, and so holds no names."""
    return set(name_key(text)) <= AMOUNT_KEYS


class GridState:
    """A GridState is the state of the game-entry form: its rows, its cursor and its undo history.

    The rows are the date, the note, one for each player, and the water (money taken out for the night's
    costs). What is typed goes into a Draft.
    """

    def __init__(self, draft: Draft) -> None:
        self.draft, self.names = draft, draft.names
        self.known: TaxInputs | None = None
        self.replaced = ""  # This is what the current cell held before typing began.
        self._sounds: dict[str, Sounds] = {}
        self._undo: list[dict[str, object]] = []
        self._typing = False
        if draft.row not in self.rows:
            draft.row = self.rows[2]

    @property
    def rows(self) -> list[str]:
        return [DATE, NOTE, *self.names, WATER]

    @property
    def row(self) -> str:
        return self.draft.row

    @property
    def text(self) -> str:
        return self.draft.cells.get(self.row, "")

    @property
    def on_amount(self) -> bool:
        return self.row not in (DATE, NOTE)

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def needs_histories(self) -> bool:
        """Return whether the game's date was edited, so the players' running totals must be read again."""
        try:
            return self.known is not None and self.draft.day() != self.known.day
        except Refused:
            return False

    def load(self, session: Session) -> None:
        """Read the players, rules and running totals that the entry screen needs to show taxes.

        Each unarchived player who has no row yet gets one at the end. Existing rows keep their places, so
        that someone else's save moves nothing under the cursor.
        """
        roster, base = session.roster, self.draft.base
        # Rows are only ever added, so that another person's save moves nothing under the cursor.
        listed = {player.id for name in self.names if (player := roster.find(name))}
        recent = (roster[id] for id in recent_players(session) if id not in listed)
        self.names += [player.name for player in recent if not player.archived]
        if not self.known and not self.draft.names and self.row == WATER and not self.text:
            self.go_to(self.rows[2])
        day = self.known.day if self.known else read_full_date(self.draft.start[DATE])
        with suppress(Refused):
            day = self.draft.day()
        self.known = TaxInputs(
            day, roster, session.rules, histories_on(session, day, base.id if base else None)
        )
        self._sounds = read_sounds(session)
        vars(self).pop("index", None)

    @cached_property
    def index(self) -> NameIndex:
        """Return a search index that finds a player from a typed name, alias or pinyin spelling.

        It covers the grid's players, the rest of the roster, and the `water` row.
        """
        roster = self.known.roster if self.known else None
        players = {name: roster and roster.find(name) for name in self.names}
        spellings = {name: player.names if player else (name,) for name, player in players.items()}
        listed = set(players.values())
        spellings |= {player.name: player.names for player in roster or () if player not in listed}
        return NameIndex({**spellings, WATER: (WATER,)}, self._sounds)

    def go_to(self, row: str) -> None:
        self.draft.row, self._typing, self.replaced = row, False, ""

    def step(self, rows: int) -> None:
        """Move the cursor down by this many rows, or up if the number is negative, stopping at either end."""
        place = self.rows.index(self.row) + rows
        self.go_to(self.rows[max(min(place, len(self.rows) - 1), 0)])

    def jump(self, row: str) -> None:
        """Move the cursor to `row`, which is a player's name, `DATE`, `NOTE` or `WATER`.

        A player who is not in the grid yet gets a new row.
        """
        if row not in self.rows:
            self.names.append(row)
            vars(self).pop("index", None)
        self.draft.cells.setdefault(row, "")
        self.go_to(row)

    def _push_undo(self) -> None:
        self._undo.append({name: deepcopy(getattr(self.draft, name)) for name in _UNDOABLE_FIELDS})

    def undo(self) -> None:
        vars(self.draft).update(self._undo.pop())
        known = self.known.roster if self.known else Roster()
        self.names = [
            name for name in self.names if name in (*self.draft.cells, self.row) or known.find(name)
        ]
        vars(self).pop("index", None)
        self.go_to(self.row)

    def type(self, text: str) -> None:
        """Set the current cell's text. All typing before the cursor moves counts as one edit for undo."""
        if text != self.text and not self._typing:
            self._push_undo()
            self._typing, self.replaced = True, self.text
        self.draft.set(self.row, text)

    def choose_taxes(self, choice: TaxChoice, set_taxes: dict[str, int]) -> None:
        self._push_undo()
        self.draft.taxes, self.draft.set_taxes = choice, set_taxes

    def balance(self) -> None:
        """Fill the current row with the amount that makes the game sum to zero."""
        amounts, faults = self.draft.amounts()
        faults.pop(self.row, None)
        if faults:
            raise Refused(*faults.values())
        remainder = amounts.get(self.row, 0) - sum(amounts.values())
        if self.row == WATER and remainder < 0:
            raise refuse("entry.water_cannot_balance", gap=-remainder)
        self._push_undo()
        self.draft.set(self.row, str(remainder))
        self.draft.balanced = list(dict.fromkeys([*self.draft.balanced, self.row]))
        self.go_to(self.row)

    def paste(self, text: str) -> list[str]:
        """Paste text into the grid, and return the names of the rows whose amounts were overwritten.

        A column of amounts fills down from the cursor. Any other text is read as results copied from a chat.
        If some of those lines cannot be read, the rest are still filled in, and then a refusal is raised.
        """
        before = {row: self.draft.cells.get(row, "") for row in self.rows[2:]}
        lines = text.strip().splitlines()
        if len(lines) > MAX_PASTED_LINES:
            raise refuse("entry.too_many_lines", count=len(lines), limit=MAX_PASTED_LINES)
        if is_amounts(text):
            self._fill_down(lines)
        else:
            self._fill_results([line for line in lines if line.strip()])
        return [row for row, text in before.items() if text and text != self.draft.cells[row]]

    def _fill_down(self, amounts: list[str]) -> None:
        below = self.rows[max(self.rows.index(self.row), 2) :]
        if len(amounts) > len(below):
            raise refuse("entry.too_many_amounts", count=len(amounts), rows=len(below))
        self._push_undo()
        for row, amount in zip(below, amounts, strict=False):
            self.draft.set(row, one_line(amount))
        self.go_to(self.row)

    def _fill_results(self, lines: list[str]) -> None:
        faults: list[Finding] = []
        filled: dict[str, tuple[str, str]] = {}
        for line in lines:
            try:
                filled |= self._cells_in(line, filled)
            except Refused as error:
                faults += error.findings
        if filled:
            self._push_undo()
            for row, text in filled.values():
                self.jump(row)
                self.draft.set(row, text)
            self.go_to(WATER)
        if len(faults) > 1:
            faults.insert(0, finding("entry.left_out", count=len(faults), total=len(lines)))
        if faults:
            raise Refused(*faults)

    def _cells_in(self, line: str, filled: Mapping[str, object]) -> dict[str, tuple[str, str]]:
        """Parse one line pasted into the entry grid, and return its names and values.

        For example, `Ann 300` gives `{"ann": ("Ann", "300")}`. Raise `Refused` if a name appears twice, or
        was already pasted (is in `filled`).
        """
        try:
            results = [(DATE, str(read_full_date(line)))]
        except Refused:
            results = read_results(line, self.index.exact)
        cells = {name_key(row): (row, text) for row, text in results}
        if len(cells) < len(results) or cells.keys() & filled.keys():
            raise refuse("entry.pasted_twice", text=line.strip())
        return cells
