"""A Change, as the person sees it before confirming."""

from collections.abc import Sequence
from typing import Literal

from engine.game import Game
from engine.replay import Rewrite
from model.change import Change
from model.log import player_snapshot
from tui.table import table
from tui.text import Line, cells, fit, flow, heading, paragraph, span, wrap
from tui.views.figures import changed, column, labelled, money, number, player_column, remarks, warnings
from tui.views.game import games_list, reasons, results_table
from tui.views.house_rules import assumed_notice, examples_change, scope, settings_change, settings_view
from tui.views.roster import player_change
from tui.words import day_name, signed, t

GAME_ACTIONS = ("add", "edit", "delete", "restore")
_IMPORTED_SHOWN = 10


def preview_title(change: Change) -> str:
    title = t(f"action.{change.action}")
    if change.action in GAME_ACTIONS and change.games:
        game = change.game
        title += f" · {day_name(game.day)}" if change.action == "add" else f" #{game.id} · {game.day}"
    return title


def _pool(game: Game | None) -> int:
    return game.tax if game and not game.deleted else 0


def _game(change: Change, width: int) -> list[Line]:
    before, game = change.games[0]
    old = before or game
    new = change.newcomers
    lines = results_table(game, change.roster, width, before, new)
    facts = [
        labelled("overview.water", changed(number(old.water), number(game.water))),
        labelled("game.pool", span(signed(_pool(game) - _pool(before)))),
    ]
    if old.day != game.day:
        facts.append(labelled("column.date", changed(span(str(old.day)), span(str(game.day)))))
    if old.note or game.note:
        facts.append(labelled("column.note", changed(span(old.note or "–"), span(game.note or "–"))))
    lines += flow(facts, width)
    if new:
        lines += paragraph(
            t("preview.new_players", names=[change.roster[id].name for id in new]), width, "warn"
        )
    if change.action in ("delete", "restore"):
        return [*lines, [], *paragraph(t(f"preview.{change.action}"), width)]
    rules = change.book.on(game.day)
    return [*lines, [], *reasons(game, change.roster, change.book, width), *assumed_notice(rules, width)]


def _rules(change: Change, width: int) -> list[Line]:
    lines: list[Line] = []
    for rules in change.rules:
        lines += heading(scope(rules.starts)) + (
            settings_change(change.book.on(rules.first_day).values, rules.values, width)
            or settings_view(rules, width)
        )
    first = change.rules[0]
    lines += heading(t("house.examples")) + examples_change(change.book.on(first.first_day), first, width)
    return [*lines, [], *paragraph(t(f"preview.{change.action}"), width, "dim")]


def _import(change: Change, width: int, by: str) -> list[Line]:
    moved = change.net_changes()
    new = set(change.newcomers)
    rows = [
        [
            span(change.roster[player].name, "bold") + span(f" {t('board.new')}" * (player in new), "warn"),
            money(sheet),
            money(before),
            money(before + moved[player]),
        ]
        for player, sheet, before in change.totals
    ]
    columns = [player_column(), column("in_sheet"), column("ledger_now", 1), column("ledger_after")]
    lines = [[], *table(columns, rows, width)] if rows else []
    if change.fresh:
        lines += paragraph(t(f"import.other_ways_{by}"), width, "head")
    for before, after in change.games:
        if before:
            lines += heading(t("where.game", id=after.id)) + results_table(
                after, change.roster, width, before
            )
    if games := [after for before, after in change.games if not before and not after.deleted][
        :_IMPORTED_SHOWN
    ]:
        header, body = games_list(games, change.roster, width)
        lines += [*heading(t("preview.first_games")), header, *body]
        if more := len(change.games) - len(games):
            lines.append(span(t("list.more", count=more), "dim"))
    if change.fresh:
        lines += assumed_notice(change.book.on(change.games[-1].after.day), width)
    return lines


def _retaxed(change: Change, rewrites: Sequence[Rewrite], width: int) -> list[Line]:
    rows = [
        (game.id, new.player, old.tax, new.tax)
        for before, game in rewrites
        if before
        for old, new in zip(before.results, game.results, strict=True)
        if old.tax != new.tax
    ]
    if not rows:
        return paragraph(t("preview.only_reasons", count=len(rewrites)), width)
    ids, players, olds, news = zip(*rows, strict=True)
    summary = t("preview.retaxed", count=len(set(ids)), taxes=len(rows), pool=sum(news) - sum(olds))
    # Laid out by hand: every one of 30,000 taxes must be listed, and a table would take a second.
    digits = len(str(max(ids))) + 1
    amount = max(len(f"{tax:,}") for tax in (min(olds + news), max(olds + news)))
    longest = max(cells(change.roster[player].name) for player in set(players))
    room = max(min(longest, width - digits - 2 * amount - 6), 2)
    names = {player: fit(span(change.roster[player].name), room) for player in set(players)}
    return paragraph(summary, width, "warn") + [
        [(f"{f'#{id}':>{digits}} ", "dim"), *names[player], (f"  {old:>{amount},} → {new:>{amount},}", "")]
        for id, player, old, new in rows
    ]


def preview_view(change: Change, width: int, by: Literal["key", "flag"]) -> list[Line]:
    """Warnings come first, so that a small window shows them. Offers are taken up `by` key or flag."""
    lines = warnings(change.warnings, width)
    if change.later:
        lines += paragraph(
            t("preview.later", count=change.later_count, hint=t(f"preview.later_{by}")), width, "warn", "! "
        )
    if change.retaxed and change.action != "retax":
        count = sum(rewrite.changes_tax for rewrite in change.retaxed)
        lines += paragraph(t("preview.later_taken", count=count), width, "warn", "! ")
    lines += remarks(change.notes, width)
    if change.empty:
        lines += paragraph(t("preview.nothing"), width, "bold")
    if change.action == "import":
        lines += _import(change, width, by)
    elif change.games:
        lines += _game(change, width)
    elif change.rules:
        lines += _rules(change, width)
    else:
        for before, after in change.players:
            snapshots = (player_snapshot(player) if player else None for player in (before, after))
            lines += wrap(player_change(*snapshots), width, 2)
    if change.retaxed:
        lines += [[]] * bool(lines) + _retaxed(change, change.retaxed, width)
    return lines
