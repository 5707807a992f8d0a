"""The roster, and changes to it."""

from collections.abc import Mapping, Sequence
from typing import Any

from model.roster import Player
from tui.table import listing, name_column
from tui.text import Line, joined, span
from tui.views.figures import changed, column, labelled, money, player_column
from tui.words import t


def roster_list(players: Sequence[Player], totals: Mapping[int, int], width: int) -> tuple[Line, list[Line]]:
    """The header and one line per player."""
    columns = [player_column(), column("total"), column("opening", 2), column("status", 1, text=True)]
    rows = [
        [
            span(player.name, "dim" if player.archived else "bold"),
            money(totals[player.id]),
            money(player.opening) if player.opening else [],
            span(t("player.archived") if player.archived else "", "dim"),
            span(t("list.comma").join(player.aliases), "dim"),
        ]
        for player in players
    ]
    return listing([*columns, name_column(t("column.aliases"), 3)], rows, width)


def _details(snapshot: Mapping[str, Any]) -> dict[str, Line]:
    return {
        "column.aliases": span(t("list.comma").join(snapshot["aliases"]) or "–"),
        "column.opening": money(snapshot["opening"]),
        "column.status": span(t("player.archived" if snapshot["archived"] else "player.active")),
    }


def player_change(before: Mapping[str, Any] | None, after: Mapping[str, Any] | None) -> Line:
    """From snapshots, so that the preview and the log read alike."""
    if after is None:
        return span(t("player.merged_away", name=(before or {})["name"]), "dim")
    blank = {"name": after["name"], "aliases": [], "opening": 0, "archived": False}
    parts = [changed(span((before or blank)["name"], "bold"), span(after["name"], "bold"))]
    parts += [] if before else [span(t("player.new"), "warn")]
    was, now = _details(before or blank), _details(after)
    parts += [labelled(key, changed(was[key], now[key])) for key in now if was[key] != now[key]]
    return joined(parts, span(" · ", "dim"))
