"""Random histories, against books that are kept apart from the ledger's. POKERLEDGER_SEEDS runs more."""

import json
import os
import random
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import date, timedelta

import pytest

TODAY = date(2026, 1, 10)
REGULARS, GUESTS = "ABCD", "WXYZ"  # guests never meet, so they can be merged
NAMES = REGULARS + GUESTS


@dataclass
class Books:
    treasurers: list = field(default_factory=list)
    cash: int = 0
    paid: list = field(default_factory=list)  # games, as they were when they counted as paid
    entries: dict = field(default_factory=dict)

    def figures(self, games, name_now):
        kitty, balances = self.cash, Counter()
        for sign, game in [(1, game) for game in games] + [(-1, game) for game in self.paid]:
            kitty += sign * (game["water"] + sum(result["tax"] for result in game["results"]))
            for result in game["results"]:
                balances[name_now[result["player"]]] += sign * result["net"]
        for entry in (entry for entry in self.entries.values() if not entry["void"]):
            balances[name_now[entry["from"]]] += entry["amount"]
            if entry["kind"] == "expense":
                kitty -= entry["amount"]
            else:
                balances[name_now[entry["to"]]] -= entry["amount"]
        balances[name_now[self.treasurers[-1]]] += kitty
        balances[name_now[self.treasurers[0]]] -= self.cash
        return kitty, {name: balance for name, balance in balances.items() if balance}


class History:
    def __init__(self, cli, folder, seed):
        self.cli, self.folder, self.dice = cli, folder, random.Random(seed)
        self.books, self.earlier, self.done = Books(), [], set()

    def save(self, line):
        """The command's JSON, or None if it was refused or changed nothing."""
        last, books = self.cli.json("log --last 1"), deepcopy(self.books)
        outcome = self.cli(f"{line} --yes --json")
        assert outcome.status in (0, 2), outcome
        if (latest := self.cli.json("log --last 1")) == last:
            return None
        self.earlier.append(books)
        self.done.add(latest[0]["action"])
        return json.loads(outcome.out)

    def seats(self):
        names = [*self.dice.sample(REGULARS, self.dice.randint(2, 3)), self.dice.choice(GUESTS)]
        amounts, water = [self.dice.randint(-30, 30) * 50 for _ in names[1:]], self.dice.choice((0, 20))
        return [*zip(names, [-sum(amounts) - water, *amounts], strict=True)], water

    def day(self):
        return TODAY + timedelta(self.dice.randint(-6, 3))

    def later(self):
        return self.dice.choice(("", "--retax-later"))

    def any_game(self):
        return self.dice.choice(self.cli.json("games") or [None])

    def add(self):
        seats, water = self.seats()
        self.save(
            f"add {' '.join(f'{n}={a}' for n, a in seats)} --water {water} --date {self.day()} {self.later()}"
        )

    def edit(self):
        if game := self.any_game():
            (one, other), by = self.dice.sample(game["results"], 2), self.dice.randint(1, 900)
            amounts = f"{one['player']}={one['gross'] + by} {other['player']}={other['gross'] - by}"
            self.save(f"edit {game['id']} {amounts} {self.later()}")

    def delete(self):
        self.save(f"{self.dice.choice(('delete', 'restore'))} {self.dice.randint(1, 4)} {self.later()}")

    def merge(self):
        self.save(f"players merge {' '.join(self.dice.sample(GUESTS, 2))} {self.later()}")

    def opening(self):
        self.save(
            f"players opening {self.dice.choice(NAMES)} {self.dice.randint(-4000, 4000)} {self.later()}"
        )

    def bring_in(self):
        rows = ["date,player,gross"]
        for day in {self.day(), self.day()}:
            seats, water = self.seats()
            rows += [f"{day},{name},{amount}" for name, amount in (*seats, ("water", water))]
        (self.folder / "sheet.csv").write_text("\n".join([rows[0], *sorted(rows[1:])]))
        known = {game["id"] for game in self.cli.json("games")}
        if self.save(f"import sheet.csv --on-conflict add {self.later()}") and self.books.treasurers:
            new = (game for game in self.cli.json("games") if game["id"] not in known)
            self.books.paid += [game for game in new if game["date"] < str(TODAY)]

    def start(self):
        games, name, cash = self.cli.json("games"), self.dice.choice(NAMES), self.dice.randint(0, 500)
        paid = self.dice.randint(0, len(games))
        option = f"--from-game {games[paid]['id']}" if paid < len(games) else ""
        if said := self.save(f"money start {name} --kitty {cash} {option}"):
            self.books = Books([name], cash, games[:paid])
            assert said == self.cli.json("money")

    def enter(self, line):
        before = self.cli.json("board"), self.cli.json("games")
        said = self.save(f"money {line}")
        assert (self.cli.json("board"), self.cli.json("games")) == before
        if said and "id" in said:
            self.books.entries[said["id"]] = said
        return said

    def pay(self):
        self.enter(
            f"pay {' '.join(self.dice.sample(NAMES, 2))} {self.dice.randint(1, 900)} --date {self.day()}"
        )

    def pay_listed(self):
        if listed := self.cli.json("money")["transfers"]:
            line = self.dice.choice(listed)
            amount = self.dice.choice((line["amount"], self.dice.randint(1, line["amount"])))
            self.enter(f"pay {line['from']} {line['to']} {amount}")
            line["amount"] -= amount
            assert self.cli.json("money")["transfers"] == [each for each in listed if each["amount"]]

    def spend(self):
        self.enter(
            f"spend {self.dice.randint(-100, 300)} x --by {self.dice.choice(NAMES)} --date {self.day()}"
        )

    def void(self):
        self.enter(f"void {self.dice.choice([1, *self.books.entries])}")

    def hand_over(self):
        if self.enter(f"treasurer {(name := self.dice.choice(NAMES))}"):
            self.books.treasurers.append(name)

    def undo(self):
        if self.earlier:
            self.cli.save("undo")
            self.books = self.earlier.pop()
            self.done.add("undo")

    def steps(self):
        """A few games, and then every kind of step three times over, in any order."""
        games = [self.add, self.edit, self.delete, self.merge, self.opening, self.bring_in, self.undo]
        entries = [
            self.start,
            self.pay,
            self.pay_listed,
            self.pay_listed,
            self.spend,
            self.void,
            self.hand_over,
        ]
        deck = (games + entries) * 3
        self.dice.shuffle(deck)
        return [*[self.add] * 5, self.start, *deck, self.start]

    def audit(self):
        money, roster = self.cli.json("money"), self.cli.json("players")
        assert money["started"] == bool(self.books.treasurers)
        if not money["started"]:
            return
        name_now = {name: each["name"] for each in roster for name in (each["name"], *each["aliases"])}
        assert (money["kitty"], money["balances"]) == self.books.figures(self.cli.json("games"), name_now)
        assert sum(money["balances"].values()) == 0
        left = Counter(money["balances"])
        for line in money["transfers"]:
            left.update({line["from"]: line["amount"], line["to"]: -line["amount"]})
        assert not any(left.values())
        for name in ("", *(each["name"] for each in roster)):
            told = self.cli.json(f"money statement {name}")
            closing = money["balances"].get(name, 0) if name else money["kitty"]
            assert (
                told["opening"] + sum(line["amount"] for line in told["lines"]) == told["closing"] == closing
            )


def play(cli, folder, seed):
    """Returns the actions that were saved."""
    history = History(cli, folder, seed)
    for step in history.steps():
        step()
        history.audit()
    cli.ok("export whole.json --overwrite")
    copy = f"--db copy-{seed}.db"
    cli.save(f"import whole.json {copy}")
    assert cli.json(f"money {copy}") == cli.json("money") and cli.json("check")["ok"]
    assert cli.json(f"money statement {copy}") == cli.json("money statement")
    for line in cli.json("money")["transfers"]:
        cli.save(f"money pay {line['from']} {line['to']}")
    assert cli.json("money")["balances"] == {}
    return history.done


@pytest.mark.slow
def test_the_money_agrees_with_a_plain_recomputation(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("model.clock.today", lambda: TODAY)
    done = set()
    for seed in range(int(os.environ.get("POKERLEDGER_SEEDS", "3"))):
        monkeypatch.setenv("POKERLEDGER_DB", str(tmp_path / f"{seed}.db"))
        done |= play(cli, tmp_path, seed)
    assert done >= {
        "add",
        "edit",
        "delete",
        "merge",
        "import",
        "start",
        "pay",
        "spend",
        "void",
        "handover",
        "undo",
    }
