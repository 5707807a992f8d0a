"""This module formats the list of players, and describes edits to it for previews and the log."""

from collections.abc import Iterable, Mapping
from typing import Any

from rich.console import RenderableType
from rich.text import Text

from model.roster import Player
from model.storage.log import Action, Item
from tui.common.views.figures import changed, labelled, money
from tui.common.views.preview import ChangeView
from tui.common.views.table import Column, Row, column, name_column
from tui.common.views.text import BLANK, span, wrapped
from tui.common.words import t


def roster_columns() -> dict[str, Column]:
    return {
        "name": name_column(),
        "total": column("total"),
        "opening": column("opening", 2),
        "status": column("status", 1, text=True),
        "aliases": name_column("aliases", 3),
    }


def roster_row(player: Player, total: int) -> Row:
    return [
        span(player.name, "muted" if player.archived else "strong"),
        money(total),
        money(player.opening) if player.opening else BLANK,
        span(t("player.archived" if player.archived else "player.active"), "muted"),
        span(t("list.comma").join(player.aliases), "muted"),
    ]


def _details(snapshot: Mapping[str, Any]) -> dict[str, Text]:
    return {
        "column.aliases": span(t("list.comma").join(snapshot["aliases"]) or "–"),
        "column.opening": money(snapshot["opening"]),
        "column.status": span(t("player.archived" if snapshot["archived"] else "player.active")),
    }


def _player_change(before: Mapping[str, Any] | None, after: Mapping[str, Any] | None) -> Text:
    """Return a line that says what changed about a player, such as their name or aliases.

    `before` is None for a player who was added, and `after` is None for one who was removed.
    """
    if after is None:
        return span(t("player.entry_removed", name=(before or {})["name"]), "muted")
    blank = {"name": after["name"], "aliases": [], "opening": 0, "archived": False}
    parts = [changed(span((before or blank)["name"], "strong"), span(after["name"], "strong"))]
    parts += [] if before else [span(t("player.new"), "warn")]
    was, now = _details(before or blank), _details(after)
    parts += [labelled(key, changed(was[key], now[key])) for key in now if was[key] != now[key]]
    return span(" · ", "muted").join(parts)


def player_item(item: Item) -> RenderableType:
    """Return the line, in the log or a preview, that says what changed about one player."""
    return wrapped(_player_change(item.before, item.after), hang=2)


class RosterChangeView(ChangeView):
    def save_label(self) -> str:
        return "do.merge" if self.change.action is Action.MERGE else "do.save"

    def details(self) -> Iterable[RenderableType]:
        return map(player_item, self.log_items())
