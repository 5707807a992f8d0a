"""These steps work the money screen."""

from tests.steps.common import CommonSteps


class MoneySteps(CommonSteps):
    def open_money(self):
        return self.send("9")

    def start_tracking(self, treasurer, kitty):
        return self.enter().fill_in(treasurer, kitty, "")

    def mark_paid(self):
        return self.enter()

    def new_payment(self):
        return self.send("p")

    def new_expense(self):
        return self.send("e")

    def settle_all(self):
        return self.send("a")

    def hand_over(self):
        return self.send("h")

    def list_entries(self):
        return self.send("v")

    def open_statement(self):
        return self.send("s")

    def pay_through_treasurer(self):
        return self.send("t")

    def open_statement_of(self, name):
        return self.send("s").fill_in(name)

    def void(self):
        return self.send("v")
