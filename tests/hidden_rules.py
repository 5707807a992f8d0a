"""Seeded house rules that the fit does not know, and the taxes that a group would record under them."""

import random
from datetime import date, timedelta

from engine.fitting.evidence import recorded_taxes
from engine.fitting.fit import fit
from engine.replay import GameMoney
from engine.rules import RuleBook, Rules
from engine.tax import assess_game


def _table(dice, function, name, bounds, values):
    bands = dice.randint(2, 4)
    edges, rates = sorted(dice.sample(bounds, bands - 1)), sorted(dice.sample(values, bands))
    return (
        f"{function}({name}, {''.join(f'{b}, {r}, ' for b, r in zip(edges, rates, strict=False))}{rates[-1]})"
    )


def _percentages(low, high):
    return [f"{n / 100:.2f}" for n in range(low, high + 1)]


def _win_line(dice):
    start = dice.choice([0, 5, 8, 10, 12, 15])
    return dice.choice(
        [
            f"{start}% + {dice.choice([10, 15, 20, 25, 30, 35])}% * taxable / 900",
            f"{start}% + gross / {dice.choice([4000, 5000, 8000, 10000])}",
            f"{start}% + {dice.choice([1, 2, 3, 4])}% * capped / 100",
        ]
    )


def _history_line(dice):
    start = dice.choice([10, 15, 18, 20, 25])
    return f"{start}% + history / {dice.choice([20000, 25000, 30000, 40000, 50000, 100000])}"


def _held(dice, line):
    return f"min(max({line}, {dice.choice([8, 10, 12, 15])}%), {dice.choice([20, 22, 25, 30])}%)"


BOUNDS = range(100, 850, 50)
RATES = {
    "flat": lambda dice: f"{dice.choice([5, 8, 10, 12, 12.5, 15, 18, 20, 25, 30])}%",
    "win": _win_line,
    "win, held": lambda dice: _held(dice, _win_line(dice)),
    "history": _history_line,
    "history, held": lambda dice: _held(dice, _history_line(dice)),
    "steps": lambda dice: _table(
        dice, "steps", dice.choice(["taxable", "gross"]), BOUNDS, _percentages(3, 40)
    ),
    "brackets": lambda dice: _table(dice, "brackets", "BASE", BOUNDS, _percentages(3, 40)) + " / BASE",
    "root": lambda dice: dice.choice(
        [
            f"{dice.choice([0, 5, 10])}% + {dice.choice([15, 20, 25, 35])}% * sqrt(taxable / 900)",
            f"{dice.choice([0, 5, 10])}% + sqrt(taxable) / {dice.choice([100, 120, 200])}",
            f"{dice.choice([20, 25, 30])}% * sqrt(capped / 1000)",
        ]
    ),
}


def _share(dice):
    return f"{dice.choice(['loss', '(loss - 100)'])} * {dice.choice([5, 8, 10, 12, 15, 20, 25, 30])}%"


SUBSIDIES = {
    "share": _share,
    "capped": lambda dice: f"min({_share(dice)}, {dice.choice([50, 80, 100, 150, 200])})",
    "steps": lambda dice: dice.choice(
        [
            "loss * " + _table(dice, "steps", "loss", range(200, 1100, 100), _percentages(5, 30)),
            _table(dice, "steps", "loss", range(200, 1100, 100), range(20, 110, 10)),
        ]
    ),
    "deeper": lambda dice: dice.choice(
        [
            f"loss * ({dice.choice([5, 10, 15])}% + (-3000 - history)"
            f" / {dice.choice([10000, 20000, 50000])})",
            f"(loss - 100) * -history / {dice.choice([15000, 20000, 30000, 40000])}",
            f"loss * min({dice.choice([10, 15])}% + (-3000 - history) / 20000, {dice.choice([20, 25, 30])}%)",
        ]
    ),
}
READINGS = ("ours", "whole win", "multiplied", "only the excess", "subsidy down")


def hidden_rules(dice, rate, subsidy, readings):
    base = "capped" if "whole win" in readings else "taxable"
    normal = f"{base} * rate"
    if "multiplied" in readings:
        normal = f"{base} * steps(history, 1999, rate, 2999, (rate - 10%) * 1.1, (rate - 15%) * 1.15)"
    paid = SUBSIDIES[subsidy](dice)
    return Rules().with_settings(
        {
            "rate": RATES[rate](dice).replace("BASE", base),
            "normal_tax": f"0 if gross > 1000 else {normal}" if "only the excess" in readings else normal,
            "subsidy": f"floor({paid})" if "subsidy down" in readings else paid,
        }
    )


def any_hidden_rules(dice):
    readings = [reading for reading in READINGS[1:] if dice.random() < 0.25]
    return hidden_rules(dice, dice.choice(list(RATES)), dice.choice(list(SUBSIDIES)), readings)


def recorded_games(dice, rules, games=60, altered=0.03):
    """The games as an import stores them, and which (game, player) taxes were altered by hand."""
    skill = dict(enumerate([130, 90, 40, 0, 0, -40, -110, -170], 1))
    unit, histories, found, touched = dice.choice([1, 5, 10]), dict.fromkeys(skill, 0), [], set()
    for id in range(1, games + 1):
        players = dice.sample(list(skill), dice.randint(5, 8))
        # Over a long run, luck and the tax keep everyone within reach of the thresholds.
        luck = [dice.gauss(skill[player] - histories[player] / 100, 520) for player in players]
        grosses = [round((each - sum(luck) / len(luck)) / unit) * unit for each in luck]
        grosses[0] -= sum(grosses)
        table = dict(zip(players, grosses, strict=True))
        taxes = [result.tax for result in assess_game(rules, table, histories)]
        for seat, tax in enumerate(taxes):
            if tax and dice.random() < altered:
                taxes[seat] = dice.choice(
                    [new for new in (0, tax + 1, tax - 10, round(tax, -1), tax * 2, tax + 25) if new != tax]
                )
                touched.add((id, players[seat]))
        ours = [result.tax for result in assess_game(Rules(), table, histories)]
        manual = [tax != automatic for tax, automatic in zip(taxes, ours, strict=True)]
        found.append(GameMoney(date(2020, 1, 1) + timedelta(id), id, players, grosses, taxes, manual))
        for player, gross, tax in zip(players, grosses, taxes, strict=True):
            histories[player] += gross - tax
    return found, touched


def trial(seed, games=60):
    dice = random.Random(seed)
    rules = any_hidden_rules(dice)
    return (rules, *recorded_games(dice, rules, games))


def fitted(games):
    first_rules = {game.id: [1] * len(game.players) for game in games}
    return fit(list(recorded_taxes(RuleBook([Rules()]), games, start={}, versions=first_rules)))


def as_sheet(games):
    rows = [
        f"{game.day},{'ABCDEFGH'[player - 1] * 2},{gross},{tax}"
        for game in games
        for player, gross, tax in zip(game.players, game.grosses, game.taxes, strict=True)
    ]
    return "\n".join(["date,player,gross,tax", *rows]) + "\n"
