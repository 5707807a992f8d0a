"""This module reads each player's running total after every game of a period, for the trend chart."""

from bisect import bisect_right
from collections.abc import Iterable
from datetime import date
from operator import itemgetter
from typing import NamedTuple

from model.queries.periods import ALL_TIME, Period, within
from model.storage.session import IN_ORDER, NET, Session
from model.storage.tables import GameRow, ResultRow


class Trend(NamedTuple):
    """A Trend holds the data for the chart of players' running totals over a period.

    It has each player's total at the start of the period, and after each game that they played.
    """

    games: list[tuple[int, date]]  # Each game is an (id, date) pair, in playing order.
    starts: dict[int, int]
    # Each player has an (index into `games`, total after that game) pair for every game they played.
    totals: dict[int, list[tuple[int, int]]]

    def total_at(self, player: int, game: int) -> int:
        """Return the player's total after the game at index `game`, whether or not they played in it."""
        played = bisect_right(self.totals[player], game, key=itemgetter(0))
        return self.totals[player][played - 1][1] if played else self.starts[player]


def read_trend(
    session: Session, players: Iterable[int], period: Period = ALL_TIME, gross: bool = False
) -> Trend:
    game_rows = GameRow.select().where(within(period)).order_by(*IN_ORDER)
    starts, totals = {}, {}
    with session.decoding():
        ids, days = session.columns(game_rows, GameRow.id, GameRow.day)
        games = list(zip(ids, map(date.fromisoformat, days), strict=True))
        place_of = {id: place for place, id in enumerate(ids)}
        for player in players:
            total = starts[player] = session.roster[player].opening if period == ALL_TIME and not gross else 0
            own = ResultRow.select().where(ResultRow.player == player)
            results = zip(
                *session.columns(own, ResultRow.game, ResultRow.gross if gross else NET), strict=True
            )
            amounts = sorted([(place_of[id], amount) for id, amount in results if id in place_of])
            totals[player] = [(place, total := total + amount) for place, amount in amounts]
    return Trend(games, starts, totals)
