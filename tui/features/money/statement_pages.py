"""This module holds two pages, which both list the newest item first.

One is a statement, which lists every change to one player's balance or to the kitty. The other lists all the
payments and expenses that have been recorded.
"""

from functools import partial

from rich.console import Group, RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Vertical

from engine.money import MoneyEntry
from engine.statements import GameDue, Statement, StatementLine
from model.planners.money import plan_void
from model.queries.money import read_statement
from model.roster import Roster
from model.storage.kinds import MONEY_ENTRIES
from model.storage.session import Session
from tui.common import navigation
from tui.common.base_app import MEDIUM
from tui.common.pane import Pane
from tui.common.screens.preview import Preview
from tui.common.views.figures import none_yet
from tui.common.views.table import Row
from tui.common.views.text import NOTHING, Lines, paragraph, wrap
from tui.common.widgets.document import Caption
from tui.common.widgets.row_list import RowList
from tui.common.widgets.shortcuts import shortcut, writes
from tui.common.words import t
from tui.features.money.views import statement as views
from tui.features.money.views.change import MoneyChangeView


class StatementPane(Pane):
    BINDINGS = [
        shortcut("enter", "open", "do.open_game", footer=True),
        shortcut("v", "void", "do.void", footer=True),
    ]

    def __init__(self, name: str | None) -> None:
        """Set up the page of debts and payments for the named player, or for the kitty if `name` is None."""
        super().__init__()
        self._player_name, self._roster = name, Roster()
        self._statement = Statement(party=None, opening=0, lines=[], closing=0)
        self._lines: list[StatementLine] = []
        self._list = self.main = RowList(views.statement_columns, self._rows, above=self._balances)
        self._detail = Caption(lambda: Lines(self._selected_in_full), id="detail")

    @property
    def heading(self) -> str:
        return views.statement_title(self._statement.party, self._roster)

    def compose(self) -> ComposeResult:
        yield Vertical(self._list.add_class("panel"), self._detail)

    def load(self, session: Session) -> None:
        party = None if self._player_name is None else session.roster.named(self._player_name).id
        self._statement, self._roster = read_statement(session, party), session.roster
        self._lines = self._statement.lines[::-1]

    def _balances(self) -> RenderableType:
        if not self.ready:
            return NOTHING
        return Group(
            views.statement_balances(self._statement), NOTHING if self._lines else none_yet("money.no_lines")
        )

    def _rows(self, first: int, count: int) -> list[Row]:
        short = self.app.size.width < MEDIUM
        lines = self._lines[first : first + count]
        return [views.statement_row(self._statement, line, self._roster, short) for line in lines]

    def _selected_in_full(self, width: int) -> list[Text]:
        """Return the date and full description of the statement's selected row, wrapped to `width`.

        They are shown under the list, because a narrow list cuts its descriptions short.
        """
        lines = self._lines[self._list.cursor :][:1]
        return [
            part
            for line in lines
            for part in wrap(views.line_in_full(self._statement, line, self._roster), width)
        ]

    def on_row_list_moved(self) -> None:
        self._detail.redraw()

    def show(self) -> None:
        self._list.show(len(self._lines))
        self.on_row_list_moved()

    on_resize = show

    @property
    def _source(self) -> object:
        return self._lines[self._list.cursor].source if self._lines else None

    def is_available(self, action: str) -> bool:
        return isinstance(self._source, GameDue if action == "open" else MoneyEntry)

    def on_row_list_tapped(self, tap: RowList.Tapped) -> None:
        if tap.again:
            self.action_open()

    def action_open(self) -> None:
        if isinstance(game := self._source, GameDue):
            self.post_message(navigation.OpenGame(game.id))

    @writes
    def action_void(self) -> None:
        if isinstance(entry := self._source, MoneyEntry):
            Preview(partial(plan_void, id=entry.id), MoneyChangeView).open()


class EntriesPane(Pane):
    BINDINGS = [shortcut("enter", "void", "do.void", footer=True)]

    def __init__(self) -> None:
        super().__init__()
        self._entries: list[MoneyEntry] = []
        self._list = self.main = RowList(views.entry_columns, self._rows, above=self._instructions)

    @property
    def heading(self) -> str:
        return t("money.entries")

    def compose(self) -> ComposeResult:
        yield self._list.add_class("panel")

    def load(self, session: Session) -> None:
        selected = self._selected
        self._entries, self._roster = MONEY_ENTRIES.all(session)[::-1], session.roster
        # Keep the cursor on the same entry, even if someone else's save has added rows.
        self._list.cursor = sum(entry.id > selected.id for entry in self._entries) if selected else 0

    def _instructions(self) -> RenderableType:
        if self.ready and not self._entries:
            return none_yet("money.no_lines")
        return NOTHING if self.app.ledger.read_only else paragraph(t("money.pick_void"), "muted")

    def _rows(self, first: int, count: int) -> list[Row]:
        return [views.entry_row(entry, self._roster) for entry in self._entries[first : first + count]]

    def show(self) -> None:
        self._list.show(len(self._entries))

    @property
    def _selected(self) -> MoneyEntry | None:
        return self._entries[self._list.cursor] if self._entries else None

    def is_available(self, action: str) -> bool:
        return bool(self._entries)

    def on_row_list_tapped(self) -> None:
        if not self.app.ledger.read_only:
            self.action_void()

    @writes
    def action_void(self) -> None:
        if self._selected:
            Preview(partial(plan_void, id=self._selected.id), MoneyChangeView).open()
