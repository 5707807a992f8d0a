"""This module goes through the games in order, to check or recalculate their taxes.

It also finds how changing one game affects the taxes of later games.

The user may be waiting while years of games are replayed. So, for speed, the code uses `GameMoney`, a lighter
record of a game that holds what the calculation needs.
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
from engine.tax import ExemptionOrder, assess_game, assess_players, exemption_order, implied_rate


class GameMoney(NamedTuple):
    """A GameMoney is a light copy of one game, with only what is needed to recalculate its taxes.

    Each list has an item for each seat. `grosses` are the results before tax, and `manual` marks the taxes
    that were typed or imported. Sorting GameMoney objects puts the games in the order of play.
    """

    day: date
    id: int
    players: list[int]
    grosses: list[int]
    taxes: list[int]
    manual: list[bool]

    @classmethod
    def of(cls, game: Game) -> "GameMoney":
        players, grosses, taxes, manual, _ = zip(*game.results, strict=True)
        return cls(game.day, game.id, list(players), list(grosses), list(taxes), list(manual))


class RecalculatedGame(NamedTuple):
    """A RecalculatedGame holds a stored game, and the taxes that it gets when they are calculated again.

    `histories` holds each player's running total before the game. A tax that was entered by hand is
    unchanged.
    """

    stored: GameMoney
    histories: Sequence[int]
    taxes: list[int]

    @property
    def changes_tax(self) -> bool:
        return self.taxes != self.stored.taxes

    def applied_to(self, game: Game, book: RuleBook) -> Game:
        """Return a copy of `game` whose taxes are recalculated under the rules in `book`.

        Manual taxes, such as those set by hand, are left alone.
        """
        histories = dict(zip(self.stored.players, self.histories, strict=True))
        automatic = assess_game(book.on(game.day), game.grosses, histories)
        seats = zip(game.results, automatic, strict=True)
        return game._replace(results=tuple(old if old.manual else new for old, new in seats))


class MatchedManualTaxes(NamedTuple):
    """A MatchedManualTaxes lists the players in one game whose manual tax equals the calculated tax.

    For example, Ann's tax was typed in as 30, and the house rules also give 30. Her tax can therefore be
    marked as calculated.
    """

    game: int
    histories: Mapping[int, int]
    players: Collection[int]

    def applied_to(self, game: Game, book: RuleBook) -> Game:
        """Return a copy of `game` in which the taxes that match the rules are no longer marked as manual.

        No amount changes. But a recalculation skips only manual taxes, so it may change these ones later.
        """
        seats = zip(game.results, assess_game(book.on(game.day), game.grosses, self.histories), strict=True)
        return game._replace(results=tuple(new if old.player in self.players else old for old, new in seats))


class Difference(NamedTuple):
    """A Difference describes a stored tax that is not the tax that the rules give."""

    game: int
    player: int
    stored: int
    computed: int | None  # This is None if a formula fails on the game.
    manual: bool
    gross: int
    history: int
    rules: Rules

    @property
    def implied_rate(self) -> Fraction | None:
        return implied_rate(self.rules, self.gross, self.stored)


class Histories(dict[int, int]):
    """A Histories maps each player to their after-tax total so far, which is 0 for a new player."""

    def __missing__(self, player: int) -> int:
        return 0

    def seat_totals(self, game: GameMoney) -> list[int]:
        """Return the running total of each player in `game`, in seat order.

        To get the totals from before the game, call this before `add_game(game)` adds the game's results.
        """
        return list(map(self.__getitem__, game.players))

    def add_game(self, game: GameMoney, taxes: Sequence[int] | None = None) -> None:
        """Add each player's after-tax result in the game to their running total.

        The game's stored taxes are used unless `taxes` is given.
        """
        for player, gross, tax in zip(game.players, game.grosses, taxes or game.taxes, strict=True):
            self[player] += gross - tax


def _exemption_order(game: GameMoney, histories: Sequence[int]) -> ExemptionOrder:
    return exemption_order(players=game.players, grosses=game.grosses, histories=histories)


def _automatic_taxes(book: RuleBook, game: GameMoney, order: ExemptionOrder) -> list[int]:
    return [due.tax for due in assess_players(book.on(game.day), order)]


def _recalculated(book: RuleBook, game: GameMoney, histories: Histories) -> RecalculatedGame:
    seat_histories = histories.seat_totals(game)
    taxes = _automatic_taxes(book, game, _exemption_order(game, seat_histories))
    if any(game.manual):
        seats = zip(game.manual, game.taxes, taxes, strict=True)
        taxes = [stored if manual else automatic for manual, stored, automatic in seats]
    return RecalculatedGame(game, seat_histories, taxes)


def _try_recalculating(book: RuleBook, game: GameMoney, histories: Histories) -> RecalculatedGame | None:
    """Return the recalculated game, or None if a formula fails on it."""
    try:
        return _recalculated(book, game, histories)
    except Refused:
        return None


def differences(
    books: Sequence[RuleBook], games: Iterable[GameMoney], start: Mapping[int, int]
) -> list[list[Difference]]:
    """Check the games' stored taxes against the house rules, and return those that differ.

    Each item of `books` is a set of house rules to check against, and gets its own list in the result. If a
    formula fails on a game, all of that game's taxes are listed.

    `start` holds each player's running total before the first game. Later totals are worked out from the
    stored taxes, so one wrong tax does not make later games look wrong too.
    """
    histories, found = Histories(start), [(book, list[Difference]()) for book in books]
    for game in games:
        order = _exemption_order(game, before := histories.seat_totals(game))
        for book, book_differences in found:
            computed: Sequence[int | None]
            try:
                computed = _automatic_taxes(book, game, order)
            except Refused:
                computed = [None] * len(order)
            if computed != game.taxes:
                book_differences += _game_differences(game, computed, before, book.on(game.day))
        histories.add_game(game)
    return [book_differences for _, book_differences in found]


def _game_differences(
    game: GameMoney, computed: Sequence[int | None], histories: Sequence[int], rules: Rules
) -> list[Difference]:
    seats = zip(game.players, game.taxes, computed, game.manual, game.grosses, histories, strict=True)
    return [
        Difference(game.id, player, stored, due, bool(manual), gross, history, rules)
        for player, stored, due, manual, gross, history in seats
        if due != stored
    ]


def matched_manual_taxes(
    games: Iterable[GameMoney], start: Mapping[int, int], mismatches: Iterable[Difference]
) -> Iterator[MatchedManualTaxes]:
    """Yield, game by game, the taxes that were set by hand but agree with the house rules.

    The app can then offer to stop treating those taxes as manual.

    `mismatches` lists every tax that disagrees with the rules, and all the others are taken to agree. `start`
    holds each player's running total before the first game.
    """
    histories, differing = Histories(start), {(each.game, each.player) for each in mismatches}
    for game in games:
        marked = compress(game.players, game.manual)
        if players := [player for player in marked if (game.id, player) not in differing]:
            yield MatchedManualTaxes(game.id, {player: histories[player] for player in game.players}, players)
        histories.add_game(game)


def retax(book: RuleBook, games: Iterable[GameMoney], start: Mapping[int, int]) -> Iterator[RecalculatedGame]:
    """Yield each game with its taxes recalculated. Manual taxes are left alone.

    Pass the games in order of play, because each tax changes a player's running total and so affects their
    later taxes. `start` holds each player's total before the first game.
    """
    histories = Histories(start)
    for game in games:
        try:
            recalculated = _recalculated(book, game, histories)
        except Refused:
            with at(finding("where.game", id=game.id)):  # This names the game in the refusal.
                raise
        yield recalculated
        histories.add_game(game, recalculated.taxes)


class GameChanges(NamedTuple):
    """A GameChanges describes an edit to the ledger, for working out which later taxes it affects.

    It lists the games removed, the games added and the players merged. An altered game counts as both removed
    and added.
    """

    leaving: Collection[int]  # These are the ids of the stored games that the change alters or deletes.
    # These are the games that the change adds or alters, in their new form. Deleted games are left out.
    arriving: Sequence[GameMoney]
    # These are the ids of the games in `arriving` whose taxes were just calculated from the rules. The other
    # games in `arriving` keep their taxes.
    fresh: Collection[int]
    merged: Mapping[int, int]  # This maps each merged player to the player who takes over their results.

    def renamed(self, game: GameMoney) -> GameMoney:
        """Return the game with its player ids updated for a merge of two players.

        For example, if Annie is merged into Ann, Annie's result in the game gets Ann's id.
        """
        if self.merged.keys().isdisjoint(game.players):
            return game
        return game._replace(players=[self.merged.get(player, player) for player in game.players])


def later_recalculations(
    book: RuleBook,
    games: Iterable[GameMoney],
    change: GameChanges,
    without_change: Histories,
    with_change: Histories,
) -> Iterator[RecalculatedGame]:
    """Recalculate the taxes from an edited game onwards, and yield each game with its new taxes.

    Taxes depend on running totals, so editing game 3 can change a tax in game 4. A game is skipped if a
    formula fails on it. It is also skipped if its taxes change, but every change would have happened without
    the edit.

    `games` must start at the first game that the edit touches. `without_change` and `with_change` are the
    running totals before that game, without and with the edit. Both are updated in place, so they must be
    separate objects.
    """
    timeline = merge(((game, False) for game in games), ((game, True) for game in sorted(change.arriving)))
    for game, arriving in timeline:
        if arriving:
            recalculated = _try_recalculating(book, game, with_change) if game.id in change.fresh else None
            with_change.add_game(game, recalculated and recalculated.taxes)
        elif game.id in change.leaving:
            recalculated = None
            without_change.add_game(game)
        else:
            renamed = change.renamed(game)
            recalculated = _try_recalculating(book, renamed, with_change)
            if (
                recalculated
                and recalculated.changes_tax
                and _is_unrelated_to_edit(recalculated, _try_recalculating(book, game, without_change))
            ):
                recalculated = None
            without_change.add_game(game)
            with_change.add_game(renamed, recalculated and recalculated.taxes)
        if recalculated:
            yield recalculated


def _is_unrelated_to_edit(recalculated: RecalculatedGame, without_change: RecalculatedGame | None) -> bool:
    """Return whether every change to this game's taxes would also happen without the user's edit.

    For example, the stored tax is 20, and recalculating gives 25 with or without the edit. The answer is then
    True.
    """
    if without_change is None:
        return False
    seats = zip(recalculated.stored.taxes, recalculated.taxes, without_change.taxes, strict=True)
    return all(new in (stored, anyway) for stored, new, anyway in seats)
