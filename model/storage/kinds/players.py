"""This module stores players with their names and aliases."""

from collections.abc import Iterator, Sequence

from engine.amounts import within_limit
from engine.errors import Finding, finding
from engine.names import name_key, read_name
from model.pinyin import pinyin_of
from model.roster import Player
from model.storage.kinds.kind import Json, Kind, Loaded, LogContext
from model.storage.kinds.untrusted import field, iso_or_none, optional_day, require, texts
from model.storage.session import Session
from model.storage.tables import NameRow, PlayerRow


def player_json(player: Player) -> Json:
    return {
        "name": player.name,
        "aliases": list(player.aliases),
        "archived": player.archived,
        "opening": player.opening,
    }


class PlayersKind(Kind[Player]):
    name, keys = "player", (PlayerRow.id, NameRow.player)

    def key(self, record: Player) -> int:
        return record.id

    def insert(self, session: Session, records: Sequence[Player]) -> None:
        for player in records:
            PlayerRow.create(
                id=player.id, archived=player.archived, opening=player.opening, opening_day=player.opening_day
            )
            for place, name in enumerate(player.names):
                NameRow.create(
                    key=name_key(name), player=player.id, place=place, text=name, pinyin=pinyin_of(name)
                )

    def snapshot(self, record: Player, log_context: LogContext) -> Json:
        return player_json(record)

    def faults(self, session: Session) -> Iterator[Finding]:
        named = NameRow.select(NameRow.player).where(NameRow.place == 0)
        for player in PlayerRow.select(PlayerRow.id).where(PlayerRow.id.not_in(named)):
            yield finding("check.storage", detail=f"player {player.id}")
        for name in NameRow.select(NameRow.key, NameRow.text):
            if name.key != name_key(name.text):
                yield finding("check.storage", detail=f"name {name.text}")

    def dump(self, session: Session, document: Json) -> None:
        document["players"] = [
            {**player_json(player), "opening_date": iso_or_none(player.opening_day)}
            for player in session.roster
        ]

    def load(self, document: Json, loaded: Loaded) -> list[Player]:
        players = [
            Player(
                id=id,
                name=read_name(field(record, "name", str)),
                aliases=tuple(map(read_name, texts(record, "aliases"))),
                archived=field(record, "archived", bool),
                opening=within_limit(field(record, "opening", int)),
                opening_day=optional_day(record, "opening_date"),
            )
            for id, record in enumerate(field(document, "players", list), 1)
        ]
        names = [name_key(name) for player in players for name in player.names]
        require(len(set(names)) == len(names), "players")
        return players


PLAYERS = PlayersKind()
