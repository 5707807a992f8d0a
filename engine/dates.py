"""This module parses dates. It never reads the clock, so the caller supplies the current date or time."""

import re
import unicodedata
from datetime import date, datetime, timedelta

from engine.errors import refuse

FIRST_YEAR, LAST_YEAR = 1900, 2999
_NIGHT_END_HOUR = 6
_DAYS_AGO = {"today": 0, "今天": 0, "yesterday": 1, "昨天": 1}
_FULL_DATE = re.compile(
    r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)|(\d{4})(\d\d)(\d\d)|(\d{4}) ?年 ?(\d\d?) ?月 ?(\d\d?) ?[日号]?", re.A
)
_MONTH_DAY = re.compile(r"(\d\d?)[-/.月](\d\d?)[日号]?", re.A)


def game_night(now: datetime) -> date:
    """Return the date of a game played at `now`. A time before 6 a.m. belongs to the previous evening."""
    return now.date() - timedelta(days=now.hour < _NIGHT_END_HOUR)


def calendar_date(year: int, month: int, day: int) -> date | None:
    """Return the date, or None if it does not exist or its year is outside the supported range."""
    try:
        return date(year, month, day) if FIRST_YEAR <= year <= LAST_YEAR else None
    except ValueError:
        return None


def read_full_date(text: str) -> date:
    """Parse a date that begins with its year, such as `2024-3-6`, `20240306` or `2024年3月6日`."""
    match = _FULL_DATE.fullmatch(unicodedata.normalize("NFKC", text).strip())
    if not match:
        raise refuse("date.unreadable", text=text)
    day = calendar_date(*(int(part) for part in match.groups() if part))
    if day is None:
        raise refuse("date.impossible", text=text)
    return day


def read_date(text: str, today: date) -> date:
    """Parse a typed date, which may be a full date, a month and day, `today` or `yesterday`.

    A month and day such as `3-6` falls in the current year, except that a December date typed in January
    falls in the previous year.
    """
    typed = unicodedata.normalize("NFKC", text).strip().casefold()
    if typed in _DAYS_AGO:
        return today - timedelta(days=_DAYS_AGO[typed])
    if match := _MONTH_DAY.fullmatch(typed):
        month = int(match[1])
        day = calendar_date(today.year - (month == 12 and today.month == 1), month, int(match[2]))
        if day is None:
            raise refuse("date.impossible", text=text)
        return day
    return read_full_date(text)
