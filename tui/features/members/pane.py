"""This module holds the page that lists, invites and revokes members. It is for the host and admins."""

from collections.abc import Callable
from functools import partial

from rich.console import Group, RenderableType
from textual.app import ComposeResult

from engine.errors import finding
from model.members import ROLES, Member, MemberListing, Members
from model.storage.session import Session
from tui.common.pane import Pane
from tui.common.screens.dialogs import ActionMenu
from tui.common.views.text import BLANK, paragraph
from tui.common.widgets.row_list import RowList
from tui.common.widgets.shortcuts import menu_item, shortcut, writes
from tui.common.words import t
from tui.features.members.actions import require_someone_else
from tui.features.members.forms import InviteForm
from tui.features.members.views import member_columns, member_row


class MembersPane(Pane):
    BINDINGS = [
        shortcut("a", "add", "do.invite", footer=True),
        shortcut("e", "edit", "do.change_role", footer=True, short="bar.role"),
        shortcut("d", "delete", "do.revoke", footer=True, short="bar.revoke"),
    ]
    MENU = [
        menu_item("add_device", "do.add_device"),
        menu_item("replace_device", "do.replace_device"),
        menu_item("cancel_invitations", "do.cancel_invitations"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._members, self._listed = Members(self.app.ledger.path), list[MemberListing]()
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
        # Show an error from the members file as a notice, not as trouble with the ledger.
        with self.app.refusals():
            self._listed = self._members.listed()

    def show(self) -> None:
        self._list.show(len(self._listed))

    def is_available(self, action: str) -> bool:
        return action == "add" or bool(self._listed)

    @writes
    def action_add(self) -> None:
        self.app.push_screen(InviteForm(self._members, None))

    @writes
    def action_add_device(self) -> None:
        self.app.push_screen(InviteForm(self._members, self._selected))

    @property
    def _selected(self) -> Member:
        return self._listed[self._list.cursor].member

    @writes
    def action_replace_device(self) -> None:
        require_someone_else(self._selected.name)
        self.app.push_screen(InviteForm(self._members, self._selected, replace=True))

    @writes
    def action_cancel_invitations(self) -> None:
        self.app.require_seen()
        self.app.tell(
            finding("members.cancelled", name=self._members.cancel_invitations(self._selected.name))
        )
        self.reload()

    @writes
    def action_edit(self) -> None:
        name, current = self._selected
        require_someone_else(name)
        choices = {t(f"choice.{role}"): partial(self._set_role, name, role) for role in ROLES}
        ActionMenu(name, choices, current=t(f"choice.{current}"), writes=True).open()

    def _set_role(self, name: str, role: str) -> None:
        self._members.set_role(name, role)
        self.app.tell(finding("members.now_role", name=name, role=finding(f"choice.{role}")))
        self.reload()

    @writes
    def action_delete(self) -> None:
        name = self._selected.name
        require_someone_else(name)
        choices: dict[str, Callable[[], object]] = {
            t("members.keep"): lambda: None,
            t("members.revoke", name=name): partial(self._revoke, name),
        }
        ActionMenu(t("do.revoke"), choices, writes=True).open()

    def _revoke(self, name: str) -> None:
        self.app.tell(finding("members.revoked", name=self._members.revoke(name)))
        self.reload()
