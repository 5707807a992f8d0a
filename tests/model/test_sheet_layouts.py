"""A random season, written as a group might keep it, is read exactly or refused."""

import csv
import io
import random
from datetime import date, timedelta

import pytest

from model.roster import Roster
from model.sheets.batch import OpenFile, read_batch
from model.sheets.files.sources import Source
from model.sheets.options import Options
from model.sheets.sheet import LedgerFacts

SEASONS = 400
NAMES = ["阿明", "小雨", "老周", "大伟", "王芳", "Eve", "Max", "Ida Lind", "Jo", "Zoë", "Kai", "Lu"]
HEADINGS = {
    "date": ["date", "日期", "Datum", "Fecha", "哪天", "Night of", ""],
    "player": ["player", "姓名", "Spieler", "Jugador", "谁", "Punter"],
    "amount": ["amount", "输赢", "Gewinn", "Saldo", "水上水下", "Up/Down"],
    "buy": ["buy-in", "买入", "Einsatz", "Entrada", "拿了"],
    "out": ["cash-out", "带出", "Auszahlung", "Salida", "交回"],
    "total": ["Total", "合计", "Summe", "Gesamt", "Season", "到目前"],
}
DATES = [
    "{0}",
    "{0:%Y/%m/%d}",
    "{0.year}年{0.month}月{0.day}日",
    "{0:%d %b %Y}",
    "{0:%Y%m%d}",
    "{0:%b %d, %Y}",
]
# A column that is no result, and what it holds for a game.
EXTRAS = {
    "Ort": lambda dice: dice.choice(["Keller", "Garage", "老周家"]),
    "Pizza": lambda dice: dice.choice([30, 45, 60, 80]),
    "小时": lambda dice: dice.randint(3, 9),
    "SB/BB": lambda dice: dice.choice(["1/2", "2/5"]),
    "Hands": lambda dice: dice.randint(80, 300),
}


def random_season(dice):
    names, day, games = dice.sample(NAMES, dice.randint(4, 8)), date(2024, 1, 5), []
    for _ in range(dice.randint(3, 25)):
        seated, unit = dice.sample(names, dice.randint(3, len(names))), dice.choice([1, 5, 10])
        amounts = [unit * dice.randint(-900 // unit, 900 // unit) for _ in seated[1:]]
        day += timedelta(dice.randint(1, 14))
        games.append((day, dict(zip(seated, [-sum(amounts), *amounts], strict=True))))
    return games


def totals_of(games):
    names = dict.fromkeys(name for _, results in games for name in results)
    return {name: sum(results.get(name, 0) for _, results in games) for name in names}


def game_per_row(dice, games, heading, spelt):
    totals, extras = totals_of(games), dice.sample(list(EXTRAS), dice.choice([0, 1, 1, 2]))
    columns = [*totals, *extras] if dice.random() < 0.5 else [*extras, *totals]
    rows = [[heading["date"], *columns]]
    for day, results in games:
        cells = results | {extra: EXTRAS[extra](dice) for extra in extras}
        rows.append([spelt(day), *(cells.get(column, "") for column in columns)])
    if dice.random() < 0.5:
        label = dice.choice([heading["total"], "", spelt(games[-1][0])])
        rows.append([label, *(totals.get(column, "") for column in columns)])
    return rows


def player_per_row(dice, games, heading, spelt):
    summed = dice.random() < 0.5
    rows = [[heading["player"], *(spelt(day) for day, _ in games), *[heading["total"]] * summed]]
    for name, total in totals_of(games).items():
        rows.append([name, *(results.get(name, "") for _, results in games), *[total] * summed])
    return rows


def result_per_row(dice, games, heading, spelt):
    extras = dice.sample(list(EXTRAS), dice.choice([0, 1, 2]))
    columns = [
        "date",
        "player",
        *dice.choice([["amount"], ["buy", "out"], ["buy", "out", "amount"]]),
        *extras,
    ]
    if dice.random() < 0.3:
        dice.shuffle(columns)
    rows, merged = [[heading.get(column, column) for column in columns]], dice.random() < 0.2
    for day, results in games:
        shared = {extra: EXTRAS[extra](dice) for extra in extras}
        for seat, (name, amount) in enumerate(results.items()):
            bought = 500 * max(-(amount // 500), dice.randint(1, 2))
            cells = {"player": name, "amount": amount, "buy": bought, "out": bought + amount, **shared}
            cells["date"] = "" if merged and seat else spelt(day)
            rows.append([cells[column] for column in columns])
    if dice.random() < 0.3:
        sums = {
            column: sum(row[place] for row in rows[1:])
            for place, column in enumerate(columns)
            if column in ("amount", "buy", "out")
        }
        rows.append([(sums | {"player": heading["total"]}).get(column, "") for column in columns])
    return rows


def saved(dice, games):
    heading = {role: dice.choice(words) for role, words in HEADINGS.items()}
    layout = dice.choice([game_per_row, player_per_row, result_per_row])
    rows = layout(dice, games, heading, dice.choice(DATES).format)
    if dice.random() < 0.2:
        rows.insert(dice.randint(1, len(rows)), [])
    if dice.random() < 0.3:
        rows = [[dice.choice(["周五牌局", "Poker 2024"])], [], *rows]
    text = io.StringIO()
    csv.writer(text, delimiter=dice.choice(",,;\t")).writerows(rows)
    return text.getvalue().encode(dice.choice(["utf-8", "utf-8-sig", "utf-16", "gb18030"]))


def outcome(seed):
    dice = random.Random(seed)
    games = random_season(dice)
    batch = read_batch([OpenFile(Source("", saved(dice, games)))], Options(), LedgerFacts(Roster(), {}, {}))
    if batch.faults:
        return "refused"
    read = [(game.day, dict(game.entries)) for game in batch.sheets[0].games]
    return "right" if read == games and not any(game.water for game in batch.sheets[0].games) else "misread"


@pytest.mark.slow
def test_a_season_in_any_layout_is_read_exactly_or_refused():
    outcomes = {seed: outcome(seed) for seed in range(SEASONS)}
    assert [seed for seed, own in outcomes.items() if own == "misread"] == []
    assert 20 * list(outcomes.values()).count("refused") < SEASONS
