"""The grid's lines: the balance and the taxes as they stand after each key."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from engine.editing import adjusted, edited_results
from engine.errors import Refused
from engine.game import Result
from engine.limits import MIN_PLAYERS
from engine.names import WATER
from engine.rules import RuleBook
from engine.tax import assess_game
from model.roster import Roster
from tui.screens.entry.draft import DATE, NOTE, Draft
from tui.screens.field import Field
from tui.screens.scrolling import pointed
from tui.table import Column, Layout
from tui.text import Line, cells, fit, span, spread
from tui.views.figures import column, money, number, player_column, sign_style
from tui.views.game import rule_name
from tui.words import day_name, t

HEADER = 2  # the line of column names, under the date and the note
_AMOUNT_WIDTH, _LONGEST_SUM = 8, 18


class Known(NamedTuple):
    """What the ledger says of the date in the grid."""

    day: date
    roster: Roster
    book: RuleBook
    histories: Mapping[int, int]


def _results(draft: Draft, amounts: Mapping[str, int], known: Known | None) -> dict[str, Result]:
    if not known:
        return {}
    roster = known.roster.with_players()
    ids = {name: roster.enrol(name).id for name in amounts if name != WATER}
    grosses = {id: amounts[name] for name, id in ids.items()}
    base = draft.base
    if base and not draft.taxes and (grosses, known.day) == (base.grosses, base.day):
        results = base.results
    else:
        try:
            automatic = assess_game(known.book.on(known.day), grosses, known.histories)
        except Refused:
            return {}  # a formula fails on these figures; the preview will say where
        results = edited_results(automatic, base.results if base else (), draft.taxes)
    set_taxes = {id: draft.set_taxes[name] for name, id in ids.items() if name in draft.set_taxes}
    by_id = {result.player: result for result in adjusted(results, set_taxes)}
    return {name: by_id[id] for name, id in ids.items()}


def _balance_line(amounts: Mapping[str, int], unreadable: bool, width: int) -> Line:
    players, gap = len(amounts) - (WATER in amounts), sum(amounts.values())
    if gap:
        state = span(t("entry.off", gap=gap), "error")
    elif amounts.get(WATER, 0) < 0:
        state = span(t("entry.negative_water"), "error")
    elif unreadable:
        state = span(t("entry.unreadable"), "warn")
    elif players < MIN_PLAYERS:
        state = span(t("entry.needs", least=MIN_PLAYERS), "dim")
    else:
        state = span(t("entry.balanced_now"), "ok")
    return spread(span(t("entry.players", count=players), "dim"), state, width)


class GridLines(NamedTuple):
    balance: Line
    lines: list[Line]
    cursor: int  # the line that the cursor is on
    caret: int


def _text_row(draft: Draft, row: str, field: Field | None, width: int) -> tuple[Line, int]:
    label = span(t("column.date" if row == DATE else "column.note") + "  ", "dim")
    room = width - 2 - cells(label[0][0])
    text, caret = span(draft.cells.get(row, "")), 0
    if field:
        text, caret = field.draw(room)
    elif row == DATE:
        text = span(draft.cells[DATE], "error")
        with suppress(Refused):
            text = span(day_name(draft.day()))
    return pointed(label + fit(text, room), field is not None), width - room + caret


def _typed_amount(text: str, amount: int | None, width: int) -> Line:
    if amount is None:
        return fit(span(text, "error") if text.strip() else span("·", "faded"), width, right=True)
    return span(text, sign_style(amount)) if cells(text) <= width else money(amount)


def _history(row: str, known: Known | None) -> Line:
    if not known or row == WATER:
        return []
    player = known.roster.find(row)
    return number(known.histories.get(player.id, 0), "dim") if player else span(t("board.new"), "warn")


def _figures(result: Result | None) -> list[Line]:
    return [number(result.tax), money(result.net), rule_name(result)] if result else [[], [], []]


def grid_lines(
    draft: Draft, names: Sequence[str], cursor: str, field: Field, known: Known | None, width: int
) -> GridLines:
    amounts, faults = draft.amounts()
    results = _results(draft, amounts, known)
    rows = [*names, WATER]
    typed = min(max([_AMOUNT_WIDTH, *(cells(draft.cells.get(row, "")) for row in rows)]), _LONGEST_SUM)
    cells_of_rows, caret = [], 0
    for row in rows:
        amount = _typed_amount(draft.cells.get(row, ""), amounts.get(row), typed)
        if row == cursor:
            amount, caret = field.draw(typed, right=True)
        name = span(row, "head" if row == WATER else "bold" if row in amounts else "")
        cells_of_rows.append([name, amount, _history(row, known), *_figures(results.get(row))])
    # Generous least widths, so that a digit moves no other row and costs few bytes.
    roomy = width >= 60
    columns = [
        player_column()._replace(least=10 * roomy),
        column("gross", least=typed),
        column("history", 3, least=6 + 3 * roomy),
        column("tax", 1, least=4 + 3 * roomy),
        column("net", 2, least=6 + 3 * roomy),
        Column("", 4, text=True, least=12),
    ]
    layout = Layout(columns, cells_of_rows, width - 2)
    lines, x = [], layout.edge(1) + 2 - typed + caret
    for row in (DATE, NOTE):
        line, at = _text_row(
            draft, row, field if row == cursor else None, max(layout.width + 2, min(width, 40))
        )
        lines.append(line)
        x = at if row == cursor else x
    lines.append(span("  ") + layout.header())
    lines += [pointed(layout.line(own), row == cursor) for row, own in zip(rows, cells_of_rows, strict=True)]
    return GridLines(
        _balance_line(amounts, bool(faults), layout.width + 2),
        lines,
        [DATE, NOTE, None, *rows].index(cursor),
        x,
    )
