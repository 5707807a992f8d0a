"""This module stores games with their results, and the fingerprints used to detect a repeated import."""

import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from engine import game as engine_game
from engine.amounts import within_limit
from engine.dates import read_full_date
from engine.errors import Finding, at, finding, located
from engine.game import Explanation, Game, Result, game_faults
from engine.names import read_note
from model.roster import Roster
from model.storage.kinds.kind import Json, Kind, Loaded, LogContext
from model.storage.kinds.players import PLAYERS
from model.storage.kinds.rows import RowKind
from model.storage.kinds.rules import RULES
from model.storage.kinds.untrusted import field, optional, require, texts
from model.storage.session import Session
from model.storage.tables import GameRow, ResultRow, SourceRow

_GAME_COLUMNS = ("id", "day", "water", "note", "deleted")
_MONEY_COLUMNS = ("game", "seat", "player", "gross", "tax", "manual")
_WHY_COLUMNS = ("history", "exempt", "place", "tie", "rule", "rate", "version")


def result_json(result: Result, player: str | int) -> Json:
    why = result.why
    return {
        "player": player,
        "gross": result.gross,
        "tax": result.tax,
        "manual": result.manual,
        "history": why.history,
        "exempt": why.exempt,
        "place": why.place,
        "tie": why.tie,
        "rule": why.rule,
        "rate": why.rate_text,
        "version": why.version,
    }


def result_from_json(record: object, player: int) -> Result:
    rate = optional(record, "rate", str)
    require(rate is None or re.fullmatch(r"[0-9]{1,2000}(/[1-9][0-9]{0,2000})?", rate), "rate")
    why = Explanation(
        history=field(record, "history", int),
        exempt=field(record, "exempt", bool),
        place=field(record, "place", int),
        tie=field(record, "tie", bool),
        rule=field(record, "rule", str),
        rate=None if rate is None else Fraction(rate),
        version=field(record, "version", int),
    )
    require(why.rule in engine_game.RULES, "rule")
    require(why.place >= 1, "place")
    gross, tax = field(record, "gross", int), within_limit(field(record, "tax", int))
    return Result(player=player, gross=gross, tax=tax, manual=field(record, "manual", bool), why=why)


def with_versions(game: Game, numbers: Mapping[int, int]) -> Game:
    """Return a copy of the game that refers to the house rules by their new version numbers.

    Each tax records which version of the rules was used, and export and import renumber those versions.
    `numbers` maps each old number to the new one.
    """
    if all(numbers[result.why.version] == result.why.version for result in game.results):
        return game
    results = (r._replace(why=r.why._replace(version=numbers[r.why.version])) for r in game.results)
    return game._replace(results=tuple(results))


def _result_rows(games: Sequence[Game]) -> Iterator[tuple[object, ...]]:
    for game in games:
        for seat, (player, gross, tax, manual, why) in enumerate(game.results):
            yield (
                game.id,
                seat,
                player,
                gross,
                tax,
                int(manual),
                why.history,
                int(why.exempt),
                why.place,
                int(why.tie),
                why.rule,
                why.rate_text,
                why.version,
            )


class GamesKind(Kind[Game]):
    name, keys = "game", (GameRow.id, ResultRow.game)

    def key(self, record: Game) -> int:
        return record.id

    def insert(self, session: Session, records: Sequence[Game]) -> None:
        game_rows = ((game.id, game.day.isoformat(), game.water, game.note, game.deleted) for game in records)
        session.database.insert_raw(GameRow, _GAME_COLUMNS, game_rows)
        session.database.insert_raw(ResultRow, _MONEY_COLUMNS + _WHY_COLUMNS, _result_rows(records))

    def snapshot(self, record: Game, log_context: LogContext) -> Json:
        names = log_context.roster.names
        results = [(names[player], gross, tax, manual) for player, gross, tax, manual, _ in record.results]
        return {
            "date": record.day.isoformat(),
            "water": record.water,
            "note": record.note,
            "deleted": record.deleted,
            "results": results,
        }

    def verify(self, record: Game, roster: Roster) -> None:
        roster.require_valid(record.entries, record.water)

    def faults(self, session: Session) -> Iterator[Finding]:
        for row in GameRow.select(GameRow.id).where(GameRow.id.not_in(ResultRow.select(ResultRow.game))):
            yield from (located(finding("where.game", id=row.id), fault) for fault in game_faults([], 0))
        for game in session.all_games():
            faults = session.roster.game_faults(game.entries, game.water)
            yield from (located(finding("where.game", id=game.id), fault) for fault in faults)

    def dump(self, session: Session, document: Json) -> None:
        roster = session.roster
        # The export lists the rules without their numbers, so a result refers to a version by its list
        # position.
        places = {rules.version: place for place, rules in enumerate(session.rules.versions, 1)}
        document["games"] = [
            {
                "id": game.id,
                "date": game.day.isoformat(),
                "note": game.note,
                "water": game.water,
                "deleted": game.deleted,
                "sources": [],
                "results": [result_json(result, roster[result.player].name) for result in game.results],
            }
            for game in sorted(with_versions(game, places) for game in session.all_games())
        ]

    def load(self, document: Json, loaded: Loaded) -> list[Game]:
        roster = Roster(loaded[PLAYERS])
        games = [self._game(record, roster, len(loaded[RULES])) for record in field(document, "games", list)]
        require(len({game.id for game in games}) == len(games), "id")
        return games

    def _game(self, record: object, roster: Roster, versions: int) -> Game:
        id = field(record, "id", int)
        with at(finding("where.game", id=id)):
            require(id >= 1, "id")
            game = Game(
                id=id,
                day=read_full_date(field(record, "date", str)),
                water=field(record, "water", int),
                note=read_note(field(record, "note", str)),
                deleted=field(record, "deleted", bool),
                results=tuple(
                    result_from_json(result, roster.named(field(result, "player", str)).id)
                    for result in field(record, "results", list)
                ),
            )
            require(all(1 <= result.why.version <= versions for result in game.results), "version")
            self.verify(game, roster)
        return game


class SourceKey(NamedTuple):
    key: str
    game: int


class SourcesKind(RowKind[SourceKey]):
    """A SourcesKind remembers which games were imported, so that no game is imported twice.

    It stores a fingerprint for each one, which is a short text made from the game's date and contents.
    Fingerprints appear in the JSON export, under their game, but not in the change log.
    """

    is_logged = False

    def dump(self, session: Session, document: Json) -> None:
        games = {game["id"]: game for game in document["games"]}
        for source in self.all(session):
            games[source.game]["sources"].append(source.key)

    def load(self, document: Json, loaded: Loaded) -> list[SourceKey]:
        sources = [SourceKey(key, game["id"]) for game in document["games"] for key in texts(game, "sources")]
        require(len(dict(sources)) == len(sources) and all(key.isascii() for key, _ in sources), "sources")
        return sources


GAMES, SOURCES = GamesKind(), SourcesKind("source", SourceRow, SourceKey)
