"""This module holds the list of players, and finds a player by a typed name or alias."""

from collections.abc import Iterable, Iterator
from datetime import date
from typing import NamedTuple

from engine.errors import Finding, Refused, refuse
from engine.game import game_faults
from engine.names import name_key, read_name

_SIMILAR = 0.66


class Player(NamedTuple):
    id: int  # The id also gives the player's order in the roster.
    name: str
    aliases: tuple[str, ...] = ()
    archived: bool = False
    opening: int = 0
    opening_day: date | None = None  # The opening total covers play up to this day.

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.aliases)


class Roster:
    def __init__(self, players: Iterable[Player] = (), next_id: int = 1) -> None:
        """Build a roster. `next_id` must be above the ids of removed players, so that no id is reused."""
        self._next_id = next_id
        self._by_id: dict[int, Player] = {}
        self._by_key: dict[str, Player] = {}
        self.names: dict[int, str] = {}
        for player in sorted(players):
            self._add(player)

    def _add(self, player: Player) -> None:
        self._by_id[player.id], self.names[player.id] = player, player.name
        self._by_key.update({name_key(name): player for name in player.names})
        self._next_id = max(self._next_id, player.id + 1)

    def __iter__(self) -> Iterator[Player]:
        return iter(self._by_id.values())

    def __len__(self) -> int:
        return len(self._by_id)

    def __getitem__(self, id: int) -> Player:
        return self._by_id[id]

    def get(self, id: int) -> Player | None:
        return self._by_id.get(id)

    @property
    def openings(self) -> dict[int, int]:
        return {player.id: player.opening for player in self}

    def find(self, name: str) -> Player | None:
        """Return the player with this name or alias, or None."""
        return self._by_key.get(name_key(name))

    def named(self, name: str) -> Player:
        """Return the player with this name or alias, or raise a refusal that suggests similar names."""
        if player := self.find(name):
            return player
        if similar := self.similar(name):
            raise refuse("player.unknown_similar", text=name, names=similar)
        raise refuse("player.unknown", text=name)

    def enrol(self, name: str) -> Player:
        """Return the player with this name, adding them to the end of the roster if the name is new.

        Adding changes the roster in place, so call this method only on a copy made by `with_players`.
        """
        if not (player := self.find(name)):
            player = Player(self._next_id, read_name(name))
            self._add(player)
        return player

    def with_players(self, players: Iterable[Player] = (), without: Iterable[int] = ()) -> "Roster":
        """Return a copy of the roster with `players` added or replaced, and the ids in `without` removed."""
        kept = {**self._by_id, **{player.id: player for player in players}}
        for id in without:
            del kept[id]
        return Roster(kept.values(), next_id=self._next_id)

    def game_faults(self, entries: Iterable[tuple[int, int]], water: int) -> list[Finding]:
        """Return the reasons why these amounts are not a valid game, such as not summing to zero.

        `entries` holds (player id, win or loss) pairs. `water` is the money taken out for the group's costs.
        """
        return game_faults([(self.names[player], gross) for player, gross in entries], water)

    def require_valid(self, entries: Iterable[tuple[int, int]], water: int) -> None:
        if faults := self.game_faults(entries, water):
            raise Refused(*faults)

    def similar(self, name: str) -> list[str]:
        """Return the names of up to three players that `name` may be a misspelling of, closest first.

        If the match is with an alias, the alias follows in brackets, as in `Robert (bob)`.
        """
        from difflib import SequenceMatcher

        key = name_key(name)
        likeness = {other: SequenceMatcher(None, key, other).ratio() for other in self._by_key}
        names = []
        for other in sorted(likeness, key=likeness.__getitem__, reverse=True):
            # Two-character Chinese names are similar if they share the given name, as in 阿明 and 小明.
            same_given_name = len(key) == len(other) == 2 and not key.isascii() and key[1] == other[1]
            if key in other or other in key or likeness[other] >= _SIMILAR or same_given_name:
                player = self._by_key[other]
                names.append(player.name if other == name_key(player.name) else f"{player.name} ({other})")
        return names[:3]
