"""This module checks proposed rules for mistakes before the group adopts them."""

import re
from collections.abc import Iterator
from fractions import Fraction

from engine.errors import Finding, Refused, finding
from engine.examples import example_cases, example_histories, what_if
from engine.formulas.excel import excel_differences
from engine.formulas.formula import Formula
from engine.rules import FORMULAS, Rules

_SCAN_POINTS = 4500  # About this many example wins are tried in total, shared among the surcharge levels.
_EXAMPLES = 20


def _sample_results(rules: Rules, key: str) -> list[tuple[Fraction, int]]:
    """Try the formula named `key` on sample wins or losses, to help spot a mistake in it.

    Return a (result, limit) pair for each sample. The limit is the highest sensible result. For example, a
    rate should not exceed 1, and a subsidy should not exceed the loss.
    """
    formula: Formula = getattr(rules, key)
    span, found = max(rules.cap - rules.allowance, _EXAMPLES), []
    for excess in range(1, span + 1, span // _EXAMPLES):
        if key == "subsidy":
            names = what_if(rules, -rules.subsidy_min_loss - excess, rules.subsidy_history).names
        else:
            names = what_if(rules, rules.allowance + excess, history=0).names
        if names:
            found.append(
                (
                    formula(names),
                    {"rate": 1, "normal_tax": int(names["capped"]), "subsidy": int(names["loss"])}[key],
                )
            )
    return found


def _likely_mistake(rules: Rules, key: str) -> Finding | None:
    """Return a warning if the formula named `key` gives implausible results, or else None.

    Where it can, the warning suggests a correction, such as `20%` for a rate of `20`.
    """
    results, text = _sample_results(rules, key), getattr(rules, key).text.removeprefix("=").strip()
    setting, term = finding(f"setting.{key}"), text if re.fullmatch(r"[0-9.%]+", text) else f"({text})"

    def mostly(conditions: list[bool]) -> bool:
        return 2 * sum(conditions) > len(conditions)

    if mostly([value < 0 for value, _ in results]):
        return finding("slip.negative_subsidy" if key == "subsidy" else "slip.negative", setting=setting)
    if key != "rate" and results and all(0 < value < 1 for value, _ in results):
        base = "loss" if key == "subsidy" else "taxable"
        return finding("slip.share", setting=setting, meant=f"{key}={base} * {term}")
    if not mostly([value > limit or value == limit == 1 for value, limit in results]):
        return None
    held = finding(f"slip.held_{key}")
    if all(value <= 100 * limit and (key != "rate" or value >= 1) for value, limit in results):
        return finding("slip.percent", held=held, meant=f"{key}={term}%")
    if key == "rate" and all(value <= rules.cap for value, _ in results):
        return finding("slip.amount", held=held, meant=f"normal_tax={text}")
    return held


def likely_slips(rules: Rules) -> Iterator[Finding]:
    """Yield a warning for each formula that is valid but probably does not mean what its author intended."""
    for key in FORMULAS:
        if thousands := re.search(r"[0-9]+,000\b", getattr(rules, key).text):
            yield finding("slip.thousands", text=thousands[0], meant=thousands[0].replace(",", ""))
        yield from excel_differences(getattr(rules, key))
        try:
            slip = _likely_mistake(rules, key)
        except Refused:
            continue  # `vet` reports a formula that fails.
        if slip:
            yield slip
        elif key == "rate" and rules.surcharges and "surcharge" in rules.rate.names:
            yield finding("slip.surcharge_twice")
        elif key == "normal_tax" and rules.normal_tax.names.isdisjoint({"rate", "surcharge", "history"}):
            yield finding("slip.no_rate")


def vet(rules: Rules) -> list[Finding]:
    """Try the house rules on sample results, and return warnings about anything that looks wrong.

    For example, warn if a bigger win leaves a player with less after tax. Raise Refused if a formula cannot
    even be calculated for a typical win or loss.
    """
    for gross, history in example_cases(rules):
        what_if(rules, gross, history)
    histories = example_histories(rules)
    stride = max(1, (rules.cap - rules.allowance) * len(histories) // _SCAN_POINTS)
    grosses = sorted({*range(rules.allowance, rules.cap, stride), *(rules.cap + more for more in range(3))})
    if "gross" in rules.rate.names | rules.normal_tax.names:
        grosses += [rules.cap + more for more in range(100, 10_001, 100)]
    warnings: dict[str, Finding] = {}
    for history in histories:
        previous = None
        for gross in grosses:
            try:
                net = gross - what_if(rules, gross, history).tax
            except Refused as error:
                warnings.setdefault("fails", finding("rules.may_fail", why=error.findings[0]))
                continue
            if previous and net < previous[1]:
                facts = {
                    "less": previous[0],
                    "kept": previous[1],
                    "more": gross,
                    "net": net,
                    "history": history,
                }
                warnings.setdefault("falls", finding("rules.pays_less", **facts))
            previous = gross, net
    return [*likely_slips(rules), *warnings.values()]
