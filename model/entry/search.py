"""Finding a player by the start of a name, an alias or its pinyin."""

from collections.abc import Mapping, Sequence

from engine.names import name_key
from model.pinyin import Sounds, sounds_like
from model.queries.players import read_sounds, recent_players
from model.storage.session import Session


class NameIndex:
    def __init__(self, spellings: Mapping[str, Sequence[str]], sounds: Mapping[str, Sounds]) -> None:
        """`spellings` gives every way to write each name that can be found."""
        self._spellings, self._sounds = spellings, sounds
        self._by_key = {
            name_key(own): name for name, owns in reversed(list(spellings.items())) for own in owns
        }

    def exact(self, text: str) -> str | None:
        return self._by_key.get(name_key(text))

    def matches(self, text: str) -> list[str]:
        """An exact match comes first."""
        key, exact = name_key(text), self.exact(text)
        found = [
            name
            for name, owns in self._spellings.items()
            if any(
                name_key(own).startswith(key) or sounds_like(key, self._sounds.get(own, ())) for own in owns
            )
        ]
        return sorted(found, key=lambda name: name != exact)


def roster_index(session: Session) -> NameIndex:
    """Every player, those who played most recently first."""
    players = map(session.roster.__getitem__, recent_players(session))
    return NameIndex({player.name: player.names for player in players}, read_sounds(session))
