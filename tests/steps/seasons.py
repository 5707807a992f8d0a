"""These steps work the list of seasons."""

from tests.steps.common import CommonSteps


class SeasonSteps(CommonSteps):
    def open_seasons(self):
        return self.open_board().send("e")

    def open_on_latest_season(self):
        return self.send("o")

    def rename_season(self, season, to):
        return self.select(season).send("r").fill_in(to)

    def remove_season(self, season):
        return self.select(season).send("d")
