"""This module reads the dates in a sheet's cells, in a file's name and in a line of chat.

`3/6` could be 6 March or 3 June, so the dates in a column are read together. If the column also holds `3/13`,
the month must come first. The code calls this the "date order", such as "mdy" or "dmy".
"""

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
from model.sheets.headings import read_numeral
from model.sheets.majority import is_majority
from model.sheets.options import Options, Suggestion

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
_TIME = re.compile(r"(.+?)[ t,]+([01]?\d|2[0-4]):([0-5]\d)(?::([0-5]\d)(?:\.\d+)?)? ?([ap]m)?", re.A)
_COMPACT_TIME = re.compile(r"(\d{8})[ t]?([01]\d|2[0-3])([0-5]\d)([0-5]\d)?()", re.A)
_ZONED = re.compile(r"\d{4}-\d\d-\d\d[t ]\d\d:\d\d[\d:.]* ?(?:z|[+-]\d\d(?::?\d\d)?)", re.A)
# This matches a date with a start and an end, such as `2026-03-06 19:00-23:00`. The end is not a time zone.
_TIME_RANGE = re.compile(r"(.+ \d\d?:\d\d) ?[-–~] ?\d\d?:\d\d", re.A)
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
_YEAR = re.compile(r"(?<!\d)20(?!00)\d\d(?!\d)", re.A)  # In a title, 2000 is more likely a buy-in.
# A spreadsheet stores a date as a serial number, which counts the days since `_SERIAL_EPOCH`.
_SERIAL = re.compile(r"([2-7]\d{4})(?:\.\d+)?", re.A)
_SERIAL_EPOCH = date(1899, 12, 30)
_LEAP_YEAR = 2000  # This stands in for a missing year, so that 29 February is a valid date.
_ANY_ORDER = ""  # This key replaces a date order, such as "dmy", for a date that can be read in only one way.
_CENTURY_PIVOT = 70  # A two-digit year below this is in the 2000s, and any other is in the 1900s.
_LONGEST_DATE = 60  # A cell with more characters than this is not a date.
# Each cache keeps this many cells, because every attempt to read a sheet parses the same dates.
_CACHED_CELLS = 16_384
# The distance between two dates that have no year is measured within a leap year of this many days.
_YEAR_DAYS = 366
# If a date without a year seems to be more than this many days after the last, it is more likely before it.
_HALF_YEAR_DAYS = 183
# If a date is at most this much earlier than the previous date, its row is taken to be out of order. A larger
# jump back means that a new year has begun.
_OUT_OF_ORDER = timedelta(days=45)

# These are the year (None if it is not written), the month and the day.
_DateParts = tuple[int | None, int, int]


class PlayedAt(NamedTuple):
    """A PlayedAt says when a game was played: the day, the game's number that day, and perhaps the time."""

    day: date
    counter: int = 1  # This is 1 for the day's first game, 2 for its second, and so on.
    seconds: int | None = None  # This is the time of day, in seconds after midnight.


class _ParsedCell(NamedTuple):
    """A _ParsedCell holds what was read from a date cell, before the order of day and month is known.

    `readings` holds each date that the cell could mean. For example, `3/6` could be 6 March or 3 June. The
    cell may also say which game of the day it was (`counter`), or give a time of day (`seconds` after
    midnight).
    """

    readings: dict[str, _DateParts]  # This maps each date order, such as "dmy", to the date it gives.
    counter: int = 1
    seconds: int | None = None


def _full_year(digits: str | None) -> int | None:
    """Return the year that two or four digits stand for, or None if there are no digits."""
    if not digits:
        return None
    return int(digits) + (0 if len(digits) == 4 else 2000 if int(digits) < _CENTURY_PIVOT else 1900)


def _single_reading(day: date) -> dict[str, _DateParts]:
    """Return `day` in the form that the date parser uses, such as `{"": (2026, 6, 3)}`.

    The parser returns a dict because text such as `3/6` can mean two dates. The key "" marks a date with only
    one meaning.
    """
    return {_ANY_ORDER: (day.year, day.month, day.day)}


def _readings(text: str) -> dict[str, _DateParts]:
    """Return each (year, month, day) that the text could mean. The year is None if it is not written.

    For example, `3/6` gives one date under the key "mdy" and another under "dmy". A date with only one
    meaning, such as `6 March`, has the key `_ANY_ORDER`.
    """
    with suppress(Refused):
        return _single_reading(read_full_date(text.removesuffix(".0")))
    found: dict[str, _DateParts] = {}
    if match := _SERIAL.fullmatch(text):
        return _single_reading(_SERIAL_EPOCH + timedelta(days=int(match[1])))
    if match := _NUMBERS.fullmatch(text):
        first, second, year = int(match[1]), int(match[3]), _full_year(match[4])
        found = {"mdy": (year, first, second), "dmy": (year, second, first)}
        if match[4] and len(match[4]) == len(match[1]) == 2:
            found["ymd"] = _full_year(match[1]), second, int(match[4])
    elif match := _CHINESE.fullmatch(text):
        found = {_ANY_ORDER: (_full_year(match[1]), int(match[2]), int(match[3]))}
    elif match := _DAY_NAME.fullmatch(text) or _NAME_DAY.fullmatch(text):
        for month, name in enumerate(_MONTHS, 1):
            if name.startswith(match["m"]):
                found = {_ANY_ORDER: (_full_year(match["y"]), month, int(match["d"]))}
    return {order: (y, m, d) for order, (y, m, d) in found.items() if calendar_date(y or _LEAP_YEAR, m, d)}


@lru_cache(maxsize=_CACHED_CELLS)
def _iso_day(cell: str) -> date | None:
    """Return the date in a cell such as `2026-03-06`, or None. This is a fast path for the commonest form."""
    plain = _ISO.fullmatch(cell)
    return calendar_date(int(plain[1]), int(plain[2]), int(plain[3])) if plain else None


@lru_cache(maxsize=_CACHED_CELLS)
def _parse_cell(cell: str, zone: tzinfo | None) -> _ParsedCell | None:
    """Parse the date in a cell, or return None if the cell does not hold one.

    The date may come with extras, as in `Fri 2026-03-06 20:30`, or `2026-03-06 #2` for that day's second
    game.
    """
    if len(cell) > _LONGEST_DATE:
        return None
    text = " ".join(_WEEKDAY.sub(" ", unicodedata.normalize("NFKC", cell).casefold()).split())
    if hours := _TIME_RANGE.fullmatch(text):
        text = hours[1]
    elif _ZONED.fullmatch(text):
        try:
            text = f"{datetime.fromisoformat(text.upper()).astimezone(zone):%Y-%m-%d %H:%M:%S}"
        except (ValueError, OverflowError, OSError):
            return None
    if readings := _readings(text):
        return _ParsedCell(readings)
    if (match := _TIME.fullmatch(text) or _COMPACT_TIME.fullmatch(text)) and (
        readings := _readings(match[1])
    ):
        hour = int(match[2]) % 12 + 12 * (match[5] == "pm") if match[5] else int(match[2])
        return _ParsedCell(readings, seconds=hour * 3600 + int(match[3]) * 60 + int(match[4] or 0))
    # A text such as 2-30-26 is an impossible date. It must not be read as a date with a game number.
    if (
        (match := _COUNTER.fullmatch(text))
        and not _NUMBERS.fullmatch(text)
        and (readings := _readings(match[1]))
    ):
        return _ParsedCell(readings, read_numeral(match[2] or match[3] or match[4]))
    return None


def is_date(cell: str) -> bool:
    return bool(_iso_day(cell) or _parse_cell(cell, None))


def is_unmistakable_date(cell: str) -> bool:
    """Return whether a cell is a date that cannot be mistaken for an amount, such as `2026-03-06`.

    Return False for `3.6` and `45000`. Either could be an amount, although `3.6` can also mean 6 March, and
    `45000` is how a spreadsheet stores a date in 2023.
    """
    return is_date(cell) and not re.fullmatch(r"[0-9]{1,7}(\.[0-9]*)?", cell)


def may_have_lost_a_zero(cell: str) -> bool:
    """Return whether a date such as `3.1` may really be `3.10`, with its last 0 dropped by a spreadsheet."""
    return bool(re.fullmatch(r"\d\d?\.[1-3]", cell))


def is_zoned(cell: str) -> bool:
    """Return whether a cell is a date and time with a time zone, such as `2026-03-06T20:00Z`."""
    return bool(_ZONED.fullmatch(cell.casefold())) and not _TIME_RANGE.fullmatch(cell)


def zone_name(zone: tzinfo | None, day: date) -> str:
    """Return a time zone's name and its offset on `day`, such as `Asia/Shanghai (UTC+08:00)`.

    If `zone` is None, this computer's time zone is used.
    """
    noon = datetime.combine(day, time(12), zone).astimezone(zone)
    offset = f"UTC{noon.isoformat()[-6:]}"
    name = str(getattr(zone, "key", noon.tzname()))
    return offset if name in (offset, "UTC") or not name[0].isalpha() else f"{name} ({offset})"


def day_key(cell: str) -> str:
    """Return a key for grouping an imported table's date cells by day.

    For example, `2026-03-01 19:00` and `2026-03-01 22:30` give the same key. Text that is not a date is
    returned unchanged.
    """
    parsed = _parse_cell(cell, None)
    return str(parsed.readings) if parsed else cell


def days_in_file_name(name: str) -> dict[str, date]:
    """Return the dates that a file's name could mean. A date with no year is ignored.

    For example, `03-04-2026.csv` gives 3 April under the key "dmy", and 4 March under "mdy". `2026-03-04.csv`
    has only one meaning, and its key is "".
    """
    days = {calendar_date(*(int(part) for part in parts if part)) for parts in _WITHIN_TEXT.findall(name)}
    if valid_days := [day for day in days if day]:
        return {_ANY_ORDER: valid_days[0]} if len(valid_days) == 1 else {}
    if not (match := _YEAR_LAST.search(name)):
        return {}
    readings = _readings("/".join(match.groups())).items()
    return {order: day for order, (y, m, d) in readings if (day := calendar_date(y or 0, m, d))}


def day_in_file_name(name: str, order: str = "") -> date | None:
    """Return the date in a file's name, or None if there is no date or it is ambiguous.

    `order`, such as "dmy", settles an ambiguous date such as `03-06-2026`.
    """
    readings = days_in_file_name(name)
    days = {day for day_order, day in readings.items() if not order or day_order in (order, _ANY_ORDER)}
    return days.pop() if len(days) == 1 else None


def date_within(line: str) -> str:
    """Return the date from a chat line such as `3/6` or `Poker 2026-03-06`, or "" if it has no date."""
    if is_unmistakable_date(line.strip("#:： ")):
        return line.strip("#:： ")
    if day := days_in_file_name(line).get(_ANY_ORDER):
        return str(day)
    return match[0] if (match := _CHINESE.search(line)) else ""


def without_date(line: str) -> str:
    """Remove the date and weekday from a chat line, so `2026-03-06 Fri: Ann +300` gives `Ann +300`."""
    if is_unmistakable_date(line.strip("#:： ")):
        return ""
    date_match = _WITHIN_TEXT.search(line) or _YEAR_LAST.search(line) or _CHINESE.search(line)
    if not date_match:
        return line
    before, after = line[: date_match.start()], line[date_match.end() :].lstrip("日号 ")
    weekday = _WEEKDAY.match(after.lower())
    return f"{before} {after[weekday.end() if weekday else 0 :]}".strip("#:：,，()（） ")


class DateColumn(NamedTuple):
    """A DateColumn holds the dates read from one column of an imported file.

    A date such as `3/6` could be in March or June, of any year. In that case, `question` says which cell is
    unclear and what to ask the user.
    """

    dates: list[PlayedAt | None]  # A cell that is blank or is not a date gives None.
    # If a cell cannot be read without `--year` or `--date-order`, this holds the index of the first such
    # cell, and the fault that asks the user for the option.
    question: tuple[int, Finding] | None


def read_dates(
    cells: Sequence[str], options: Options, in_workbook: bool = False, titles: Sequence[str] = ()
) -> DateColumn:
    """Parse a column of dates, working out whether the day or the month comes first.

    If the order or the year is unclear, the result includes a question for the user. `titles`, such as the
    sheet's name, are used to suggest a year.

    A spreadsheet turns `3.10` (10 March) into `3.1` (1 March). So if `in_workbook` is true, a cell such as
    `3.1` is not read as a date.
    """
    if all(iso_days := [_iso_day(cell) for cell in cells]):
        return DateColumn([PlayedAt(day) for day in iso_days if day], question=None)
    parsed_cells = {
        cell: parsed for cell in dict.fromkeys(cells) if (parsed := _parse_cell(cell, options.zone))
    }
    if in_workbook:
        parsed_cells = {cell: s for cell, s in parsed_cells.items() if not may_have_lost_a_zero(cell)}
    votes = Counter(order for s in parsed_cells.values() for order in s.readings if order != _ANY_ORDER)
    orders = (
        [options.date_order] if options.date_order else [o for o in votes if votes[o] == max(votes.values())]
    )
    parts: dict[str, _DateParts] = {}
    question = None
    for cell, parsed in parsed_cells.items():
        readings = parsed.readings
        possible = {readings[order] for order in (_ANY_ORDER, *orders) if order in readings}
        if len(possible) > 1 or (not possible and not options.date_order):
            question = question or (cells.index(cell), finding("sheet.date_order", text=cell))
        elif possible:
            parts[cell] = possible.pop()
    yearless = [index for index, cell in enumerate(cells) if cell in parts and parts[cell][0] is None]
    readable = [index for index, cell in enumerate(cells) if cell in parts] if yearless else []
    if yearless and not options.year and not question:
        guess = Suggestion(("year", _likely_first_year([parts[cells[index]] for index in readable], titles)))
        question = yearless[0], finding("sheet.no_year", text=cells[yearless[0]], suggestions=[guess])
    years = _rolling_years([parts[cells[index]] for index in readable], options.year or _LEAP_YEAR)
    year_by_index = dict(zip(readable, years, strict=True))
    dates: list[PlayedAt | None] = []
    for index, cell in enumerate(cells):
        year, month, day_of_month = parts.get(cell, (0, 0, 0))
        day = calendar_date(year_by_index.get(index, year or 0), month, day_of_month)
        dates.append(PlayedAt(day, parsed_cells[cell].counter, parsed_cells[cell].seconds) if day else None)
    return DateColumn(dates, question)


def _rolling_years(parts: list[_DateParts], first_year: int) -> list[int]:
    """Work out the year of each date in a sheet, for dates that were written without one.

    The year starts at `first_year`, and goes up when the dates pass New Year. If `first_year` is 2024, then
    28 Dec and 4 Jan give `[2024, 2025]`. A sheet that lists its newest game first also works.
    """
    dates = [(year, date(_LEAP_YEAR, month, day)) for year, month, day in parts]
    steps = [
        (later - earlier).days % _YEAR_DAYS
        for (_, earlier), (_, later) in pairwise(dates)
        if later != earlier
    ]
    # A single step backwards could be a long step forwards, so it takes several to show the direction.
    backward_steps = sum(step > _HALF_YEAR_DAYS for step in steps)
    newest_first = len(steps) > 1 and is_majority(backward_steps, len(steps))
    years = []
    year = first_year
    previous = None
    for written_year, day in reversed(dates) if newest_first else dates:
        step = day - (previous or day)
        # A row from December may stand out of order among the rows of the January after it.
        is_back_in_december = step > timedelta(_YEAR_DAYS) - _OUT_OF_ORDER and year > first_year
        passed_new_year = step < -_OUT_OF_ORDER
        year = written_year or year + passed_new_year - is_back_in_december
        previous = day
        years.append(year)
    return years[::-1] if newest_first else years


def _likely_first_year(parts: list[_DateParts], titles: Sequence[str]) -> int:
    """Guess the year of a sheet's first game, to suggest as `--year` when some dates have no year.

    For example, if the first game is dated `12/28` and the next `2026-01-04`, return 2025.
    """
    new_years_passed = _rolling_years([(None, month, day) for _, month, day in parts], first_year=0)
    if written := [
        (year, passed) for (year, _, _), passed in zip(parts, new_years_passed, strict=True) if year
    ]:
        year, passed = min(written)
        return year - passed
    today = clock.today()
    if titled := [int(year) for year in _YEAR.findall(" ".join(titles)) if int(year) <= today.year]:
        return titled[0]
    passed, month, day = max(
        (passed, month, day) for passed, (_, month, day) in zip(new_years_passed, parts, strict=True)
    )
    return today.year - passed - ((month, day) > (today.month, today.day))
