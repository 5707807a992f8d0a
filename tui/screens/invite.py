"""Inviting a member, or another device of theirs."""

from rich.console import Group, RenderableType

from model.members import ROLES, Member, Members
from tui.locales.words import t
from tui.panes.requests import Share
from tui.screens.forms import FormDialog, label, submit_key
from tui.views.members import invitation_text, is_local
from tui.views.text import paragraph
from tui.widgets.fields import Choice, Field


class InviteForm(FormDialog[None]):
    BINDINGS = [submit_key("do.invite")]
    HEADING = "do.invite"

    def __init__(self, member: Member | None) -> None:
        self._name_field, self._role = Field(member.name if member else "", prose=True), Choice(ROLES)
        self._role.value = member.role if member else self._role.value
        super().__init__([(label("column.member"), self._name_field), (label("column.role"), self._role)])

    def result(self) -> RenderableType:
        local = (
            [paragraph(t("members.local"), "warn")] if is_local(Members(self.app.ledger.path).address) else []
        )
        return Group(paragraph(t("members.roles"), "muted"), *local)

    def action_submit(self) -> None:
        members = Members(self.app.ledger.path)
        invitation = members.invite(self._name_field.value, self._role.value)
        self.close()
        self.app.post_message(Share(invitation_text(invitation, members.address), title="members.privately"))
