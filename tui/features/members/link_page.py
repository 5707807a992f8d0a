"""This module holds the screen that shows the link to the members' web page, and its QR code."""

from collections.abc import Callable
from contextlib import suppress

from rich.console import Group, RenderableType
from rich.text import Text
from textual.app import ComposeResult

from engine.errors import Failed, finding
from model.members import Members
from model.page_link import PageLink
from model.storage.session import Session
from tui.common import settings
from tui.common.catalog import MessageKey
from tui.common.pane import Pane
from tui.common.screens.dialogs import Confirm
from tui.common.screens.pages import ChatScreen
from tui.common.views.text import NOTHING, Lines, paragraph
from tui.common.widgets.document import Document
from tui.common.widgets.shortcuts import menu_item, shortcut, writes
from tui.common.words import t
from tui.features.members.views import link_remarks, qr_code

_POLL_SECONDS = 1.0
# The title, the frame, the link and the footer need this many rows in addition to the QR code.
_OTHER_ROWS = 5


class LinkPane(Pane):
    BINDINGS = [
        shortcut("c", "copy", "do.copy", footer=True),
        shortcut("a", "add", "do.make_link", footer=True),
    ]
    MENU = [menu_item("renew", "do.renew_link"), menu_item("end", "do.end_link")]

    def __init__(self) -> None:
        super().__init__()
        self._link, self._remarks = PageLink(Members(self.app.ledger.path)), list[str]()
        self._url: str | None = None
        self._document = self.main = Document(self._view, classes="panel")

    @property
    def heading(self) -> str:
        return t("link.title")

    def compose(self) -> ComposeResult:
        yield self._document

    def on_mount(self) -> None:
        # The link is not stored in the ledger, so the app's own polling does not see it change.
        self.set_interval(_POLL_SECONDS, self._follow_link)

    def _follow_link(self) -> None:
        with suppress(Failed):
            if self._link.url != self._url:
                self.reload()

    def load(self, session: Session) -> None:
        # Show an error from the members file as a notice, not as trouble with the ledger.
        with self.app.refusals():
            self._url = self._link.url
            self._remarks = link_remarks(self._link) if self._url else [t("link.none")]

    def show(self) -> None:
        self._document.redraw()

    def on_resize(self) -> None:
        self.show()

    def _code_if_it_fits(self, width: int) -> list[Text]:
        lines = qr_code(self._url) if self._url else []
        fits = lines and lines[0].cell_len <= width and len(lines) + _OTHER_ROWS <= self.app.size.height
        return lines if fits else []

    def _view(self) -> RenderableType:
        return Group(
            paragraph(self._url, "strong") if self._url else NOTHING,
            Lines(self._code_if_it_fits),
            *(paragraph(remark, "muted") for remark in self._remarks),
        )

    def is_available(self, action: str) -> bool:
        if action != "copy" and not settings.may_manage_members():
            return False
        return bool(self._url) != (action == "add")

    def action_copy(self) -> None:
        ChatScreen(self._url or "", title="link.title").open()

    def _change(self, change: Callable[[], None]) -> None:
        change()
        self.app.tell(finding("saved"))
        self.reload()

    def _ask_first(self, what: MessageKey, change: Callable[[], None]) -> None:
        question = Confirm(t("link.will_stop"), no=t("link.keep"), yes=t(what))
        self.app.push_screen(
            question, lambda agreed: self.app.guarded(self._change, change) if agreed else None
        )

    @writes
    def action_add(self) -> None:
        self.app.require_seen()
        self._change(self._link.renew)

    @writes
    def action_renew(self) -> None:
        self._ask_first("do.renew_link", self._link.renew)

    @writes
    def action_end(self) -> None:
        self._ask_first("do.end_link", self._link.end)
