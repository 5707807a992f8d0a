"""This module builds the notes and warnings that an import's preview shows beside the figures."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import pairwise
from typing import NamedTuple

from engine.errors import Finding, finding, located
from engine.game import Game
from model import clock
from model.planners.matching import Match, stored_sources
from model.roster import Roster
from model.sheets.sheet import Sheet, SheetGame
from model.storage.change import Change
from model.storage.kinds import GAMES
from model.storage.session import Session

# A mistyped year leaves a few games most of a year away from the rest.
_FAR = timedelta(days=270)
_MOST_COMPARED = 100


class Imported(NamedTuple):
    """An Imported pairs an imported game with the stored game that it replaces, if there is one."""

    replaces: Game | None
    game: Game


def summary(
    matches: list[Match], games: Sequence[Imported], calculated: int, untaxed: bool
) -> Iterator[Finding]:
    """Yield the import preview's notes, such as how many games will be added and how many skipped.

    The notes also say where the taxes come from. `calculated` is the number of games whose taxes come from
    the house rules instead of the file.
    """
    if games:
        days = dict.fromkeys(str(game.day) for _, game in (games[0], games[-1]))
        yield finding("import.adding", count=len(games), days=" ~ ".join(days))
    if known := sum(bool(match.ledger_id) for match in matches):
        yield finding("import.known", count=known)
    if kept := len(matches) - known - len(games):
        yield finding("import.kept", count=kept)
    if replaced := [before.id for before, _ in games if before]:
        yield finding("import.replacing", ids=replaced)
    if games and untaxed:
        yield finding("import.as_untaxed")
    elif calculated:
        yield finding("import.calculated", count=calculated)
    if not untaxed and calculated < len(games):
        yield finding("import.recorded", count=sum(r.manual for _, game in games for r in game.results))


def repeats(sheets: Sequence[Sheet], matches: Sequence[Match]) -> Iterator[Finding]:
    """Yield notes that say how many files were read, and how many duplicate games were skipped.

    A game that is in two of the files is imported only once.
    """
    if len(sheets) > 1:
        yield finding("import.files", count=len(sheets))
    if count := sum(len(sheet.games) for sheet in sheets) - len(matches):
        yield finding("import.repeats", count=count)


def warnings(
    roster: Roster, file_games: Sequence[SheetGame], wanted: Sequence[Match], games: Sequence[Imported]
) -> Iterator[Finding]:
    """Yield the import preview's warnings about unlikely dates and about games that may count twice.

    A date is unlikely if it is in the future, or far from the other dates in the files. A game may count
    twice if it is old enough to be part of a player's opening total already.
    """
    opening_days = {player.id: player.opening_day for player in roster if player.opening_day}
    covered = {
        roster[result.player].name: None
        for _, game in (games if opening_days else ())
        for result in game.results
        if game.day <= opening_days.get(result.player, date.min)
    }
    if covered:
        yield finding("import.counted_twice", names=list(covered))
    runs = [list(file_games[:1])]
    for earlier, later in pairwise(file_games):
        if later.day - earlier.day > _FAR:
            runs.append([])
        runs[-1].append(later)
    longest = max(map(len, runs))
    for run in runs if len(runs) > 1 else ():
        if len(run) <= 2 and (len(run) < longest or longest == 1):
            yield from (located(game.where, finding("import.far_date", day=game.day)) for game in run)
    today = clock.today()
    if future := next((match.game for match in wanted if match.game.day > today), None):
        yield located(future.where, finding("date.future", day=future.day))


def similar_name_warnings(change: Change, by_nickname: bool) -> Iterator[Finding]:
    """Yield a warning for each newly imported name that looks like a typo of another player's name.

    Two names in the same game are usually two people, so they get no warning. Pass `by_nickname=True` to warn
    about them too: on PokerNow, one person often joins a game under two spellings.

    Only the first 100 new names are checked.
    """
    new = [change.roster[id] for id in change.newcomers[:_MOST_COMPARED]]
    if not any(Roster(o for o in change.roster if o.id < p.id).similar(p.name) for p in new):
        return
    # On PokerNow, one person often sits down twice under two spellings.
    tables = {frozenset(game.grosses) for game in change.rewrites_of(GAMES).afters if not by_nickname}
    for player in new:
        met = {other for table in tables if player.id in table for other in table}
        earlier = Roster(other for other in change.roster if other.id < player.id and other.id not in met)
        if names := earlier.similar(player.name):
            yield finding("player.similar", name=player.name, names=names)


def double_count_warnings(
    session: Session, matches: Sequence[Match], games: Sequence[Imported]
) -> Iterator[Finding]:
    """Warn about games that may be counted twice when a corrected file is imported again.

    For example, the user fixes a game's date in their spreadsheet. The fixed game now looks new, but its old
    version is still in the ledger. The warning names the old version.
    """
    still_there = {match.other_version.id if match.other_version else match.ledger_id for match in matches}
    added = [game for replaces, game in games if not replaces]
    if not added or not any(match.ledger_id for match in matches):
        return
    days = {game.day for game in added}
    results = {frozenset(game.grosses.items()) for game in added}
    for gone in session.games_numbered(set(stored_sources(session).values()) - still_there):
        if not gone.deleted and (gone.day in days or frozenset(gone.grosses.items()) in results):
            yield located(finding("where.game", id=gone.id), finding("import.maybe_corrected", day=gone.day))


def other_taxes(session: Session, matches: Sequence[Match]) -> Iterator[Finding]:
    """Yield a warning if an imported game is already in the ledger, but with different taxes."""
    recorded = {
        match.ledger_id: match.game.taxes for match in matches if match.ledger_id and match.game.taxes
    }
    ids = [
        game.id
        for game in (session.games() if recorded else ())
        if any(
            (player := session.roster.find(name)) and game.taxes.get(player.id, tax) != tax
            for name, tax in recorded.get(game.id, {}).items()
        )
    ]
    if ids:
        yield finding("import.other_taxes", ids=ids)
