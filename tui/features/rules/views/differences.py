"""This module shows the stored taxes that differ from what a set of rules would give."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.text import Text

from engine.replay import Difference
from model.roster import Roster
from tui.common.views.figures import and_more, labelled, money, number
from tui.common.views.table import Column, Layout, Row, column, listing, name_column, widest
from tui.common.views.text import ByWidth, Lines, flowed, paragraph, span, wrap
from tui.common.words import t


def implied_percent(difference: Difference) -> str:
    """Work backwards from a stored tax to its tax rate, and return the rate as text such as "12.5%".

    Return "–" if nothing was taxable. The stored tax was rounded, so the rate is only approximate.
    """
    if (rate := difference.implied_rate) is None:
        return "–"
    tenths = round(rate * 1000)
    whole, tenth = divmod(abs(tenths), 10)
    return f"{'-' * (tenths < 0)}{whole:,}.{tenth}%"


def _row(each: Difference, roster: Roster) -> Row:
    return [
        span(str(each.game), "muted"),
        span(roster[each.player].name),
        money(each.gross),
        number(each.history),
        number(each.stored) + span("*" * each.manual, "warn"),
        span("?", "error") if each.computed is None else number(each.computed),
        span(implied_percent(each)),
    ]


def _stacked(row: Row, width: int) -> list[Text]:
    game, name, gross, history, stored, computed, implied = row
    head = [span("#", "muted") + game + span(f" {name.plain} ", "strong") + gross]
    head.append(labelled("column.history", history))
    taxes = [labelled("column.stored", stored), labelled("column.computed", computed), implied]
    indented = [line for each in flowed(taxes, width - 2, gap=1) for line in wrap(span("  ") + each, width)]
    return [*flowed(head, width, gap=2), *indented]


def differences_table(found: Sequence[Difference], roster: Roster, most: int | None = None) -> Group:
    """Return a table of the stored taxes that differ from what the rules give, with at most `most` rows.

    Every column matters here, so a narrow window spreads each row over several lines and drops nothing.
    """
    rows = [_row(each, roster) for each in found[:most]]
    columns = [
        Column("#"),
        name_column(),
        *map(column, ("gross", "history", "stored", "computed", "implied")),
    ]

    def choose(width: int) -> RenderableType:
        if Layout(columns, [widest(rows)], width).width <= width:
            return listing(columns, rows)
        return Lines(lambda width: [line for row in rows for line in _stacked(row, width)])

    return Group(ByWidth(choose), *and_more(len(found) - len(rows)))


def audit_view(found: Sequence[Difference], roster: Roster, most: int | None = None) -> RenderableType:
    if not found:
        return paragraph(t("audit.clean"), "ok")
    return Group(
        paragraph(t("audit.found", count=len(found), manual=sum(each.manual for each in found))),
        differences_table(found, roster, most),
        paragraph(t("audit.implied"), "muted"),
    )
