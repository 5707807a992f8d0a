"""This module shows the table of a game's results, and explains each tax, subsidy and exemption."""

from collections.abc import Collection

from rich.console import RenderableType
from rich.text import Text

from engine.game import Game, Result
from engine.rules import RuleBook
from model.roster import Roster
from tui.common.views.figures import changed, explain_action, money, number, player_name
from tui.common.views.table import Row, column, listing, name_column
from tui.common.views.text import ByWidth, paragraph, span, tappable, wrapped
from tui.common.words import signed, t
from tui.features.rules.views.arithmetic import tax_in_a_line

_ROOM_FOR_ARROWS = 64


def rule_name(result: Result) -> Text:
    return span(t("rule.manual"), "warn") if result.manual else span(t(f"rule.{result.why.rule}"), "muted")


def to_pool(game: Game | None) -> Text:
    """Return the game's taxes minus its subsidies, as text with a sign. A deleted or missing game gives 0."""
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
    """Return a table of each player's result and tax in a game. Tapping a row explains that tax.

    To preview an edit, pass the old game as `before`. Changed figures are then shown as old → new. The
    players whose ids are in `new` are marked as new to the ledger.
    """
    olds = {result.player: result for result in (before or game).results}
    news = {result.player: result for result in game.results}

    columns = [name_column(), column("gross"), column("history", 1), column("tax"), column("net")]

    def table(width: int) -> RenderableType:
        rows: list[Row] = []
        taps: list[str] = []
        for player in {**news, **olds}:
            name = player_name(roster[player].name, new=player in new)
            was, now = _figures(olds.get(player)), _figures(news.get(player))
            if was == now or width >= _ROOM_FOR_ARROWS:
                own = [[name, *map(changed, was, now)]]
            else:
                own = [[name, *(span(cell.plain, "muted") for cell in was)], [span("  →", "warn"), *now]]
            rows += own
            taps += [explain_action(game.id, player) if player in news else ""] * len(own)
        return listing([*columns, column("rule", 3, text=True)], rows, taps=taps)

    return ByWidth(table)


def reasons(game: Game, roster: Roster, book: RuleBook) -> list[RenderableType]:
    """Return paragraphs that explain why each player in the game was taxed, subsidised or exempt from tax.

    If players tied for an exemption, a last paragraph says which of them got it.
    """
    parts: list[RenderableType] = []
    for result in game.results:
        if result.why.rule != "none" or result.manual:
            name = span(roster[result.player].name + t("list.colon"), "strong")
            line = name + span(tax_in_a_line(book, game, result))
            parts.append(wrapped(tappable(line, explain_action(game.id, result.player)), hang=2))
    tied = [result for result in game.results if result.why.tie]
    if exempt := [roster[result.player].name for result in tied if result.why.exempt]:
        everyone = len(tied) == len(game.results)
        names = [t("why.everyone")] if everyone else [roster[result.player].name for result in tied]
        parts.append(
            paragraph(t("why.tie", names=names, history=tied[0].why.history, exempt=exempt), "muted")
        )
    return parts
