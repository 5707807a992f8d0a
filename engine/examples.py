"""This module calculates example taxes, which show what a set of rules does."""

from engine.limits import MAX_SURCHARGES
from engine.rules import Rules
from engine.tax import Assessment, assess, exempt_places

TABLE_SIZE = 6


def what_if(rules: Rules, gross: int, history: int, exempt: bool = False) -> Assessment:
    """Return the tax on a made-up win or loss, at a table of six with a single winner.

    Some formulas depend on the player's rank by running total. An `exempt` player is assumed to have the
    lowest total at the table. Any other player is assumed to rank just above the exempt players.
    """
    place = 1 if exempt else min(exempt_places(rules, TABLE_SIZE) + 1, TABLE_SIZE)
    return assess(
        rules,
        gross=gross,
        history=history,
        exempt=exempt,
        players=TABLE_SIZE,
        place=place,
        winnings=abs(gross),
    )


def example_histories(rules: Rules) -> list[int]:
    """Return a few sample running totals for a player, for showing what the house rules do.

    For example, with surcharges that start at 2000 and 3000, return `[0, 2000, 3000]`.
    """
    return sorted({0, *(step.history for step in rules.surcharges[:MAX_SURCHARGES])})


def example_grosses(rules: Rules) -> list[int]:
    """Return a few sample wins before tax, smallest first, for showing what the house rules do.

    The rules set a cap, and any part of a win above the cap goes to tax. At least one sample is big enough to
    show this.
    """
    return sorted({rules.allowance, 200, 500, rules.cap, rules.cap + 500})


def example_cases(rules: Rules) -> list[tuple[int, int]]:
    """Return sample wins and losses, for showing the user what the rules do.

    Each is a pair of (result before tax, the player's running total). They are chosen to show the normal tax,
    the surcharges and the subsidy.
    """
    wins = [(gross, 0) for gross in example_grosses(rules)]
    wins += [(500, history) for history in example_histories(rules) if history]
    return wins + [(-rules.subsidy_min_loss - more, rules.subsidy_history) for more in (400, 1400)]
