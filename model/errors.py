"""This module defines the failures and refusals that callers may want to catch and handle specially."""

from collections.abc import Mapping, Sequence

from engine.errors import Failed, Finding, Refused, finding


class Stale(Failed):
    """The ledger has changed, or has been replaced, since the change was planned."""

    def __init__(self) -> None:
        super().__init__(finding("ledger.stale"))


class Locked(Failed):
    pass


class Damaged(Failed):
    pass


class NewerFormat(Failed):
    pass


class NotAFile(Failed):
    """The path does not exist, or it names a folder."""


class FileExists(Refused):
    pass


class DraftSaved(Refused):
    """The draft has already been saved, as the game numbered `game`."""

    def __init__(self, game: int) -> None:
        super().__init__(finding("draft.saved", id=game))
        self.game = game


class Unbalanced(Refused):
    """Unbalanced is raised for a game that is valid, except that its amounts do not sum to zero.

    A caller can catch it to ask who should absorb the difference. `gap` is that difference, and `grosses`
    holds each player's win or loss by name.
    """

    def __init__(self, faults: Sequence[Finding], gap: int, grosses: Mapping[str, int]) -> None:
        super().__init__(*faults, finding("miscount.ways"))
        self.faults, self.gap, self.grosses = faults, gap, grosses
