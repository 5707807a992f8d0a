from datetime import UTC, date, datetime

from engine.dates import game_night, read_date


def now() -> datetime:
    return datetime.now(UTC)


def today() -> date:
    return date.today()


def default_day() -> date:
    return game_night(datetime.now())


def typed_day(text: str) -> date:
    return read_date(text, today())
