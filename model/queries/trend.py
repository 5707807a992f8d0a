"""Running totals, which end on the leaderboard's figures for the same period."""

from bisect import bisect_right
from collections.abc import Iterable
from datetime import date
from operator import itemgetter
from typing import NamedTuple

from model.queries.periods import ALL_TIME, Period, within
from model.storage.session import IN_ORDER, NET, Session
from model.storage.tables import GameRow, ResultRow


class Trend(NamedTuple):
    games: list[tuple[int, date]]  # id and date, in order
    starts: dict[int, int]
    totals: dict[int, list[tuple[int, int]]]  # per player: index into `games`, total after it

    def total_at(self, player: int, game: int) -> int:
        """After the game at this index, whether or not they played in it."""
        played = bisect_right(self.totals[player], game, key=itemgetter(0))
        return self.totals[player][played - 1][1] if played else self.starts[player]


def read_trend(
    session: Session, players: Iterable[int], period: Period = ALL_TIME, gross: bool = False
) -> Trend:
    heads = GameRow.select(GameRow.id, GameRow.day).where(within(period)).order_by(*IN_ORDER)
    games = [(head.id, head.day) for head in heads.namedtuples()]
    index = {id: place for place, (id, _) in enumerate(games)}
    starts, totals = {}, {}
    for player in players:
        total = starts[player] = session.roster[player].opening if period == ALL_TIME and not gross else 0
        own = ResultRow.select(ResultRow.game, ResultRow.gross if gross else NET).where(
            ResultRow.player == player
        )
        # A replay of every result, so in raw rows.
        amounts = sorted((index[id], amount) for id, amount in session.database.execute(own) if id in index)
        totals[player] = [(place, total := total + amount) for place, amount in amounts]
    return Trend(games, starts, totals)
