"""This module defines the Change, which describes everything that one save will write.

A planner returns a Change, a preview shows it, and `commit.py` applies it. The subclass Import is for saving
imported files.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Self, TypeVar

from engine.errors import Finding
from engine.game import Game, PlayerSums, sum_by_player
from engine.miscounts import CountedResult
from engine.rules import RuleBook
from engine.transfers import Party
from model.roster import Roster
from model.storage.kinds import GAMES, MISCOUNTS, PLAYERS, RULES
from model.storage.kinds.kind import Kind, LogContext, R, Rewrite
from model.storage.log import Action
from model.storage.session import Session, State
from model.storage.steps import Merger, Recalculation, Rewrites, Step, Unmarking

_S = TypeVar("_S")


class PlanBase(NamedTuple):
    """A PlanBase describes the ledger as it was when a change was planned."""

    path: Path
    state: State
    book: RuleBook
    treasurer: int | None


@dataclass(frozen=True)
class Change:
    """A Change holds everything that one save will write, with the notes and warnings for its preview."""

    action: Action
    base: PlanBase
    roster: Roster  # This is the roster after the change.
    steps: tuple[Step, ...]
    notes: tuple[Finding, ...] = ()
    warnings: tuple[Finding, ...] = ()
    # This is an optional extra write that the preview offers, such as recalculating later games' taxes. It is
    # saved only if the caller accepts it by calling `with_offer`.
    offer: Recalculation | Unmarking | None = None
    draft: str | None = None

    @classmethod
    def of(
        cls,
        session: Session,
        action: Action,
        *steps: Step,
        roster: Roster | None = None,
        notes: Iterable[Finding] = (),
        warnings: Iterable[Finding] = (),
        draft: str | None = None,
    ) -> Self:
        """Build a Change from `steps`, each of which is one write to the ledger. Nothing is saved yet.

        To add, edit or remove players as well, pass the new `roster`.
        """
        old = session.roster
        new = old if roster is None else roster
        players = [Rewrite(old.get(player.id), player) for player in new if old.get(player.id) != player]
        players += [Rewrite(player, None) for player in old if not new.get(player.id)]
        return cls(
            action=action,
            base=PlanBase(session.path, session.state, session.rules, session.treasurer),
            roster=new,
            steps=tuple(step for step in (*steps, Rewrites(PLAYERS, tuple(players))) if step),
            notes=tuple(notes),
            warnings=tuple(warnings),
            draft=draft,
        )

    @property
    def empty(self) -> bool:
        return not self.steps

    @property
    def book(self) -> RuleBook:
        """Return all the versions of the house rules, as they will be after the change."""
        return RuleBook([*self.base.book.versions, *self.rewrites_of(RULES).afters])

    @property
    def log_context(self) -> LogContext:
        return LogContext(self.roster, self.base.book)

    def step(self, kind: type[_S]) -> _S | None:
        """Return the first of this change's steps that is an instance of `kind`, or None.

        A step is one of the writes that make up a change. For example, a `Merger` step merges two players.
        """
        return next((step for step in self.steps if isinstance(step, kind)), None)

    def rewrites_of(self, kind: Kind[R]) -> Rewrites[R]:
        """Return the records of one kind that this change adds, edits or removes.

        For example, `change.rewrites_of(GAMES)` holds a (before, after) pair for each such game. Games that
        only have their taxes recalculated are not included.
        """
        own = (step for step in self.steps if isinstance(step, Rewrites) and step.kind is kind)
        return next(own, Rewrites(kind, ()))

    @property
    def game(self) -> Game:
        """Return the game as it will be saved. Use this property only on a change to one game."""
        return self.rewrites_of(GAMES).afters[0]

    @property
    def adds_game(self) -> bool:
        return self.action in (Action.ADD, Action.CLOSE)

    @property
    def miscount(self) -> tuple[CountedResult, ...]:
        """Return each player's result before and after a miscount was corrected.

        A miscount is corrected by adjusting the results until the game sums to 0. The tuple is empty if this
        change makes no such correction.
        """
        return next((record.seats for record in self.rewrites_of(MISCOUNTS).afters), ())

    @property
    def newcomers(self) -> list[int]:
        """Return the ids of the players that the change adds."""
        return [after.id for before, after in self.rewrites_of(PLAYERS).rewrites if after and not before]

    @property
    def offered_retax_count(self) -> int:
        """Return how many more games would get new taxes if the user agreed to recalculate.

        Changing an old game can affect the taxes of later games, so the app offers to recalculate them. Games
        that this change itself adds or edits are not counted.
        """
        own = {game.id for game in self.rewrites_of(GAMES).afters}
        retaxes = self.offer.retaxes if isinstance(self.offer, Recalculation) else ()
        return sum(retax.changes_tax for retax in retaxes if retax.stored.id not in own)

    @property
    def treasurer(self) -> int | None:
        """Return the player id of whoever was treasurer before this change, or None if nobody was.

        If this change merges the treasurer into another player, return that player's id instead.
        """
        merger = self.step(Merger)
        return merger.into if merger and merger.duplicate == self.base.treasurer else self.base.treasurer

    @cached_property
    def game_sums(self) -> PlayerSums:
        """Return what each player wins or loses in the games that this change adds or edits."""
        return sum_by_player(self.rewrites_of(GAMES).afters)

    def _retaxed_less_replaced(self) -> Counter[int]:
        """Return what each player gains from recalculated taxes, less their results in replaced games.

        A replaced game is the stored version of a game that this change edits or deletes.
        """
        gains = Counter[int]()
        gains.subtract(sum_by_player(self.rewrites_of(GAMES).befores).nets)
        for stored, _, taxes in (self.step(Recalculation) or Recalculation(())).retaxes:
            for player, old, new in zip(stored.players, stored.taxes, taxes, strict=True):
                if old != new:
                    gains[player] += old - new
        return gains

    def difference(self) -> dict[Party, int]:
        """Return how much each player gains or loses when this change corrects games that are stored.

        For example, if Ann's result after tax goes from 300 to 250, her amount is -50. New games are not
        counted.

        The keys are player ids, and None for the kitty. All the amounts together sum to 0.
        """
        corrected = (after for before, after in self.rewrites_of(GAMES).rewrites if before and after)
        moved = self._retaxed_less_replaced()
        moved.update(sum_by_player(corrected).nets)
        return {**dict(sorted(moved.items())), None: -moved.total()}

    def net_changes(self) -> Counter[int]:
        """Return how much the change raises or lowers each player's all-time total, by player id."""
        moved = self._retaxed_less_replaced()
        moved.update(self.game_sums.nets)
        for was, now in self.rewrites_of(PLAYERS).rewrites:
            if now:
                moved[now.id] += now.opening - (was.opening if was else 0)
        return moved

    def with_offer(self) -> Self:
        """Return this change with its optional extra step, `offer`, included.

        For example, an edit to an old game may offer to recalculate the taxes of later games. A change with
        no offer is returned as it is.
        """
        if not self.offer:
            return self
        if isinstance(self.offer, Unmarking):
            return replace(self, steps=(*self.steps, self.offer), offer=None)
        later = {retax.stored.id: retax for retax in self.offer.retaxes}
        games = self.rewrites_of(GAMES)

        def retaxed(game: Game | None) -> Game | None:
            return later.pop(game.id).applied_to(game, self.base.book) if game and game.id in later else game

        own = replace(
            games, rewrites=tuple(Rewrite(before, retaxed(after)) for before, after in games.rewrites)
        )
        steps = [own if step is games else step for step in self.steps]
        return replace(self, steps=(*steps, Recalculation(tuple(later.values()))), offer=None)


class SheetTotal(NamedTuple):
    """A SheetTotal holds one player's totals for the preview of an import.

    `before` is their running total in the ledger before the import. `gross` and `net` are the sums of their
    results in the imported files, before and after tax.
    """

    player: int
    before: int  # This is the total in the ledger before the import.
    gross: int | None = None  # This is the pre-tax total of the imported games, as the files give it.
    net: int | None = None  # This is their after-tax total, if the files record taxes.


@dataclass(frozen=True)
class Import(Change):
    """An Import is a Change that saves what was read from imported files.

    `totals` lets the preview compare each player's total in those files with their total in the ledger.
    """

    totals: tuple[SheetTotal, ...] = ()

    @property
    def manual_tax_count(self) -> int:
        """Return how many of the taxes in the imported files will be stored as set by hand.

        These are normally the taxes that differ from what the house rules give.
        """
        games = self.rewrites_of(GAMES)
        return sum(
            result.manual for game in games.afters if game.id not in games.fresh for result in game.results
        )


Planner = Callable[[Session], Change]
