"""Trying new rules before the group adopts them."""

import re
from collections.abc import Iterator
from fractions import Fraction

from engine.errors import Finding, Refused, finding
from engine.examples import example_cases, example_histories, what_if
from engine.formulas.formula import Formula
from engine.rules import FORMULAS, Rules

_SCAN_POINTS = 4500  # shared between the surcharge steps
_EXAMPLES = 20


def _results(rules: Rules, key: str) -> list[tuple[Fraction, int]]:
    """What a formula gives over its usual range before it is held, each with the limit that it is held to."""
    formula: Formula = getattr(rules, key)
    reach, found = max(rules.cap - rules.allowance, _EXAMPLES), []
    for more in range(1, reach + 1, reach // _EXAMPLES):
        if key == "subsidy":
            names = what_if(rules, -rules.subsidy_min_loss - more, rules.subsidy_history).names
        else:
            names = what_if(rules, rules.allowance + more, history=0).names
        if names:
            found.append(
                (
                    formula(names),
                    {"rate": 1, "normal_tax": int(names["capped"]), "subsidy": int(names["loss"])}[key],
                )
            )
    return found


def _likely_meaning(rules: Rules, key: str) -> Finding | None:
    results, text = _results(rules, key), getattr(rules, key).text.removeprefix("=").strip()
    setting, term = finding(f"setting.{key}"), text if re.fullmatch(r"[0-9.%]+", text) else f"({text})"

    def mostly(holding: list[bool]) -> bool:
        return 2 * sum(holding) > len(holding)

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
    """Formulas that can be worked out, but probably do not mean what was intended."""
    for key in FORMULAS:
        if thousands := re.search(r"[0-9]+,000\b", getattr(rules, key).text):
            yield finding("slip.thousands", text=thousands[0], meant=thousands[0].replace(",", ""))
        try:
            slip = _likely_meaning(rules, key)
        except Refused:
            continue  # `vet` reports it
        if slip:
            yield slip
        elif key == "rate" and rules.surcharges and "surcharge" in rules.rate.names:
            yield finding("slip.surcharge_twice")
        elif key == "normal_tax" and rules.normal_tax.names.isdisjoint({"rate", "surcharge", "history"}):
            yield finding("slip.no_rate")


def vet(rules: Rules) -> list[Finding]:
    """Refuse rules that fail on the examples; return warnings about the rest."""
    for gross, history in example_cases(rules):
        what_if(rules, gross, history)
    histories = example_histories(rules)
    stride = max(1, (rules.cap - rules.allowance) * len(histories) // _SCAN_POINTS)
    grosses = sorted({*range(rules.allowance, rules.cap, stride), *(rules.cap + more for more in range(3))})
    if "gross" in rules.rate.names | rules.normal_tax.names:
        grosses += [rules.cap + more for more in range(100, 10_001, 100)]
    warnings: dict[str, Finding] = {}
    for history in histories:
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
    return [*likely_slips(rules), *warnings.values()]
