"""This module shows what would change if a backup were put in the ledger's place."""

from rich.console import Group

from model.storage.recover import Contents, Recovery
from tui.common.views.figures import warnings
from tui.common.views.text import paragraph
from tui.common.words import t
from tui.features.log.views.entries import entry_title


def _contents(contents: Contents | None) -> str:
    if contents is None:
        return t("recover.unreadable")
    last = entry_title(contents.last).plain if contents.last else "–"
    return t("recover.contents", games=contents.games, last=last)


def recovery_view(recovery: Recovery) -> Group:
    """Return the preview for restoring a backup, which compares the backup with the current ledger.

    It shows how many games each one has, and the last change made to each.
    """
    text = t("recover.preview", now=_contents(recovery.current), backup=_contents(recovery.restored))
    return Group(warnings(filter(None, [recovery.trouble])), paragraph(text))
