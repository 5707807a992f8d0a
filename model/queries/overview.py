"""This module reads everything that the members' web page shows, in one consistent view of the ledger."""

from typing import NamedTuple

from engine.errors import Refused
from engine.forecast import Forecast
from engine.game import Game, Result
from engine.limits import MIN_PLAYERS
from engine.live_table import LiveTable
from engine.money import Account
from engine.rules import RuleBook
from model.queries.board import Board, Profile, read_board, read_profiles
from model.queries.games import page_of_games
from model.queries.live_table import read_table
from model.queries.money import SettledNight, read_account, read_settling
from model.queries.periods import ALL_TIME, present_season
from model.queries.tonight import EXAMPLE_AMOUNT, TaxOutlook, provisional_results, read_outlook
from model.queries.trend import Trend, read_trend
from model.roster import Roster
from model.storage.session import Session

RECENT_GAMES = 10


class OpenTable(NamedTuple):
    table: LiveTable
    outlook: TaxOutlook
    forecasts: list[Forecast]  # This is empty while too few are seated to say who is exempt.
    left: dict[int, Result]  # These are the provisional results of the players who have cashed out.


class Overview(NamedTuple):
    roster: Roster
    book: RuleBook
    open_table: OpenTable | None
    games: list[Game]  # These are the latest few games, newest first.
    account: Account | None
    settled: SettledNight | None  # This breaks down each player's balance after the latest game.
    boards: list[Board]  # The present season comes first if there is one, and all time comes last.
    # These are the players who are on the leaderboard or at the live table, or who owe or are owed money.
    profiles: list[Profile]
    trend: Trend


def _open_table(session: Session) -> OpenTable | None:
    table = read_table(session)
    if not table or not table.seats:
        return None
    outlook = read_outlook(session, list(table.seats))
    try:
        forecasts = outlook.forecasts(EXAMPLE_AMOUNT) if len(table.seats) >= MIN_PLAYERS else []
    except Refused:
        forecasts = []  # A tax formula fails on the example amount. The app's Tonight screen reports that.
    return OpenTable(table, outlook, forecasts, provisional_results(table, outlook))


def read_overview(session: Session) -> Overview:
    all_time, season = read_board(session), present_season(session)
    games = page_of_games(session, RECENT_GAMES)
    account, open_table = read_account(session), _open_table(session)
    ranked = [row.tally.player for row in all_time.rows]
    others = [*(open_table.table.seats if open_table else ()), *(account.balances if account else ())]
    profiles = read_profiles(session, all_time)
    return Overview(
        roster=session.roster,
        book=session.rules,
        open_table=open_table,
        games=games,
        account=account,
        settled=read_settling(session, games[0], account) if games else None,
        boards=[all_time] if season == ALL_TIME else [read_board(session, season), all_time],
        profiles=[profiles[player] for player in dict.fromkeys([*ranked, *others])],
        trend=read_trend(session, ranked),
    )
