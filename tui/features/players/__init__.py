"""This feature keeps the roster: names, aliases, opening totals, archiving and merging."""

from typing import TYPE_CHECKING

from tui.common.palette_entry import PaletteEntry

if TYPE_CHECKING:
    from tui.common.pane import Pane

PALETTE = [
    PaletteEntry("players", "add", "action.enrol", writes=True),
    PaletteEntry("players", "members", "do.members", writes=True, for_host=True),
]


def make_pane() -> "Pane":
    from tui.features.players.pane import PlayersPane

    return PlayersPane()
