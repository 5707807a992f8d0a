"""This module defines `PaletteEntry`, with which a feature lists an action in the command palette."""

from typing import NamedTuple

from tui.common.catalog import MessageKey


class PaletteEntry(NamedTuple):
    """A PaletteEntry is a line in the command palette. Choosing it switches to `tab` and runs `action` there.

    The action must work without a selected row, because the user may come from any screen.
    """

    tab: str
    action: str
    label: MessageKey
    writes: bool = False  # If true, the entry is hidden from a read-only user.
    for_host: bool = False  # If true, the entry is hidden from a member who has connected over SSH.
