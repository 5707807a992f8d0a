"""Which of a file's games the ledger already has.

A source key is `date:names:amounts:n`, from the file's own spelling, where n counts identical games
in that file. It stays with its game through edits, deletion, renames and merges.
"""

import hashlib
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from engine.game import Game
from engine.names import name_key
from model.sheets.sheet import SheetGame
from model.storage.kinds import SOURCES
from model.storage.session import Session


class Match(NamedTuple):
    game: SheetGame
    key: str
    known: int | None = None  # the ledger's game, if it has this one
    rival: Game | None = None  # an earlier import of the same date and players, with other amounts


def _digest(parts: Sequence[object]) -> str:
    return hashlib.sha256("\n".join(map(str, parts)).encode()).hexdigest()[:20]


def source_keys(games: Sequence[SheetGame]) -> list[str]:
    seen: Counter[str] = Counter()
    keys = []
    for game in games:
        names, grosses = zip(*sorted((name_key(name), gross) for name, gross in game.entries), strict=True)
        key = f"{game.day}:{_digest(names)}:{_digest(grosses)}"
        seen[key] += 1
        keys.append(f"{key}:{seen[key]}")
    return keys


def stored_sources(session: Session) -> dict[str, int]:
    return dict(SOURCES.all(session))


def _table_of(key: str) -> str:
    return key.rsplit(":", 2)[0]


def match_games(session: Session, games: Sequence[SheetGame]) -> list[Match]:
    sources = stored_sources(session)
    matches = [
        Match(game, key, sources.get(key)) for game, key in zip(games, source_keys(games), strict=True)
    ]
    if all(match.known for match in matches):
        return matches
    claimed, imported = {match.known for match in matches}, set(sources.values())
    # A deleted typed game was withdrawn, and no longer stands for anything.
    spare = {
        g.id: g for g in session.all_games() if g.id not in claimed and (g.id in imported or not g.deleted)
    }
    if not spare:
        return matches
    by_content: dict[Hashable, list[int]] = {}
    by_table: dict[Hashable, list[int]] = {}
    for game in sorted(spare.values(), key=lambda game: game.deleted):
        by_content.setdefault((game.day, frozenset(game.grosses.items())), []).append(game.id)
        if game.id in imported and not game.deleted:
            for likeness in _likenesses(game.day, game.grosses):
                by_table.setdefault(likeness, []).append(game.id)
    for key, id in sources.items():
        if id in spare and not spare[id].deleted:
            by_table.setdefault(_table_of(key), []).append(id)

    def claim(*candidates: list[int]) -> Game | None:
        return next((spare.pop(id) for ids in candidates for id in ids if id in spare), None)

    for index, match in enumerate(matches):
        day, grosses = _content(session, match.game)
        if not match.known and (twin := claim(by_content.get((day, frozenset(grosses.items())), []))):
            matches[index] = match._replace(known=twin.id)
    for index, match in enumerate(matches):
        if not match.known:
            likenesses = _table_of(match.key), *_likenesses(*_content(session, match.game))
            matches[index] = match._replace(rival=claim(*(by_table.get(like, []) for like in likenesses)))
    return matches


def _content(session: Session, game: SheetGame) -> tuple[date, dict[int | str, int]]:
    grosses: Counter[int | str] = Counter()
    for name, gross in game.entries:
        player = session.roster.find(name)
        grosses[player.id if player else name] += gross
    return game.day, grosses


def _likenesses(day: date, grosses: Mapping[Any, int]) -> tuple[Hashable, Hashable]:
    """The same players; or the same wins and losses, whoever else sat there at 0."""
    return (day, frozenset(grosses)), (day, frozenset(entry for entry in grosses.items() if entry[1]))
