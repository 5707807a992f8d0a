"""This module defines the steps of a Change. A step is one write, such as adding games or merging players.

Each step can list the records that it touches, write them, and describe them for the change log.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, cast

from engine.game import Game
from engine.replay import MatchedManualTaxes, RecalculatedGame
from engine.rules import RuleBook
from model.errors import Stale
from model.storage import undo_rows
from model.storage.kinds import GAMES, KINDS, PAID, PLAYERS
from model.storage.kinds.kind import Key, Kind, LogContext, R, Rewrite
from model.storage.kinds.rows import is_player
from model.storage.log import Entry, Item
from model.storage.session import NET, Session, among
from model.storage.tables import PaidRow, ResultRow

Touched = Iterable[tuple[Kind[Any], Collection[Key]]]


@dataclass(frozen=True)
class Rewrites(Generic[R]):
    """A Rewrites is the step of a Change that adds, alters or removes records of one kind, such as games.

    `rewrites` holds a (before, after) pair for each record. `before` is None for a record that is added, and
    `after` is None for one that is removed.
    """

    kind: Kind[R]
    rewrites: tuple[Rewrite[R], ...]
    # For games, these are the ids of the games whose taxes were just calculated.
    fresh: frozenset[int] = frozenset()

    def __bool__(self) -> bool:
        return bool(self.rewrites)

    @property
    def befores(self) -> list[R]:
        """Return the altered and removed records as they were before the change."""
        return [before for before, _ in self.rewrites if before is not None]

    @cached_property
    def afters(self) -> list[R]:
        """Return the added and altered records as they will be after the change."""
        return [after for _, after in self.rewrites if after is not None]

    @cached_property
    def keys(self) -> list[Key]:
        """Return the id of each record that is added, altered or removed."""
        return [
            self.kind.key(cast(R, after if before is None else before)) for before, after in self.rewrites
        ]

    def touched(self) -> Touched:
        return [(self.kind, self.keys)]

    def items(self, log_context: LogContext) -> Iterator[Item]:
        if self.kind.is_logged:
            for key, rewrite in zip(self.keys, self.rewrites, strict=True):
                before, after = self.kind.logged(rewrite, log_context)
                yield Item(self.kind.name, key, before, after)

    def write(self, session: Session, log_context: LogContext) -> Iterable[Item]:
        for record in self.afters:
            self.kind.verify(record, log_context.roster)
        self.kind.erase([self.kind.key(record) for record in self.befores])
        self.kind.insert(session, self.afters)
        return self.items(log_context)


def additions(kind: Kind[R], records: Iterable[R]) -> Rewrites[R]:
    return Rewrites(kind, tuple(Rewrite(None, record) for record in records))


def upserts(kind: Kind[R], stored: Iterable[R], records: Iterable[R]) -> Rewrites[R]:
    """Return a step for a Change that saves `records`, adding the new ones and updating the rest.

    `stored` holds the records that the ledger has now. A record that is already stored unchanged is skipped,
    and nothing is deleted.
    """
    old_by_key, new_by_key = ({kind.key(record): record for record in some} for some in (stored, records))
    return Rewrites(
        kind,
        tuple(
            Rewrite(old_by_key.get(key), new) for key, new in new_by_key.items() if old_by_key.get(key) != new
        ),
    )


def removals(kind: Kind[R], records: Iterable[R]) -> Rewrites[R]:
    return Rewrites(kind, tuple(Rewrite(record, None) for record in records))


@dataclass(frozen=True)
class Merger:
    """A Merger is the part of a Change that moves all records of player `duplicate` to player `into`."""

    duplicate: int
    into: int

    def _references(self) -> Iterator[tuple[Kind[Any], Any, Any]]:
        """Yield each database column that refers to a player, so that merging two players can update it.

        Each item is (kind of record, column that identifies the record, column that refers to the player).
        The roster's own tables are left out.
        """
        for kind in (kind for kind in KINDS if kind is not PLAYERS):
            for key in kind.keys:
                yield from ((kind, key, field) for field in key.model._meta.sorted_fields if is_player(field))

    def touched(self) -> Touched:
        for kind, key, field in self._references():
            yield kind, list(key.model.select(key).where(field == self.duplicate).scalars())

    def write(self, session: Session, log_context: LogContext) -> Iterable[Item]:
        for _, _, field in self._references():
            field.model.update({field: self.into}).where(field == self.duplicate).execute()
        # The merge needs no log item of its own, because the changes to the two players are logged.
        return ()


@dataclass(frozen=True)
class Recalculation:
    """A Recalculation is the part of a Change that gives stored games newly calculated taxes.

    The explanation stored with each tax is slow to build, so it is built only when the change is saved.
    """

    retaxes: tuple[RecalculatedGame, ...]

    def __bool__(self) -> bool:
        return bool(self.retaxes)

    @property
    def count(self) -> int:
        """Return the number of games in which a tax changes."""
        return sum(retax.changes_tax for retax in self.retaxes)

    def touched(self) -> Touched:
        return [(GAMES, [retax.stored.id for retax in self.retaxes])]

    def write(self, session: Session, log_context: LogContext) -> Iterable[Item]:
        stored = {
            game.id: game for game in session.games_numbered([retax.stored.id for retax in self.retaxes])
        }
        taxed: list[Rewrite[Game]] = []
        explained: list[Rewrite[Game]] = []
        for retax in self.retaxes:
            game = stored[retax.stored.id]
            after = retax.applied_to(game, log_context.book)
            if [result.tax for result in after.results] != retax.taxes:
                raise Stale  # Only what was previewed may be saved.
            if after != game:
                (taxed if retax.changes_tax else explained).append(Rewrite(game, after))
        Rewrites(GAMES, tuple(explained)).write(session, log_context)
        return Rewrites(GAMES, tuple(taxed)).write(session, log_context)


@dataclass(frozen=True)
class Unmarking:
    """An Unmarking is the part of a Change that turns some manual taxes into automatic ones.

    It applies only to taxes that equal what the house rules give, so no amount changes.
    """

    games: tuple[MatchedManualTaxes, ...]
    book: RuleBook  # These are the rules after the change.

    def __bool__(self) -> bool:
        return bool(self.games)

    @property
    def count(self) -> int:
        """Return how many manual taxes this step turns into automatic ones."""
        return sum(len(each.players) for each in self.games)

    def touched(self) -> Touched:
        return [(GAMES, [each.game for each in self.games])]

    def write(self, session: Session, log_context: LogContext) -> Iterable[Item]:
        by_id = {each.game: each for each in self.games}
        rewrites = []
        for game in session.games_numbered(by_id):
            after = by_id[game.id].applied_to(game, self.book)
            if any(old.tax != new.tax for old, new in zip(game.results, after.results, strict=True)):
                raise Stale  # Only what was previewed may be saved.
            rewrites.append(Rewrite(game, after))
        return Rewrites(GAMES, tuple(rewrites)).write(session, log_context)


@dataclass(frozen=True)
class CountAsPaid:
    """A CountAsPaid is a step of a Change that marks games as already paid, so that they add no debts.

    It records each player's stored after-tax result as the amount paid. So it must run after any step that
    writes those games.
    """

    games: tuple[int, ...]

    def __bool__(self) -> bool:
        return bool(self.games)

    def touched(self) -> Touched:
        return [(PAID, self.games)]

    def write(self, session: Session, log_context: LogContext) -> Iterable[Item]:
        nets = ResultRow.select(ResultRow.game, ResultRow.seat, ResultRow.player, NET)
        fields = PaidRow.game, PaidRow.seat, PaidRow.player, PaidRow.net
        PaidRow.insert_from(nets.where(among(ResultRow.game, self.games)), fields).execute()
        return ()


@dataclass(frozen=True)
class Reversal:
    """A Reversal is the step of a Change that reverses an earlier save, for an undo or a redo.

    Each save keeps a copy of the rows that it replaces, and a Reversal puts them back. Saves in file format 1
    kept no copy, so they are reversed by running `steps` instead.
    """

    entry: Entry
    steps: Sequence[Rewrites[Any]] = ()

    def touched(self) -> Touched:
        yield from undo_rows.touched_by(self.entry.revision)
        for step in self.steps:
            yield from step.touched()

    def items(self) -> list[Item]:
        return [Item(kind, subject, before=now, after=was) for kind, subject, was, now in self.entry.items]

    def write(self, session: Session, log_context: LogContext) -> Iterable[Item]:
        undo_rows.restore_rows(session, self.entry.revision)
        for step in self.steps:
            step.write(session, log_context)
        return self.items()


Step = Rewrites[Any] | Merger | Recalculation | Unmarking | CountAsPaid | Reversal
