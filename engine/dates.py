"""The one reader of dates. The caller supplies the clock."""

import re
import unicodedata
from datetime import date, datetime, timedelta

from engine.errors import refuse

FIRST_YEAR, LAST_YEAR = 1900, 2999
_NIGHT_ENDS = 6
_DAYS_AGO = {"today": 0, "今天": 0, "yesterday": 1, "昨天": 1}
_FULL = re.compile(
    r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)|(\d{4})(\d\d)(\d\d)|(\d{4}) ?年 ?(\d\d?) ?月 ?(\d\d?) ?[日号]?", re.A
)
_MONTH_DAY = re.compile(r"(\d\d?)[-/.月](\d\d?)[日号]?", re.A)


def game_night(now: datetime) -> date:
    """A game that ends in the small hours belongs to the evening it began."""
    return now.date() - timedelta(days=now.hour < _NIGHT_ENDS)


def calendar_date(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day) if FIRST_YEAR <= year <= LAST_YEAR else None
    except ValueError:
        return None


def read_full_date(text: str) -> date:
    match = _FULL.fullmatch(unicodedata.normalize("NFKC", text).strip())
    if not match:
        raise refuse("date.unreadable", text=text)
    day = calendar_date(*(int(part) for part in match.groups() if part))
    if day is None:
        raise refuse("date.impossible", text=text)
    return day


def read_date(text: str, today: date) -> date:
    """A typed date. `3-6` is this year's, except for a December date typed in January."""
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
