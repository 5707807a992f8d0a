"""Example taxes: what a set of rules does, shown and checked before the group adopts it."""

from engine.errors import Finding, Refused, finding
from engine.rules import Rules
from engine.tax import Assessment, assess, exempt_places

TABLE_SIZE = 6
_SCAN_POINTS = 1500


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
    return sorted({0, *(step.history for step in rules.surcharges)})


def example_grosses(rules: Rules) -> list[int]:
    return sorted({rules.allowance, 200, 500, rules.cap, rules.cap + 500})


def example_cases(rules: Rules) -> list[tuple[int, int]]:
    """(gross, history) pairs that reach every rule and every surcharge."""
    wins = [(gross, 0) for gross in example_grosses(rules)]
    wins += [(500, history) for history in example_histories(rules) if history]
    return wins + [(-rules.subsidy_min_loss - more, rules.subsidy_history) for more in (400, 1400)]


def vet(rules: Rules) -> list[Finding]:
    """Refuse rules that fail on the examples; return warnings about the rest."""
    for gross, history in example_cases(rules):
        what_if(rules, gross, history)
    stride = max(1, (rules.cap - rules.allowance) // _SCAN_POINTS)
    grosses = sorted({*range(rules.allowance, rules.cap, stride), *(rules.cap + more for more in range(3))})
    if "gross" in rules.rate.names | rules.normal_tax.names:
        grosses += [rules.cap + more for more in range(100, 10_001, 100)]
    warnings: dict[str, Finding] = {}
    for history in example_histories(rules):
        before = None
        for gross in grosses:
            try:
                net = gross - what_if(rules, gross, history).tax
            except Refused as error:
                warnings.setdefault("fails", finding("rules.may_fail", why=error.findings[0]))
                continue
            if before and net < before[1]:
                facts = {"less": before[0], "kept": before[1], "more": gross, "net": net, "history": history}
                warnings.setdefault("falls", finding("rules.pays_less", **facts))
            before = gross, net
    return list(warnings.values())
