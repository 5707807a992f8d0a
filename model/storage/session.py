"""This module defines Session, which reads the ledger within one transaction.

It also holds the SQL conditions and joins that queries share, and State, which tells whether the file has
changed.
"""

import json
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import Any, NamedTuple

import peewee as pw

from engine.errors import Failed, finding, refuse
from engine.game import Explanation, Game, Result
from engine.replay import GameMoney, Histories
from engine.rules import RuleBook, Rules
from model.errors import Damaged
from model.roster import Player, Roster
from model.storage.database import Database
from model.storage.files import missing_notice
from model.storage.numbers import next_number
from model.storage.tables import (
    GameRow,
    NameRow,
    NightRow,
    PlayerRow,
    ResultRow,
    RulesRow,
    TermRow,
)

# An Order is a game's position in playing order: its date, and then its id.
Order = tuple[date, int]
START: Order = (date.min, 0)
END: Order = (date.max, 0)
NOT_DELETED = GameRow.deleted == False  # noqa: E712 (SQL, and `~deleted` would not use the index)
OPEN = NightRow.game.is_null() & ~NightRow.discarded
IN_ORDER = GameRow.day, GameRow.id
NEWEST_FIRST = GameRow.day.desc(), GameRow.id.desc()
NET = ResultRow.gross - ResultRow.tax
LARGEST_ID = 2**63 - 1


class State(NamedTuple):
    """A State is a fingerprint of the ledger file, which shows whether the file has changed.

    It includes the file's inode, size and times. The revision alone is not enough, because two copies of a
    ledger can have the same revision.
    """

    revision: int = 0
    # These are the file's inode, size and times. The tuple is empty while nothing is stored.
    file: tuple[int, ...] = ()
    missing: bool = False  # This is true if the file is gone, although it once existed.


def _place(order: Order) -> pw.Tuple:
    return pw.Tuple(order[0].isoformat(), order[1])


def before(order: Order) -> Any:
    """Return the SQL condition for games that come before `order`, a (date, game id) pair."""
    return pw.Tuple(*IN_ORDER) < _place(order)


def since(order: Order) -> Any:
    """Return the SQL condition for games that come at or after `order`, a (date, game id) pair."""
    return pw.Tuple(*IN_ORDER) >= _place(order)


def among(field: pw.Field, keys: Iterable[int | str]) -> Any:
    """Return a condition like `field.in_(keys)` that works for any number of keys.

    The keys are passed as one JSON value, which avoids SQLite's limit on parameters.
    """
    return field.in_(pw.SQL("(SELECT value FROM json_each(?))", [json.dumps(list(keys))]))


def results_by_player(*columns: Any) -> Any:
    """Start a query for totalling game results by player.

    The caller adds the GROUP BY. `columns` may come from the results table or the games table.

    The CROSS JOIN is for speed: it makes SQLite read the results first, from an index that is already sorted
    by player.
    """
    return ResultRow.select(*columns).join(GameRow, pw.JOIN.CROSS).where(GameRow.id == ResultRow.game)


def results_by_game(*columns: Any) -> Any:
    """Return a query that joins each game to its players' results, and selects `columns`.

    The join is written as a CROSS JOIN only to force SQLite to read the games first, and then look up each
    game's results.
    """
    return GameRow.select(*columns).join(ResultRow, pw.JOIN.CROSS).where(GameRow.id == ResultRow.game)


_rate = lru_cache(maxsize=16_384)(Fraction)


def _result(row: Any) -> Result:
    why = Explanation(
        history=row.history,
        exempt=row.exempt,
        place=row.place,
        tie=row.tie,
        rule=row.rule,
        rate=row.rate and _rate(row.rate),
        version=row.version,
    )
    return Result(player=row.player, gross=row.gross, tax=row.tax, manual=row.manual, why=why)


@lru_cache(maxsize=32)
def _rules(version: int, starts: date | None, settings: str, assumed: str) -> Rules:
    """Build one version of the house rules from its stored row. `settings` and `assumed` are JSON.

    The object is cached, so that the taxes it has already worked out are reused.
    """
    return Rules(json.loads(settings), version, starts, json.loads(assumed))


class Session:
    """A Session reads the ledger within one transaction, and caches the roster and the rules."""

    def __init__(self, database: Database, path: Path, state: State) -> None:
        self.database, self.path, self.state = database, path, state

    @property
    def revision(self) -> int:
        return self.state.revision

    def require_not_missing(self) -> None:
        """Raise a failure if the ledger file once existed and is now gone."""
        if self.state.missing:
            raise Failed(missing_notice(self.path))

    @contextmanager
    def decoding(self) -> Iterator[None]:
        """Report a damaged ledger if the code in the `with` block cannot parse a stored value.

        Errors such as ValueError become Damaged. This is needed because SQLite does not notice every garbled
        value.
        """
        try:
            yield
        except (LookupError, ValueError, TypeError, ArithmeticError) as error:
            raise Damaged(finding("file.damaged", path=self.path)) from error

    @cached_property
    def rules(self) -> RuleBook:
        with self.decoding():
            rows = RulesRow.select().order_by(RulesRow.version)
            versions = [_rules(row.version, row.starts, row.settings, row.assumed) for row in rows]
            return RuleBook(versions, next_version=next_number("rules", RulesRow.version))

    @cached_property
    def roster(self) -> Roster:
        names: dict[int, list[str]] = {}
        with self.decoding():
            for name in NameRow.select().order_by(NameRow.place):
                names.setdefault(name.player_id, []).append(name.text)
            players = [
                Player(
                    id=row.id,
                    name=names[row.id][0],
                    aliases=tuple(names[row.id][1:]),
                    archived=row.archived,
                    opening=row.opening,
                    opening_day=row.opening_day,
                )
                for row in PlayerRow.select().namedtuples()
            ]
            return Roster(players, next_id=next_number("player", PlayerRow.id))

    @cached_property
    def treasurer(self) -> int | None:
        """Return the current treasurer's player id, or None if the ledger does not track debts yet."""
        id: int | None = TermRow.select(TermRow.treasurer).order_by(TermRow.id.desc()).scalar()
        return id

    @property
    def table_is_open(self) -> bool:
        return bool(NightRow.select().where(OPEN).exists())

    @cached_property
    def next_game_id(self) -> int:
        return next_number("game", GameRow.id)

    def games(self, where: Any = NOT_DELETED) -> Iterator[Game]:
        """Yield the games that match the SQL condition `where`, oldest first, reading each only when needed.

        By default, these are all the games that are not deleted.
        """
        with self.decoding():
            game_rows = GameRow.select().where(where).order_by(*IN_ORDER).namedtuples().iterator()
            seats = results_by_game(ResultRow).where(where).order_by(*IN_ORDER, ResultRow.seat)
            # Reading the games and their results with two parallel queries is quicker than one query that
            # repeats the game's columns on every result.
            for id, rows in groupby(seats.namedtuples().iterator(), attrgetter("game")):
                game_row = next(game_row for game_row in game_rows if game_row.id == id)
                if not isinstance(game_row.day, date):
                    raise ValueError(game_row.day)
                results = tuple(map(_result, rows))
                yield Game(id, game_row.day, game_row.water, game_row.note, game_row.deleted, results)

    def all_games(self) -> Iterator[Game]:
        """Yield every game, including deleted games, oldest first."""
        return self.games(GameRow.deleted.in_((False, True)))

    def games_numbered(self, ids: Collection[int]) -> Iterator[Game]:
        return self.games(among(GameRow.id, ids))

    def games_on(self, day: date) -> Iterator[Game]:
        return self.games(NOT_DELETED & (GameRow.day == day))

    def find_game(self, id: int) -> Game | None:
        return next(iter(list(self.games_numbered([min(id, LARGEST_ID)]))), None)

    def game(self, id: int) -> Game:
        if not (game := self.find_game(id)):
            raise refuse("game.unknown", id=id)
        return game

    def columns(self, query: pw.Select, *wanted: pw.Node) -> list[list[Any]]:
        """Run the query and return its results by column: one list of raw values for each of `wanted`.

        SQLite sends each column as one JSON text. For thousands of games that is several times quicker than
        fetching rows, and it leaves the UI thread free to run.
        """
        names = [f"column{place}" for place in range(len(wanted))]
        rows = query.select(*map(pw.Alias, map(pw.fn.json_quote, wanted), names)).alias("rows")
        packed = pw.Select([rows], [pw.fn.group_concat(rows.c[name]) for name in names])
        return [json.loads(f"[{values or ''}]") for values in packed.tuples().get(self.database)]

    def _result_columns_since(self, order: Order, *fields: pw.Field) -> Iterator[tuple[Any, ...]]:
        """Yield the chosen columns of each game's results, as (day, game id, one list per column).

        For example, asking for `gross` gives `(day, 7, [300, -100, -200])` for game 7. Each list is in seat
        order.

        Games come oldest first, starting at `order`, which is a (date, game id) pair. Deleted games are left
        out.
        """
        # The test of the seat is always true. It makes SQLite read each game's results in seat order.
        results = results_by_game().where(NOT_DELETED, since(order), ResultRow.seat >= 0)
        games = results.group_by(*IN_ORDER).order_by(*IN_ORDER)
        days, *others = self.columns(games, *IN_ORDER, *map(pw.fn.json_group_array, fields))
        return zip(map(date.fromisoformat, days), *others, strict=True)

    def money_since(self, order: Order) -> list[GameMoney]:
        """Return the amounts and taxes of each game from a given point onwards, oldest first.

        `order` is the (date, game id) at which to start. Deleted games are left out.
        """
        fields = ResultRow.player, ResultRow.gross, ResultRow.tax, ResultRow.manual
        with self.decoding():
            return list(map(GameMoney._make, self._result_columns_since(order, *fields)))

    def tax_inputs_since(self, order: Order) -> dict[int, tuple[list[int], list[int]]]:
        """Return the running totals and rule versions that each game's stored taxes were based on.

        The result is `{game id: (totals before the game, rule versions)}`. Both lists have one item for each
        player.

        Only games from `order` onwards are included, where `order` is a (date, game id) pair. Deleted games
        are left out.
        """
        with self.decoding():
            games = self._result_columns_since(order, ResultRow.history, ResultRow.version)
            return {id: (histories, versions) for _, id, histories, versions in games}

    def ids_since(self, order: Order, limit: int | None = None) -> list[int]:
        return list(GameRow.select(GameRow.id).where(NOT_DELETED & since(order)).limit(limit).scalars())

    def histories(self, order: Order = END) -> Histories:
        """Return each player's running total after tax, by player id, over the games before `order`.

        `order` is a (date, game id) pair, and the default counts every game. A total includes any amount
        carried over from before the ledger began, and leaves out deleted games.
        """
        totals = Histories(self.roster.openings)
        if GameRow.select().where(NOT_DELETED & before(order)).exists():
            sums = results_by_player(ResultRow.player, pw.fn.SUM(NET).alias("net")).where(
                NOT_DELETED & before(order)
            )
            for row in sums.group_by(ResultRow.player).namedtuples():
                totals[row.player] += row.net
        return totals
