"""The change log: who, when, before → after."""

from rich.console import Group, RenderableType
from rich.text import Text

from engine.names import UNPRINTABLE
from model.log import Entry, Item, Snapshot
from tui.locales.words import signed, t
from tui.views.figures import and_more, changed, labelled, sign_style
from tui.views.roster import player_change
from tui.views.settings import scope, settings_change
from tui.views.text import Indented, span, wrapped


def entry_title(entry: Entry) -> Text:
    when = span(f"{entry.at.astimezone():%Y-%m-%d %H:%M}  ", "muted")
    return when + span(entry.who, "strong") + span(f"  {t(f'action.{entry.action}')}", "title")


def _game_facts(game: Snapshot) -> dict[tuple[str, str], tuple[str, str]]:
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


def _game(item: Item) -> Text:
    assert item.after
    now = _game_facts(item.after)
    was = _game_facts(item.before) if item.before else now
    parts = [(f"#{item.subject}", "strong")]
    for label, name in {**now, **was}:
        old, new = (facts.get((label, name), ("–", "")) for facts in (was, now))
        if old != new or (not item.before and (label != "column.status" or item.after["deleted"])):
            parts.append((f" · {t(label)} ", "muted") if label else (f" · {name} ", ""))
            parts += [(old[0], "muted"), (" → ", "warn"), new] if old != new else [new]
    return Text.assemble(*((UNPRINTABLE.sub("?", text), style) for text, style in parts))


def _item(item: Item) -> RenderableType:
    before, after = item.before or {}, item.after or {}
    if item.kind == "rules":
        return Group(wrapped(span(scope(after["from"]))), *settings_change(before, after))
    if item.kind == "ledger":
        games = changed(span(str(before.get("games", "?"))), span(str(after["games"])))
        return wrapped(span(after["backup"] + " · ") + labelled("overview.games", games), hang=2)
    return wrapped(_game(item) if item.kind == "game" else player_change(item.before, item.after), hang=2)


def entry_view(entry: Entry) -> Group:
    details = Group(*map(_item, entry.items), *and_more(entry.size - len(entry.items)))
    return Group(wrapped(entry_title(entry), hang=2), Indented(details))
