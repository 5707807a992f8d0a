"""This module finds a player from the first few characters of their name or alias.

A Chinese name can also be typed in pinyin, which spells it in Latin letters.
"""

from collections.abc import Mapping, Sequence

from engine.names import name_key
from model.pinyin import Sounds, sounds_like
from model.queries.players import read_sounds, recent_players
from model.storage.session import Session


class NameIndex:
    def __init__(self, spellings: Mapping[str, Sequence[str]], sounds: Mapping[str, Sounds]) -> None:
        """Build an index for finding players by what the user types.

        `spellings` lists every name that a player goes by, such as `{"Ann": ["Ann", "Annie"]}`. `sounds` maps
        a name or an alias to its pinyin syllables.
        """
        self._spellings, self._sounds = spellings, sounds
        self._by_key = {
            name_key(spelling): name
            for name, variants in reversed(list(spellings.items()))
            for spelling in variants
        }

    def exact(self, text: str) -> str | None:
        """Return the name of the player whose name or alias is `text`, ignoring case, or None."""
        return self._by_key.get(name_key(text))

    def matches(self, text: str) -> list[str]:
        """Return the names of the players who match the typed `text`, with an exact match first.

        The text may be the start of a name or of an alias. It may also be pinyin, in full or shortened: `zs`
        finds 张三.
        """
        key, exact = name_key(text), self.exact(text)
        found = [
            name
            for name, variants in self._spellings.items()
            if any(
                name_key(spelling).startswith(key) or sounds_like(key, self._sounds.get(spelling, ()))
                for spelling in variants
            )
        ]
        return sorted(found, key=lambda name: name != exact)


def roster_index(session: Session) -> NameIndex:
    """Return an index that finds any player from a partly typed name, listing recent players first."""
    players = map(session.roster.__getitem__, recent_players(session))
    return NameIndex({player.name: player.names for player in players}, read_sounds(session))
