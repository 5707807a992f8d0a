"""This module shows the group's records, such as the biggest win."""

from collections.abc import Mapping

from rich.console import Group, RenderableType
from rich.text import Text

from engine.records import IN_GAMES, TOTALS, Record
from model.queries.periods import Period
from model.roster import Roster
from tui.common.views.figures import money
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
