"""The automatic tax, in exact arithmetic, rounded down once."""

import math
from bisect import bisect_right
from collections.abc import Collection, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from engine.formulas.formula import Formula, Values
from engine.game import Explanation, Result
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
    rules: Rules, *, gross: int, history: int, exempt: bool, players: int, place: int, winnings: int
) -> Assessment:
    if gross <= 0:
        if -gross <= rules.subsidy_min_loss or history > rules.subsidy_history:
            return _NONE
    elif exempt:
        return _EXEMPT
    elif gross <= rules.allowance:
        return _ALLOWANCE
    table = {"history": history, "players": players, "place": place, "winnings": winnings}
    return _by_formula(rules, gross, rules.surcharge_step(history), table)


def _by_formula(rules: Rules, gross: int, step: int, table: Mapping[str, int]) -> Assessment:
    capped = min(gross, rules.cap)
    names: dict[str, int | Fraction] = {"gross": gross, "loss": -gross, "capped": capped, **table}
    names["taxable"] = capped - rules.allowance
    if gross < 0:
        raw = _worked_out(rules.subsidy, "subsidy", names)
        subsidy = _held(raw, -gross)
        exact = -subsidy
        return Assessment("subsidy", tax=math.floor(exact), exact=exact, names=names, held=raw != subsidy)
    surcharge = names["surcharge"] = rules.surcharge(step)
    own_rate = _worked_out(rules.rate, "rate", names)
    rate = names["rate"] = _held(own_rate + surcharge if step else own_rate, 1)
    raw = _worked_out(rules.normal_tax, "normal_tax", names)
    normal = _held(raw, capped)
    exact = normal + (gross - capped) if gross > capped else normal
    return Assessment(
        rule="capped" if gross > capped else "normal",
        tax=math.floor(exact),
        exact=exact,
        rate=rate,
        surcharge=surcharge,
        names=names,
        held=raw != normal,
    )


def _worked_out(formula: Formula, setting: str, names: Values) -> Fraction:
    with in_setting(setting):
        return formula(names)


def _held(value: Fraction, most: int) -> Fraction:
    return min(max(value, _ZERO), Fraction(most))


def exempt_places(rules: Rules, players: int) -> int:
    return -(-players // rules.exempt_divisor)


@lru_cache(maxsize=8)
def _remembered(rules: Rules) -> dict[tuple[int, int], Assessment]:
    """Replaying years of games meets the same cases again and again."""
    return {}


Queue = list[tuple[int, int, int, int]]  # history, gross, player and seat, the lowest place first


def queue_of(*, players: Collection[int], grosses: Collection[int], histories: Collection[int]) -> Queue:
    """A table in line for the exemptions. The order is the same under any rules."""
    return sorted(zip(histories, grosses, players, range(len(players)), strict=True))


def assess_queue(rules: Rules, queue: Queue) -> list[Assessment]:
    """What is due, by seat."""
    size, known = len(queue), _remembered(rules)
    exempt_to, subsidy_line = exempt_places(rules, size), rules.subsidy_history
    thresholds, dues = rules.thresholds, [_NONE] * size
    for place, (history, gross, _, seat) in enumerate(queue, 1):
        if gross > 0 and place <= exempt_to:
            dues[seat] = _EXEMPT
        elif gross > 0 or history <= subsidy_line:
            # The amount and the surcharge are all else that counts, unless a formula reads the table.
            case = gross, bisect_right(thresholds, history)
            if not (due := known.get(case)):
                winnings = sum([won for _, won, _, _ in queue if won > 0])
                due = assess(
                    rules,
                    gross=gross,
                    history=history,
                    exempt=False,
                    players=size,
                    place=place,
                    winnings=winnings,
                )
                if not rules.reads_table:
                    known[case] = due
            dues[seat] = due
    return dues


def assess_game(rules: Rules, grosses: Mapping[int, int], histories: Mapping[int, int]) -> tuple[Result, ...]:
    """Automatic results for every player of a game, in the order given."""
    own = [histories.get(player, 0) for player in grosses]
    queue = queue_of(players=grosses.keys(), grosses=grosses.values(), histories=own)
    exempt_to, dues, version = exempt_places(rules, len(own)), assess_queue(rules, queue), rules.version
    last_exempt = queue[exempt_to - 1][0] if 0 < exempt_to < len(queue) else None
    tied_at = last_exempt if last_exempt is not None and last_exempt == queue[exempt_to][0] else None
    results = {}
    for place, (history, gross, player, seat) in enumerate(queue, 1):
        due = dues[seat]
        why = Explanation(
            history=history,
            exempt=place <= exempt_to,
            place=place,
            tie=history == tied_at,
            rule=due.rule,
            rate=due.rate,
            version=version,
        )
        results[player] = Result(player=player, gross=gross, tax=due.tax, manual=False, why=why)
    return tuple(results[player] for player in grosses)
