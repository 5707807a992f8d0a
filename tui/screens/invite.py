"""Inviting a member, or another device of theirs."""

from rich.console import Group, RenderableType

from model.members import GUEST, ROLES, Member, Members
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
        self._role.value = self._suggested = member.role if member else GUEST
        self._role_chosen = False
        super().__init__([(label("column.member"), self._name_field), (label("column.role"), self._role)])

    def on_form_changed(self) -> None:
        """Until a role is chosen it follows the name, or a member's second invitation would demote them."""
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
        self.app.post_message(Share(invitation_text(invitation, members.address), title="members.privately"))
