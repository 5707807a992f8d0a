"""These steps work the list of games and a game's page."""

from tests.steps.common import CommonSteps


class GameSteps(CommonSteps):
    def open_games(self):
        return self.send("3")

    def go_to_game(self, number_or_date):
        return self.from_menu("do.find").fill_in(number_or_date)

    def edit(self):
        return self.send("e")

    def delete(self):
        return self.send("d")

    def show_deleted_games(self):
        return self.from_menu("do.deleted_games")

    def restore(self):
        return self.send("u")

    def retax_later_games(self):
        return self.send("t")
