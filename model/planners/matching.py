"""This module works out which of the games in an imported file are already in the ledger.

Each imported game is stored with a fingerprint, called its "source key". A later import finds the game by
this key, even if the game has since been edited.

A key looks like `<date>:<hash of names>:<hash of amounts>:1`. An identical second game in the same file ends
in `:2`. A game from the PokerNow site also gets one key for each row that it has in the file.
"""

import hashlib
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from datetime import date, timedelta
from functools import lru_cache
from typing import Any, NamedTuple

from engine.game import Game
from engine.names import name_key
from model.sheets.sheet import Entries, SheetGame
from model.storage.kinds import SOURCES
from model.storage.session import Session

_SITTING, _DAY = "sitting:", timedelta(days=1)


class Match(NamedTuple):
    """A Match says whether a game from an imported file is already in the ledger.

    If the ledger has the same game, `ledger_id` is its id. If an earlier import saved nearly the same game,
    for example with different amounts, `other_version` is that game.

    `key` is a fingerprint of the game's contents, which identifies the game if it is imported again.
    """

    game: SheetGame
    key: str
    ledger_id: int | None = None  # This is the id of the same game in the ledger, if it is there.
    # This is an earlier import with the same date and players, but different amounts.
    other_version: Game | None = None
    # This is true if `other_version` is the same PokerNow night, and not just a similar game.
    same_night: bool = False

    @property
    def keys(self) -> list[str]:
        return [self.key, *sitting_keys(self.game)] if self.game.sittings else [self.key]


def _digest(parts: Iterable[object]) -> str:
    lines = "\n".join([f"{part}" for part in parts])
    return hashlib.sha256(lines.encode(errors="replace")).hexdigest()[:20]


# The hash is cached because many games have the same players.
_names_digest = lru_cache(maxsize=4096)(_digest)


def _content_key(day: date, entries: Entries) -> str:
    names, grosses = zip(*sorted([(name_key(name), gross) for name, gross in entries]), strict=True)
    return f"{day.isoformat()}:{_names_digest(names)}:{_digest(grosses)}"


def sitting_keys(game: SheetGame) -> list[str]:
    """Return keys that identify a PokerNow game, so that it is recognised if it is imported again.

    There is one key for each sitting (one player's stay at the table). A later download of the same night
    shares these keys. A game that is not from PokerNow gives an empty list.
    """
    return [_SITTING + _digest([sitting]) for sitting in game.sittings or ()]


def _numbered(keys: Iterable[str]) -> Iterator[str]:
    seen: dict[str, int] = {}
    for key in keys:
        seen[key] = seen.get(key, 0) + 1
        yield f"{key}:{seen[key]}"


def with_fingerprints(games: Sequence[SheetGame]) -> list[Match]:
    """Pair each game in one file with a fingerprint, which identifies the game if it is imported again."""
    keys = (
        f"{game.day}:pokernow:{_digest(sorted(game.sittings.items()))}"
        if game.sittings
        else _content_key(game.day, game.entries)
        for game in games
    )
    return list(map(Match, games, _numbered(keys)))


def stored_sources(session: Session) -> dict[str, int]:
    return dict(SOURCES.all(session))


def date_and_players_of(key: str) -> str:
    """Return the date and players from `key`, the string that identifies an imported game.

    `<date>:<players>:<amounts>:<number>` gives `<date>:<players>`. This part still matches after the game's
    amounts are corrected. A game from the PokerNow site gives `<date>:pokernow`.
    """
    return key.rsplit(":", 2)[0]


def _match_by_fingerprint(matches: Sequence[Match], sources: Mapping[str, int]) -> list[Match]:
    """Return `matches` with `ledger_id` filled in for each game that has been imported before.

    A game is recognised by a fingerprint of its contents. `sources` maps the fingerprints from earlier
    imports to game ids. Older releases read some files differently, so their fingerprints are tried too.
    """
    former = [
        (place, _content_key(*then))
        for place, match in enumerate(matches)
        for then in match.game.earlier_readings
    ]
    known = {
        place: sources[key]
        for (place, _), key in zip(former, _numbered(k for _, k in former), strict=True)
        if key in sources
    }
    # If an earlier release read several nights in one file as one game, each night matches that game.
    known |= {
        place: sources[f"{key}:1"]
        for place, key in former
        if matches[place].game.sittings and f"{key}:1" in sources
    }
    return [
        match._replace(ledger_id=sources.get(match.key) or known.get(place))
        for place, match in enumerate(matches)
    ]


def _find_other_download(
    session: Session, match: Match, sources: Mapping[str, int], older: Mapping[int, Game]
) -> Game | None:
    """Return the game that an earlier import of this PokerNow night saved, or None.

    Two downloads of one night can differ. They count as the same night if they share a sitting (one player's
    stay at the table).

    `older` holds saved games whose sittings were not recorded, so these games are compared by date and
    players instead.
    """
    for id in dict.fromkeys(sources[key] for key in sitting_keys(match.game) if key in sources):
        if not (game := session.game(id)).deleted:
            return game
    for day, entries in match.game.earlier_readings:
        for other_day in (day - _DAY, day + _DAY):  # The night may have been read in another time zone.
            if twin := older.get(sources.get(f"{_content_key(other_day, entries)}:1", 0)):
                return twin
        seated = {
            player.id for name, _ in (*entries, *match.game.entries) if (player := session.roster.find(name))
        }
        for game in older.values():
            if game.day in (day, match.game.day) and seated >= game.grosses.keys():
                return game
    return None


def match_games(session: Session, file_games: Sequence[Match]) -> list[Match]:
    """Return the imported games in the same order, marking those that are already in the ledger.

    For an exact match, `ledger_id` is set to the stored game's id. For a near match, such as the same night
    with different amounts, `other_version` is set to the stored game.
    """
    sources = stored_sources(session)
    matches = _match_by_fingerprint(file_games, sources) if sources else list(file_games)
    if all(match.ledger_id for match in matches):
        return matches
    claimed, imported = {match.ledger_id for match in matches}, set(sources.values())
    # A game that was typed in and then deleted has been withdrawn, so no imported game may match it.
    unmatched = {
        g.id: g for g in session.all_games() if g.id not in claimed and (g.id in imported or not g.deleted)
    }
    if not unmatched:
        return matches
    nights = {id for key, id in sources.items() if key.startswith(_SITTING)}
    by_content: dict[Hashable, list[int]] = {}
    by_table: dict[Hashable, list[int]] = {}
    for game in sorted(unmatched.values(), key=lambda game: game.deleted):
        by_content.setdefault((game.day, frozenset(game.grosses.items())), []).append(game.id)
        if game.id in imported and not game.deleted:
            for likeness in _near_match_keys(game.day, game.grosses):
                by_table.setdefault(likeness, []).append(game.id)
    for key, id in sources.items():
        if id in unmatched and not unmatched[id].deleted:
            by_table.setdefault(date_and_players_of(key), []).append(id)

    def claim(*candidates: list[int]) -> Game | None:
        return next((unmatched.pop(id) for ids in candidates for id in ids if id in unmatched), None)

    for index, match in enumerate(matches):
        day, grosses = _content(session, match.game)
        if not match.ledger_id and (twin := claim(by_content.get((day, frozenset(grosses.items())), []))):
            matches[index] = match._replace(ledger_id=twin.id)
    older = {
        id: game for id, game in unmatched.items() if id in imported and id not in nights and not game.deleted
    }
    for index, match in enumerate(matches):
        if not match.ledger_id and match.game.sittings:
            other_version = _find_other_download(session, match, sources, older)
            matches[index] = match._replace(
                other_version=other_version, same_night=bool(other_version and other_version.id in nights)
            )
            older.pop(other_version.id if other_version else 0, None)
        elif not match.ledger_id:
            likenesses = date_and_players_of(match.key), *_near_match_keys(*_content(session, match.game))
            matches[index] = match._replace(
                other_version=claim(*(by_table.get(like, []) for like in likenesses))
            )
    return matches


def _content(session: Session, game: SheetGame) -> tuple[date, dict[int | str, int]]:
    grosses: Counter[int | str] = Counter()
    for name, gross in game.entries:
        player = session.roster.find(name)
        grosses[player.id if player else name] += gross
    return game.day, grosses


def _near_match_keys(day: date, grosses: Mapping[Any, int]) -> tuple[Hashable, Hashable]:
    """Return two lookup keys, for finding games that are nearly the same as this one.

    The first key is the day and the players, so it ignores the amounts. The second is the day and each
    player's result, leaving out anyone who broke even.
    """
    return (day, frozenset(grosses)), (day, frozenset(entry for entry in grosses.items() if entry[1]))
