"""This module shows the log's entries: who made each change, when, and the values before and after."""

from collections.abc import Callable

from rich.console import Group, RenderableType
from rich.text import Text

from model.queries.undone import UndoneGame
from model.storage.log import Entry, Item
from tui.common.views.figures import and_more, changed, labelled
from tui.common.views.text import Indented, span, wrapped
from tui.common.words import signed, t
from tui.features.games.views import game_item
from tui.features.money.views.change import money_item
from tui.features.players.views import player_item
from tui.features.rules.views.settings import rules_item
from tui.features.seasons.views import season_item
from tui.features.tonight.views.change import rate_item, table_item


def entry_title(entry: Entry) -> Text:
    when = span(f"{entry.at.astimezone():%Y-%m-%d %H:%M}  ", "muted")
    action = span(f"  {t(f'action.{entry.action}')}", "title")
    if entry.undoes or entry.redoes:
        old = entry.original
        whose = "" if old.who == entry.who else f" ({old.who})"
        action += span(f" · {t(f'action.{old.action}')}{whose}", "title")
    return when + span(entry.who, "strong") + action + span(f"  ({t('log.undone')})" * entry.undone, "warn")


def _recovery(item: Item) -> RenderableType:
    before, after = item.before or {}, item.after or {}
    games = changed(span(str(before.get("games", "?"))), span(str(after["games"])))
    return wrapped(span(after["backup"] + " · ") + labelled("overview.games", games), hang=2)


# This dict maps each kind of record to the function that shows a change to such a record. The log and the
# previews of undo and redo use it.
ITEM_VIEWS: dict[str, Callable[[Item], RenderableType]] = {
    "game": game_item,
    "player": player_item,
    "rules": rules_item,
    "term": money_item,
    "money": money_item,
    "night": table_item,
    "chips": table_item,
    "chip_rate": rate_item,
    "season": season_item,
    "ledger": _recovery,
}


def undone_game_line(game: UndoneGame) -> str:
    results = " · ".join(f"{name} {signed(gross)}" for name, gross in game.grosses.items())
    return f"#{game.id} {game.day} · {results}"


def item_view(item: Item) -> RenderableType:
    return ITEM_VIEWS[item.kind](item)


def entry_view(entry: Entry) -> Group:
    details = Group(*map(item_view, entry.items), *and_more(entry.size - len(entry.items)))
    return Group(wrapped(entry_title(entry), hang=2), Indented(details))
