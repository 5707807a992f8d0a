"""The players, and finding one by what was typed."""

from collections.abc import Iterable, Iterator
from datetime import date
from typing import NamedTuple

from engine.errors import Finding, Refused, refuse
from engine.game import game_faults
from engine.names import name_key, read_name

_SIMILAR = 0.66


class Player(NamedTuple):
    id: int  # also the place in the roster
    name: str
    aliases: tuple[str, ...] = ()
    archived: bool = False
    opening: int = 0
    opening_day: date | None = None  # the opening total covers play up to this day

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.aliases)


class Roster:
    def __init__(self, players: Iterable[Player] = (), next_id: int = 1) -> None:
        """`next_id` lies past the ids of removed players, so that a newcomer gets none of them."""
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
        return self._by_key.get(name_key(name))

    def named(self, name: str) -> Player:
        if player := self.find(name):
            return player
        if similar := self.similar(name):
            raise refuse("player.unknown_similar", text=name, names=similar)
        raise refuse("player.unknown", text=name)

    def enrol(self, name: str) -> Player:
        """The player of this name, added last if new. Only for a planner's own copy of the roster."""
        if not (player := self.find(name)):
            player = Player(self._next_id, read_name(name))
            self._add(player)
        return player

    def with_players(self, players: Iterable[Player] = (), without: Iterable[int] = ()) -> "Roster":
        kept = {**self._by_id, **{player.id: player for player in players}}
        for id in without:
            del kept[id]
        return Roster(kept.values(), next_id=self._next_id)

    def game_faults(self, entries: Iterable[tuple[int, int]], water: int) -> list[Finding]:
        """What keeps these (player, gross) pairs and this water from being a game, by name."""
        return game_faults([(self[player].name, gross) for player, gross in entries], water)

    def require_valid(self, entries: Iterable[tuple[int, int]], water: int) -> None:
        if faults := self.game_faults(entries, water):
            raise Refused(*faults)

    def similar(self, name: str) -> list[str]:
        """Players whom this name may be a slip for."""
        from difflib import SequenceMatcher

        key = name_key(name)
        return list(
            dict.fromkeys(
                player.name if other == name_key(player.name) else f"{player.name} ({other})"
                for other, player in self._by_key.items()
                if key in other
                or other in key
                or SequenceMatcher(None, key, other).ratio() >= _SIMILAR
                # Two-character Chinese names that share the given name: 阿明 and 小明.
                or (len(key) == len(other) == 2 and not key.isascii() and key[1] == other[1])
            )
        )[:3]
