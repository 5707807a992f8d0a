"""This module reads who is playing tonight, and how the house tax will treat each of them."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from engine.errors import Refused, refuse
from engine.forecast import Forecast, forecast
from engine.game import Result
from engine.limits import MIN_PLAYERS
from engine.live_table import LiveTable
from engine.rules import Rules
from engine.tax import assess_game
from model import clock
from model.queries.games import page_of_games
from model.queries.live_table import read_table
from model.storage.session import Session

EXAMPLE_AMOUNT = 500


class TaxOutlook(NamedTuple):
    """A TaxOutlook holds what tonight's taxes depend on: the rules, and each player's running total."""

    day: date
    rules: Rules
    histories: dict[int, int]

    def forecasts(self, amount: int) -> list[Forecast]:
        """Return what each player's result after tax would be, for a win and for a loss of `amount`.

        Each Forecast also says whether the player would be exempt from tax in the next game.
        """
        return forecast(self.rules, self.histories, amount)


def likely_players(session: Session) -> list[int]:
    """Return everyone who has bought in at the open table, or else the players of the latest game."""
    if (table := read_table(session)) and table.seats:
        return list(table.seats)
    return [player for game in page_of_games(session, limit=1) for player in game.grosses]


def named_players(session: Session, names: Sequence[str]) -> list[int]:
    """Return the ids of the named players. Refuse an unknown name, or a player who is named twice."""
    players = [session.roster.named(name).id for name in names]
    for player in players:
        if players.count(player) > 1:
            raise refuse("player.named_twice", name=session.roster[player].name)
    return players


def require_enough_players(players: Sequence[object]) -> None:
    """Raise Refused if there are too few players for a game.

    A forecast of tonight's taxes needs enough players for a game, because who is exempt depends on everyone
    who plays.
    """
    if len(players) < MIN_PLAYERS:
        raise refuse("forecast.too_few", least=MIN_PLAYERS)


def read_outlook(session: Session, players: Sequence[int]) -> TaxOutlook:
    """Return the house rules and running totals that would decide these players' taxes tonight.

    Both depend on the date. If anyone has bought in at the open live table, that table's date is used.
    """
    table = read_table(session)
    day = table.night.day if table and table.seats else clock.default_day()
    histories = session.histories((day, session.next_game_id))
    return TaxOutlook(day, session.rules.on(day), {player: histories[player] for player in players})


def provisional_results(table: LiveTable, outlook: TaxOutlook) -> dict[int, Result]:
    """Return the result and tax so far of each player who has left the table, or {} if a formula fails.

    A tax can still change, because a late arrival can alter who is exempt, and a miscount can alter the
    results. For this calculation, players who are still seated count as having broken even.
    """
    seats = table.seats
    grosses = {player: 0 if seat.seated else seat.gross for player, seat in seats.items()}
    try:
        results = assess_game(outlook.rules, grosses, outlook.histories)
    except Refused:
        return {}  # A formula fails on these figures. The preview for closing the table will say where.
    return {result.player: result for result in results if not seats[result.player].seated}
