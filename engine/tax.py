"""This module calculates each player's tax or subsidy from the house rules.

A subsidy is a negative tax. The arithmetic is exact, and the tax is rounded down once, at the end. So a tax
of 12.5 becomes 12, and a subsidy of 12.5 becomes 13.
"""

import math
from bisect import bisect_right
from collections.abc import Collection, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from engine.errors import Refused
from engine.formulas.formula import Formula, Values
from engine.game import Explanation, Game, Result
from engine.rules import RuleBook, Rules, in_setting

_ZERO = Fraction(0)


class Assessment(NamedTuple):
    """An Assessment holds the tax that the rules give one player in one game, with the figures behind it.

    `rule` names the case that applied, such as "exempt", "normal" or "subsidy".
    """

    rule: str
    tax: int = 0
    exact: Fraction = _ZERO  # This is the signed tax before rounding.
    rate: Fraction | None = None  # The rate includes the surcharge.
    surcharge: Fraction = _ZERO
    names: Mapping[str, int | Fraction] = {}  # These are the variables that the formulas were given.
    base_rate: Fraction = _ZERO  # This is what the rate formula gave, before the surcharge.
    # `raw` is what the normal-tax or subsidy formula gave. `amount` is that value clamped to its legal range.
    raw: Fraction = _ZERO
    amount: Fraction = _ZERO


_NONE, _EXEMPT, _ALLOWANCE = Assessment("none"), Assessment("exempt"), Assessment("allowance")


def assess(
    rules: Rules, *, gross: int, history: int, exempt: bool, players: int, place: int, winnings: int
) -> Assessment:
    """Calculate one player's tax for one game. A subsidy is a negative tax.

    `place` is the player's rank in the game by `history`, their running total, where 1 is the lowest.
    `winnings` is the sum of all the game's wins before tax.
    """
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
        raw = _evaluate(rules.subsidy, "subsidy", names)
        subsidy = _clamp(raw, -gross)
        exact = -subsidy
        return Assessment("subsidy", tax=math.floor(exact), exact=exact, names=names, raw=raw, amount=subsidy)
    surcharge = names["surcharge"] = rules.surcharge(step)
    base_rate = _evaluate(rules.rate, "rate", names)
    rate = names["rate"] = _clamp(base_rate + surcharge if step else base_rate, 1)
    raw = _evaluate(rules.normal_tax, "normal_tax", names)
    normal = _clamp(raw, capped)
    exact = normal + (gross - capped) if gross > capped else normal
    return Assessment(
        rule="capped" if gross > capped else "normal",
        tax=math.floor(exact),
        exact=exact,
        rate=rate,
        surcharge=surcharge,
        names=names,
        base_rate=base_rate,
        raw=raw,
        amount=normal,
    )


def _evaluate(formula: Formula, setting: str, names: Values) -> Fraction:
    try:
        return formula(names)
    except Refused:
        with in_setting(setting):  # This names the setting in the refusal.
            raise


def _clamp(value: Fraction, most: int) -> Fraction:
    """Return `value`, limited to the range from 0 to `most`."""
    whole_part = value.numerator // value.denominator
    return _ZERO if whole_part < 0 else Fraction(most) if whole_part >= most else value


def exempt_places(rules: Rules, players: int) -> int:
    """Return how many players are exempt from tax at a table of this size.

    By default that is one player in three, rounded up. Those with the lowest running totals are chosen.
    """
    return -(-players // rules.exempt_divisor)


@lru_cache(maxsize=8)
def _assessment_cache(rules: Rules) -> dict[tuple[int, int], Assessment]:
    """Return the cache of taxes already calculated under these rules, which speeds up long replays.

    A key is (result before tax, surcharge level). The level is 0 for a player who pays no surcharge, 1 for
    the first surcharge, and so on.
    """
    return {}


# An ExemptionOrder holds a (history, gross, player, seat) tuple for each player, starting with the first to
# be exempt.
ExemptionOrder = list[tuple[int, int, int, int]]


def exemption_order(
    *, players: Collection[int], grosses: Collection[int], histories: Collection[int]
) -> ExemptionOrder:
    """Return a game's players sorted by running total, lowest first. The first ones pay no tax.

    Ties go to the lower result before tax, and then to the lower player id. Each player is returned as
    (history, gross, player id, index in `players`).
    """
    return sorted(zip(histories, grosses, players, range(len(players)), strict=True))


def assess_players(rules: Rules, order: ExemptionOrder) -> list[Assessment]:
    """Calculate the tax of every player in one game, and return the assessments in seat order.

    `order` comes from `exemption_order`. It lists the players from the lowest running total to the highest,
    because the lowest are exempt from tax.
    """
    size, cache = len(order), _assessment_cache(rules)
    exempt_count, subsidy_history = exempt_places(rules, size), rules.subsidy_history
    thresholds, assessments = rules.thresholds, [_NONE] * size
    winnings = 0  # This is summed when it is first needed.
    for place, (history, gross, _, seat) in enumerate(order, 1):
        if gross > 0 and place <= exempt_count:
            assessments[seat] = _EXEMPT
        elif gross > 0 or history <= subsidy_history:
            # The tax now depends only on the gross and the surcharge, so it can be cached, unless a formula
            # uses the history or facts about the other players.
            case = gross, bisect_right(thresholds, history)
            if not (assessment := cache.get(case)):
                winnings = winnings or sum([won for _, won, _, _ in order if won > 0])
                assessment = assess(
                    rules,
                    gross=gross,
                    history=history,
                    exempt=False,
                    players=size,
                    place=place,
                    winnings=winnings,
                )
                if not rules.uses_game_context:
                    cache[case] = assessment
            assessments[seat] = assessment
    return assessments


def assess_game(rules: Rules, grosses: Mapping[int, int], histories: Mapping[int, int]) -> tuple[Result, ...]:
    """Calculate every player's tax in one game, and return their results in the order of `grosses`.

    `grosses` maps each player to their result before tax, and `histories` to their running total before the
    game.
    """
    seat_histories = [histories.get(player, 0) for player in grosses]
    order = exemption_order(players=grosses.keys(), grosses=grosses.values(), histories=seat_histories)
    exempt_count = exempt_places(rules, len(seat_histories))
    assessments = assess_players(rules, order)
    cutoff = order[exempt_count - 1][0] if 0 < exempt_count < len(order) else None
    tied_history = cutoff if cutoff is not None and cutoff == order[exempt_count][0] else None
    results = {}
    for place, (history, gross, player, seat) in enumerate(order, 1):
        assessment = assessments[seat]
        exempt, tie, manual = place <= exempt_count, history == tied_history, False
        why = Explanation(history, exempt, place, tie, assessment.rule, assessment.rate, rules.version)
        results[player] = Result(player, gross, assessment.tax, manual, why)
    return tuple([results[player] for player in grosses])


def reassess(book: RuleBook, game: Game, result: Result) -> Assessment | None:
    """Work out again what tax the house rules give for one player's saved result.

    This uses the rules version and the history that were stored with the result. Return None if a tax formula
    fails.
    """
    try:
        return assess(
            book.version(result.why.version),
            gross=result.gross,
            history=result.why.history,
            exempt=result.why.exempt,
            players=len(game.results),
            place=result.why.place,
            winnings=sum(other.gross for other in game.results if other.gross > 0),
        )
    except Refused:
        return None


def implied_rate(rules: Rules, gross: int, tax: int) -> Fraction | None:
    """Return the rate that would produce this tax on a win, or this subsidy on a loss.

    For example, a tax of 20 on a taxable amount of 200 gives 1/10. Return None if the win is too small to be
    taxed.

    The part of a win above `rules.cap` is always taxed at 100%, so it does not count towards the rate.
    """
    if gross < 0:
        return Fraction(tax, gross)
    capped = min(gross, rules.cap)
    taxable = capped - rules.allowance
    return Fraction(tax - (gross - capped), taxable) if taxable > 0 else None
