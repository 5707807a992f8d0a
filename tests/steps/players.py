"""These steps change the roster."""

from tests.steps.common import CommonSteps


class PlayerSteps(CommonSteps):
    def open_players(self):
        return self.open_from_more("tab.players")

    def add_player(self, name):
        return self.send("a").fill_in(name)

    def start_rename(self):
        return self.send("e")

    def rename(self, player, to):
        return self.select(player).start_rename().fill_in(to)

    def add_alias(self, player, alias):
        return self.select(player).from_menu("do.alias").fill_in(alias)

    def remove_alias(self, player, alias):
        return self.select(player).from_menu("do.unalias").choose(alias)

    def start_opening_total(self):
        return self.from_menu("do.opening")

    def set_opening_total(self, player, amount):
        return self.select(player).start_opening_total().fill_in(amount)

    def start_merge(self):
        return self.from_menu("do.merge")

    def merge(self, player, into):
        return self.select(player).start_merge().choose(into)

    def archive(self, player):
        return self.select(player).from_menu("do.archive")
