"""The change log, newest first."""

from rich.console import Group, RenderableType
from textual.app import ComposeResult
from textual.content import Content

from model.planners.undo import plan_undo
from model.storage import log
from model.storage.session import Session
from tui.locales.words import t
from tui.panes import requests
from tui.panes.pane import Pane
from tui.views.figures import none_yet
from tui.views.log import entry_view
from tui.widgets.document import Document
from tui.widgets.offers import offer, writes

_ENTRIES, _ITEMS = 60, 8


class LogPane(Pane):
    BINDINGS = [
        offer("z", "undo", "do.undo_it", footer=True),
        offer("m", "older", "do.older", footer=True),
        offer("d", "details", "do.details", footer=True),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._most_entries, self._most_items = _ENTRIES, _ITEMS
        self._entries: list[log.Entry] = []
        self._document = self.main = Document(self._view, classes="panel")

    def compose(self) -> ComposeResult:
        yield self._document

    def load(self, session: Session) -> None:
        self._entries = log.entries(session, self._most_entries, self._most_items)

    def show(self) -> None:
        self._document.border_title = Content(t("log.title"))
        self._document.redraw()

    def _view(self) -> RenderableType:
        if self.ready and not self._entries:
            return none_yet("log.none")
        return Group(*map(entry_view, self._entries))

    def offered(self, action: str) -> bool:
        if action == "undo":
            return bool(self._entries)
        if action == "older":
            return len(self._entries) == self._most_entries
        return any(entry.size > len(entry.items) for entry in self._entries)

    @writes
    def action_undo(self) -> None:
        self.post_message(requests.Propose(plan_undo))

    def action_older(self) -> None:
        self._most_entries *= 2
        self.reload()

    def action_details(self) -> None:
        self._most_items *= 5
        self.reload()
