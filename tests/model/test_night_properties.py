"""Random nights, against figures that are worked out apart from the ledger. POKERLEDGER_SEEDS runs more."""

import os
import random
from collections import Counter
from datetime import date, timedelta
from fractions import Fraction
from itertools import pairwise
from math import floor

import pytest

SEEDS = range(int(os.environ.get("POKERLEDGER_SEEDS", "3")))
REGULARS, GUESTS = "ABCDE", "WXYZ"  # Guests never meet at a table, so they can be merged.
TREASURER = "A"
RATES = [(1, 1), (1000, 100), (7, 3), (3, 10), (2500, 200), (999, 1)]


class Nights:
    def __init__(self, cli, monkeypatch, seed):
        self.cli, self.dice, self.day = cli, random.Random(seed), date(2026, 1, 1)
        self.name_now = {name: name for name in REGULARS + GUESTS}
        self.nights = []  # Each night is a list of (kind, payer, those paid for, amount).
        for name in ("today", "default_day"):
            monkeypatch.setattr(f"model.clock.{name}", lambda: self.day)
        cli.save("players add", *self.name_now)
        cli.save(f"money start {TREASURER}")

    def anyone(self, count):
        return self.dice.sample(sorted(set(self.name_now.values())), count)

    def spend_something(self):
        kind, amount = self.dice.choice(("cost", "cost", "payment", "expense")), self.dice.randint(9, 400)
        payer, other = self.anyone(2)
        sharers = sorted({other, *self.anyone(self.dice.randint(0, 4))})
        line, paid_for = {
            "cost": (f"split {amount} x --by {payer} --among {' --among '.join(sharers)}", sharers),
            "payment": (f"pay {payer} {other} {amount}", [other]),
            "expense": (f"spend {amount} x --by {payer}", []),
        }[kind]
        before = self.cli.json("games"), self.cli.json("board")
        entry = self.cli.json(f"money {line} --yes")
        assert (self.cli.json("games"), self.cli.json("board")) == before
        if self.dice.random() < 0.2:
            self.cli.save(f"money void {entry['id']}")
        else:
            self.nights[-1].append((kind, payer, paid_for, amount))

    def play(self):
        """Play a night whose chips are counted rightly. The close is refused if it sees a miscount."""
        self.day += timedelta(self.dice.choice((1, 7)))
        self.nights.append([])
        chips, money = self.dice.choice(RATES)
        self.cli.save(f"table rate {chips} {money}")
        players = [*self.dice.sample(REGULARS, self.dice.randint(2, 5)), self.dice.choice(GUESTS)]
        bought = Counter()
        for name in players + self.dice.choices(players, k=3):
            bought[name] += (amount := money * self.dice.randint(1, 9))
            self.cli.ok(f"table buy {name} {amount}")
        for _ in range(self.dice.randint(0, 3)):
            self.spend_something()
        water = money * self.dice.randint(0, 2)
        in_play = (bought.total() - water) * chips // money
        cuts = sorted([0, in_play, *(self.dice.randint(0, in_play) for _ in players[1:])])
        stacks = {name: high - low for name, (low, high) in zip(players, pairwise(cuts), strict=True)}
        self.cli.ok(f"table out {players[0]} {stacks[players[0]]}")
        counted = [f"{name}={stacks[name]}" for name in players[1:]]
        game = self.cli.json(f"table close --water {water} --yes", *counted)
        assert {result["player"]: result["gross"] for result in game["results"]} == {
            self.name_now[name]: floor(Fraction(stacks[name] * money, chips)) - bought[name]
            for name in players
        }
        assert 0 <= game["water"] - water < len(players)

    def edit(self):
        game, by = self.dice.choice(self.cli.json("games")), self.dice.randint(1, 700)
        one, other = self.dice.sample(game["results"], 2)
        amounts = f"{one['player']}={one['gross'] + by} {other['player']}={other['gross'] - by}"
        self.cli.save(f"edit {game['id']} {amounts}")

    def merge(self):
        if len(guests := sorted({self.name_now[guest] for guest in GUESTS})) > 1:
            gone, kept = self.dice.sample(guests, 2)
            self.cli.save(f"players merge {gone} {kept}")
            self.name_now = {name: kept if now == gone else now for name, now in self.name_now.items()}

    def parts(self, game, entries):
        """Return what one night adds to each of four parts of everyone's balance."""
        parts = {part: Counter() for part in ("net", "costs", "paid", "kitty")}
        parts["kitty"][TREASURER] = game["water"] + sum(result["tax"] for result in game["results"])
        parts["net"].update({result["player"]: result["net"] for result in game["results"]})
        for kind, payer, paid_for, amount in entries:
            part = parts["paid" if kind == "payment" else "costs"]
            if kind == "expense":
                part[self.name_now[payer]] += amount
                parts["kitty"][TREASURER] -= amount
            for name in paid_for:
                part[self.name_now[payer]] += amount // len(paid_for)
                part[self.name_now[name]] -= amount // len(paid_for)
        return parts

    def audit(self):
        games = sorted(self.cli.json("games"), key=lambda game: game["id"])
        *earlier, tonight = map(self.parts, games, self.nights)
        expected = {}
        for name in set(self.name_now.values()):
            row = {part: amounts[name] for part, amounts in tonight.items()}
            row["earlier"] = sum(amounts[name] for night in earlier for amounts in night.values())
            row["balance"] = sum(row.values())
            if row["balance"] or name in tonight["net"]:
                expected[name] = row
        shown = {row.pop("player"): row for row in self.cli.json(f"show {games[-1]['id']}")["settling"]}
        assert shown == expected
        balances = self.cli.json("money")["balances"]
        assert balances == {name: row["balance"] for name, row in shown.items() if row["balance"]}
        assert sum(balances.values()) == 0


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.slow
def test_each_part_of_each_balance_agrees_with_a_plain_calculation(cli, monkeypatch, seed):
    nights = Nights(cli, monkeypatch, seed)
    for _ in range(4):
        nights.play()
        nights.audit()
        for step in nights.dice.sample([nights.spend_something, nights.edit, nights.merge], 2):
            step()
            nights.audit()
    assert cli.json("check")["ok"]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("rate", ["taxable/4000", "5%*place+winnings/50000+history/90000"])
def test_a_forecast_comes_true(cli, seed, rate):
    dice, names = random.Random(seed), list(REGULARS + GUESTS)
    cli.save("players add", *names)
    cli.save(f"rules set rate={rate}")
    for name, opening in zip(names, dice.sample(range(-4500, 4501, 500), len(names)), strict=True):
        cli.save(f"players opening {name} {opening + 1}")
    for _ in range(8):
        winner, loser, *others = playing = dice.sample(names, dice.randint(3, 8))
        amount = dice.choice((80, 101, 500, 999, 1700))
        foretold = {row["player"]: row for row in cli.json(f"tonight --amount {amount}", *playing)}
        game = cli.json(f"add {winner}={amount} {loser}=-{amount} --yes", *(f"{name}=0" for name in others))
        saved = {result["player"]: result for result in game["results"]}
        assert (saved[winner]["net"], saved[loser]["net"]) == (
            foretold[winner]["on_win"],
            foretold[loser]["on_loss"],
        )
        for name, row in foretold.items():
            assert saved[name]["history"] == row["history"] and row["exempt"] in (saved[name]["exempt"], None)
