"""These steps undo and redo changes, and work the log."""

from tests.steps.common import CommonSteps


class LogSteps(CommonSteps):
    def open_log(self):
        return self.send("8")

    def undo(self):
        return self.send("z")

    def redo(self):
        return self.send("^r")

    def redo_from_log(self):
        return self.send("r")

    def list_undone_games(self):
        return self.send("g")
