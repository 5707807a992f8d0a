"""This module shows the line above the leaderboard that says a game is in progress at the live table."""

from rich.console import RenderableType

from engine.errors import Finding, finding
from model.storage.session import Session
from tui.common.views.text import NOTHING, Lines, fit, span, tappable
from tui.common.words import t


def table_summary(session: Session) -> Finding | None:
    """Return a summary of the live table, such as "5 seated · 1,200 in play", or None if none is open.

    The amount in play is the buy-ins less the cash-outs, in money.
    """
    if not session.table_is_open:
        return None
    # The import is here so that the leaderboard waits for it only while a table is open.
    from model.queries.live_table import (
        require_open_table,
    )

    table = require_open_table(session)
    return finding("table.status", seated=len(table.seated), in_play=table.in_play)


def banner_view(summary: Finding | None) -> RenderableType:
    if not summary:
        return NOTHING
    text = span("2 ", "key") + span(t("table.banner", status=summary), "ok")
    return Lines(lambda width: [tappable(fit(text, width), "app.show('tonight')")])
