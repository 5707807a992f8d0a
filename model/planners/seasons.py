"""This module plans starting, renaming and removing a season."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from engine.errors import finding, refuse
from engine.names import read_name
from engine.seasons import Season, require_distinct, season_named
from model import clock
from model.queries.games import count_games, list_games
from model.queries.periods import Period, period_of
from model.storage.change import Change
from model.storage.kinds import SEASONS
from model.storage.log import Action
from model.storage.session import Session
from model.storage.steps import additions, removals, upserts

_NO_TAX = finding("season.no_tax")


@dataclass(frozen=True)
class SeasonChange(Change):
    seasons: tuple[Season, ...] = ()  # These are all the seasons after the change.


def usual_first_day(session: Session) -> date:
    """Return the default first day for a new season: today, or tomorrow if today already has a game.

    Here a day ends at 6 a.m., because games run past midnight.
    """
    tonight = clock.default_day()
    return tonight + timedelta(1) if count_games(session, period=Period(tonight, tonight)) else tonight


def games_before_any_season(session: Session, day: date) -> int:
    """Count the games that would belong to no season if the ledger's first season started on `day`.

    Return 0 if the ledger already has a season.
    """
    return 0 if SEASONS.all(session) else count_games(session, period=Period(last=day - timedelta(1)))


def _earlier_season(session: Session, name: str, season: Season) -> Season:
    """Return a season called `name` that covers the games played before `season` starts.

    This is for when the user is creating the ledger's first season, which would leave the older games in no
    season. Refuse if this is not the first season, or if there are no older games.
    """
    if not games_before_any_season(session, season.day):
        raise refuse("season.none_earlier")
    earlier = Season(id=season.id + 1, name=read_name(name), day=next(list_games(session)).day)
    require_distinct(earlier, [season])
    return earlier


def plan_season_start(session: Session, name: str, day: date, earlier: str = "") -> Change:
    """Plan a season that starts on `day`.

    To put the games before `day` into a season too, pass a name for that season as `earlier`. This is allowed
    only if the ledger has no seasons yet.
    """
    seasons = SEASONS.all(session)
    season = Season(id=SEASONS.next_number(), name=read_name(name), day=day)
    require_distinct(season, seasons)
    added = [season, _earlier_season(session, earlier, season)] if earlier.strip() else [season]
    afterwards = [*seasons, *added]
    games = count_games(session, period=period_of(season, afterwards))
    notes = [finding("season.holds", name=season.name, count=games)]
    warnings = [finding("season.far_off", day=day)] if day > clock.today() + timedelta(366) else []
    before = max(
        (other for other in afterwards if other.day < day), key=lambda other: other.day, default=None
    )
    if before:
        left = period_of(before, afterwards)
        kept = count_games(session, period=left)
        notes.append(finding("season.ends", name=before.name, last=left.last, count=kept))
    elif left_out := games_before_any_season(session, day):
        notes.append(finding("season.leaves_out", count=left_out))
    if day == clock.default_day() != usual_first_day(session):
        warnings.append(finding("season.takes_tonight", name=season.name, day=day + timedelta(1)))
    elif games and before and before in seasons:
        warnings.append(finding("season.takes", name=before.name, count=games))
    change = SeasonChange.of(
        session, Action.SEASON_START, additions(SEASONS, added), notes=[*notes, _NO_TAX], warnings=warnings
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
