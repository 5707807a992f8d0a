"""This feature is the last tab, which leads to the pages that are needed a few times a year."""

from typing import TYPE_CHECKING

from tui.common import settings
from tui.common.palette_entry import PaletteEntry

if TYPE_CHECKING:
    from tui.common.pane import Pane

# The More tab builds its rows from these palette entries too.
PALETTE = [
    PaletteEntry("players", "", "tab.players"),
    PaletteEntry("seasons", "", "seasons.title"),
    PaletteEntry("log", "", "tab.log"),
    PaletteEntry("import", "", "do.import", writes=True),
    PaletteEntry("export", "", "do.export", writes=True),
    PaletteEntry("backups", "", "backups.title", writes=True, offered_if=lambda: not settings.confined()),
    PaletteEntry("members", "", "members.title", writes=True, offered_if=settings.may_manage_members),
    # A member who connects through OpenSSH rather than `serve` has no role, and may be unable to read the
    # members file, so the link is not offered to them.
    PaletteEntry(
        "link", "", "link.title", offered_if=lambda: bool(settings.role()) or not settings.confined()
    ),
]


def make_pane() -> "Pane":
    from tui.features.more.pane import MorePane

    return MorePane()
