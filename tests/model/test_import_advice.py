"""Known seasons are written in random layouts with random quirks, and the printed advice is followed."""

import os
import random
import re
import shlex
from datetime import date, timedelta

import pytest

SEEDS = int(os.environ.get("POKERLEDGER_SEEDS", "3")) * 40
ROSTERS = [["阿明", "小雨", "老周", "大伟", "张三"], ["Orla", "Benno", "Tamsin", "Kofi", "Yuki"]]
LAYOUTS = ["wide", "down", "long", "chips", "tax beside", "tax beneath"]


class Season:
    """A Season is a known list of games, and the quirks with which it is written."""

    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        self.in_hundreds = chance.random() < 0.4
        self.names = chance.choice(ROSTERS)[: 3 if self.in_hundreds else 5]
        self.chinese = self.names[0] == "阿明"
        self.layout = chance.choice(LAYOUTS)
        self.in_cents = not self.in_hundreds and chance.random() < 0.3
        self.absent = chance.choice(["", "", "-", "away"]) if self.layout in ("wide", "down") else ""
        self.dates = chance.choice(["%Y-%m-%d", "%Y/%m/%d", "%d/%m/%Y", "%m/%d/%Y", "%m/%d"])
        self.has_totals = self.layout in ("wide", "down") and chance.random() < 0.5
        self.encoding = chance.choice(["utf-8", "utf-8-sig", "utf-16", "gb18030"])
        day, self.games = date(2023, 10, 2) + timedelta(chance.randrange(80)), []
        for _ in range(chance.randint(3, 9)):
            day += timedelta(chance.randint(1, 20))
            self.games.append((day, self._game()))

    def _game(self):
        players = self.chance.sample(self.names, self.chance.randint(3, len(self.names)))
        while True:
            amounts = [
                self.chance.randint(-2, 2) * 100 if self.in_hundreds else self.chance.randint(-480, 480)
                for _ in players[1:]
            ]
            if any(amounts):
                return dict(zip(players, [-sum(amounts), *amounts], strict=True))

    def tax(self, gross):
        return max(gross, 0) // 10 if "tax" in self.layout else None

    def money(self, amount):
        return f"{amount / 100:.2f}" if self.in_cents else str(amount)

    def word(self, english, chinese):
        return chinese if self.chinese else english

    def _cells(self, results):
        if "tax" not in self.layout:
            return [self.money(results[name]) if name in results else self.absent for name in self.names]
        parts = {name: (gross, self.tax(gross), gross - self.tax(gross)) for name, gross in results.items()}
        return [
            self.money(parts[name][part]) if name in parts else ""
            for name in self.names
            for part in self._order
        ]

    def _wide(self):
        self._order = self.chance.sample(range(3), 3)
        parts = [
            [self.word("pre-tax", "税前"), self.word("tax", "税额"), self.word("after-tax", "税后")][n]
            for n in self._order
        ]
        first = self.word("Date", "日期")
        if self.layout == "tax beside":
            rows = [[first, *(name + self.word(" ", "") + part for name in self.names for part in parts)]]
        elif self.layout == "tax beneath":
            rows = [
                [first, *(cell for name in self.names for cell in (name, "", ""))],
                ["", *parts * len(self.names)],
            ]
        else:
            rows = [[first, *self.names]]
        rows += [[day.strftime(self.dates), *self._cells(results)] for day, results in self.games]
        if self.has_totals:
            totals = {name: sum(results.get(name, 0) for _, results in self.games) for name in self.names}
            rows.append([self.chance.choice([self.word("Total", "合计"), ""]), *self._cells(totals)])
        if self.layout == "down":
            rows[0][0] = self.word("Player", "玩家")
            return [list(column) for column in zip(*rows, strict=True)]
        return rows

    def _long(self):
        chips = self.layout == "chips"
        money = [self.word("Buy-in", "买入"), self.word("Cash-out", "带出")] * chips
        rows = [[self.word("Date", "日期"), self.word("Player", "玩家"), *money, self.word("Result", "输赢")]]
        for day, results in self.games:
            for name, gross in results.items():
                amounts = [2000, 2000 + gross] * chips + [gross]
                rows.append([day.strftime(self.dates), name, *map(self.money, amounts)])
        return rows + [["", "", *[""] * len(money), "0"]] * self.chance.choice([0, 3])

    def file(self):
        rows = self._long() if self.layout in ("long", "chips") else self._wide()
        title = [[self.word("Friday poker", "周五牌局")], []] * (self.chance.random() < 0.3)
        return "\n".join(map(self.chance.choice(",;\t").join, [*title, *rows])).encode(self.encoding)

    def expected(self):
        return [
            (str(day), {name: (gross, self.tax(gross)) for name, gross in results.items()})
            for day, results in self.games
        ]

    def found_in(self, games):
        return [
            (
                game["date"],
                {
                    r["player"]: (r["gross"], r["tax"] if "tax" in self.layout else None)
                    for r in game["results"]
                },
            )
            for game in games
        ]


def run(cli, words, database):
    outcome = cli("import --yes --db", database, *words)
    return outcome, cli.json("games --db", database) if outcome.status == 0 else None


def advised_lines(outcome, season):
    """Return the arguments of each advised line, with the true year in place of the guess."""
    lines = re.findall(r"^  pokerledger import (.*) --db \S+ --yes$", outcome.err, re.M)
    return [shlex.split(re.sub(r"--year \d+", f"--year {season.games[0][0].year}", line)) for line in lines]


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.slow
def test_a_season_comes_in_exactly_or_is_refused_and_no_advised_line_fails(cli, tmp_path, seed):
    season = Season(seed)
    (tmp_path / "s.csv").write_bytes(content := season.file())
    shown = content.decode(season.encoding)
    outcome, _ = run(cli, ["s.csv"], "first.db")
    lines = [["s.csv"]] if outcome.status == 0 else advised_lines(outcome, season)
    assert lines, f"{shown}\n{outcome.err}"
    readings = []
    for number, words in enumerate(lines):
        outcome, games = run(cli, words, f"{number}.db")
        assert outcome.status == 0, f"{shown}\n{words}\n{outcome.err}"
        readings.append(season.found_in(games))
        # A last game that equals the sum of the others is taken as a total, with a warning that says so.
        keep = re.search(r"If it is a game, use (--keep-\w+ \w+)\.", outcome.out)
        if keep and not season.has_totals:
            readings.append(season.found_in(run(cli, [*words, *keep[1].split()], f"{number}-kept.db")[1]))
    assert season.expected() in readings, f"{shown}\n{lines}\n{outcome.out}"
