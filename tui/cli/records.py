"""records and versus."""

import click

from model.queries.records import read_records, read_versus
from tui.cli.base import command
from tui.cli.call import Call
from tui.cli.completion import player_names
from tui.cli.periods import chosen_period, period_options
from tui.cli.shapes import records_json
from tui.views.records import records_view, versus_text
from tui.views.text import paragraph


@command("records")
@period_options
def show_records(call: Call) -> None:
    with call.ledger.reading() as session:
        period, roster = chosen_period(call, session), session.roster
        records = read_records(session, period)
    call.answer(lambda: records_json(records, roster), lambda: records_view(records, roster, period))


@command("versus")
@click.argument("first", metavar="A", shell_complete=player_names)
@click.argument("second", metavar="B", shell_complete=player_names)
@period_options
def versus(call: Call, first: str, second: str) -> None:
    with call.ledger.reading() as session:
        period, roster = chosen_period(call, session), session.roster
        one, other = roster.named(first), roster.named(second)
        rivalry = read_versus(session, one.id, other.id, period)
    call.answer(
        lambda: {
            "games": rivalry.games,
            "ahead": {one.name: rivalry.ahead, other.name: rivalry.behind},
            "net": {one.name: rivalry.net, other.name: rivalry.their_net},
        },
        lambda: paragraph(versus_text(one.id, rivalry, roster, period)),
    )
