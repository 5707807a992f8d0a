"""These steps work the money screen."""

from tests.steps.common import CommonSteps


class MoneySteps(CommonSteps):
    def open_money(self):
        return self.send("7")

    def start_tracking(self, treasurer, kitty):
        """Start tracking, with the games so far counted as paid."""
        return self.enter().fill_in(treasurer, kitty).enter()

    def mark_paid(self):
        return self.enter()

    def new_payment(self):
        return self.send("t")

    def split_cost(self):
        return self.send("s")

    def new_expense(self):
        return self.from_menu("do.expense")

    def settle_all(self):
        return self.from_menu("do.settle")

    def hand_over(self):
        return self.from_menu("do.handover")

    def list_entries(self):
        return self.from_menu("do.entries")

    def open_statement(self):
        return self.from_menu("do.statement")

    def pay_through_treasurer(self):
        return self.from_menu("do.via_treasurer")

    def open_statement_of(self, name):
        return self.from_menu("do.any_statement").fill_in(name)

    def void(self):
        return self.send("v")
