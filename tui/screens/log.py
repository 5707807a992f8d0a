"""The change log, newest first."""

from model import log
from model.session import Session
from tui.screens.scrolling import Document
from tui.shell.desk import Desk
from tui.shell.page import Action
from tui.text import Line, paragraph
from tui.views.log import entry_view
from tui.words import t

_ENTRIES, _ITEMS = 60, 8


class LogPage(Document):
    ready = False

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._shown, self._items = _ENTRIES, _ITEMS

    def load(self, session: Session) -> None:
        self._entries = log.entries(session, self._shown, self._items)
        self.rewrite()

    def actions(self) -> list[Action]:
        actions = [Action("m", t("do.older"), self._older, True)] * (len(self._entries) == self._shown)
        cut = any(entry.size > len(entry.items) for entry in self._entries)
        return actions + [Action("d", t("do.details"), self._details, True)] * cut

    def _older(self) -> None:
        self._shown, self.seen = self._shown * 2, None

    def _details(self) -> None:
        self._items, self.seen = self._items * 5, None

    def lines(self, width: int) -> list[Line]:
        lines = [line for entry in self._entries for line in entry_view(entry, width)]
        return lines or [[], *paragraph(t("log.none"), width, "dim")]
