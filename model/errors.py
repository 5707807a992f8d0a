"""The failures and refusals that a caller may want to answer in a way of its own."""

from collections.abc import Mapping, Sequence

from engine.errors import Failed, Finding, Refused, finding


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


class Unbalanced(Refused):
    """All that is wrong with a game is a gap, which can be resolved."""

    def __init__(self, faults: Sequence[Finding], gap: int, grosses: Mapping[str, int]) -> None:
        super().__init__(*faults, finding("miscount.ways"))
        self.faults, self.gap, self.grosses = faults, gap, grosses
