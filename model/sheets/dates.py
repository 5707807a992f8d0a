"""Dates as sheets hold them. A column is read as a whole, because one `3/13` settles every `3/6`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta, tzinfo
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from engine.dates import calendar_date, read_full_date
from engine.errors import Finding, Refused, finding
from model import clock
from model.sheets.headings import counted
from model.sheets.options import Answer, Options

_MONTHS = (
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
)
_WEEKDAY = re.compile(
    r"\(?(?:\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\b[.,]?|(?:周|星期)[一二三四五六日天])\)?"
)
_TIME = re.compile(r"(.+?)[ t,]+(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)? ?([ap]m)?", re.A)
_COMPACT_TIME = re.compile(r"(\d{8})[ t]?([01]\d|2[0-3])([0-5]\d)([0-5]\d)?()", re.A)
_ZONED = re.compile(r"\d{4}-\d\d-\d\d[t ]\d\d:\d\d[\d:.]* ?(?:z|[+-]\d\d(?::?\d\d)?)", re.A)
_COUNTER = re.compile(
    r"(.+?) ?(?:[-#_ ](\d\d?)|\((\d\d?)\)|\(?第(\d\d?|[一二三四五六七八九])[场局]\)?)", re.A
)
_NUMBERS = re.compile(r"(\d\d?)([-/.])(\d\d?)(?:\2(\d{4}|\d\d))?", re.A)
_CHINESE = re.compile(r"(?:(\d\d)年)?(\d\d?)月(\d\d?)[日号]?", re.A)
_DAY_NAME = re.compile(
    r"(?P<d>\d\d?)(?:st|nd|rd|th)?[ -](?P<m>[a-z]{3,9})\.?(?:,?[ -](?P<y>\d{4}|\d\d))?", re.A
)
_NAME_DAY = re.compile(r"(?P<m>[a-z]{3,9})\.? (?P<d>\d\d?)(?:st|nd|rd|th)?(?:,? (?P<y>\d{4}))?", re.A)
_ISO = re.compile(r"(\d{4})-(\d\d)-(\d\d)", re.A)
_WITHIN_TEXT = re.compile(
    r"(?<!\d)(\d{4})[-_./年 ]?(\d\d?)[-_./月 ](\d\d?)(?!\d)|(?<!\d)(20\d\d)(\d\d)(\d\d)", re.A
)
_YEAR_LAST = re.compile(r"(?<![\d.])(\d\d?)[-_.](\d\d?)[-_.](20\d\d|\d\d)(?!\d)", re.A)
_SERIAL = re.compile(r"([2-7]\d{4})(?:\.\d+)?", re.A)
_SERIAL_EPOCH = date(1899, 12, 30)
_LEAP_YEAR = 2000
_ANY_ORDER = ""
# A step back of less than this is a row out of order, not the next year.
_OUT_OF_ORDER = timedelta(days=45)

_Parts = tuple[int | None, int, int]


class PlayedAt(NamedTuple):
    day: date
    counter: int = 1  # the day's first, second, … game
    seconds: int | None = None


class _Spelling(NamedTuple):
    readings: dict[str, _Parts]  # by date order
    counter: int = 1
    seconds: int | None = None


def _year(digits: str | None) -> int | None:
    if not digits:
        return None
    return int(digits) + (0 if len(digits) == 4 else 2000 if int(digits) < 70 else 1900)


def _only(day: date) -> dict[str, _Parts]:
    return {_ANY_ORDER: (day.year, day.month, day.day)}


def _readings(text: str) -> dict[str, _Parts]:
    with suppress(Refused):
        return _only(read_full_date(text.removesuffix(".0")))
    found: dict[str, _Parts] = {}
    if match := _SERIAL.fullmatch(text):
        return _only(_SERIAL_EPOCH + timedelta(days=int(match[1])))
    if match := _NUMBERS.fullmatch(text):
        first, second, year = int(match[1]), int(match[3]), _year(match[4])
        found = {"mdy": (year, first, second), "dmy": (year, second, first)}
        if match[4] and len(match[4]) == len(match[1]) == 2:
            found["ymd"] = _year(match[1]), second, int(match[4])
    elif match := _CHINESE.fullmatch(text):
        found = {_ANY_ORDER: (_year(match[1]), int(match[2]), int(match[3]))}
    elif match := _DAY_NAME.fullmatch(text) or _NAME_DAY.fullmatch(text):
        for month, name in enumerate(_MONTHS, 1):
            if name.startswith(match["m"]):
                found = {_ANY_ORDER: (_year(match["y"]), month, int(match["d"]))}
    return {order: (y, m, d) for order, (y, m, d) in found.items() if calendar_date(y or _LEAP_YEAR, m, d)}


@lru_cache(maxsize=16_384)
def _iso_day(cell: str) -> date | None:
    """By far the commonest spelling, for which none of the rest need be tried."""
    plain = _ISO.fullmatch(cell)
    return calendar_date(int(plain[1]), int(plain[2]), int(plain[3])) if plain else None


@lru_cache(maxsize=16_384)
def _spelling(cell: str, zone: tzinfo | None) -> _Spelling | None:
    if len(cell) > 60:
        return None
    text = " ".join(_WEEKDAY.sub(" ", unicodedata.normalize("NFKC", cell).casefold()).split())
    if _ZONED.fullmatch(text):
        try:
            text = f"{datetime.fromisoformat(text.upper()).astimezone(zone):%Y-%m-%d %H:%M:%S}"
        except (ValueError, OverflowError, OSError):
            return None
    if readings := _readings(text):
        return _Spelling(readings)
    if (match := _TIME.fullmatch(text) or _COMPACT_TIME.fullmatch(text)) and (
        readings := _readings(match[1])
    ):
        hour = int(match[2]) % 12 + 12 * (match[5] == "pm") if match[5] else int(match[2])
        return _Spelling(readings, seconds=hour * 3600 + int(match[3]) * 60 + int(match[4] or 0))
    # Without its "counter", an impossible 2-30-26 or 3-2 must not become some other date.
    if (
        (match := _COUNTER.fullmatch(text))
        and not _NUMBERS.fullmatch(text)
        and (readings := _readings(match[1]))
    ):
        return _Spelling(readings, counted(match[2] or match[3] or match[4]))
    return None


def is_date(cell: str) -> bool:
    return bool(_iso_day(cell) or _spelling(cell, None))


def is_plainly_date(cell: str) -> bool:
    """A date that could not as well be an amount, as 3.6 or 45000 could."""
    return is_date(cell) and not re.fullmatch(r"[0-9]{1,7}(\.[0-9]*)?", cell)


def lost_a_zero(cell: str) -> bool:
    """Perhaps: a spreadsheet stores a typed 3.10 as the number 3.1."""
    return bool(re.fullmatch(r"\d\d?\.[1-3]", cell))


def is_zoned(cell: str) -> bool:
    return bool(_ZONED.fullmatch(cell.casefold()))


def zone_name(zone: tzinfo | None, day: date) -> str:
    """With its offset on that day. None is the local zone."""
    noon = datetime.combine(day, time(12), zone).astimezone(zone)
    offset, name = f"UTC{noon.isoformat()[-6:]}", str(getattr(zone, "key", noon.tzname()))
    return offset if name in (offset, "UTC") or not name[0].isalpha() else f"{name} ({offset})"


def day_text(cell: str) -> str:
    """The same for every time on one day."""
    spelling = _spelling(cell, None)
    return str(spelling.readings) if spelling else cell


def days_in_file_name(name: str) -> dict[str, date]:
    """Return the date in a name under each order of its parts that gives one. A year is required.

    A date with its year first can be read one way alone, so its key is empty.
    """
    days = {calendar_date(*(int(part) for part in parts if part)) for parts in _WITHIN_TEXT.findall(name)}
    if real := [day for day in days if day]:
        return {_ANY_ORDER: real[0]} if len(real) == 1 else {}
    if not (match := _YEAR_LAST.search(name)):
        return {}
    readings = _readings("/".join(match.groups())).items()
    return {order: day for order, (y, m, d) in readings if (day := calendar_date(y or 0, m, d))}


def day_in_file_name(name: str, order: str = "") -> date | None:
    """Return the date in a name, if it can be read one way alone or `order` says how."""
    readings = days_in_file_name(name)
    days = {day for own, day in readings.items() if not order or own in (order, _ANY_ORDER)}
    return days.pop() if len(days) == 1 else None


def date_within(line: str) -> str:
    """Of a line of chat that is a date, or a title with one in it."""
    if is_plainly_date(line.strip("#:： ")):
        return line.strip("#:： ")
    if day := days_in_file_name(line).get(_ANY_ORDER):
        return str(day)
    return match[0] if (match := _CHINESE.search(line)) else ""


class DateColumn(NamedTuple):
    dates: list[PlayedAt | None]  # None for a cell that is blank or no date
    question: tuple[int, Finding] | None  # what an option must settle, and the first cell it concerns


def read_dates(cells: Sequence[str], options: Options, workbook: bool = False) -> DateColumn:
    if all(plain := [_iso_day(cell) for cell in cells]):
        return DateColumn([PlayedAt(day) for day in plain if day], question=None)
    spellings = {
        cell: spelling for cell in dict.fromkeys(cells) if (spelling := _spelling(cell, options.zone))
    }
    if workbook:
        spellings = {cell: s for cell, s in spellings.items() if not lost_a_zero(cell)}
    votes = Counter(order for s in spellings.values() for order in s.readings if order != _ANY_ORDER)
    orders = (
        [options.date_order] if options.date_order else [o for o in votes if votes[o] == max(votes.values())]
    )
    parts: dict[str, _Parts] = {}
    question = None
    for cell, spelling in spellings.items():
        readings = spelling.readings
        possible = {readings[order] for order in (_ANY_ORDER, *orders) if order in readings}
        if len(possible) > 1 or (not possible and not options.date_order):
            question = question or (cells.index(cell), finding("sheet.date_order", text=cell))
        elif possible:
            parts[cell] = possible.pop()
    yearless = [index for index, cell in enumerate(cells) if cell in parts and parts[cell][0] is None]
    readable = [index for index, cell in enumerate(cells) if cell in parts] if yearless else []
    if yearless and not options.year and not question:
        guess = Answer(("year", _likely_first_year([parts[cells[index]] for index in readable])))
        question = yearless[0], finding("sheet.no_year", text=cells[yearless[0]], answers=[guess])
    years = _rolling_years([parts[cells[index]] for index in readable], options.year or _LEAP_YEAR)
    given = dict(zip(readable, years, strict=True))
    dates: list[PlayedAt | None] = []
    for index, cell in enumerate(cells):
        year, month, number = parts.get(cell, (0, 0, 0))
        day = calendar_date(given.get(index, year or 0), month, number)
        dates.append(PlayedAt(day, spellings[cell].counter, spellings[cell].seconds) if day else None)
    return DateColumn(dates, question)


def _rolling_years(parts: list[_Parts], first: int) -> list[int]:
    """`first` is the year of the earliest game, whichever way the sheet runs."""
    dates = [(year, date(_LEAP_YEAR, month, day)) for year, month, day in parts]
    steps = [(later - earlier).days % 366 for (_, earlier), (_, later) in pairwise(dates) if later != earlier]
    # One step backwards could as well be a long step forwards; most of several cannot.
    newest_first = len(steps) > 1 and 2 * sum(step > 183 for step in steps) > len(steps)
    years, year, previous = [], first, None
    for own, day in reversed(dates) if newest_first else dates:
        step = day - (previous or day)
        strayed = step > timedelta(366) - _OUT_OF_ORDER and year > first  # a December among January's rows
        year, previous = own or year + (step < -_OUT_OF_ORDER) - strayed, day
        years.append(year)
    return years[::-1] if newest_first else years


def _likely_first_year(parts: list[_Parts]) -> int:
    """Guess the first game's year: the earliest that is written, or else the latest with no game to come."""
    if written := [year for year, _, _ in parts if year]:
        return min(written)
    today = clock.today()
    years = _rolling_years(parts, today.year)
    year, month, day = max((year, month, day) for year, (_, month, day) in zip(years, parts, strict=True))
    return today.year - (year - today.year) - ((month, day) > (today.month, today.day))
