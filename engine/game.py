"""This module defines a game and its results, and checks that a game is valid."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from engine.errors import Finding, finding, refuse
from engine.limits import MAX_AMOUNT, MAX_PLAYERS, MIN_PLAYERS

RULES = ("subsidy", "none", "exempt", "allowance", "capped", "normal")
# Each of these fault codes means that a game's pre-tax results and its water do not sum to 0.
GAP_FAULTS = ("game.short", "game.unbalanced", "game.flipped")


class Explanation(NamedTuple):
    """An Explanation records how one player's tax in a game was calculated, so that the app can show why.

    It changes only when the tax is recalculated, and it never affects any amount of money.
    """

    history: int
    exempt: bool
    place: int  # Place 1 is the player with the lowest running total (`history`) at the table.
    # `tie` is true if several players had this running total, and only some of them could be exempt.
    tie: bool
    rule: str
    rate: Fraction | None
    version: int  # This is the version number of the rules that were used.

    @property
    def rate_text(self) -> str | None:
        """Return the rate as the ledger stores it, such as "3/20" for 15%, or None if there is no rate."""
        return None if self.rate is None else str(self.rate)


class Result(NamedTuple):
    """A Result holds one player's win or loss before tax (`gross`) in one game, and the tax on it."""

    player: int  # Player ids follow roster order, which is the last tie-breaker for an exemption.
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
        """Return the key that sorts games in the order of play."""
        return self.day, self.id

    @property
    def tax(self) -> int:
        return sum(result.tax for result in self.results)

    @property
    def entries(self) -> list[tuple[int, int]]:
        """Return a (player id, result before tax) pair for each result in the game.

        This is a list and not a dict, so that validation can catch a player who is listed twice.
        """
        return [(result.player, result.gross) for result in self.results]

    @property
    def top(self) -> Result:
        """Return the result with the biggest win before tax."""
        return max(self.results, key=lambda result: result.gross)

    @property
    def grosses(self) -> dict[int, int]:
        return {result.player: result.gross for result in self.results}

    @property
    def taxes(self) -> dict[int, int]:
        return {result.player: result.tax for result in self.results}

    def result_of(self, player: int) -> Result:
        """Return the player's result, or refuse if they did not play in this game."""
        for result in self.results:
            if result.player == player:
                return result
        raise refuse("game.did_not_play", id=self.id)


class PlayerSums(NamedTuple):
    """PlayerSums holds what each player won or lost over several games, by player id."""

    grosses: Counter[int]
    nets: Counter[int]


def sum_by_player(games: Iterable[Game]) -> PlayerSums:
    """Add up each player's results before and after tax. Deleted games are left out."""
    grosses, nets = defaultdict[int, int](int), defaultdict[int, int](int)
    for game in games:
        for player, gross, tax, _, _ in () if game.deleted else game.results:
            grosses[player] += gross
            nets[player] += gross - tax
    return PlayerSums(Counter(grosses), Counter(nets))


def game_faults(entries: Sequence[tuple[str, int]], water: int) -> list[Finding]:
    """Return every reason why a game is invalid, such as too few players or amounts that do not sum to 0.

    `entries` holds (name, result before tax) pairs, and `water` is the money taken off the table for the
    kitty.
    """
    if len(entries) > MAX_PLAYERS:
        return [finding("game.too_many", count=len(entries), limit=MAX_PLAYERS)]
    grosses = [gross for _, gross in entries]
    faults = []
    if len(dict(entries)) < len(entries):
        times_named = Counter(name for name, _ in entries)
        faults += [finding("game.twice", name=name) for name, times in times_named.items() if times > 1]
    if len(entries) < MIN_PLAYERS:
        faults.append(finding("game.too_few", count=len(entries), least=MIN_PLAYERS))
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
