"""This module defines seasons, which are named periods that never affect a tax."""

from collections.abc import Iterable
from datetime import date, timedelta
from itertools import zip_longest
from typing import NamedTuple

from engine.errors import refuse
from engine.names import name_key


class Season(NamedTuple):
    """A Season is a named period that starts on `day` and lasts until the next season starts."""

    id: int
    name: str
    day: date  # This is the season's first day.


def with_last_days(seasons: Iterable[Season]) -> list[tuple[Season, date | None]]:
    """Return the seasons in date order, each paired with its last day.

    The latest season has no last day, so it is paired with None.
    """
    ordered = sorted(seasons, key=lambda season: season.day)
    return [
        (current, following and following.day - timedelta(1))
        for current, following in zip_longest(ordered, ordered[1:])
    ]


def season_named(seasons: Iterable[Season], text: str) -> Season:
    """Return the season with the given name, or raise a refusal if there is no such season."""
    by_key = {name_key(season.name): season for season in seasons}
    if name_key(text) not in by_key:
        names = [season.name for season in by_key.values()]
        raise refuse("season.unknown" if names else "season.unknown_none", text=text, names=names)
    return by_key[name_key(text)]


def require_distinct(season: Season, others: Iterable[Season]) -> None:
    """Raise a refusal if another season has the same name or the same first day as `season`."""
    for other in others:
        if other.id != season.id and name_key(other.name) == name_key(season.name):
            raise refuse("season.same_name", name=other.name, day=other.day)
        if other.id != season.id and other.day == season.day:
            raise refuse("season.same_start", name=other.name, day=other.day)
