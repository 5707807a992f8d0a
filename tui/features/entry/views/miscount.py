"""This module shows how a game that did not sum to zero was corrected: each amount before and after."""

from collections.abc import Sequence

from rich.console import Group, RenderableType

from engine.game import Game
from engine.miscounts import CountedResult
from model.roster import Roster
from tui.common.views.figures import money
from tui.common.views.table import column, listing, name_column
from tui.common.views.text import NOTHING, heading, paragraph, span
from tui.common.words import t


def gap_name(gap: int) -> str:
    """Return a phrase such as "The count is 50 over" for a game that does not sum to zero.

    A positive `gap` is "over", and a negative one is "short".
    """
    return t("miscount.over" if gap > 0 else "miscount.short", gap=abs(gap))


def miscount_view(miscount: Sequence[CountedResult], game: Game, roster: Roster) -> RenderableType:
    if not miscount:
        return NOTHING
    rows = [
        [span(roster[player].name), money(counted), money(adjusted - counted), money(adjusted)]
        for player, counted, adjusted in miscount
    ]
    gap = sum(seat.counted - seat.adjusted for seat in miscount)
    edited = game.grosses != {seat.player: seat.adjusted for seat in miscount}
    return Group(
        heading(gap_name(gap)),
        listing([name_column(), column("counted"), column("share", 1), column("adjusted")], rows),
        paragraph(t("miscount.edited"), "muted") if edited else NOTHING,
    )
