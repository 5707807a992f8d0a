"""The change log: who, when, before → after."""

from model.log import Entry, Item, Snapshot
from tui.text import Line, joined, span, wrap
from tui.views.figures import changed, labelled, money, number
from tui.views.house_rules import scope, settings_change
from tui.views.roster import player_change
from tui.words import t


def entry_title(entry: Entry) -> Line:
    when = span(f"{entry.at.astimezone():%Y-%m-%d %H:%M}  ", "dim")
    return when + span(entry.who, "bold") + span(f"  {t(f'action.{entry.action}')}", "title")


def _game_facts(game: Snapshot) -> dict[tuple[str, str], Line]:
    facts = {("column.date", ""): span(game["date"])}
    for name, gross, tax, manual in game["results"]:
        taxed = span(t("log.tax", tax=f"{tax:,}{'*' * manual}") if tax or manual else "")
        facts["", name] = money(gross) + taxed
    if game["water"]:
        facts["overview.water", ""] = number(game["water"])
    if game["note"]:
        facts["column.note", ""] = span(game["note"])
    return {**facts, ("column.status", ""): span(t("game.deleted" if game["deleted"] else "game.live"))}


def _game(item: Item) -> Line:
    assert item.after
    now = _game_facts(item.after)
    was = _game_facts(item.before) if item.before else now
    parts = [span(f"#{item.subject}", "bold")]
    for label, name in {**now, **was}:
        old, new = (facts.get((label, name), span("–")) for facts in (was, now))
        if old != new or (not item.before and (label != "column.status" or item.after["deleted"])):
            parts.append(
                labelled(label, changed(old, new)) if label else span(name + " ") + changed(old, new)
            )
    return joined(parts, span(" · ", "dim"))


def _item(item: Item, width: int) -> list[Line]:
    before, after = item.before or {}, item.after or {}
    if item.kind == "rules":
        return wrap(span(scope(after["from"])), width) + settings_change(before, after, width)
    if item.kind == "ledger":
        games = changed(span(str(before.get("games", "?"))), span(str(after["games"])))
        return wrap(span(after["backup"] + " · ") + labelled("overview.games", games), width, 2)
    return wrap(_game(item) if item.kind == "game" else player_change(item.before, item.after), width, 2)


def entry_view(entry: Entry, width: int) -> list[Line]:
    details = [line for item in entry.items for line in _item(item, width - 2)]
    if entry.size > len(entry.items):
        details.append(span(t("list.more", count=entry.size - len(entry.items)), "dim"))
    return wrap(entry_title(entry), width, 2) + [span("  ") + line for line in details]
