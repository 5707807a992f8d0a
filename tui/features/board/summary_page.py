"""This module holds the base class of the records page and the rivals page."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from rich.console import RenderableType
from textual.app import ComposeResult
from textual.containers import Vertical

from model.queries.periods import Period
from model.roster import Roster
from tui.common.period_pane import PERIOD_KEY, PeriodPane
from tui.common.screens.pages import ChatScreen
from tui.common.views.figures import none_yet
from tui.common.views.table import Column, Row
from tui.common.views.text import NOTHING, paragraph
from tui.common.widgets.document import Caption
from tui.common.widgets.row_list import RowList
from tui.common.widgets.shortcuts import shortcut

_T = TypeVar("_T")


class SummaryPane(PeriodPane, Generic[_T]):
    """This is the base class of pages, such as Records and Rivals, that summarise a period in a list.

    A sentence beneath the list describes the selected row.

    A subclass's `load` method must set two attributes. `self.found` is a list with one item for each row, and
    `self.roster` is the ledger's players.
    """

    BINDINGS = [PERIOD_KEY, shortcut("c", "copy", "do.copy", footer=True)]

    def __init__(self, period: Period, columns: Callable[[], Sequence[Column]]) -> None:
        super().__init__()
        self.period, self.roster = period, Roster()
        self.found: list[_T] = []
        self._list = self.main = RowList(
            columns, lambda first, count: map(self.row, self.found[first : first + count]), self._when_empty
        )
        self._detail = Caption(
            lambda: paragraph(self.describe_selected()) if self.found else NOTHING, id="in-words"
        )

    def row(self, found: _T) -> Row:
        raise NotImplementedError

    def describe_selected(self) -> str:
        """Return a description of the selected row. The page shows this text beneath the list."""
        raise NotImplementedError

    def for_chat(self) -> str:
        """Return the page's facts as plain text, for the user to copy into the group chat."""
        raise NotImplementedError

    def action_open(self) -> None:
        raise NotImplementedError

    @property
    def selected(self) -> _T:
        return self.found[self._list.cursor]

    def compose(self) -> ComposeResult:
        yield Vertical(self._list.add_class("panel"), self._detail)

    def _when_empty(self) -> RenderableType:
        return none_yet("board.none") if self.ready and not self.found else NOTHING

    def show(self) -> None:
        self._list.show(len(self.found))
        self._detail.redraw()

    def on_row_list_moved(self) -> None:
        self._detail.redraw()

    def on_row_list_tapped(self, tap: RowList.Tapped) -> None:
        if tap.again:
            self.action_open()

    def is_available(self, action: str) -> bool:
        return action == "period" or bool(self.found)

    def action_copy(self) -> None:
        ChatScreen(self.for_chat()).open()
