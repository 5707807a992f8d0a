"""This module plans starting, renaming and removing a season."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from engine.errors import finding
from engine.names import read_name
from engine.seasons import Season, require_distinct, season_named
from model import clock
from model.queries.games import count_games
from model.queries.periods import period_of
from model.storage.change import Change
from model.storage.kinds import SEASONS
from model.storage.log import Action
from model.storage.session import Session
from model.storage.steps import additions, removals, upserts

_NO_TAX = finding("season.no_tax")


@dataclass(frozen=True)
class SeasonChange(Change):
    seasons: tuple[Season, ...] = ()  # These are all the seasons after the change.


def plan_season_start(session: Session, name: str, day: date) -> Change:
    seasons = SEASONS.all(session)
    season = Season(id=SEASONS.next_number(), name=read_name(name), day=day)
    require_distinct(season, seasons)
    afterwards = [*seasons, season]
    games = count_games(session, period=period_of(season, afterwards))
    notes = [finding("season.holds", count=games)]
    warnings = [finding("season.far_off", day=day)] if day > clock.today() + timedelta(366) else []
    if before := max(
        (other for other in seasons if other.day < day), key=lambda other: other.day, default=None
    ):
        left = period_of(before, afterwards)
        notes.append(
            finding("season.ends", name=before.name, last=left.last, count=count_games(session, period=left))
        )
        if games:
            warnings.append(finding("season.takes", name=before.name, count=games))
    change = SeasonChange.of(
        session, Action.SEASON_START, additions(SEASONS, [season]), notes=[*notes, _NO_TAX], warnings=warnings
    )
    return replace(change, seasons=tuple(afterwards))


def plan_season_rename(session: Session, old: str, new: str) -> Change:
    seasons = SEASONS.all(session)
    season = season_named(seasons, old)._replace(name=read_name(new))
    require_distinct(season, seasons)
    change = SeasonChange.of(session, Action.SEASON_RENAME, upserts(SEASONS, seasons, [season]))
    return replace(change, seasons=tuple(season if each.id == season.id else each for each in seasons))


def plan_season_removal(session: Session, name: str) -> Change:
    seasons = SEASONS.all(session)
    season = season_named(seasons, name)
    notes = [finding("season.games_stay"), _NO_TAX]
    change = SeasonChange.of(session, Action.SEASON_REMOVE, removals(SEASONS, [season]), notes=notes)
    return replace(change, seasons=tuple(each for each in seasons if each != season))
