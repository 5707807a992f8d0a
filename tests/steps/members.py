"""These steps invite members."""

from tests.steps.common import CommonSteps


class MemberSteps(CommonSteps):
    def open_members(self):
        return self.open_from_more("members.title")

    def invite(self, name, other_role=False):
        """Invite a member in the role that the form suggests, or else in the next one."""
        return self.send("a", name + "↓→" * other_role).enter()

    def add_device(self):
        return self.from_menu("do.add_device").enter()
