"""What a planner returns, a preview shows and the commit applies."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from engine.errors import Finding
from engine.game import Game
from engine.replay import Rewrite
from engine.rules import RuleBook, Rules
from model.roster import Player, Roster
from model.session import Session


class PlayerChange(NamedTuple):
    before: Player | None
    after: Player | None


class SheetTotal(NamedTuple):
    player: int
    sheet: int  # as the file has it
    before: int  # in the ledger, without the import


@dataclass(frozen=True)
class Change:
    action: str
    revision: int  # the one the planner saw
    roster: Roster  # as it will be
    book: RuleBook  # as it was
    games: tuple[Rewrite, ...] = ()
    fresh: frozenset[int] = frozenset()  # games whose taxes were just calculated
    players: tuple[PlayerChange, ...] = ()
    merged: Mapping[int, int] = field(default_factory=dict)  # whose results pass to whom
    rules: tuple[Rules, ...] = ()
    sources: tuple[tuple[str, int], ...] = ()
    totals: tuple[SheetTotal, ...] = ()
    notes: tuple[Finding, ...] = ()
    warnings: tuple[Finding, ...] = ()
    later: tuple[Rewrite, ...] = ()  # on offer, and applied only by `with_later`
    retaxed: tuple[Rewrite, ...] = ()
    draft: str | None = None

    @property
    def empty(self) -> bool:
        return not (self.games or self.players or self.rules or self.retaxed or self.sources)

    @property
    def game(self) -> Game:
        return self.games[0].after

    @property
    def newcomers(self) -> list[int]:
        return [after.id for before, after in self.players if after and not before]

    @property
    def later_count(self) -> int:
        own = {rewrite.after.id for rewrite in self.games}
        return sum(rewrite.changes_tax for rewrite in self.later if rewrite.after.id not in own)

    def net_changes(self) -> Counter[int]:
        """How far each player's total moves."""
        moved: Counter[int] = Counter()
        for before, after in (*self.games, *self.retaxed):
            for sign, game in ((-1, before), (1, after)):
                for result in game.results if game and not game.deleted else ():
                    moved[result.player] += sign * result.net
        for old, new in self.players:
            if new:
                moved[new.id] += new.opening - (old.opening if old else 0)
        return moved

    def with_later(self) -> "Change":
        """Take up the offer. A game of the change itself may follow a recalculated one, and move with it."""
        later = {rewrite.after.id: rewrite for rewrite in self.later}
        games = tuple(Rewrite(own.before, later.pop(own.after.id, own).after) for own in self.games)
        return replace(self, games=games, later=(), retaxed=(*self.retaxed, *later.values()))


Planner = Callable[[Session], Change]


def change_to(session: Session, action: str, roster: Roster | None = None) -> Change:
    """A change that so far only turns the session's roster into `roster`."""
    old = session.roster
    new = old if roster is None else roster
    players = [PlayerChange(old.get(p.id), p) for p in new if old.get(p.id) != p]
    players += [PlayerChange(p, None) for p in old if not new.get(p.id)]
    return Change(action, session.revision, new, session.rules, players=tuple(players))
