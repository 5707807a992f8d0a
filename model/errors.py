"""The failures and refusals that a caller may want to answer in a way of its own."""

from engine.errors import Failed, Refused, finding


class Stale(Failed):
    """The ledger is no longer the one that the change was planned on."""

    def __init__(self) -> None:
        super().__init__(finding("ledger.stale"))


class Locked(Failed):
    pass


class Damaged(Failed):
    pass


class NewerFormat(Failed):
    pass


class NotAFile(Failed):
    """Nothing is at the path, or a folder is."""


class FileExists(Refused):
    pass


class DraftSaved(Refused):
    def __init__(self, game: int) -> None:
        super().__init__(finding("draft.saved", id=game))
        self.game = game
