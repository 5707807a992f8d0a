"""This feature keeps the roster: names, aliases, opening totals, archiving and merging."""

from typing import TYPE_CHECKING

from tui.common.palette_entry import PaletteEntry

if TYPE_CHECKING:
    from tui.common.pane import Pane

PALETTE = [
    PaletteEntry("players", "add", "do.add_player", writes=True),
]


def make_pane() -> "Pane":
    from tui.features.players.pane import PlayersPane

    return PlayersPane()
