"""This module shows how one player has done against each of the others."""

from collections.abc import Sequence

from rich.console import RenderableType

from model.queries.periods import Period
from model.queries.rivals import Rivalry
from model.roster import Roster
from tui.common.views.figures import money, number
from tui.common.views.periods import titled
from tui.common.views.table import Column, Row, column, listing, name_column
from tui.common.views.text import span
from tui.common.words import t


def rival_columns() -> list[Column]:
    return [name_column("rival"), column("games", 1), column("ahead"), column("own_net"), column("their_net")]


def rival_row(rivalry: Rivalry, roster: Roster) -> Row:
    lead = rivalry.ahead - rivalry.behind
    score = span(f"{rivalry.ahead}–{rivalry.behind}", "win" if lead > 0 else "loss" if lead else "")
    name = span(roster[rivalry.rival].name, "strong")
    return [name, number(rivalry.games), score, money(rivalry.net), money(rivalry.their_net)]


def rivals_view(rivals: Sequence[Rivalry], roster: Roster) -> RenderableType:
    return listing(rival_columns(), [rival_row(rivalry, roster) for rivalry in rivals])


def versus_lines(player: int, rivalry: Rivalry, roster: Roster) -> list[str]:
    sides = (player, rivalry.ahead, rivalry.net), (rivalry.rival, rivalry.behind, rivalry.their_net)
    level = t("versus.level", count=rivalry.ties) if rivalry.ties else ""
    return [
        t("versus.together", count=rivalry.games) + level,
        *(t("versus.side", name=roster[id].name, count=ahead, net=net) for id, ahead, net in sides),
    ]


def versus_text(player: int, rivalry: Rivalry, roster: Roster, period: Period) -> str:
    title = t("versus.title", one=roster[player].name, other=roster[rivalry.rival].name)
    return "\n".join([titled(title, period), *versus_lines(player, rivalry, roster)])
