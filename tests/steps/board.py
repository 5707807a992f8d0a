"""These steps work the leaderboard and the pages that it leads to."""

from tests.steps.common import CommonSteps


class BoardSteps(CommonSteps):
    def open_board(self):
        return self.send("1")

    def open_rivals(self):
        return self.from_menu("do.rivals")

    def switch_chart(self):
        return self.send("g")
