"""This module loads the Tonight tab's data from the ledger, and lays out the tab.

The tab has a status line, a row for each player, buttons, and a panel of details.
"""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from rich.console import Group, RenderableType
from rich.text import Text

from engine.chips import ChipRate
from engine.errors import Finding, Refused
from engine.forecast import Forecast
from engine.game import Result
from engine.limits import MIN_PLAYERS
from engine.live_table import LiveTable
from engine.money import MoneyEntry
from model.queries.live_table import read_rate, read_table
from model.queries.money import entries_tonight
from model.queries.tonight import TaxOutlook, likely_players, provisional_results, read_outlook
from model.roster import Roster
from model.storage.session import Session
from tui.common.views.figures import remarks
from tui.common.views.table import Column, Row, listing
from tui.common.views.text import (
    BLANK,
    NOTHING,
    fit,
    flow,
    heading,
    key_hint,
    paragraph,
    span,
    tappable,
    wrapped,
)
from tui.common.widgets.pick_list import Part, PickTable, button
from tui.common.words import t
from tui.features.money.views.statement import entry_columns, entry_row
from tui.features.tonight.forms import ForecastInputs
from tui.features.tonight.views import forecast as forecast_views
from tui.features.tonight.views import table as views


class Tonight(NamedTuple):
    """A Tonight holds everything that the Tonight tab shows, as it was read from the ledger."""

    table: LiveTable | None
    rate: ChipRate | None
    roster: Roster
    outlook: TaxOutlook
    inputs: ForecastInputs
    forecasts: dict[int, Forecast]
    # If a tax formula fails, these findings say why there are no forecasts.
    formula_faults: Sequence[Finding]
    left: dict[int, Result]  # These are the provisional results of the players who have cashed out.
    money_entries: list[MoneyEntry]

    @property
    def usual_buy_in(self) -> int | None:
        return self.table.usual_buy_in if self.table else None


def read_tonight(session: Session, inputs: ForecastInputs) -> Tonight:
    table, roster = read_table(session), session.roster
    expected = [player.id for name in inputs.players if (player := roster.find(name))]
    players = likely_players(session) if (table and table.seats) or not expected else expected
    outlook, forecasts = read_outlook(session, players), {}
    faults: Sequence[Finding] = ()
    try:
        forecasts = {each.player: each for each in outlook.forecasts(inputs.amount)}
    except Refused as error:
        faults = error.findings
    return Tonight(
        table=table,
        rate=read_rate(session),
        roster=roster,
        outlook=outlook,
        inputs=inputs,
        forecasts=forecasts if len(forecasts) >= MIN_PLAYERS else {},
        formula_faults=faults,
        left=provisional_results(table, outlook) if table else {},
        money_entries=entries_tonight(session, table) if table else [],
    )


def status_line(tonight: Tonight, read_only: bool, width: int) -> Text:
    """Return the status line that is shown above the live table's list of players.

    The line says how many players are seated and how much is in play. If no table is open, the line shows the
    key for entering a finished game instead.
    """
    table, usual = tonight.table, tonight.usual_buy_in
    if not table:
        offer = key_hint("n", t("tonight.enter_results"), "app.entry")
        return fit(span(t("table.none"), "title") if read_only else offer, width)
    if not table.seats and not read_only:
        return fit(tappable(span(t("table.all_void"), "title"), "pane.discard"), width)
    line = span(views.table_status(table), "title")
    if usual and not read_only:  # Show the usual buy-in here, because a `[seat]` button has no room for it.
        words = span("  " + t("table.usual", amount=usual), "muted")
        line += words if line.cell_len + words.cell_len <= width else span(f" +{usual}", "muted")
    return fit(line, width)


def _rate(tonight: Tonight) -> RenderableType:
    return paragraph(views.rate_text(tonight.rate), "muted") if tonight.rate else NOTHING


def _buttons(tonight: Tonight) -> RenderableType:
    """Return the row of buttons for occasional actions, such as closing the table or sharing a cost."""
    table = tonight.table
    actions = ["close", "void", "split", "payment"] if table else ["split"]
    if not (table and any(seat.cash_outs for seat in table.seats.values())):
        actions.append("chip_rate")
    return flow([tappable(span(t(f"button.{action}"), "key"), f"pane.{action}") for action in actions], gap=1)


def before_the_game(tonight: Tonight, players: Sequence[int], read_only: bool) -> Iterator[Part]:
    """Yield the Tonight tab's content while no table is open: who would be exempt, and a row per player.

    Each row shows the player's after-tax result for an example win and loss, and a button that seats them.
    """
    roster, forecasts = tonight.roster, tonight.forecasts

    def row(player: int) -> Row:
        seat = BLANK if read_only else button(t("button.seat"), "buy")
        if player in forecasts:
            return [*forecast_views.forecast_row(forecasts[player], roster), seat]
        return [span(roster[player].name, "muted"), BLANK, BLANK, BLANK, seat]

    if forecasts:
        whose = t(
            "forecast.for_chosen" if tonight.inputs.players else "forecast.for_latest", count=len(forecasts)
        )
        yield wrapped(tappable(span(whose + " ", "muted") + span(t("button.change"), "key"), "pane.what_if"))
        yield forecast_views.who_is_exempt(tonight.outlook, list(forecasts.values()), roster)
    elif not read_only:
        yield wrapped(key_hint("a", t("table.how"), "pane.add"), hang=2)
    yield remarks(tonight.formula_faults, "warn")
    rows: dict[Hashable, Row] = {player: row(player) for player in players if roster.get(player)}
    columns = [*forecast_views.forecast_columns(tonight.inputs.amount), Column("", text=True)]
    yield PickTable(columns, rows, headed=bool(forecasts))
    if not read_only and rows:
        yield _buttons(tonight)
    yield _rate(tonight)


def _seat_row(tonight: Tonight, player: int, read_only: bool) -> Row:
    assert tonight.table
    # An undo or a merge has removed the player, but the row keeps its place.
    if not tonight.roster.get(player):
        return [*views.seat_row(t("table.removed"), None), BLANK, BLANK]
    seat, usual = tonight.table.seats.get(player), tonight.usual_buy_in
    *cells, result = views.seat_row(tonight.roster[player].name, seat)
    buy = button(f"[+{usual}]" if seat and usual else t("button.seat"), "buy")
    leave = button(t("button.out"), "out") if seat and seat.seated else BLANK
    if read_only:
        buy = leave = BLANK
    if seat and not seat.seated:
        leave = span(t("table.left"), "muted")
    elif seat and not seat.cash_outs and player in tonight.forecasts:
        result = forecast_views.mark(tonight.forecasts[player])
    return [*cells, result, buy, leave]


def during_the_game(tonight: Tonight, players: Sequence[int], read_only: bool) -> Iterator[Part]:
    """Yield what the Tonight tab shows while a live table is open.

    The main part is a table of buy-ins and cash-outs, with one row for each of `players`.
    """
    rows: dict[Hashable, Row] = {player: _seat_row(tonight, player, read_only) for player in players}
    # The columns start wide, so that a growing figure does not move the buttons.
    name, bought, buy_ins, cashed, result = (column._replace(least=5) for column in views.seat_columns())
    buttons = [Column("", text=True, least=6), Column("", drop=1, text=True, least=6)]
    columns = [name, bought, buy_ins._replace(least=15), cashed, result._replace(least=6), *buttons]
    yield PickTable(columns, rows, headed=True)
    if not read_only:
        yield _buttons(tonight)
    yield views.provisional_view(tonight.left, tonight.roster)
    yield _rate(tonight)


def table_details(tonight: Tonight) -> RenderableType:
    """Return a detailed view of the live table, or an empty view if no table is open.

    The view forecasts tonight's taxes. It also lists the night's costs, payments, buy-ins and cash-outs.
    """
    table, roster = tonight.table, tonight.roster
    if not table:
        return NOTHING
    parts: list[RenderableType] = [heading(t("forecast.heading"), first=True)]
    if tonight.formula_faults:
        parts.append(remarks(tonight.formula_faults, "warn"))
    else:
        parts.append(forecast_views.forecast_view(tonight.outlook, tonight.inputs.amount, roster))
    if rows := [entry_row(entry, roster) for entry in tonight.money_entries]:
        parts += [heading(t("tonight.money")), listing(entry_columns(), rows, headed=False)]
    return Group(*parts, heading(t("table.entries")), views.entries_view(table, roster, newest_first=True))
