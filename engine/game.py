"""A game, its results, and what makes it valid."""

from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from engine.errors import Finding, finding
from engine.limits import MAX_AMOUNT, MAX_PLAYERS, MIN_PLAYERS

RULES = ("subsidy", "none", "exempt", "allowance", "capped", "normal")
GAP_FAULTS = ("game.short", "game.unbalanced", "game.flipped")  # all say that it does not sum to 0


class Explanation(NamedTuple):
    """What an automatic tax came from. It changes only when the tax is recalculated, and moves no money."""

    history: int
    exempt: bool
    place: int  # 1 for the lowest history at the table
    tie: bool  # on history, at the edge of the exempt places
    rule: str
    rate: Fraction | None
    version: int  # of the rules

    @property
    def rate_text(self) -> str | None:
        """The exact fraction, as it is stored."""
        return None if self.rate is None else str(self.rate)


class Result(NamedTuple):
    """One player's money in a game."""

    player: int  # ids run in roster order, which breaks the last tie for an exemption
    gross: int
    tax: int
    manual: bool
    why: Explanation

    @property
    def net(self) -> int:
        return self.gross - self.tax


class Game(NamedTuple):
    id: int
    day: date
    water: int
    note: str
    deleted: bool
    results: tuple[Result, ...]

    @property
    def order(self) -> tuple[date, int]:
        return self.day, self.id

    @property
    def tax(self) -> int:
        return sum(result.tax for result in self.results)

    @property
    def entries(self) -> list[tuple[int, int]]:
        """Unlike `grosses`, this keeps a player who appears twice."""
        return [(result.player, result.gross) for result in self.results]

    @property
    def top(self) -> Result:
        """The biggest win before tax."""
        return max(self.results, key=lambda result: result.gross)

    @property
    def grosses(self) -> dict[int, int]:
        return {result.player: result.gross for result in self.results}

    @property
    def taxes(self) -> dict[int, int]:
        return {result.player: result.tax for result in self.results}


def game_faults(entries: Sequence[tuple[str, int]], water: int) -> list[Finding]:
    """Everything that keeps these (name, gross) pairs and this water from being a game."""
    names, grosses = [name for name, _ in entries], [gross for _, gross in entries]
    faults = []
    if len(names) > MAX_PLAYERS:
        return [finding("game.too_many", count=len(names), limit=MAX_PLAYERS)]
    if len(set(names)) < len(names):
        faults += [finding("game.twice", name=name) for name in dict.fromkeys(names) if names.count(name) > 1]
    if len(names) < MIN_PLAYERS:
        faults.append(finding("game.too_few", count=len(names), least=MIN_PLAYERS))
    if water < 0:
        faults.append(finding("game.negative_water", water=water))
    for amount in (water, *grosses):
        if abs(amount) > MAX_AMOUNT:
            faults.append(finding("amount.too_large", amount=amount, limit=MAX_AMOUNT))
    if gap := sum(grosses) + water:
        if water - gap >= 0:
            faults.append(finding("game.short", gap=gap, water=water - gap))
        else:
            faults.append(finding("game.unbalanced", gap=gap))
        if flipped := [name for name, gross in entries if 2 * gross == gap]:
            faults.append(finding("game.flipped", names=flipped, gross=gap // 2, other=-gap // 2))
    return faults
