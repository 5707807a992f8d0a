"""This feature compares Hold'em and Omaha hands, and explains how both games are played."""

from typing import TYPE_CHECKING

from tui.common.palette_entry import PaletteEntry

if TYPE_CHECKING:
    from tui.common.pane import Pane

PALETTE = [
    PaletteEntry("hands", "pot_limit", "do.pot_limit"),
]


def make_pane() -> "Pane":
    from tui.features.hands.pane import HandsPane

    return HandsPane()
