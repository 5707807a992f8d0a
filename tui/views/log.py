"""The change log: who, when, before → after."""

from collections.abc import Callable

from rich.console import Group, RenderableType
from rich.text import Text

from engine.names import UNPRINTABLE
from model.queries.undone import UndoneGame
from model.storage.kinds.kind import Json
from model.storage.log import Entry, Item
from tui.locales.words import signed, t
from tui.views.figures import and_more, changed, labelled, sign_style
from tui.views.live_table import table_item
from tui.views.money import money_item
from tui.views.roster import player_change
from tui.views.seasons import season_item
from tui.views.settings import scope, setting_name, settings_change
from tui.views.text import Indented, span, wrapped


def entry_title(entry: Entry) -> Text:
    when = span(f"{entry.at.astimezone():%Y-%m-%d %H:%M}  ", "muted")
    action = span(f"  {t(f'action.{entry.action}')}", "title")
    if entry.undoes or entry.redoes:
        old = entry.original
        action += span(f" · {t(f'action.{old.action}')} ({old.who})", "title")
    return when + span(entry.who, "strong") + action + span(f"  ({t('log.undone')})" * entry.undone, "warn")


def _game_facts(game: Json) -> dict[tuple[str, str], tuple[str, str]]:
    """Each fact's text and style, by its label's key or else its player."""
    facts = {("column.date", ""): (game["date"], "")}
    for name, gross, tax, manual in game["results"]:
        taxed = t("log.tax", tax=f"{tax:,}{'*' * manual}") if tax or manual else ""
        facts["", name] = signed(gross) + taxed, sign_style(gross)
    if game["water"]:
        facts["overview.water", ""] = f"{game['water']:,}", ""
    if game["note"]:
        facts["column.note", ""] = game["note"], ""
    return {**facts, ("column.status", ""): (t("game.deleted" if game["deleted"] else "game.live"), "")}


def _game(item: Item) -> RenderableType:
    either = item.after or item.before or {}
    was, now = _game_facts(item.before or either), _game_facts(either)
    whole = not (item.before and item.after)  # it came or went, so every fact is news
    parts = [(f"#{item.subject}", "strong"), *([] if item.after else [(f" {t('log.removed')}", "warn")])]
    for label, name in {**now, **was}:
        old, new = (facts.get((label, name), ("–", "")) for facts in (was, now))
        if old != new or (whole and (label != "column.status" or either["deleted"])):
            parts.append((f" · {t(label)} ", "muted") if label else (f" · {name} ", ""))
            parts += [(old[0], "muted"), (" → ", "warn"), new] if old != new else [new]
    return wrapped(Text.assemble(*((UNPRINTABLE.sub("?", text), style) for text, style in parts)), hang=2)


def _rules(item: Item) -> RenderableType:
    before, after = item.before or {}, item.after or {}
    starts = max(before["from"] or "", after["from"] or "")  # an undo has them the other way round
    lines = [wrapped(span(scope(starts))), *settings_change(before, after)]
    for key, was, now in (("log.confirmed", before, after), ("log.assumed", after, before)):
        if names := [setting_name(name) for name in was["assumed"] if name not in now["assumed"]]:
            lines.append(wrapped(span(t(key, names=names), "muted"), hang=2))
    return Group(*lines)


def _recovery(item: Item) -> RenderableType:
    before, after = item.before or {}, item.after or {}
    games = changed(span(str(before.get("games", "?"))), span(str(after["games"])))
    return wrapped(span(after["backup"] + " · ") + labelled("overview.games", games), hang=2)


# By kind of record: how a change to one reads in the log, and in any preview that has no view of its own.
VIEWS: dict[str, Callable[[Item], RenderableType]] = {
    "game": _game,
    "player": lambda item: wrapped(player_change(item.before, item.after), hang=2),
    "rules": _rules,
    "term": money_item,
    "money": money_item,
    "night": table_item,
    "chips": table_item,
    "season": season_item,
    "ledger": _recovery,
}


def undone_game_line(game: UndoneGame) -> str:
    results = " · ".join(f"{name} {signed(gross)}" for name, gross in game.grosses.items())
    return f"#{game.id} {game.day} · {results}"


def item_view(item: Item) -> RenderableType:
    return VIEWS[item.kind](item)


def entry_view(entry: Entry) -> Group:
    details = Group(*map(item_view, entry.items), *and_more(entry.size - len(entry.items)))
    return Group(wrapped(entry_title(entry), hang=2), Indented(details))
