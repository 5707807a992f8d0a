"""This feature imports and exports files, and checks, backs up and recovers the ledger."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tui.common.pane import Pane


def make_backups_pane() -> "Pane":
    from tui.features.files.backups_page import BackupsPane

    return BackupsPane()
