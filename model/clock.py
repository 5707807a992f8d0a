from datetime import UTC, date, datetime

from engine.dates import game_night, read_date


def now() -> datetime:
    return datetime.now(UTC)


def today() -> date:
    return date.today()


def default_day() -> date:
    """Return the default date for a new game: today, or yesterday if it is not yet 6 a.m."""
    return game_night(datetime.now())


def typed_day(text: str) -> date:
    """Parse a date that the user typed, either in full or relative to today, such as `yesterday`."""
    return read_date(text, today())
