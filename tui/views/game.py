"""One game: its results, the reasons for its taxes, and who pays whom."""

from collections.abc import Collection, Sequence

from engine.game import Game, Result
from engine.rules import RuleBook
from engine.transfers import Party, settle_game
from model.roster import Roster
from tui.table import Column, listing, name_column, table
from tui.text import Line, flow, heading, paragraph, span, wrap
from tui.views.arithmetic import explain
from tui.views.figures import changed, column, labelled, money, number, player_column
from tui.words import day_name, signed, t

_ROOM_FOR_ARROWS = 64


def game_title(game: Game) -> str:
    return t("game.title", id=game.id, day=day_name(game.day)) + (
        f" · {t('game.deleted')}" if game.deleted else ""
    )


def rule_name(result: Result) -> Line:
    if result.manual:
        return span(t("rule.manual"), "warn")
    return span(t(f"rule.{result.rule}"), "dim")


def _figures(result: Result | None) -> list[Line]:
    if result is None:
        return [span("–", "dim") for _ in range(5)]
    tax = number(result.tax) + span("*" * result.manual, "warn")
    return [money(result.gross), number(result.history, "dim"), tax, money(result.net), rule_name(result)]


def results_table(
    game: Game, roster: Roster, width: int, before: Game | None = None, new: Collection[int] = ()
) -> list[Line]:
    """With `before`, each altered figure is shown as it was and as it will be."""
    olds = {result.player: result for result in (before or game).results}
    news = {result.player: result for result in game.results}
    rows = []
    for player in {**news, **olds}:
        name = span(roster[player].name, "bold") + span(f" {t('board.new')}" if player in new else "", "warn")
        was, now = _figures(olds.get(player)), _figures(news.get(player))
        was[-1] = now[-1]
        if was == now or width >= _ROOM_FOR_ARROWS:
            rows.append([name, *map(changed, was, now)])
        else:
            rows.append([name, *([(text, "dim") for text, _ in cell] for cell in was)])
            rows.append([span("  →", "warn"), *now])
    columns = [player_column(), column("gross"), column("history", 1), column("tax"), column("net")]
    return table([*columns, column("rule", 3, text=True)], rows, width)


def reasons(game: Game, roster: Roster, book: RuleBook, width: int) -> list[Line]:
    lines = []
    for result in game.results:
        if result.rule != "none" or result.manual:
            name = span(roster[result.player].name + t("list.colon"), "bold")
            lines += wrap(name + span(explain(book, game, result)), width, 2)
    if tied := [result for result in game.results if result.tie]:
        names = [roster[result.player].name for result in tied]
        exempt = [roster[result.player].name for result in tied if result.exempt]
        if exempt and len(tied) == len(game.results):
            names = [t("why.everyone")]
        if exempt:
            lines += paragraph(
                t("why.tie", names=names, history=tied[0].history, exempt=exempt), width, "dim"
            )
    return lines


def party_name(roster: Roster, party: Party) -> str:
    return t("kitty") if party is None else roster[party].name


def transfers(game: Game, roster: Roster, width: int) -> list[Line]:
    rows = [
        [
            span(party_name(roster, payer)),
            span("→", "dim"),
            span(party_name(roster, payee)),
            number(amount, "bold"),
        ]
        for payer, payee, amount in settle_game(game)
    ]
    _, lines = listing([name_column(""), Column(""), name_column(""), Column("")], rows, width)
    return lines or [span(t("game.no_transfers"), "dim")]


def game_view(game: Game, roster: Roster, book: RuleBook, width: int) -> list[Line]:
    lines = paragraph(game_title(game), width, "title")
    lines += paragraph(game.note, width) if game.note else []
    lines += results_table(game, roster, width)
    lines += flow(
        [labelled("overview.water", number(game.water)), labelled("game.pool", span(signed(game.tax)))], width
    )
    lines += heading(t("game.transfers")) + transfers(game, roster, width)
    if why := reasons(game, roster, book, width):
        lines += heading(t("game.reasons")) + why
    return lines


def games_list(games: Sequence[Game], roster: Roster, width: int) -> tuple[Line, list[Line]]:
    """The header and one line per game."""
    columns = [
        Column("#"),
        column("date", text=True),
        column("players", 3),
        name_column(t("column.winner")),
        column("top_win", 1),
        column("to_pool", 4),
        column("water", 5),
        name_column(t("column.note"), 6),
    ]
    rows = []
    for game in games:
        top = max(game.results, key=lambda result: result.gross)
        head = [span(str(game.id), "dim"), span(str(game.day)), number(len(game.results))]
        tail = [number(game.tax), number(game.water), span(game.note, "dim")]
        rows.append([*head, span(roster[top.player].name, "bold"), money(top.gross), *tail])
    return listing(columns, rows, width)
