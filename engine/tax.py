"""The automatic tax, in exact arithmetic, rounded down once."""

import math
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from engine.game import Result
from engine.rules import Rules, in_setting

_ZERO = Fraction(0)


class Assessment(NamedTuple):
    rule: str
    tax: int = 0
    exact: Fraction = _ZERO  # the signed tax before rounding
    rate: Fraction | None = None  # surcharge included
    surcharge: Fraction = _ZERO
    names: Mapping[str, int | Fraction] = {}  # what the formulas were given
    held: bool = False  # the formula's result was out of range


_NONE, _EXEMPT, _ALLOWANCE = Assessment("none"), Assessment("exempt"), Assessment("allowance")


def assess(
    rules: Rules, gross: int, history: int, exempt: bool, players: int, place: int, winnings: int
) -> Assessment:
    if gross <= 0:
        if -gross <= rules.subsidy_min_loss or history > rules.subsidy_history:
            return _NONE
    elif exempt:
        return _EXEMPT
    elif gross <= rules.allowance:
        return _ALLOWANCE
    step = rules.surcharge_step(history)
    if rules.reads_table:
        return _by_formula(rules, gross, step, history, players, place, winnings)
    return _by_gross(rules, gross, step, history)


def _by_formula(
    rules: Rules, gross: int, step: int, history: int, players: int, place: int, winnings: int
) -> Assessment:
    capped = min(gross, rules.cap)
    names: dict[str, int | Fraction] = {
        "gross": gross,
        "history": history,
        "players": players,
        "loss": -gross,
        "capped": capped,
        "taxable": capped - rules.allowance,
        "place": place,
        "winnings": winnings,
    }
    if gross < 0:
        with in_setting("subsidy"):
            raw = rules.subsidy(names)
        subsidy = _held(raw, -gross)
        return Assessment("subsidy", math.floor(-subsidy), -subsidy, names=names, held=raw != subsidy)
    surcharge = rules.surcharge(step)
    with in_setting("rate"):
        rate = names["rate"] = _held(rules.rate(names) + surcharge, 1)
    with in_setting("normal_tax"):
        raw = rules.normal_tax(names)
    normal = _held(raw, capped)
    exact = gross - capped + normal
    rule = "capped" if gross > capped else "normal"
    return Assessment(rule, math.floor(exact), exact, rate, surcharge, names, raw != normal)


def _by_gross(rules: Rules, gross: int, step: int, history: int) -> Assessment:
    """Remembered, because replaying years of games meets the same amounts again and again."""
    known = _assessments(rules)
    if (found := known.get((gross, step))) is None:
        found = known[gross, step] = _by_formula(rules, gross, step, history, 0, 0, 0)
    return found


@lru_cache(maxsize=4)
def _assessments(rules: Rules) -> dict[tuple[int, int], Assessment]:
    return {}


def _held(value: Fraction, most: int) -> Fraction:
    return _ZERO if value < 0 else Fraction(most) if value > most else value


def exempt_places(rules: Rules, players: int) -> int:
    return -(-players // rules.exempt_divisor)


def assess_game(rules: Rules, grosses: Mapping[int, int], histories: Mapping[int, int]) -> tuple[Result, ...]:
    """Automatic results for every player of a game, in the order given."""
    players = len(grosses)
    queue = sorted([(histories.get(player, 0), gross, player) for player, gross in grosses.items()])
    places = exempt_places(rules, players)
    contested = queue[places][0] if places < players and queue[places][0] == queue[places - 1][0] else None
    winnings = sum([gross for gross in grosses.values() if gross > 0])
    results = {}
    for place, (history, gross, player) in enumerate(queue, 1):
        exempt, tie = place <= places, history == contested
        due = assess(rules, gross, history, exempt, players, place, winnings)
        results[player] = Result(
            player, gross, due.tax, False, history, exempt, place, tie, due.rule, due.rate, rules.version
        )
    return tuple([results[player] for player in grosses])
