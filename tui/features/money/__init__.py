"""This feature tracks who owes whom: the kitty, balances, payments, expenses and statements."""

from typing import TYPE_CHECKING

from tui.common.palette_entry import PaletteEntry

if TYPE_CHECKING:
    from tui.common.pane import Pane

PALETTE = [
    PaletteEntry("money", "payment", "do.payment", writes=True),
    PaletteEntry("money", "split", "do.split", writes=True),
    PaletteEntry("money", "expense", "do.expense", writes=True),
    PaletteEntry("money", "settle", "do.settle", writes=True),
    PaletteEntry("money", "handover", "do.handover", writes=True),
    PaletteEntry("money", "choose_statement", "do.any_statement"),
]


def make_pane() -> "Pane":
    from tui.features.money.pane import MoneyPane

    return MoneyPane()
