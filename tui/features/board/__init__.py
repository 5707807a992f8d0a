"""This feature shows the standings: the leaderboard, a player's page, records and rivals."""

from typing import TYPE_CHECKING

from tui.common.palette_entry import PaletteEntry

if TYPE_CHECKING:
    from tui.common.pane import Pane

PALETTE = [PaletteEntry("board", "records", "do.records")]


def make_pane() -> "Pane":
    from tui.features.board.pane import BoardPane

    return BoardPane()
