"""This feature charts each player's running total."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tui.common.pane import Pane


def make_pane() -> "Pane":
    from tui.features.trend.pane import TrendPane

    return TrendPane()
