"""The steps that a change is made of. Each says which records it touches, and writes itself."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, cast

from engine.game import Game
from engine.replay import Explained, Retax
from engine.rules import RuleBook
from model.errors import Stale
from model.storage import undo_rows
from model.storage.kinds import GAMES, KINDS, PAID, PLAYERS
from model.storage.kinds.kind import Key, Kind, Naming, R, Rewrite
from model.storage.kinds.rows import is_player
from model.storage.log import Entry, Item
from model.storage.session import NET, Session, among
from model.storage.tables import PaidRow, ResultRow

Touched = Iterable[tuple[Kind[Any], Collection[Key]]]


@dataclass(frozen=True)
class Rewrites(Generic[R]):
    """Records of one kind that are added, altered or removed."""

    kind: Kind[R]
    rewrites: tuple[Rewrite[R], ...]
    fresh: frozenset[int] = frozenset()  # of games: those whose taxes were just calculated

    def __bool__(self) -> bool:
        return bool(self.rewrites)

    @cached_property
    def afters(self) -> list[R]:
        return [after for _, after in self.rewrites if after is not None]

    def _key(self, rewrite: Rewrite[R]) -> Key:
        before, after = rewrite
        return self.kind.key(cast(R, after if before is None else before))

    def touched(self) -> Touched:
        return [(self.kind, [self._key(rewrite) for rewrite in self.rewrites])]

    def items(self, naming: Naming) -> Iterator[Item]:
        for rewrite in self.rewrites:
            before, after = self.kind.logged(rewrite, naming)
            if before or after:
                yield Item(self.kind.name, self._key(rewrite), before, after)

    def write(self, session: Session, naming: Naming) -> Iterable[Item]:
        for record in self.afters:
            self.kind.verify(record, naming.roster)
        self.kind.erase([self.kind.key(before) for before, _ in self.rewrites if before is not None])
        self.kind.insert(session, self.afters)
        return self.items(naming)


def additions(kind: Kind[R], records: Iterable[R]) -> Rewrites[R]:
    return Rewrites(kind, tuple(Rewrite(None, record) for record in records))


def upserts(kind: Kind[R], stored: Iterable[R], records: Iterable[R]) -> Rewrites[R]:
    """Each is added, or takes the place of the stored one with its key."""
    olds, news = ({kind.key(record): record for record in some} for some in (stored, records))
    return Rewrites(
        kind, tuple(Rewrite(olds.get(key), new) for key, new in news.items() if olds.get(key) != new)
    )


def removals(kind: Kind[R], records: Iterable[R]) -> Rewrites[R]:
    return Rewrites(kind, tuple(Rewrite(record, None) for record in records))


@dataclass(frozen=True)
class Merger:
    """Whatever refers to one player, in a record of any kind, passes to another."""

    duplicate: int
    into: int

    def _references(self) -> Iterator[tuple[Kind[Any], Any, Any]]:
        """A kind, the field that holds its key in one of its tables, and a field there for a player."""
        for kind in (kind for kind in KINDS if kind is not PLAYERS):
            for key in kind.keys:
                yield from ((kind, key, field) for field in key.model._meta.sorted_fields if is_player(field))

    def touched(self) -> Touched:
        for kind, key, field in self._references():
            yield kind, list(key.model.select(key).where(field == self.duplicate).scalars())

    def write(self, session: Session, naming: Naming) -> Iterable[Item]:
        for _, _, field in self._references():
            field.model.update({field: self.into}).where(field == self.duplicate).execute()
        return ()  # the players' own rewrites say it all


@dataclass(frozen=True)
class Recalculation:
    """Stored games, with new taxes. Their explanations are slow to make, so that waits for the commit."""

    retaxes: tuple[Retax, ...]

    def __bool__(self) -> bool:
        return bool(self.retaxes)

    @property
    def count(self) -> int:
        """Of the games in which a tax changes."""
        return sum(retax.changes_tax for retax in self.retaxes)

    def touched(self) -> Touched:
        return [(GAMES, [retax.stored.id for retax in self.retaxes])]

    def write(self, session: Session, naming: Naming) -> Iterable[Item]:
        stored = {
            game.id: game for game in session.games_numbered([retax.stored.id for retax in self.retaxes])
        }
        taxed: list[Rewrite[Game]] = []
        explained: list[Rewrite[Game]] = []
        for retax in self.retaxes:
            game = stored[retax.stored.id]
            after = retax.applied_to(game, naming.book)
            if [result.tax for result in after.results] != retax.taxes:
                raise Stale  # only what was previewed may be saved
            if after != game:
                (taxed if retax.changes_tax else explained).append(Rewrite(game, after))
        Rewrites(GAMES, tuple(explained)).write(session, naming)
        return Rewrites(GAMES, tuple(taxed)).write(session, naming)


@dataclass(frozen=True)
class Unmarking:
    """Manual taxes that the rules now give become automatic. No amount changes."""

    games: tuple[Explained, ...]
    book: RuleBook  # as it will be

    def __bool__(self) -> bool:
        return bool(self.games)

    @property
    def count(self) -> int:
        return sum(len(each.players) for each in self.games)

    def touched(self) -> Touched:
        return [(GAMES, [each.game for each in self.games])]

    def write(self, session: Session, naming: Naming) -> Iterable[Item]:
        by_id = {each.game: each for each in self.games}
        rewrites = []
        for game in session.games_numbered(by_id):
            after = by_id[game.id].applied_to(game, self.book)
            if any(old.tax != new.tax for old, new in zip(game.results, after.results, strict=True)):
                raise Stale  # only what was previewed may be saved
            rewrites.append(Rewrite(game, after))
        return Rewrites(GAMES, tuple(rewrites)).write(session, naming)


@dataclass(frozen=True)
class CountAsPaid:
    """These games, at the nets that they have once the steps before this one are written."""

    games: tuple[int, ...]

    def __bool__(self) -> bool:
        return bool(self.games)

    def touched(self) -> Touched:
        return [(PAID, self.games)]

    def write(self, session: Session, naming: Naming) -> Iterable[Item]:
        nets = ResultRow.select(ResultRow.game, ResultRow.seat, ResultRow.player, NET)
        fields = PaidRow.game, PaidRow.seat, PaidRow.player, PaidRow.net
        PaidRow.insert_from(nets.where(among(ResultRow.game, self.games)), fields).execute()
        return ()


@dataclass(frozen=True)
class Reversal:
    """Takes an entry of the log back. An undo reverses a change, and a redo reverses an undo.

    It restores the rows that were kept with the entry. Format 1 kept none, so its entries need `steps`.
    """

    entry: Entry
    steps: Sequence[Rewrites[Any]] = ()

    def touched(self) -> Touched:
        yield from undo_rows.touched_by(self.entry.revision)
        for step in self.steps:
            yield from step.touched()

    def items(self) -> list[Item]:
        return [Item(kind, subject, before=now, after=was) for kind, subject, was, now in self.entry.items]

    def write(self, session: Session, naming: Naming) -> Iterable[Item]:
        undo_rows.put_back(session, self.entry.revision)
        for step in self.steps:
            step.write(session, naming)
        return self.items()


Step = Rewrites[Any] | Merger | Recalculation | Unmarking | CountAsPaid | Reversal
