"""This module calculates example taxes, which show what a set of rules does."""

from engine.limits import MAX_SURCHARGES
from engine.rules import Rules
from engine.tax import Assessment, assess, exempt_places

TABLE_SIZE = 6


def what_if(rules: Rules, gross: int, history: int, exempt: bool = False) -> Assessment:
    """Return the tax on an example result at a table of six that has a single winner.

    The player takes the first place in the exemption order if `exempt` is true, and otherwise the first place
    that is not exempt.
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
    """Return the histories to use in examples, which are 0 and each surcharge threshold."""
    return sorted({0, *(step.history for step in rules.surcharges[:MAX_SURCHARGES])})


def example_grosses(rules: Rules) -> list[int]:
    """Return sample pre-tax wins, including the largest tax-free win, the rules' cap and a win above it."""
    return sorted({rules.allowance, 200, 500, rules.cap, rules.cap + 500})


def example_cases(rules: Rules) -> list[tuple[int, int]]:
    """Return (gross, history) pairs that exercise the allowance, the cap, each surcharge and the subsidy."""
    wins = [(gross, 0) for gross in example_grosses(rules)]
    wins += [(500, history) for history in example_histories(rules) if history]
    return wins + [(-rules.subsidy_min_loss - more, rules.subsidy_history) for more in (400, 1400)]
