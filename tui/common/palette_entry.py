"""This module defines `PaletteEntry`, with which a feature lists an action in the command palette."""

from collections.abc import Callable
from typing import NamedTuple

from tui.common.catalog import MessageKey


class PaletteEntry(NamedTuple):
    """A PaletteEntry is one line of the command palette, the searchable list of actions that `:` opens.

    Picking the entry opens the tab or page named `place`, and runs `action` there if one is given. The user
    has not selected a game or a player at that point, so the action must not need one.
    """

    place: str
    action: str
    label: MessageKey
    writes: bool = False  # If true, the entry is hidden from a read-only user.
    offered_if: Callable[[], bool] = lambda: True

    def is_offered(self, read_only: bool) -> bool:
        return not (self.writes and read_only) and self.offered_if()
