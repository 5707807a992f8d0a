"""The span of games that a leaderboard or a trend covers."""

from datetime import date
from typing import Any, NamedTuple

import peewee as pw

from engine.errors import refuse
from model import clock
from model.storage.session import LIVE, NEWEST_FIRST, Session, since
from model.storage.tables import GameRow


class Period(NamedTuple):
    first: date | None = None
    last: date | None = None
    games: int | None = None  # only the latest so many


ALL_TIME = Period()


def typed_period(first: str, last: str, games: int | None = None) -> Period:
    """A blank date leaves that end open."""
    start, end = (clock.typed_day(text) if text.strip() else None for text in (first, last))
    if start and end and start > end:
        raise refuse("date.backwards", first=start, last=end)
    return Period(start, end, games)


def within(period: Period) -> Any:
    """The condition that picks the period's live games."""
    where = LIVE
    if period.first:
        where &= GameRow.day >= period.first
    if period.last:
        where &= GameRow.day <= period.last
    if period.games:
        earliest = GameRow.select().where(where).order_by(*NEWEST_FIRST).offset(period.games - 1).first()
        if earliest:
            where &= since((earliest.day, earliest.id))
    return where


def months_played(session: Session) -> list[str]:
    """`2026-03` and the like, newest first."""
    month = pw.fn.substr(GameRow.day, 1, 7).coerce(False)
    return list(GameRow.select(month).where(LIVE).distinct().order_by(month.desc()).scalars())
