"""This module shows the group's records, and how one player has done against the others."""

from collections.abc import Mapping, Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from engine.records import IN_GAMES, TOTALS, Record
from model.queries.periods import Period
from model.queries.rivals import Rivalry
from model.roster import Roster
from tui.common.views.figures import money, number
from tui.common.views.periods import titled
from tui.common.views.table import Column, Row, column, listing, name_column
from tui.common.views.text import BLANK, paragraph, span
from tui.common.words import t


def _size(name: str, record: Record) -> Text:
    if name in IN_GAMES:
        return span(t("record.games", count=record.size), "strong")
    if name in TOTALS:
        return span(t("record.in_all", amount=record.size), "strong")
    return money(record.size if name == "biggest_win" else -record.size)


def record_columns() -> list[Column]:
    return [
        column("record", text=True),
        name_column(),
        Column(""),
        column("date", 1, text=True),
        Column("#", 3),
    ]


def record_row(name: str, record: Record, roster: Roster) -> Row:
    holder = span(roster[record.player].name, "strong")
    when = [BLANK, BLANK] if name in TOTALS else [span(str(record.day)), span(str(record.game), "muted")]
    return [span(t(f"record.{name}")), holder, _size(name, record), *when]


def record_line(name: str, record: Record, roster: Roster) -> str:
    """Return a record, such as the biggest win ever, as one line of text to paste into a chat.

    An example is "Biggest win: Ann +900 (2026-03-06, game #7)". `name` says which record it is, such as
    "biggest_win".
    """
    holder, size = roster[record.player].name, _size(name, record).plain
    line = t("record.line", record=t(f"record.{name}"), name=holder, size=size)
    return line if name in TOTALS else line + t("record.when", day=record.day, id=record.game)


def records_view(records: Mapping[str, Record], roster: Roster, period: Period) -> RenderableType:
    rows = [record_row(name, record, roster) for name, record in records.items()]
    return Group(
        paragraph(titled(t("records.title"), period), "title"),
        *(
            [listing(record_columns(), rows), paragraph(t("records.how"), "muted")]
            if rows
            else [span(t("board.none"))]
        ),
    )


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
