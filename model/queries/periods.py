"""This module selects the games to show: all time, a date range, the last few games or a season.

Such a selection is called a period. The module also reads the seasons, and the months that have games.
"""

from collections.abc import Iterable
from datetime import date
from typing import Any, NamedTuple

import peewee as pw

from engine.errors import refuse
from engine.replay import GameMoney
from engine.seasons import Season, season_named, with_last_days
from model import clock
from model.storage.session import IN_ORDER, NEWEST_FIRST, NOT_DELETED, Session, since
from model.storage.tables import GameRow, SeasonRow


class Period(NamedTuple):
    first: date | None = None
    last: date | None = None
    games: int | None = None  # This limits the period to its latest N games.
    season: Season | None = None  # This is the season that the dates came from, if any.

    @property
    def name(self) -> str:
        return self.season.name if self.season else ""


ALL_TIME = Period()


def typed_period(first: str, last: str, games: int | None = None) -> Period:
    """Parse two typed dates into a period. A blank date leaves that end open.

    With `games=10`, the period has only the latest 10 games between those dates.
    """
    start, end = (clock.typed_day(text) if text.strip() else None for text in (first, last))
    if start and end and start > end:
        raise refuse("date.backwards", first=start, last=end)
    return Period(start, end, games)


def read_seasons(session: Session) -> list[Season]:
    with session.decoding():
        return [Season(row.id, row.name, row.day) for row in SeasonRow.select().order_by(SeasonRow.day)]


def period_of(season: Season, seasons: Iterable[Season]) -> Period:
    return Period(season.day, dict(with_last_days(seasons))[season], season=season)


def periods_of(seasons: Iterable[Season]) -> list[Period]:
    return [Period(season.day, last, season=season) for season, last in with_last_days(seasons)]


def season_periods(session: Session) -> list[Period]:
    return periods_of(read_seasons(session))


def season_period(session: Session, name: str) -> Period:
    seasons = read_seasons(session)
    return period_of(season_named(seasons, name), seasons)


def present_season(session: Session) -> Period:
    """Return the period of the current season, or all time if no season has begun."""
    begun = [each for each in season_periods(session) if each.first and each.first <= clock.today()]
    return begun[-1] if begun else ALL_TIME


def refresh_period(session: Session, period: Period) -> Period:
    """Return an up-to-date copy of `period`, a span of dates that may be a season.

    A season's name or last day may have changed since it was read. If the season is gone, or now starts on
    another day, return the period that covers all time.
    """
    if not period.season:
        return period
    return next((each for each in season_periods(session) if each.first == period.first), ALL_TIME)


def within(period: Period, deleted: bool = False) -> Any:
    """Return the SQL condition that selects the period's games.

    It selects only deleted games if `deleted` is true, and otherwise only undeleted games.
    """
    where = GameRow.deleted == deleted
    if period.first:
        where &= GameRow.day >= period.first
    if period.last:
        where &= GameRow.day <= period.last
    if period.games:
        earliest = GameRow.select().where(where).order_by(*NEWEST_FIRST).offset(period.games - 1).first()
        if earliest:
            where &= since((earliest.day, earliest.id))
    return where


def game_money_in(session: Session, period: Period) -> list[GameMoney]:
    """Return the amounts and taxes of the period's games, oldest first, leaving out deleted games."""
    if not (first := GameRow.select().where(within(period)).order_by(*IN_ORDER).first()):
        return []
    games = session.money_since((first.day, first.id))
    return [game for game in games if not period.last or game.day <= period.last]


def months_played(session: Session) -> list[str]:
    """Return the months that have a game that is not deleted, in the form `2026-03`, newest first."""
    month = pw.fn.substr(GameRow.day, 1, 7).coerce(False)
    return list(GameRow.select(month).where(NOT_DELETED).distinct().order_by(month.desc()).scalars())
