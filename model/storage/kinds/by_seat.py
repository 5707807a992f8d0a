"""This module stores records that have one row for each player in a game, such as miscounted amounts."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any, Generic, NamedTuple, TypeVar

from model.roster import Roster
from model.storage.kinds.games import GAMES
from model.storage.kinds.kind import Json, Kind, Loaded
from model.storage.kinds.players import PLAYERS
from model.storage.kinds.rows import from_json, to_json
from model.storage.kinds.untrusted import field, optional, require
from model.storage.session import Session
from model.storage.tables import Table

_S = TypeVar("_S", bound=tuple[Any, ...])


class BySeat(NamedTuple, Generic[_S]):
    game: int
    seats: tuple[_S, ...]


class BySeatKind(Kind[BySeat[_S]]):
    """A BySeatKind handles a type of record that has one database row for each player in a game.

    An example is a miscount, whose rows hold each player's amount before and after the correction. The change
    log does not show these rows.
    """

    is_logged = False

    def __init__(self, name: str, table: type[Table], seat: Callable[..., _S], section: str) -> None:
        """Define a kind of record that has one row in `table` for each player in a game.

        For example: `BySeatKind("miscount", MiscountRow, CountedResult, section="miscounts")`.

        The table's first two columns must be the game and the seat number. `seat` is the NamedTuple class
        that holds the other columns, in order. `section` is the records' key in the JSON export.
        """
        game, self._seat_number, *self._columns = table._meta.sorted_fields
        self.name, self.keys, self.section = name, (game,), section
        self._table, self._seat = table, seat

    def key(self, record: BySeat[_S]) -> int:
        return record.game

    def all(self, session: Session, where: Any = None) -> list[BySeat[_S]]:
        rows: Iterable[Any] = (
            self._table.select().where(where).order_by(*self.keys, self._seat_number).tuples()
        )
        return [
            BySeat(game, tuple(self._seat(*row[2:]) for row in own))
            for game, own in groupby(rows, key=lambda row: row[0])
        ]

    def find(self, session: Session, game: int) -> BySeat[_S] | None:
        return next(iter(self.all(session, where=self.keys[0] == game)), None)

    def insert(self, session: Session, records: Sequence[BySeat[_S]]) -> None:
        rows = ((game, number, *seat) for game, seats in records for number, seat in enumerate(seats))
        session.database.insert_raw(self._table, ("game", "seat", *(c.name for c in self._columns)), rows)

    def dump(self, session: Session, document: Json) -> None:
        def seat_json(seat: _S) -> Json:
            cells = zip(self._columns, seat, strict=True)
            return {column.name: to_json(column, value, session.roster) for column, value in cells}

        if records := self.all(session):
            document[self.section] = [
                {"game": game, "seats": list(map(seat_json, seats))} for game, seats in records
            ]

    def load(self, document: Json, loaded: Loaded) -> Sequence[BySeat[_S]]:
        roster, unused, records = Roster(loaded[PLAYERS]), {game.id for game in loaded[GAMES]}, []
        for record in optional(document, self.section, list) or ():
            require((game := field(record, "game", int)) in unused, "game")
            unused.remove(game)
            seats = (
                self._seat(*(from_json(column, seat, roster) for column in self._columns))
                for seat in field(record, "seats", list)
            )
            records.append(BySeat(game, tuple(seats)))
        return records
