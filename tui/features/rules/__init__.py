"""This feature lets the user view the house rules, try out changes to them and save those changes.

It also explains how a tax was calculated, and guesses the group's formulas from its recorded taxes.
"""

from typing import TYPE_CHECKING

from tui.common.palette_entry import PaletteEntry

if TYPE_CHECKING:
    from tui.common.pane import Pane

PAGES = ("house", "rankings", "holdem", "omaha")
PALETTE = [
    PaletteEntry("rules", "what_if", "do.what_if"),
    PaletteEntry("rules", "try", "do.try_rule"),
    PaletteEntry("rules", "edit", "do.change_rules", writes=True),
    PaletteEntry("rules", "confirm", "do.confirm", writes=True),
    PaletteEntry("rules", "fit", "do.fit"),
    PaletteEntry("rules", "audit", "do.audit"),
    PaletteEntry("rules", "retax", "do.retax", writes=True),
    *(PaletteEntry("rules", f"page('{page}')", f"pane.{page}") for page in PAGES),
]


def make_pane() -> "Pane":
    from tui.features.rules.pane import RulesPane

    return RulesPane()
