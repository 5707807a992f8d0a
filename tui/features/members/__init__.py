"""This feature invites and revokes the members who may connect over SSH."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tui.common.pane import Pane


def make_pane() -> "Pane":
    from tui.features.members.pane import MembersPane

    return MembersPane()
