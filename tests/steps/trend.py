"""These steps work the chart of running totals."""

from tests.steps.common import CommonSteps


class TrendSteps(CommonSteps):
    def open_trend(self):
        return self.send("4")

    def toggle_player(self, letter):
        """Show or hide a player by their place in the legend, where "A" is the first."""
        return self.send(letter)

    def show_only_selected(self):
        return self.from_menu("do.only")

    def switch_tax(self):
        """Switch between the totals after tax and before it."""
        return self.send("g")

    def open_game_at_cursor(self):
        return self.from_menu("do.open_at_cursor")
