"""A Change, as the person sees it before confirming."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from rich.cells import cell_len
from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.segment import Segment

from engine.replay import Rewrite
from model.change import Change
from model.log import player_snapshot
from model.roster import Roster
from tui.locales.words import day_name, t
from tui.views.figures import and_more, changed, labelled, money, number, remarks, warnings
from tui.views.game import games_columns, games_row, reasons, results_table, to_pool
from tui.views.roster import player_change
from tui.views.settings import assumed_notice, examples_change, scope, settings_change, settings_view
from tui.views.table import column, listing, name_column
from tui.views.text import BLANK, fit, flow, heading, paragraph, span, wrapped

GAME_ACTIONS = ("add", "edit", "delete", "restore")
_IMPORTED_SHOWN = 10


def preview_title(change: Change) -> str:
    title = t(f"action.{change.action}")
    if change.action in GAME_ACTIONS and change.games:
        game = change.game
        title += f" · {day_name(game.day)}" if change.action == "add" else f" #{game.id} · {game.day}"
    return title


def _game(change: Change) -> Iterator[RenderableType]:
    before, game = change.games[0]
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
    yield BLANK
    if change.action in ("delete", "restore"):
        yield paragraph(t(f"preview.{change.action}"))
    else:
        yield from reasons(game, change.roster, change.book)
        yield from assumed_notice(change.book.on(game.day))


def _rules(change: Change) -> Iterator[RenderableType]:
    first = change.rules[0]
    for rules in change.rules:
        yield heading(scope(rules.starts), first=rules is first)
        yield from settings_change(change.book.on(rules.first_day).values, rules.values) or [
            settings_view(rules)
        ]
    yield heading(t("house.examples"))
    yield examples_change(change.book.on(first.first_day), first)
    yield BLANK
    yield paragraph(t(f"preview.{change.action}"), "muted")


def _import(change: Change, by: str) -> Iterator[RenderableType]:
    roster, moved, new = change.roster, change.net_changes(), set(change.newcomers)
    rows = [
        [
            span(roster[player].name, "strong") + span(f" {t('board.new')}" * (player in new), "warn"),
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
    if change.fresh:
        yield paragraph(t(f"import.other_ways_{by}"), "head")
    for before, after in change.games:
        if before:
            yield heading(t("where.game", id=after.id))
            yield results_table(after, roster, before)
    added = [after for before, after in change.games if not before and not after.deleted]
    if shown := added[:_IMPORTED_SHOWN]:
        yield heading(t("preview.first_games"))
        yield listing(games_columns(), [games_row(game, roster) for game in shown])
        yield from and_more(len(change.games) - len(shown))
    if change.fresh:
        yield from assumed_notice(change.book.on(change.games[-1].after.day))


@dataclass
class _TaxList:
    """Every one of 30,000 taxes must be listed, and a table of them would take seconds."""

    rows: list[tuple[int, int, int, int]]  # game, player, tax before, tax after
    roster: Roster

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        ids, players, olds, news = zip(*self.rows, strict=True)
        digits = len(str(max(ids))) + 1
        amount = max(len(f"{tax:,}") for tax in (min(olds + news), max(olds + news)))
        names = {player: self.roster[player].name for player in set(players)}
        room = max(min(max(map(cell_len, names.values())), options.max_width - digits - 2 * amount - 6), 2)
        names = {player: fit(span(name), room).plain for player, name in names.items()}
        yield Segment(
            "".join(
                f"{f'#{id}':>{digits}} {names[player]}  {old:>{amount},} → {new:>{amount},}\n"
                for id, player, old, new in self.rows
            )
        )


def _retaxed(rewrites: Sequence[Rewrite], roster: Roster) -> RenderableType:
    rows = [
        (game.id, new.player, old.tax, new.tax)
        for before, game in rewrites
        if before
        for old, new in zip(before.results, game.results, strict=True)
        if old.tax != new.tax
    ]
    if not rows:
        return paragraph(t("preview.only_reasons", count=len(rewrites)))
    games, pool = {id for id, *_ in rows}, sum(new - old for *_, old, new in rows)
    summary = t("preview.retaxed", count=len(games), taxes=len(rows), pool=pool)
    return Group(paragraph(summary, "warn"), _TaxList(rows, roster))


def _parts(change: Change, by: str) -> Iterator[RenderableType]:
    yield warnings(change.warnings)
    if change.later:
        yield paragraph(
            t("preview.later", count=change.later_count, hint=t(f"preview.later_{by}")), "warn", "! "
        )
    if change.retaxed and change.action != "retax":
        count = sum(rewrite.changes_tax for rewrite in change.retaxed)
        yield paragraph(t("preview.later_taken", count=count), "warn", "! ")
    yield remarks(change.notes)
    if change.empty:
        yield paragraph(t("preview.nothing"), "strong")
    if change.action == "import":
        yield from _import(change, by)
    elif change.games:
        yield from _game(change)
    elif change.rules:
        yield from _rules(change)
    else:
        for before, after in change.players:
            snapshots = (player_snapshot(player) if player else None for player in (before, after))
            yield wrapped(player_change(*snapshots), hang=2)
    if change.retaxed:
        yield from [BLANK] * (change.action != "retax")
        yield _retaxed(change.retaxed, change.roster)


def preview_view(change: Change, by: Literal["key", "flag"]) -> Group:
    """Warnings come first, so that a small window shows them. Offers are taken up `by` key or flag."""
    return Group(*_parts(change, by))
