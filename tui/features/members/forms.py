"""This module holds the form that invites a new member, or another device of an existing member."""

from rich.console import Group, RenderableType

from model.members import GUEST, ROLES, Member, Members
from tui.common.screens.forms import FormDialog, label, submit_key
from tui.common.screens.pages import ChatScreen
from tui.common.views.text import paragraph
from tui.common.widgets.fields import Choice, Field
from tui.common.words import t
from tui.features.members.views import invitation_text, is_local


class InviteForm(FormDialog[None]):
    BINDINGS = [submit_key("do.invite")]
    HEADING = "do.invite"

    def __init__(self, member: Member | None) -> None:
        self._name_field, self._role = Field(member.name if member else "", prose=True), Choice(ROLES)
        self._role.value = self._suggested = member.role if member else GUEST
        self._role_chosen = False
        super().__init__([(label("column.member"), self._name_field), (label("column.role"), self._role)])

    def on_form_changed(self) -> None:
        """When an existing member's name is typed, preselect their role, unless the user has chosen one.

        Otherwise, inviting a member's second device would demote them to the default role, guest.
        """
        self._role_chosen |= self._role.value != self._suggested
        if not self._role_chosen:
            with self.app.refusals():
                self._suggested = Members(self.app.ledger.path).role_of(self._name_field.value)
            self._role.reset(self._suggested)

    def result(self) -> RenderableType:
        local = (
            [paragraph(t("members.local"), "warn")] if is_local(Members(self.app.ledger.path).address) else []
        )
        return Group(paragraph(t("members.roles"), "muted"), *local)

    def action_submit(self) -> None:
        members = Members(self.app.ledger.path)
        invitation = members.invite(self._name_field.value, self._role.value)
        self.close()
        ChatScreen(invitation_text(invitation, members.address), title="members.privately").open()
