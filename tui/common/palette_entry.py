"""A feature lists its palette entries in its `__init__.py`, so that any screen can find its actions."""

from typing import NamedTuple

from tui.common.catalog import MessageKey


class PaletteEntry(NamedTuple):
    """An entry switches to a tab and runs one of its actions. The action must need no selected row."""

    tab: str
    action: str
    label: MessageKey
    writes: bool = False  # If true, the entry is hidden from a read-only user.
    for_host: bool = False  # If true, the entry is hidden from a member who has connected over SSH.
