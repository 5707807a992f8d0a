"""Example taxes: what a set of rules does."""

from engine.limits import MAX_SURCHARGES
from engine.rules import Rules
from engine.tax import Assessment, assess, exempt_places

TABLE_SIZE = 6


def what_if(rules: Rules, gross: int, history: int, exempt: bool = False) -> Assessment:
    """The tax at a table of six with no other winner, in the first place that fits `exempt`."""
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
    return sorted({0, *(step.history for step in rules.surcharges[:MAX_SURCHARGES])})


def example_grosses(rules: Rules) -> list[int]:
    return sorted({rules.allowance, 200, 500, rules.cap, rules.cap + 500})


def example_cases(rules: Rules) -> list[tuple[int, int]]:
    """(gross, history) pairs that reach every rule and every surcharge."""
    wins = [(gross, 0) for gross in example_grosses(rules)]
    wins += [(500, history) for history in example_histories(rules) if history]
    return wins + [(-rules.subsidy_min_loss - more, rules.subsidy_history) for more in (400, 1400)]
