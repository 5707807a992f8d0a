"""Walking the live games in order: audits, bulk recalculation, and the effect of a change on later games.

A replay covers years of games while someone waits, so it works on their money alone.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import date
from fractions import Fraction
from heapq import merge
from itertools import compress
from typing import NamedTuple

from engine.errors import Refused, at, finding
from engine.game import Game
from engine.rules import RuleBook, Rules
from engine.tax import Queue, assess_game, assess_queue, queue_of


class Stakes(NamedTuple):
    """A game's money, by seat. It sorts in the order of play."""

    day: date
    id: int
    players: list[int]
    grosses: list[int]
    taxes: list[int]
    manual: list[bool]

    @classmethod
    def of(cls, game: Game) -> "Stakes":
        players, grosses, taxes, manual, _ = zip(*game.results, strict=True)
        return cls(game.day, game.id, list(players), list(grosses), list(taxes), list(manual))


class Retax(NamedTuple):
    """A game recalculated on these histories. Manual taxes stay."""

    stored: Stakes
    histories: Sequence[int]
    taxes: list[int]

    @property
    def changes_tax(self) -> bool:
        return self.taxes != self.stored.taxes

    def applied_to(self, game: Game, book: RuleBook) -> Game:
        """The whole game, with the explanations of its new taxes."""
        histories = dict(zip(self.stored.players, self.histories, strict=True))
        automatic = assess_game(book.on(game.day), game.grosses, histories)
        seats = zip(game.results, automatic, strict=True)
        return game._replace(results=tuple(old if old.manual else new for old, new in seats))


class Explained(NamedTuple):
    """A game in which the rules give the manual taxes of these players."""

    game: int
    histories: Mapping[int, int]
    players: Collection[int]

    def applied_to(self, game: Game, book: RuleBook) -> Game:
        """With those taxes automatic."""
        seats = zip(game.results, assess_game(book.on(game.day), game.grosses, self.histories), strict=True)
        return game._replace(results=tuple(new if old.player in self.players else old for old, new in seats))


class Difference(NamedTuple):
    game: int
    player: int
    stored: int
    computed: int | None  # None when a formula fails on this game
    manual: bool
    gross: int
    history: int
    rules: Rules

    @property
    def implied_rate(self) -> Fraction | None:
        """The stored tax as a share of the taxable win, or the stored subsidy as a share of the loss."""
        if self.gross < 0:
            return Fraction(self.stored, self.gross)
        capped = min(self.gross, self.rules.cap)
        taxable = capped - self.rules.allowance
        return Fraction(self.stored - (self.gross - capped), taxable) if taxable > 0 else None


class Histories(dict[int, int]):
    """Each player's total so far."""

    def __missing__(self, player: int) -> int:
        return 0

    def before(self, game: Stakes) -> list[int]:
        return list(map(self.__getitem__, game.players))

    def carry(self, game: Stakes, taxes: Sequence[int] | None = None) -> None:
        """Add the game, with its stored taxes unless others are given."""
        for player, gross, tax in zip(game.players, game.grosses, taxes or game.taxes, strict=True):
            self[player] += gross - tax


def _queue(game: Stakes, histories: Sequence[int]) -> Queue:
    return queue_of(players=game.players, grosses=game.grosses, histories=histories)


def _automatic(book: RuleBook, game: Stakes, queue: Queue) -> list[int]:
    return [due.tax for due in assess_queue(book.on(game.day), queue)]


def _recalculated(book: RuleBook, game: Stakes, histories: Histories) -> Retax:
    own = histories.before(game)
    taxes = _automatic(book, game, _queue(game, own))
    if any(game.manual):
        seats = zip(game.manual, game.taxes, taxes, strict=True)
        taxes = [stored if manual else automatic for manual, stored, automatic in seats]
    return Retax(game, own, taxes)


def _if_possible(book: RuleBook, game: Stakes, histories: Histories) -> Retax | None:
    try:
        return _recalculated(book, game, histories)
    except Refused:
        return None  # a formula fails on this game


def differences(
    books: Sequence[RuleBook], games: Iterable[Stakes], start: Mapping[int, int]
) -> list[list[Difference]]:
    """For each book: the stored taxes that it would not give, on the histories that really preceded them."""
    histories, found = Histories(start), [(book, list[Difference]()) for book in books]
    for game in games:
        queue = _queue(game, before := histories.before(game))
        for book, own in found:
            computed: Sequence[int | None]
            try:
                computed = _automatic(book, game, queue)
            except Refused:
                computed = [None] * len(queue)
            if computed != game.taxes:
                own += _differing(game, computed, before, book.on(game.day))
        histories.carry(game)
    return [own for _, own in found]


def _differing(
    game: Stakes, computed: Sequence[int | None], histories: Sequence[int], rules: Rules
) -> list[Difference]:
    seats = zip(game.players, game.taxes, computed, game.manual, game.grosses, histories, strict=True)
    return [
        Difference(game.id, player, stored, due, bool(manual), gross, history, rules)
        for player, stored, due, manual, gross, history in seats
        if due != stored
    ]


def explained(
    games: Iterable[Stakes], start: Mapping[int, int], unexplained: Iterable[Difference]
) -> Iterator[Explained]:
    """The manual taxes that are not among these differences."""
    histories, differing = Histories(start), {(each.game, each.player) for each in unexplained}
    for game in games:
        marked = compress(game.players, game.manual)
        if players := [player for player in marked if (game.id, player) not in differing]:
            yield Explained(game.id, {player: histories[player] for player in game.players}, players)
        histories.carry(game)


def retax(book: RuleBook, games: Iterable[Stakes], start: Mapping[int, int]) -> Iterator[Retax]:
    """Recalculate every game in order, each new tax feeding the histories after it."""
    histories = Histories(start)
    for game in games:
        with at(finding("where.game", id=game.id)):
            recalculated = _recalculated(book, game, histories)
        yield recalculated
        histories.carry(game, recalculated.taxes)


class GameChanges(NamedTuple):
    """What a change does to the run of games."""

    leaving: Collection[int]  # the stored games that it alters or deletes
    arriving: Sequence[Stakes]  # the live games that it adds, and those it alters as they will be
    fresh: Collection[int]  # those arriving whose taxes were just calculated, and so may be again
    merged: Mapping[int, int]  # whose results pass to whom

    def renamed(self, game: Stakes) -> Stakes:
        if self.merged.keys().isdisjoint(game.players):
            return game
        return game._replace(players=[self.merged.get(player, player) for player in game.players])


def knock_on(
    book: RuleBook, games: Iterable[Stakes], change: GameChanges, without: Histories, with_change: Histories
) -> Iterator[Retax]:
    """The games to recalculate after a change, by playing two pasts side by side.

    `games` are the stored ones from the first place that the change touches. The two histories start
    there, and are carried forward: one as things stand, and one with the change and its knock-on.
    """
    timeline = merge(((game, False) for game in games), ((game, True) for game in sorted(change.arriving)))
    for game, arriving in timeline:
        if arriving:
            due = _if_possible(book, game, with_change) if game.id in change.fresh else None
            with_change.carry(game, due and due.taxes)
        elif game.id in change.leaving:
            due = None
            without.carry(game)
        else:
            due = _if_possible(book, change.renamed(game), with_change)
            if due and due.changes_tax and _differed_already(due, _if_possible(book, game, without)):
                due = None
            without.carry(game)
            with_change.carry(change.renamed(game), due and due.taxes)
        if due:
            yield due


def _differed_already(due: Retax, without_change: Retax | None) -> bool:
    """Whether every tax that would move is one that the rules gave even without the change."""
    if without_change is None:
        return False
    seats = zip(due.stored.taxes, due.taxes, without_change.taxes, strict=True)
    return all(new in (stored, anyway) for stored, new, anyway in seats)
