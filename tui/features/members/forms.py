"""This module holds the form that invites a new member, or another device of an existing member."""

from rich.console import Group, RenderableType

from model.members import ADMIN, GUEST, ROLES, Member, Members
from tui.common.catalog import LANGUAGES
from tui.common.screens.forms import FormDialog, label, submit_key
from tui.common.screens.pages import ChatScreen
from tui.common.views.text import NOTHING, paragraph
from tui.common.widgets.fields import Choice, Field
from tui.common.words import language, t
from tui.features.members.actions import fingerprint_of, require_someone_else
from tui.features.members.views import invitation_text, reach_remark


class InviteForm(FormDialog[None]):
    BINDINGS = [submit_key("do.invite")]
    HEADING = "do.invite"

    def __init__(self, members: Members, member: Member | None, replace: bool = False) -> None:
        """Build the invitation form, filled in for `member` if one is given.

        With `replace`, submitting the form also revokes the member's existing SSH keys.
        """
        self._members, self._replace, self._reach = members, replace, reach_remark(members)
        self._name_field, self._role = Field(member.name if member else "", prose=True), Choice(ROLES)
        self._role.value = self._suggested = member.role if member else GUEST
        self._role_chosen = False
        self._language = Choice(LANGUAGES)
        self._language.value = (member and members.language_of(member.name)) or language()
        self._old_address = members.setting("address") or ""
        self._address = Field(self._old_address, hint="members.address_hint")
        super().__init__(
            [
                (label("column.member"), self._name_field),
                (label("column.role"), self._role),
                (label("members.language"), self._language),
                (label("members.address"), self._address),
            ]
        )

    def on_form_changed(self) -> None:
        """When an existing member's name is typed, preselect their role, unless the user has chosen one.

        Otherwise, inviting a member's second device would demote them to the default role, guest.
        """
        self._role_chosen |= self._role.value != self._suggested
        if not self._role_chosen:
            with self.app.refusals():
                self._suggested = self._members.role_of(self._name_field.value)
            self._role.reset(self._suggested)

    def result(self) -> RenderableType:
        return Group(
            paragraph(t("members.will_replace"), "warn") if self._replace else NOTHING,
            paragraph(t("members.roles"), "muted"),
            paragraph(self._reach) if self._address.value == self._old_address else NOTHING,
        )

    def action_submit(self) -> None:
        members, name = self._members, self._name_field.value
        if self._replace or self._role.value != ADMIN:
            require_someone_else(name)
        if self._replace:
            self.app.require_seen()
        members.remember_address(self._address.value.strip())
        fingerprint = fingerprint_of(self.app.ledger.path)
        invitation = members.invite(name, self._role.value, self._language.value, self._replace)
        self.close()
        ChatScreen(
            invitation_text(invitation, members.address, fingerprint), title="members.privately"
        ).open()
