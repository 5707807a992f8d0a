from datetime import UTC, date, datetime

from engine.dates import game_night, read_date


def now() -> datetime:
    return datetime.now(UTC)


def today() -> date:
    return date.today()


def default_day() -> date:
    """Return the default date for a new game, which is yesterday during the small hours."""
    return game_night(datetime.now())


def typed_day(text: str) -> date:
    """Parse a date that the user typed, which may be relative to today."""
    return read_date(text, today())
