"""This module holds the money tab's side panel, which shows the selected player's statement.

A statement lists what changed a balance, such as games and payments. The panel can also show the kitty's
statement.
"""

from contextlib import suppress

from rich.console import Group, RenderableType
from textual import work
from textual.content import Content

from engine.errors import LedgerError
from engine.statements import Statement
from engine.transfers import Party
from model.queries.money import read_statement
from model.roster import Roster
from model.storage.session import State
from tui.common.base_app import BaseApp
from tui.common.views.figures import and_more
from tui.common.views.table import listing
from tui.common.views.text import BLANK, NOTHING
from tui.common.widgets.document import Panel
from tui.features.money.views.statement import (
    statement_balances,
    statement_columns,
    statement_row,
    statement_title,
)

_LINES = 100


class StatementCard(Panel):
    def __init__(self) -> None:
        super().__init__(self._view, classes="panel side")
        self._wanted: tuple[Party, State | None] | None = None
        self._shown: tuple[Statement, Roster] | None = None

    def show(self, party: Party) -> None:
        if (wanted := (party, self.app.state)) != self._wanted:
            self._wanted = wanted
            self._read(self.app, party)

    @work(thread=True, exclusive=True)
    def _read(self, app: BaseApp, party: Party) -> None:
        """Read and show the money statement of `party`, which is a player's id, or None for the kitty.

        This runs in a worker thread, so that the user can move from player to player without waiting.
        """
        # Errors are ignored here, because the app's own poll reports any trouble with the ledger.
        with suppress(LedgerError), app.ledger.reading() as session:
            if party is None or session.roster.get(party):
                app.call_later(
                    self._show_statement, read_statement(session, party), session.roster, session.state
                )

    def _show_statement(self, statement: Statement, roster: Roster, state: State) -> None:
        if (statement.party, state) == self._wanted and self.is_attached:
            self._shown = statement, roster
            self.redraw()

    def _view(self) -> RenderableType:
        if not self._shown:
            return NOTHING
        statement, roster = self._shown
        rows = [statement_row(statement, line, roster) for line in reversed(statement.lines[-_LINES:])]
        lines = listing(statement_columns(), rows) if rows else NOTHING
        return Group(statement_balances(statement), BLANK, lines, *and_more(len(statement.lines) - len(rows)))

    def redraw(self) -> None:
        if self._shown:
            self.border_title = Content(statement_title(self._shown[0].party, self._shown[1]))
        super().redraw()
