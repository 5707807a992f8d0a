"""These steps undo and redo changes, and work the log."""

from tests.steps.common import CommonSteps


class LogSteps(CommonSteps):
    def open_log(self):
        return self.open_from_more("tab.log")

    def undo(self):
        return self.send("z")

    def redo(self):
        return self.send("^r")

    def redo_from_log(self):
        return self.from_menu("do.redo")

    def list_undone_games(self):
        return self.from_menu("do.enter_again")
