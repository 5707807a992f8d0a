"""This module shows the live table: the buy-ins and cash-outs of a game in progress.

A saved game's page also uses it, to show each player's total buy-in and cash-out.
"""

from collections.abc import Mapping
from datetime import datetime

from rich.console import Group, RenderableType

from engine.chips import ChipRate
from engine.errors import Finding, finding
from engine.game import Result
from engine.live_table import LiveTable, Seat, TableEntry
from model.roster import Roster
from tui.common.views.figures import money, number
from tui.common.views.table import Column, Row, column, listing, name_column
from tui.common.views.text import BLANK, NOTHING, heading, paragraph, span
from tui.common.words import day_name, t

_LONGEST_SUM = 22
_CHIPS_COLUMN = 3  # The column of counted chips goes at this index, just before their value in money.


def table_title(table: LiveTable | None) -> str:
    return f"{t('table.title')} · {day_name(table.night.day)}" if table else t("table.title")


def table_status(table: LiveTable) -> str:
    return t("table.status", seated=len(table.seated), in_play=table.in_play)


def seat_columns() -> list[Column]:
    return [
        name_column(),
        column("bought"),
        column("buy_ins", 5, text=True),
        column("cashed", 4),
        column("result"),
    ]


def _buy_ins(seat: Seat) -> str:
    """Return a player's buy-ins written out, such as "200+200+100", or just their count if that is too long.

    A single buy-in gives an empty string.
    """
    if len(seat.buy_ins) < 2:
        return ""
    each = "+".join(map(str, seat.buy_ins))
    return each if len(each) <= _LONGEST_SUM else t("table.times", count=len(seat.buy_ins))


def seat_row(name: str, seat: Seat | None) -> Row:
    """Return a player's row in the list of who is at the live table.

    The cells are the name, the total of the buy-ins, the separate buy-ins, the total cashed out, and the win
    or loss. `seat` is None for a player who has not bought in.
    """
    if not seat:
        return [span(name, "muted"), span("·", "rule"), BLANK, BLANK, BLANK]
    out = [number(seat.cashed), money(seat.gross)] if seat.cash_outs else [BLANK, BLANK]
    return [
        span(name, "strong" if seat.seated else ""),
        number(seat.bought),
        span(_buy_ins(seat), "muted"),
        *out,
    ]


def rate_text(rate: ChipRate | None) -> str:
    return t("rate.is", chips=rate.chips, money=rate.money) if rate else t("rate.none")


def seats_view(table: LiveTable, roster: Roster, with_status: bool = False) -> RenderableType:
    """Return a listing of each player's buy-ins, cash-outs and result at the live table.

    Pass `with_status` to mark the players who have left.
    """
    columns = [*seat_columns(), Column("", 1, text=True)]
    rows = [
        [
            *seat_row(roster[player].name, seat),
            span(t("table.left") * (with_status and not seat.seated), "muted"),
        ]
        for player, seat in table.seats.items()
    ]
    if not table.rate:
        return listing(columns, rows) if rows else NOTHING
    columns.insert(_CHIPS_COLUMN, column("stack"))
    for row, seat in zip(rows, table.seats.values(), strict=True):
        row.insert(_CHIPS_COLUMN, number(seat.chips) if seat.cash_outs else BLANK)
    return Group(listing(columns, rows) if rows else NOTHING, paragraph(rate_text(table.rate), "muted"))


def entry_words(name: str, kind: str, amount: int, chips: int | None) -> Finding:
    """Return the message that describes a buy-in or a cash-out.

    `chips` is the number of chips counted at a cash-out if the table has a chip rate, and otherwise None.
    """
    if chips is None:
        return finding(f"table.{kind}", name=name, amount=amount)
    return finding("table.out_chips", name=name, amount=amount, chips=chips)


def entry_message(entry: TableEntry, roster: Roster) -> Finding:
    """Return the message that tells the user that a buy-in or a cash-out was recorded, or was cancelled."""
    what = entry_words(roster[entry.player].name, entry.kind, entry.amount, entry.chips)
    return finding("table.voided" if entry.void else "table.recorded", id=entry.id, what=what)


def time_of(entry: TableEntry) -> str:
    return f"{datetime.fromisoformat(entry.at).astimezone():%H:%M}"


def entries_view(table: LiveTable, roster: Roster, newest_first: bool = False) -> RenderableType:
    rows = [
        [
            span(f"#{entry.id}", "muted"),
            span(time_of(entry), "muted"),
            span(roster[entry.player].name, "muted" if entry.void else ""),
            span(t(f"table.short_{entry.kind}"), "muted"),
            number(entry.amount, "muted" if entry.void else ""),
            span("" if entry.chips is None else t("rate.chips", chips=entry.chips), "muted"),
            span(t("void.mark") * entry.void, "warn"),
            span(entry.who, "muted"),
        ]
        for entry in (reversed(table.entries) if newest_first else table.entries)
    ]
    text, name = Column("", text=True), Column("", text=True, shrinks=True)
    columns = [
        Column("", drop=3),
        text,
        name,
        text,
        Column(""),
        Column("", drop=2),
        text,
        name._replace(drop=4),
    ]
    return listing(columns, rows, headed=False)


def provisional_view(results: Mapping[int, Result], roster: Roster) -> Group:
    """Return a line for each player who has cashed out, with their result before and after tax.

    The tax is marked as provisional, because the game is not over yet.
    """
    lines = (
        t("table.provisional", name=roster[player].name, gross=result.gross, net=result.net)
        for player, result in results.items()
    )
    return Group(*map(paragraph, lines))


def table_view(table: LiveTable, roster: Roster, left: Mapping[int, Result]) -> Group:
    """Return the live table as the `table` command prints it.

    `left` holds the provisional results of the players who have cashed out.
    """
    return Group(
        paragraph(table_title(table), "title"),
        paragraph(table_status(table)),
        seats_view(table, roster, with_status=True),
        provisional_view(left, roster),
        heading(t("table.entries")),
        entries_view(table, roster),
    )
