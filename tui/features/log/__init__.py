"""This feature shows who changed what, and undoes and redoes those changes."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tui.common.pane import Pane


def make_pane() -> "Pane":
    from tui.features.log.pane import LogPane

    return LogPane()
