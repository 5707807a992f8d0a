"""A Change, as the person sees it before confirming."""

from collections.abc import Iterator
from typing import Literal

from rich.console import Group, RenderableType

from engine.errors import Finding, finding
from model.planners.live_table import TableChange
from model.planners.money import MoneyChange
from model.storage.change import Change, Import
from model.storage.files import missing_notice
from model.storage.kinds import GAMES, MONEY_ENTRIES, RULES
from model.storage.log import Action
from model.storage.steps import Recalculation, Reversal, Rewrites, Unmarking
from tui.locales.words import day_name, t
from tui.views.figures import and_more, changed, labelled, money, number, player_name, remarks, warnings
from tui.views.game import games_columns, games_row, reasons, results_table, to_pool
from tui.views.live_table import seats_view
from tui.views.log import item_view
from tui.views.miscount import gap_name, miscount_view
from tui.views.money import effects
from tui.views.settings import assumed_notice, examples_change, scope, settings_change, settings_view
from tui.views.table import column, listing, name_column
from tui.views.taxes import tax_changes
from tui.views.text import BLANK, NOTHING, flow, heading, paragraph, span, tappable, wrapped
from tui.views.transfers import difference_view
from tui.views.undo import reversal_parts

_OF_ONE_GAME = (Action.ADD, Action.CLOSE, Action.EDIT, Action.DELETE, Action.RESTORE)
_IMPORTED_SHOWN = 10


def _of_one_game(change: Change) -> bool:
    return change.action in _OF_ONE_GAME and bool(change.to(GAMES))


def preview_title(change: Change) -> str:
    title = t(f"action.{change.action}")
    if reversal := change.step(Reversal):
        return f"{title} · {t(f'action.{reversal.entry.original.action}')}"
    if not _of_one_game(change):
        return title
    game = change.game
    return title + (f" · {day_name(game.day)}" if change.adds_game else f" #{game.id} · {game.day}")


def saved_message(change: Change) -> Finding:
    if _of_one_game(change):
        return finding("saved.game", id=change.game.id)
    if change.action in (Action.PAY, Action.SPEND):
        return finding("saved.entry", id=change.to(MONEY_ENTRIES).afters[0].id)
    return finding({Action.UNDO: "undo.done", Action.REDO: "redo.done"}.get(change.action, "saved"))


def _difference(change: Change) -> RenderableType:
    return difference_view(change.difference(), change.treasurer, change.roster)


def _game(change: Change) -> Iterator[RenderableType]:
    before, game = change.to(GAMES).rewrites[0].before, change.game
    old, new = before or game, change.newcomers
    yield results_table(game, change.roster, before, new)
    facts = [
        labelled("overview.water", changed(number(old.water), number(game.water))),
        labelled("game.pool", changed(to_pool(old), to_pool(game))),
    ]
    if old.day != game.day:
        facts.append(labelled("column.date", changed(span(str(old.day)), span(str(game.day)))))
    if old.note or game.note:
        facts.append(labelled("column.note", changed(span(old.note or "–"), span(game.note or "–"))))
    yield flow(facts)
    if new:
        yield paragraph(t("preview.new_players", names=[change.roster[id].name for id in new]), "warn")
    yield miscount_view(change.miscount, game, change.roster)
    yield _difference(change)
    yield BLANK
    if change.action in (Action.DELETE, Action.RESTORE):
        yield paragraph(t(f"preview.{change.action}"))
    else:
        yield from reasons(game, change.roster, change.base.book)
        yield from assumed_notice(change.base.book.on(game.day))


def _rules(change: Change) -> Iterator[RenderableType]:
    versions = change.to(RULES).afters
    first = versions[0]
    for rules in versions:
        yield heading(scope(rules.starts), first=rules is first)
        old = change.base.book.on(rules.first_day)
        same = paragraph(t("rules.unchanged")) if old.assumed == rules.assumed else settings_view(rules)
        yield from settings_change(old.values, rules.values) or [same]
    yield heading(t("house.examples"))
    yield examples_change(change.base.book.on(first.first_day), first)
    yield BLANK
    yield paragraph(t(f"preview.{change.action}"), "muted")


def _import(change: Import, by: str) -> Iterator[RenderableType]:
    games = change.to(GAMES)
    roster, moved, new = change.roster, change.net_changes(), set(change.newcomers)
    rows = [
        [
            player_name(roster[player].name, new=player in new),
            money(sheet),
            money(before),
            money(before + moved[player]),
        ]
        for player, sheet, before in change.totals
    ]
    if rows:
        yield BLANK
        yield listing(
            [name_column(), column("in_sheet"), column("ledger_now", 1), column("ledger_after")], rows
        )
    if games.fresh:
        yield paragraph(t(f"import.other_ways_{by}"), "head")
    for before, after in games.rewrites:
        if before and after:
            yield heading(t("where.game", id=after.id))
            yield results_table(after, roster, before)
    added = [after for before, after in games.rewrites if after and not before and not after.deleted]
    if shown := added[:_IMPORTED_SHOWN]:
        yield heading(t("preview.first_games"))
        yield listing(games_columns(), [games_row(game, roster) for game in shown])
        yield from and_more(len(games.rewrites) - len(shown))
    if games.fresh:
        yield from assumed_notice(change.base.book.on(games.afters[-1].day))


def _recalculated(change: Change, recalculation: Recalculation) -> RenderableType:
    names = change.roster.names
    rows = [
        (stored.id, names[player], old, new)
        for stored, _, taxes in recalculation.retaxes
        if taxes != stored.taxes
        for player, old, new in zip(stored.players, stored.taxes, taxes, strict=True)
        if old != new
    ]
    if not rows:
        return paragraph(t("preview.only_reasons", count=len(recalculation.retaxes)))
    return tax_changes(rows, "preview.retaxed")


def _own_view(change: Change, by: str) -> Iterator[RenderableType]:
    if reversal := change.step(Reversal):
        yield from reversal_parts(change, reversal.entry.original.action, reversal.items())
    elif isinstance(change, Import):
        yield from _import(change, by)
    elif _of_one_game(change):
        yield from _game(change)
    elif change.to(RULES):
        yield from _rules(change)
    else:
        rewrites = (step for step in change.steps if isinstance(step, Rewrites))
        yield from (item_view(item) for step in rewrites for item in step.items(change.naming))
        if isinstance(change, MoneyChange):
            yield from effects(change)
        elif isinstance(change, TableChange) and change.table:
            yield seats_view(change.table, change.roster, with_status=True)
            yield paragraph(t("table.discarding"), "warn")


def _offer(name: str, count: int, by: str, action: str) -> RenderableType:
    """A phone's footer has no room for its key, so the sentence takes a tap."""
    sentence = span("! " + t(f"preview.{name}", count=count, hint=t(f"preview.{name}_{by}")), "warn")
    return wrapped(tappable(sentence, action), hang=2)


def _parts(change: Change, by: str) -> Iterator[RenderableType]:
    recalculation, path, state = change.step(Recalculation), change.base.path, change.base.state
    if state.missing:
        yield warnings([missing_notice(path), finding("preview.afresh")])
    yield warnings(change.warnings)
    if _of_one_game(change) and (gap := sum(seat.counted - seat.adjusted for seat in change.miscount)):
        yield paragraph(t("miscount.adjusted", gap=gap_name(gap)), "warn", "! ")
    if isinstance(change.offer, Unmarking):
        yield _offer("marks", change.offer.count, by, action="screen.clear_marks")
    elif change.offer:
        yield _offer("later", change.offered_count, by, action="screen.retax_later")
    if recalculation and change.action is not Action.RETAX:
        yield paragraph(t("preview.later_taken", count=recalculation.count), "warn", "! ")
    if unmarking := change.step(Unmarking):
        yield paragraph(t("preview.marks_taken", count=unmarking.count), "warn", "! ")
    yield remarks(change.notes)
    if change.empty:
        yield paragraph(t("preview.nothing"), "strong")
    yield from _own_view(change, by)
    difference = NOTHING if _of_one_game(change) else _difference(change)  # a game's is under its figures
    yield difference
    if recalculation:
        yield from [BLANK] * (change.action is not Action.RETAX or difference is not NOTHING)
        yield _recalculated(change, recalculation)
    if not state.file and not change.empty:
        yield paragraph(t("preview.creates", path=path), "muted")


def preview_view(change: Change, by: Literal["key", "flag"]) -> Group:
    """Warnings come first, so that a small window shows them. Offers are taken up `by` key or flag."""
    return Group(*_parts(change, by))
