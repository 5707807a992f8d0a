"""The whole ledger as JSON, and back. Nothing in a file is trusted until it has been checked."""

import json
import re
from datetime import date
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

from engine.amounts import within_limit
from engine.dates import read_full_date
from engine.errors import at, finding, refuse
from engine.game import RULES, Game, Result
from engine.names import name_key, read_name, read_note
from engine.rules import DEFAULTS, Rules
from model.log import player_snapshot
from model.roster import Player, Roster
from model.session import Session, iso_or_none
from model.sheets.sheet import Sheet, SheetGame
from model.sheets.stamps import Stamp
from model.tables import SourceRow

FORMAT, VERSION = "pokerledger", 1
_LARGEST = 2**53
_T = TypeVar("_T")


class Archive(NamedTuple):
    rules: tuple[Rules, ...]
    roster: Roster
    games: tuple[Game, ...]
    sources: tuple[tuple[str, int], ...]

    def as_sheet(self) -> Sheet:
        """The live games alone, for a ledger that already has its own roster and rules."""
        games = []
        for game in sorted(self.games, key=lambda game: game.order):
            if not game.deleted:
                named = [(self.roster[result.player].name, result) for result in game.results]
                entries, taxes = [(n, r.gross) for n, r in named], {n: r.tax for n, r in named}
                manual = {name for name, result in named if result.manual}
                where = finding("where.game", id=game.id)
                games.append(SheetGame(where, Stamp(game.day), entries, taxes, manual, game.water, game.note))
        return Sheet("archive", games, [], [finding("archive.games_only")], [])


def dump(session: Session) -> dict[str, Any]:
    sources: dict[int, list[str]] = {}
    for key, game in session.run(SourceRow.select().order_by(SourceRow.key)):
        sources.setdefault(game, []).append(key)
    return {
        "format": FORMAT,
        "version": VERSION,
        "rules": [
            {"from": iso_or_none(rules.starts), "settings": rules.settings, "assumed": list(rules.assumed)}
            for rules in session.rules.versions
        ],
        "players": [
            {**player_snapshot(p), "opening_date": iso_or_none(p.opening_day)} for p in session.roster
        ],
        "games": [
            {
                "id": game.id,
                "date": game.day.isoformat(),
                "note": game.note,
                "water": game.water,
                "deleted": game.deleted,
                "sources": sources.get(game.id, []),
                "results": [
                    {
                        **result._asdict(),
                        "player": session.roster[result.player].name,
                        "rate": result.rate_text,
                    }
                    for result in game.results
                ],
            }
            for game in sorted(session.all_games())
        ],
    }


def _field(record: object, key: str, kind: type[_T]) -> _T:
    value = record.get(key) if isinstance(record, dict) else None
    if type(value) is not kind or (isinstance(value, int) and abs(value) > _LARGEST):
        raise refuse("archive.field", key=key)
    return value


def _require(holds: object, key: str) -> None:
    if not holds:
        raise refuse("archive.field", key=key)


def _texts(record: object, key: str) -> list[str]:
    return [_field({key: text}, key, str) for text in _field(record, key, list)]


def _optional_day(record: dict[str, Any], key: str) -> date | None:
    return None if record.get(key) is None else read_full_date(_field(record, key, str))


def _rules(record: Any, version: int) -> Rules:
    settings = {key: _field(_field(record, "settings", dict), key, str) for key in DEFAULTS}
    return Rules(settings, version, _optional_day(record, "from"), _texts(record, "assumed"))


def _player(record: Any, id: int) -> Player:
    return Player(
        id,
        read_name(_field(record, "name", str)),
        tuple(map(read_name, _texts(record, "aliases"))),
        _field(record, "archived", bool),
        within_limit(_field(record, "opening", int)),
        _optional_day(record, "opening_date"),
    )


def _result(record: Any, roster: Roster, versions: int) -> Result:
    player = roster.named(_field(record, "player", str))
    rate = None if record.get("rate") is None else _field(record, "rate", str)
    _require(rate is None or re.fullmatch(r"[0-9]{1,2000}(/[1-9][0-9]{0,2000})?", rate), "rate")
    result = Result(
        player.id,
        _field(record, "gross", int),
        within_limit(_field(record, "tax", int)),
        _field(record, "manual", bool),
        _field(record, "history", int),
        _field(record, "exempt", bool),
        _field(record, "place", int),
        _field(record, "tie", bool),
        _field(record, "rule", str),
        None if rate is None else Fraction(rate),
        _field(record, "version", int),
    )
    _require(result.rule in RULES, "rule")
    _require(result.place >= 1, "place")
    _require(1 <= result.version <= versions, "version")
    return result


def _game(record: Any, roster: Roster, versions: int) -> Game:
    id = _field(record, "id", int)
    with at(finding("where.game", id=id)):
        _require(id >= 1, "id")
        game = Game(
            id,
            read_full_date(_field(record, "date", str)),
            _field(record, "water", int),
            read_note(_field(record, "note", str)),
            _field(record, "deleted", bool),
            tuple(_result(result, roster, versions) for result in _field(record, "results", list)),
        )
        roster.require_valid(game.entries, game.water)
    return game


def load(text: str) -> Archive:
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise refuse("archive.not_json", line=getattr(error, "lineno", 1)) from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise refuse("archive.foreign")
    if _field(document, "version", int) > VERSION:
        raise refuse("archive.newer")
    rules = tuple(_rules(record, n) for n, record in enumerate(_field(document, "rules", list), 1))
    _require(rules and rules[0].starts is None, "rules")
    roster = Roster(_player(record, n) for n, record in enumerate(_field(document, "players", list), 1))
    names = [name_key(name) for player in roster for name in player.names]
    _require(len(set(names)) == len(names), "players")
    records = _field(document, "games", list)
    games = tuple(_game(record, roster, len(rules)) for record in records)
    _require(len({game.id for game in games}) == len(games), "id")
    sources = tuple((key, record["id"]) for record in records for key in _texts(record, "sources"))
    _require(len(dict(sources)) == len(sources) and all(key.isascii() for key, _ in sources), "sources")
    return Archive(rules, roster, games, sources)
