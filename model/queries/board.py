"""This module reads the leaderboard and each player's standing."""

from datetime import date
from itertools import chain, islice
from typing import Any, NamedTuple

from peewee import SQL, fn

from engine.rules import Rules
from engine.standings import Standing, Tally, standings, streak
from model import clock
from model.queries.periods import ALL_TIME, Period, within
from model.roster import Player
from model.storage.session import NET, NEWEST_FIRST, Session, results_by_game, results_by_player
from model.storage.tables import GameRow, ResultRow

_FORM_GAMES = 8


class Board(NamedTuple):
    period: Period
    games: int
    water: int
    pool: int
    last_day: date | None
    rows: list[Standing]


class Profile(NamedTuple):
    player: Player
    standing: Standing | None  # This is None if the player is not on the board.
    rules: Rules
    history: int  # This is the player's all-time total, which their next tax is based on.

    @property
    def tally(self) -> Tally:
        return self.standing.tally if self.standing else Tally(self.player.id, self.player.name)


def _tally(player: Player, opening: int, sums: Any, where: Any) -> Tally:
    own = where & (ResultRow.player == player.id) & (GameRow.day <= sums.last_day)
    results = results_by_game(ResultRow.gross, NET.alias("net")).where(own).order_by(*NEWEST_FIRST)
    recent = results.namedtuples().iterator()
    latest = list(islice(recent, _FORM_GAMES))
    return Tally(
        player=player.id,
        name=player.name,
        opening=opening,
        gross=sums.gross,
        tax=sums.tax,
        games=sums.games,
        wins=sums.wins,
        best=sums.best,
        worst=sums.worst,
        last=latest[0].net,
        streak=streak(result.gross for result in chain(latest, recent)),
        form=tuple(result.net for result in reversed(latest)),
    )


def read_board(session: Session, period: Period = ALL_TIME) -> Board:
    where, roster = within(period), session.roster
    openings = roster.openings if period == ALL_TIME else {}
    tallies = {id: Tally(id, roster[id].name, opening) for id, opening in openings.items() if opening}
    sums = results_by_player(
        ResultRow.player,
        fn.MAX(GameRow.day).alias("last_day"),
        fn.SUM(ResultRow.gross).alias("gross"),
        fn.SUM(ResultRow.tax).alias("tax"),
        fn.COUNT(SQL("*")).alias("games"),
        fn.SUM(ResultRow.gross > 0).alias("wins"),
        fn.MAX(NET).alias("best"),
        fn.MIN(NET).alias("worst"),
    )
    with session.decoding():
        for player_sums in list(sums.where(where).group_by(ResultRow.player).namedtuples()):
            tallies[player_sums.player] = _tally(
                roster[player_sums.player], openings.get(player_sums.player, 0), player_sums, where
            )
    games = GameRow.select().where(where)
    newest = games.order_by(*NEWEST_FIRST).first()
    last_results = ResultRow.select().where(ResultRow.game == newest) if newest else ()
    return Board(
        period=period,
        games=games.count(),
        water=games.select(fn.SUM(GameRow.water)).scalar() or 0,
        pool=sum(tally.tax for tally in tallies.values()),
        last_day=newest and newest.day,
        rows=standings(list(tallies.values()), {row.player_id: row.gross - row.tax for row in last_results}),
    )


def read_profiles(session: Session, board: Board | None = None) -> dict[int, Profile]:
    """Return the facts shown about each player, such as their rank and total, keyed by player id.

    The ranks and statistics come from `board`, which is the all-time leaderboard by default.
    """
    board = board or read_board(session)
    rows = {row.tally.player: row for row in board.rows}
    rules = session.rules.on(clock.today())
    totals = (
        {id: row.tally.net for id, row in rows.items()} if board.period == ALL_TIME else session.histories()
    )
    return {
        player.id: Profile(player, rows.get(player.id), rules, history=totals.get(player.id, 0))
        for player in session.roster
    }
