"""This feature starts, renames and removes seasons, and sums each one up."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tui.common.pane import Pane


def make_pane() -> "Pane":
    from tui.features.seasons.pane import SeasonsPane

    return SeasonsPane()
