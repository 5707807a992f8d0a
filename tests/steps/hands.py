"""These steps work the hand checker."""

from tests.steps.common import CommonSteps


class HandSteps(CommonSteps):
    def open_hands(self):
        return self.send("6")

    def type_hands(self, *seats, board=""):
        """Type the board and each seat, and leave the cursor on the last seat."""
        return self.send("⏎".join((board, *seats)))

    def pick_cards(self):
        return self.send("h")

    def edit_cards(self):
        return self.send("e")

    def clear_hands(self):
        return self.send("^n")

    def fold(self):
        return self.send("f")
