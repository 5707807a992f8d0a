"""This feature follows a night: who will be exempt, the buy-ins and cash-outs, and closing the table."""

from typing import TYPE_CHECKING

from tui.common.palette_entry import PaletteEntry

if TYPE_CHECKING:
    from tui.common.pane import Pane

PALETTE = [
    PaletteEntry("tonight", "what_if", "do.forecast"),
    PaletteEntry("tonight", "chip_rate", "do.chip_rate", writes=True),
    PaletteEntry("tonight", "close", "do.close", writes=True),
]


def make_pane() -> "Pane":
    from tui.features.tonight.pane import TonightPane

    return TonightPane()
