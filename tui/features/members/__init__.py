"""This feature manages the members who may connect over SSH, and the link to the web page."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tui.common.pane import Pane


def make_pane() -> "Pane":
    from tui.features.members.pane import MembersPane

    return MembersPane()


def make_link_pane() -> "Pane":
    from tui.features.members.link_page import LinkPane

    return LinkPane()
