"""This module holds the `trend` command."""

import click
from rich.console import Group, RenderableType

from model import clock
from model.queries.board import read_board
from model.queries.trend import read_trend
from tui.common.commands.base import command
from tui.common.commands.call import Call
from tui.common.commands.completers import player_names
from tui.common.commands.output import UNLIMITED
from tui.common.commands.periods import PeriodOptions, period_options
from tui.common.views.text import ByWidth, Lines, flowed, paragraph, span
from tui.common.words import t
from tui.features.trend.views.chart import Curve, chart, thresholds_of
from tui.features.trend.views.legend import (
    colours,
    default_players,
    legend_entry,
    shows_all_time_net,
    trend_title,
)

_CHART_HEIGHT = 20


@command("trend")
@click.argument("names", metavar="[PLAYER]...", nargs=-1, shell_complete=player_names)
@period_options
@click.option("--gross", is_flag=True)
def trend(call: Call, during: PeriodOptions, names: tuple[str, ...], gross: bool) -> None:
    with call.ledger.reading() as session:
        period = during.period(session)
        roster, standings = session.roster, read_board(session, period)
        ranked = [row.tally.player for row in standings.rows]
        players = [roster.named(name).id for name in names] or (
            ranked if call.json else default_players(standings)
        )
        totals = read_trend(session, players, period, gross)
        thresholds = (
            thresholds_of(session.rules.on(clock.today())) if shows_all_time_net(period, gross) else {}
        )

    def view(width: int) -> RenderableType:
        title = paragraph(trend_title(period, gross), "title")
        if not totals.games:
            return Group(title, span(t("board.none")))
        width = 80 if width == UNLIMITED else width
        curves = [Curve(id, roster[id].name, style) for id, style in colours(players, {}).items()]
        last = len(totals.games) - 1
        legend = [legend_entry(c.label, c.style, totals.total_at(c.player, last)) for c in curves]
        lines = chart(totals, curves, thresholds, width, _CHART_HEIGHT).lines + flowed(legend, width, gap=3)
        return Group(title, Lines(lambda _: lines))

    def points(id: int) -> list[dict[str, object]]:
        return [
            {"game": totals.games[i][0], "date": totals.games[i][1].isoformat(), "total": total}
            for i, total in totals.totals[id]
        ]

    call.answer(lambda: {roster[id].name: points(id) for id in players}, lambda: ByWidth(view))
