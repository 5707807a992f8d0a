"""One transaction's view of the ledger, and the reads that every planner needs."""

import json
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import groupby
from operator import itemgetter
from sqlite3 import Cursor
from typing import Any
from weakref import WeakSet

import peewee as pw

from engine.errors import refuse
from engine.game import Game, Result
from engine.rules import RuleBook, Rules
from model.roster import Player, Roster
from model.tables import GameRow, NameRow, PlayerRow, ResultRow, RevisionRow, RulesRow, Table

Order = tuple[date, int]
START: Order = (date.min, 0)
END: Order = (date.max, 0)
LIVE = GameRow.deleted == 0
_LARGEST_ID = 2**63 - 1
_RESULT_COLUMNS = [getattr(ResultRow, name) for name in Result._fields]


def _place(order: Order) -> pw.Tuple:
    return pw.Tuple(order[0].isoformat(), order[1])


def before(order: Order) -> Any:
    return pw.Tuple(GameRow.day, GameRow.id) < _place(order)


def since(order: Order) -> Any:
    return pw.Tuple(GameRow.day, GameRow.id) >= _place(order)


def results_by_player(*columns: Any) -> Any:
    """Results with their games. CROSS JOIN pins SQLite to the covering index, in player order."""
    return ResultRow.select(*columns).join(GameRow, pw.JOIN.CROSS).where(GameRow.id == ResultRow.game)


def results_by_game(*columns: Any) -> Any:
    """The same rows, walked in the order of the games."""
    return GameRow.select(*columns).join(ResultRow, pw.JOIN.CROSS).where(GameRow.id == ResultRow.game)


def day_or_none(text: str | None) -> date | None:
    return date.fromisoformat(text) if text else None


def iso_or_none(day: date | None) -> str | None:
    return day.isoformat() if day else None


@lru_cache(maxsize=16_384)
def _rate(text: str) -> Fraction:
    return Fraction(text)


def _result(row: tuple[Any, ...]) -> Result:
    player, gross, tax, manual, history, exempt, place, tie, rule, rate, version, _ = row
    rate = rate and _rate(rate)
    return Result(player, gross, tax, manual == 1, history, exempt == 1, place, tie == 1, rule, rate, version)


@lru_cache(maxsize=4)
def _rule_book(rows: tuple[tuple[int, str | None, str, str], ...]) -> RuleBook:
    return RuleBook(
        [
            Rules(json.loads(settings), version, day_or_none(starts), json.loads(assumed))
            for version, starts, settings, assumed in rows
        ]
    )


class Session:
    def __init__(self, database: pw.SqliteDatabase) -> None:
        self.database = database
        self._cursors: WeakSet[Cursor] = WeakSet()

    def run(self, query: Any) -> Iterator[Any]:
        cursor: Cursor = self.database.execute(query)
        self._cursors.add(cursor)
        return cursor

    def close(self) -> None:
        """A half-read query would keep its lock on the file even after the connection closed."""
        for cursor in list(self._cursors):
            cursor.close()

    def scalar(self, query: Any) -> Any:
        return next(self.run(query), (None,))[0]

    def insert(self, table: type[Table], rows: Iterable[Sequence[object]]) -> None:
        """Rows in the table's column order. One prepared statement, as imports write 100,000 at once."""
        fields = table._meta.sorted_fields
        sql, _ = table.insert_many([[pw.SQL("?")] * len(fields)], fields).sql()
        self.database.cursor().executemany(sql, rows)

    def is_sound(self) -> bool:
        """Whether every page reads and the indexes, which give the totals, agree with the tables."""
        self.database.pragma("ignore_check_constraints", 1)  # slow, and left to `check`
        verdict = self.database.pragma("integrity_check(1)")
        self.database.pragma("ignore_check_constraints", 0)
        return bool(verdict == "ok")

    @cached_property
    def revision(self) -> int:
        return int(self.scalar(RevisionRow.select(RevisionRow.number)))

    @cached_property
    def rules(self) -> RuleBook:
        return _rule_book(tuple(self.run(RulesRow.select().order_by(RulesRow.version))))

    @cached_property
    def roster(self) -> Roster:
        names: dict[int, list[str]] = {}
        for player, text in self.run(NameRow.select(NameRow.player, NameRow.text).order_by(NameRow.place)):
            names.setdefault(player, []).append(text)
        return Roster(
            Player(id, names[id][0], tuple(names[id][1:]), bool(archived), opening, day_or_none(day))
            for id, archived, opening, day in self.run(PlayerRow.select().order_by(PlayerRow.id))
        )

    @cached_property
    def next_game_id(self) -> int:
        return int(self.scalar(GameRow.select(pw.fn.MAX(GameRow.id))) or 0) + 1

    def games(self, where: Any = LIVE) -> Iterator[Game]:
        """Oldest first, read as they are needed."""
        order = GameRow.day, GameRow.id
        heads = self.run(GameRow.select().where(where).order_by(*order))
        seats = results_by_game(*_RESULT_COLUMNS, GameRow.id).where(where).order_by(*order, ResultRow.seat)
        # Two cursors in step cost less than repeating the game's columns on every result.
        for id, rows in groupby(self.run(seats), itemgetter(-1)):
            _, day, water, note, deleted = next(head for head in heads if head[0] == id)
            yield Game(id, date.fromisoformat(day), water, note, deleted == 1, tuple(map(_result, rows)))

    def all_games(self) -> Iterator[Game]:
        return self.games(GameRow.deleted.in_((0, 1)))

    def games_since(self, order: Order) -> Iterator[Game]:
        return self.games(LIVE & since(order))

    def games_on(self, day: date) -> Iterator[Game]:
        return self.games(LIVE & (GameRow.day == day.isoformat()))

    def game(self, id: int) -> Game:
        found = list(self.games(GameRow.id == min(id, _LARGEST_ID)))
        if not found:
            raise refuse("game.unknown", id=id)
        return found[0]

    def histories(self, order: Order = END) -> dict[int, int]:
        """Every player's opening total plus their net over the live games before this place."""
        totals = self.roster.openings
        query = results_by_player(ResultRow.player, pw.fn.SUM(ResultRow.gross - ResultRow.tax))
        for player, net in self.run(query.where(LIVE & before(order)).group_by(ResultRow.player)):
            totals[player] += net
        return totals
