"""Walking the live games in order: audits, bulk recalculation, and the effect of a change on later games."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from heapq import merge
from typing import NamedTuple

from engine.editing import recalculated
from engine.errors import Refused, at, finding
from engine.game import Game, Result
from engine.rules import RuleBook
from engine.tax import assess_game


class Rewrite(NamedTuple):
    before: Game | None
    after: Game

    @property
    def changes_tax(self) -> bool:
        return self.before is None or self.before.taxes != self.after.taxes


class Difference(NamedTuple):
    game: int
    player: int
    stored: int
    computed: int | None  # None when a formula fails on this game
    manual: bool


def carry(histories: dict[int, int], game: Game) -> None:
    for result in game.results:
        histories[result.player] = histories.get(result.player, 0) + result.gross - result.tax


def _automatic(book: RuleBook, game: Game, histories: Mapping[int, int]) -> tuple[Result, ...] | None:
    try:
        return assess_game(book.on(game.day), game.grosses, histories)
    except Refused:
        return None


def differences(book: RuleBook, games: Iterable[Game], openings: Mapping[int, int]) -> Iterator[Difference]:
    """Stored taxes that the rules would not give, each judged on the history that really preceded it."""
    histories = dict(openings)
    for game in games:
        automatic = _automatic(book, game, histories)
        for seat, result in enumerate(game.results):
            computed = automatic[seat].tax if automatic else None
            if computed != result.tax:
                yield Difference(game.id, result.player, result.tax, computed, result.manual)
        carry(histories, game)


def retax(book: RuleBook, games: Iterable[Game], start: Mapping[int, int]) -> Iterator[Rewrite]:
    """Recalculate in order, each new tax feeding the histories after it."""
    histories = dict(start)
    for game in games:
        with at(finding("where.game", id=game.id)):
            automatic = assess_game(book.on(game.day), game.grosses, histories)
        after = game._replace(results=recalculated(game.results, automatic))
        if after != game:
            yield Rewrite(game, after)
        carry(histories, after)


def knock_on(
    book: RuleBook,
    games: Iterable[Game],
    changed: Collection[Rewrite],
    fresh: Collection[int],
    start: tuple[Mapping[int, int], Mapping[int, int]],
    merged: Mapping[int, int],
) -> Iterator[Rewrite]:
    """Recalculate the games that a change gives another automatic tax.

    `games` are the live games from the first place the change touches, and `start` the histories
    there without and with it. `fresh` are the changed games whose taxes were just calculated.
    A game whose taxes were already out of line, and which the change does not move, is left alone.
    """
    old, new = dict(start[0]), dict(start[1])
    touched = {rewrite.after.id for rewrite in changed}
    arrivals = sorted((r.after for r in changed if not r.after.deleted), key=lambda game: game.order)
    timeline = merge(
        ((game, False) for game in games), ((game, True) for game in arrivals), key=lambda step: step[0].order
    )
    for stored, arriving in timeline:
        if stored.id in touched and not arriving:
            carry(old, stored)
            continue
        game = after = with_players_merged(stored, merged)
        if (not arriving or game.id in fresh) and (automatic := _automatic(book, game, new)):
            due = recalculated(game.results, automatic)
            moved = [seat for seat, result in enumerate(due) if result.tax != game.results[seat].tax]
            if arriving or not moved or _moved_by_change(moved, due, _automatic(book, stored, old)):
                after = game._replace(results=due)
        if after != game:
            yield Rewrite(game, after)
        if not arriving:
            carry(old, stored)
        carry(new, after)


def _moved_by_change(seats: list[int], due: tuple[Result, ...], before: tuple[Result, ...] | None) -> bool:
    return before is None or any(due[seat].tax != before[seat].tax for seat in seats)


def with_players_merged(game: Game, merged: Mapping[int, int]) -> Game:
    if not merged:
        return game
    return game._replace(
        results=tuple(
            [r._replace(player=merged[r.player]) if r.player in merged else r for r in game.results]
        )
    )
