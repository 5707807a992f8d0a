"""One game: its results, the reasons for its taxes, and who pays whom."""

from collections.abc import Collection, Iterator

from rich.console import Group, RenderableType
from rich.text import Text

from engine.game import Game, Result
from engine.money import Account
from engine.rules import RuleBook
from model.queries.game_pages import GamePage
from model.roster import Roster
from tui.locales.words import day_name, signed, t
from tui.views.arithmetic import explain
from tui.views.figures import changed, labelled, money, number, player_name
from tui.views.live_table import seats_view
from tui.views.miscount import miscount_view
from tui.views.table import Column, Row, column, listing, name_column
from tui.views.text import ByWidth, flow, heading, paragraph, span, wrapped
from tui.views.transfers import game_sections, overdrawn, section_view

_ROOM_FOR_ARROWS = 64


def game_title(game: Game) -> str:
    title = t("game.title", id=game.id, day=day_name(game.day))
    return f"{title} · {t('game.deleted')}" if game.deleted else title


def rule_name(result: Result) -> Text:
    return span(t("rule.manual"), "warn") if result.manual else span(t(f"rule.{result.why.rule}"), "muted")


def to_pool(game: Game | None) -> Text:
    """What this game puts in the tax pool while it counts."""
    return span(signed(game.tax if game and not game.deleted else 0))


def _figures(result: Result | None) -> list[Text]:
    if result is None:
        return [span("–", "muted")] * 5
    tax = number(result.tax) + span("*" * result.manual, "warn")
    return [
        money(result.gross),
        number(result.why.history, "muted"),
        tax,
        money(result.net),
        rule_name(result),
    ]


def results_table(
    game: Game, roster: Roster, before: Game | None = None, new: Collection[int] = ()
) -> RenderableType:
    """With `before`, each altered figure is shown as it was and as it will be."""
    olds = {result.player: result for result in (before or game).results}
    news = {result.player: result for result in game.results}

    def rows(width: int) -> Iterator[Row]:
        for player in {**news, **olds}:
            name = player_name(roster[player].name, new=player in new)
            was, now = _figures(olds.get(player)), _figures(news.get(player))
            if was == now or width >= _ROOM_FOR_ARROWS:
                yield [name, *map(changed, was, now)]
            else:
                yield [name, *(span(cell.plain, "muted") for cell in was)]
                yield [span("  →", "warn"), *now]

    columns = [name_column(), column("gross"), column("history", 1), column("tax"), column("net")]
    return ByWidth(lambda width: listing([*columns, column("rule", 3, text=True)], list(rows(width))))


def reasons(game: Game, roster: Roster, book: RuleBook) -> list[RenderableType]:
    parts: list[RenderableType] = []
    for result in game.results:
        if result.why.rule != "none" or result.manual:
            name = span(roster[result.player].name + t("list.colon"), "strong")
            parts.append(wrapped(name + span(explain(book, game, result)), hang=2))
    tied = [result for result in game.results if result.why.tie]
    if exempt := [roster[result.player].name for result in tied if result.why.exempt]:
        everyone = len(tied) == len(game.results)
        names = [t("why.everyone")] if everyone else [roster[result.player].name for result in tied]
        parts.append(
            paragraph(t("why.tie", names=names, history=tied[0].why.history, exempt=exempt), "muted")
        )
    return parts


def transfers(game: Game, roster: Roster, account: Account | None) -> Group:
    sections = (section_view(section, roster) for section in game_sections(game, roster, account))
    return Group(*sections, overdrawn(account))


def game_view(page: GamePage) -> Group:
    """All but its title."""
    game, roster, book, account, table, miscount = page
    why = reasons(game, roster, book)
    edited = [roster[player].name for player in page.edited_since_table]
    return Group(
        *([wrapped(labelled("column.note", span(game.note)), hang=2)] if game.note else []),
        results_table(game, roster),
        flow([labelled("overview.water", number(game.water)), labelled("game.pool", to_pool(game))]),
        transfers(game, roster, account),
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
