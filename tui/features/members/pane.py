"""This module holds the page that lists, invites and revokes members. Only the ledger's owner sees it."""

from collections.abc import Callable
from functools import partial

from rich.console import Group, RenderableType
from textual.app import ComposeResult

from engine.errors import finding
from model.members import Listed, Members
from model.storage.session import Session
from tui.common.pane import Pane
from tui.common.screens.dialogs import ActionMenu
from tui.common.views.text import BLANK, paragraph
from tui.common.widgets.row_list import RowList
from tui.common.widgets.shortcuts import menu_item, shortcut, writes
from tui.common.words import t
from tui.features.members.forms import InviteForm
from tui.features.members.views import member_columns, member_row


class MembersPane(Pane):
    BINDINGS = [
        shortcut("a", "add", "do.invite", footer=True),
        shortcut("d", "delete", "do.revoke", footer=True, short="bar.revoke"),
    ]
    MENU = [menu_item("add_device", "do.add_device")]

    def __init__(self) -> None:
        super().__init__()
        self._members, self._listed = Members(self.app.ledger.path), list[Listed]()
        self._list = self.main = RowList(
            member_columns,
            rows=lambda first, count: map(member_row, self._listed[first : first + count]),
            above=self._about,
        )

    @property
    def heading(self) -> str:
        return t("members.title")

    def compose(self) -> ComposeResult:
        yield self._list.add_class("panel")

    def _about(self) -> RenderableType:
        return Group(paragraph(t("members.about"), "muted"), BLANK)

    def follow_ledger(self) -> None:
        self.reload()  # Members are not stored in the ledger, so its state does not show when they change.

    def load(self, session: Session) -> None:
        self._listed = self._members.listed()

    def show(self) -> None:
        self._list.show(len(self._listed))

    def is_available(self, action: str) -> bool:
        return action == "add" or bool(self._listed)

    @writes
    def action_add(self) -> None:
        self.app.push_screen(InviteForm(None))

    @writes
    def action_add_device(self) -> None:
        self.app.push_screen(InviteForm(self._listed[self._list.cursor].member))

    @writes
    def action_delete(self) -> None:
        name = self._listed[self._list.cursor].member.name
        choices: dict[str, Callable[[], object]] = {
            t("members.keep"): lambda: None,
            t("members.revoke", name=name): partial(self._revoke, name),
        }
        ActionMenu(t("do.revoke"), choices, writes=True).open()

    def _revoke(self, name: str) -> None:
        self.app.tell(finding("members.revoked", name=self._members.revoke(name)))
        self.reload()
