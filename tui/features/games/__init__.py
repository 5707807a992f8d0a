"""This feature lists the saved games, shows one, and deletes or restores it."""

from typing import TYPE_CHECKING

from tui.common.palette_entry import PaletteEntry

if TYPE_CHECKING:
    from tui.common.pane import Pane

PALETTE = [
    PaletteEntry("games", "find", "do.find"),
    PaletteEntry("games", "show_deleted", "do.deleted_games"),
]


def make_pane() -> "Pane":
    from tui.features.games.pane import GamesPane

    return GamesPane()
