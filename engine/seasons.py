"""A season is a name for the days from its start to the next season's. It changes no tax."""

from collections.abc import Iterable
from datetime import date, timedelta
from itertools import zip_longest
from typing import NamedTuple

from engine.errors import refuse
from engine.names import name_key


class Season(NamedTuple):
    id: int
    name: str
    day: date  # its first


def with_last_days(seasons: Iterable[Season]) -> list[tuple[Season, date | None]]:
    """In order. The latest has no last day."""
    ordered = sorted(seasons, key=lambda season: season.day)
    return [(own, after and after.day - timedelta(1)) for own, after in zip_longest(ordered, ordered[1:])]


def season_named(seasons: Iterable[Season], text: str) -> Season:
    by_key = {name_key(season.name): season for season in seasons}
    if name_key(text) not in by_key:
        names = [season.name for season in by_key.values()]
        raise refuse("season.unknown" if names else "season.unknown_none", text=text, names=names)
    return by_key[name_key(text)]


def require_distinct(season: Season, others: Iterable[Season]) -> None:
    for other in others:
        if other.id != season.id and name_key(other.name) == name_key(season.name):
            raise refuse("season.same_name", name=other.name, day=other.day)
        if other.id != season.id and other.day == season.day:
            raise refuse("season.same_start", name=other.name, day=other.day)
