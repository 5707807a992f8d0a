"""This module gathers the group's recorded taxes, and tests whether guessed formulas reproduce them.

It also finds the day on which the group seems to have changed its rules.
"""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from engine.errors import Refused
from engine.replay import Difference, GameMoney, Histories
from engine.rules import RuleBook, Rules
from engine.tax import assess, exempt_places, exemption_order, implied_rate

# A change of rules on some date is suspected only if the formula gets at least _MIN_MISSES taxes wrong on one
# side of that date. A chi-squared test of the two sides must also score above _MIN_CHI_SQUARED, which happens
# by chance once in thousands of ledgers.
_MIN_MISSES, _MIN_CHI_SQUARED = 5, 20


class RecordedTax(NamedTuple):
    """A RecordedTax holds one stored tax, together with every input that is needed to recalculate it."""

    game: int
    day: date
    player: int
    gross: int
    history: int
    tax: int
    manual: bool
    exempt: bool
    players: int
    place: int
    winnings: int
    rules: Rules  # These are the rules in force on the game's date.
    # `is_assumed` is true if the app calculated the tax with an assumed formula, which the group had not
    # confirmed.
    is_assumed: bool = False

    @property
    def by_rate(self) -> bool:
        """Return whether the tax-rate formula applies to this result.

        It applies if the player is not exempt and won more than the tax-free allowance.
        """
        return self.gross > self.rules.allowance and not self.exempt

    @property
    def by_subsidy(self) -> bool:
        """Return whether the subsidy formula applies to this result.

        It applies when the player's loss is big enough and their running total is low enough.
        """
        return -self.gross > self.rules.subsidy_min_loss and self.history <= self.rules.subsidy_history

    @property
    def implied_rate(self) -> Fraction | None:
        return implied_rate(self.rules, self.gross, self.tax)

    def due(self, rules: Rules) -> int | None:
        """Return the tax that the given rules would charge on this result, or None if a formula fails."""
        try:
            return assess(
                rules,
                gross=self.gross,
                history=self.history,
                exempt=self.exempt,
                players=self.players,
                place=self.place,
                winnings=self.winnings,
            ).tax
        except Refused:
            return None


def recorded_taxes(
    book: RuleBook,
    games: Iterable[GameMoney],
    start: Mapping[int, int],
    versions: Mapping[int, Sequence[int]],
) -> Iterator[RecordedTax]:
    """Yield the saved taxes and subsidies from which the group's formulas can be worked out.

    A tax that says nothing about the formulas is left out, such as an exempt winner's tax of 0.

    `start` holds each player's running total before the first game. `versions[game_id][seat]` is the version
    of the house rules that a tax was saved under.
    """
    histories = Histories(start)
    for game in games:
        rules, size = book.on(game.day), len(game.players)
        order = exemption_order(
            players=game.players, grosses=game.grosses, histories=histories.seat_totals(game)
        )
        exempt_count, winnings = exempt_places(rules, size), sum(gross for gross in game.grosses if gross > 0)
        for place, (history, gross, player, seat) in enumerate(order, 1):
            assumed = book.version(versions[game.id][seat]).assumed
            recorded = RecordedTax(
                game=game.id,
                day=game.day,
                player=player,
                gross=gross,
                history=history,
                tax=game.taxes[seat],
                manual=bool(game.manual[seat]),
                exempt=place <= exempt_count,
                players=size,
                place=place,
                winnings=winnings,
                rules=rules,
                is_assumed=not game.manual[seat] and ("rate" if gross > 0 else "subsidy") in assumed,
            )
            if recorded.tax or recorded.by_rate or recorded.by_subsidy:
                yield recorded
        histories.add_game(game)


def recalculated_taxes(evidence: Sequence[RecordedTax], changes: Mapping[str, str]) -> list[int | None]:
    """Return what each tax in `evidence` would have been under different house rules.

    `changes` holds the settings to replace, such as a new formula for the rate. An item is None if a formula
    fails for that tax.
    """
    tried = {rules: rules.with_settings(changes) for rules in {each.rules for each in evidence}}
    known: dict[Hashable, int | None] = {}

    def due(each: RecordedTax) -> int | None:
        rules = tried[each.rules]
        if rules.uses_game_context:
            return each.due(rules)
        subsidised = each.history <= rules.subsidy_history
        case = rules, each.gross, each.exempt, subsidised, rules.surcharge_step(each.history)
        if case not in known:
            known[case] = each.due(rules)
        return known[case]

    return list(map(due, evidence))


def misses(evidence: Sequence[RecordedTax], changes: Mapping[str, str]) -> list[Difference]:
    """Return the recorded taxes that the house rules would get wrong if `changes` were applied.

    `changes` maps the name of a rule setting to its new value, such as a new formula.
    """
    return [
        Difference(each.game, each.player, each.tax, due, each.manual, each.gross, each.history, each.rules)
        for each, due in zip(evidence, recalculated_taxes(evidence, changes), strict=True)
        if due != each.tax
    ]


def rule_change_day(evidence: Sequence[RecordedTax], reproduced: Sequence[bool]) -> date | None:
    """Return the day on which the group seems to have changed its tax rules, or None.

    For example, a formula may match the taxes until 1 March, and miss many of those after it. That suggests a
    new rule, because typing mistakes would be spread evenly over time.

    `evidence` holds the recorded taxes in date order. `reproduced` says, for each one, whether the formula
    matches it.
    """
    total, missed = len(reproduced), reproduced.count(False)
    highest, change_day, before = Fraction(_MIN_CHI_SQUARED), None, 0
    for place in range(1, total if missed < total else 0):
        before += not reproduced[place - 1]
        parts = (before, place), (missed - before, total - place)
        clustered = any(
            part_misses >= _MIN_MISSES and 5 * part_misses >= 2 * size for part_misses, size in parts
        )
        if clustered and evidence[place].day != evidence[place - 1].day:
            # Calculate the chi-squared statistic of the misses before and after this point.
            imbalance = before * total - missed * place
            chi_squared = Fraction(total * imbalance**2, place * (total - place) * missed * (total - missed))
            if chi_squared > highest:
                highest, change_day = chi_squared, evidence[place].day
    return change_day
