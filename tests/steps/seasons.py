"""These steps work the list of seasons."""

from tests.steps.common import CommonSteps


class SeasonSteps(CommonSteps):
    def open_seasons(self):
        return self.open_from_more("seasons.title")

    def open_on_latest_season(self):
        return self.from_menu("do.opens_on")

    def rename_season(self, season, to):
        return self.select(season).send("e").fill_in(to)

    def remove_season(self, season):
        return self.select(season).send("d")
