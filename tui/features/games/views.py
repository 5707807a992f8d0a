"""This module shows a game on its page, in the list of games, as text for a chat, and in the log."""

from rich.console import Group, RenderableType
from rich.text import Text

from engine.game import Game
from engine.names import UNPRINTABLE
from model.queries.game_pages import GamePage
from model.roster import Roster
from model.storage.kinds.kind import Json
from model.storage.log import Item
from tui.common.views.figures import labelled, money, number, sign_style
from tui.common.views.table import Column, Row, column, name_column
from tui.common.views.text import NOTHING, flow, heading, paragraph, span, wrapped
from tui.common.views.transfers import section_text, section_view
from tui.common.words import day_name, signed, t
from tui.features.entry.views.miscount import gap_name, miscount_view
from tui.features.entry.views.results import reasons, results_table, to_pool
from tui.features.money.views.account import own_transfers
from tui.features.money.views.settling import (
    has_nonzero_amounts,
    result_text,
    settling_lines,
    settling_view,
    transfers_text,
)
from tui.features.tonight.views.table import seats_view


def game_title(game: Game) -> str:
    title = t("game.title", id=game.id, day=day_name(game.day))
    return f"{title} · {t('game.deleted')}" if game.deleted else title


def _who_pays(page: GamePage) -> RenderableType:
    """Return the "who pays whom" section of a game's page.

    If the ledger tracks debts from game to game, the payments are on the Money tab instead. The section then
    only points to that tab, and is empty once the game is settled.
    """
    if not page.account:
        return section_view(own_transfers(page.game), page.roster)
    return NOTHING if page.settled else paragraph(t("money.see_tab"), "muted")


def game_view(page: GamePage) -> Group:
    """Return a game's page without its title: the results, who pays whom, and the reasons for the taxes.

    If money is tracked and players are still settling up for this game, the page starts with what each of
    them pays or gets.
    """
    game, roster, book, account, table, miscount, settled = page
    why = reasons(game, roster, book)
    edited = [roster[player].name for player in page.edited_since_table]
    to_settle: list[RenderableType] = (
        [settling_view(game, settled, account, roster, first=True), heading(t("game.results"))]
        if settled and account
        else []
    )
    return Group(
        *([wrapped(labelled("column.note", span(game.note)), hang=2)] if game.note else []),
        *to_settle,
        results_table(game, roster),
        flow([labelled("overview.water", number(game.water)), labelled("game.pool", to_pool(game))]),
        _who_pays(page),
        miscount_view(miscount, game, roster),
        *([heading(t("table.buy_ins")), seats_view(table, roster)] if table else []),
        *([paragraph(t("table.edited_since", names=edited), "warn", "! ")] if edited else []),
        *([heading(t("game.reasons")), *why] if why else []),
    )


def games_columns() -> list[Column]:
    return [
        Column("#"),
        column("date", text=True),
        column("players", 3),
        name_column("winner"),
        column("top_win", 1),
        column("to_pool", 4),
        column("water", 5),
        name_column("note", 6),
    ]


def games_row(game: Game, roster: Roster) -> Row:
    top = game.top
    head = [span(str(game.id), "muted"), span(str(game.day)), number(len(game.results))]
    tail = [number(game.tax), number(game.water), span(game.note, "muted")]
    return [*head, span(roster[top.player].name, "strong"), money(top.gross), *tail]


def game_text(page: GamePage) -> str:
    """Return a game as plain text for a chat: a line for each person, and then any transfers to make.

    Nothing is lined up with spaces, because a phone shows the text in a proportional font.
    """
    game, roster, account, settled = page.game, page.roster, page.account, page.settled
    lines = [game_title(game), *filter(None, [game.note])]
    if settled and has_nonzero_amounts(settled):
        lines += settling_lines(game, settled, roster)
    else:
        results = sorted(game.results, key=lambda result: -result.net)
        lines += (f"{roster[result.player].name} {result_text(result)}" for result in results)
    lines.append(t("chat.kitty", water=game.water, pool=game.tax))
    if shares := [(seat.player, seat.adjusted - seat.counted) for seat in page.miscount]:
        names = [f"{roster[player].name} {signed(share)}" for player, share in shares if share]
        lines.append(t("miscount.shared", gap=gap_name(-sum(share for _, share in shares)), names=names))
    if settled and account:
        lines += transfers_text(settled, account, roster)
    elif not account and (own := own_transfers(game)).transfers:
        lines += ["", *section_text(own, roster)]
    return "\n".join(lines)


def _game_facts(game: Json) -> dict[tuple[str, str], tuple[str, str]]:
    """Return a game's details for the change log, as {(message key, player's name): (text, style)}.

    For example, the date is under `("column.date", "")`, and Ann's result is under `("", "Ann")`.
    """
    facts = {("column.date", ""): (game["date"], "")}
    for name, gross, tax, manual in game["results"]:
        taxed = t("log.tax", tax=f"{tax:,}{'*' * manual}") if tax or manual else ""
        facts["", name] = signed(gross) + taxed, sign_style(gross)
    if game["water"]:
        facts["overview.water", ""] = f"{game['water']:,}", ""
    if game["note"]:
        facts["column.note", ""] = game["note"], ""
    return {**facts, ("column.status", ""): (t("game.deleted" if game["deleted"] else "game.live"), "")}


def game_item(item: Item) -> RenderableType:
    """Return the log's line for one added, edited or removed game. `item` holds the game before and after."""
    either = item.after or item.before or {}
    was, now = _game_facts(item.before or either), _game_facts(either)
    whole = not (item.before and item.after)  # A game that was added or removed shows all of its facts.
    parts = [(f"#{item.subject}", "strong"), *([] if item.after else [(f" {t('log.removed')}", "warn")])]
    for label, name in {**now, **was}:
        old, new = (facts.get((label, name), ("–", "")) for facts in (was, now))
        if old != new or (whole and (label != "column.status" or either["deleted"])):
            parts.append((f" · {t(label)} ", "muted") if label else (f" · {name} ", ""))
            parts += [(old[0], "muted"), (" → ", "warn"), new] if old != new else [new]
    return wrapped(Text.assemble(*((UNPRINTABLE.sub("?", text), style) for text, style in parts)), hang=2)
