"""These steps read, try and change the house rules."""

from engine.rules import DEFAULTS
from tests.steps.common import CommonSteps


class RuleSteps(CommonSteps):
    def open_rules(self):
        return self.send("5")

    def what_if(self):
        return self.send("w")

    def edit_rules(self):
        return self.send("e")

    def fit_rules(self):
        return self.from_menu("do.fit")

    def adopt_fit(self):
        return self.enter()

    def clear_manual_marks(self):
        return self.send("m")

    def type_setting(self, setting, value):
        """Type over one setting in the rules form, and leave the cursor on it."""
        return self.send("↑" * len(DEFAULTS) + "↓" * list(DEFAULTS).index(setting), str(value))

    def confirm_rules(self):
        return self.from_menu("do.confirm")

    def recalculate_all_taxes(self):
        return self.from_menu("do.retax")

    def edit_fit(self):
        return self.send("e")
