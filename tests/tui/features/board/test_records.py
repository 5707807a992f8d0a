"""These tests cover records and rivals."""

import json
import random
from datetime import date, timedelta
from itertools import accumulate, groupby, permutations

import pytest


def random_sheet(dice):
    rows = ["date,game,player,gross"]
    for game in range(40):
        names = dice.sample("ABCDEF", dice.randint(3, 5))
        amounts = [dice.choice((0, 200, -200, 100 * dice.randint(-25, 25))) for _ in names[1:]]
        day = date(2026, 1, 1) + timedelta(dice.randrange(60))
        rows += [
            f"{day},{game},{name},{gross}"
            for name, gross in zip(names, [-sum(amounts), *amounts], strict=True)
        ]
    return "\n".join(rows)


def runs(grosses, sign):
    """After each game, the length of the run of wins or losses that it is in."""
    grouped = groupby(grosses, key=lambda gross: gross * sign > 0)
    return [count * counts for counts, run in grouped for count, _ in enumerate(run, 1)]


def plain_records(games):
    """For each record, every `(size, player, game)` that anyone reached."""
    reached = {}
    for name in "ABCDEF":
        own = [
            (game["id"], result) for game in games for result in game["results"] if result["player"] == name
        ]
        ids, grosses, taxes = [id for id, _ in own], [r["gross"] for _, r in own], [r["tax"] for _, r in own]

        sizes = {
            "biggest_win": grosses,
            "biggest_loss": [-gross for gross in grosses],
            "longest_winning_run": runs(grosses, 1),
            "longest_losing_run": runs(grosses, -1),
            "most_games": range(1, len(own) + 1),
            "most_tax": accumulate(max(tax, 0) for tax in taxes),
            "most_subsidy": accumulate(max(-tax, 0) for tax in taxes),
        }
        for record, each in sizes.items():
            reached.setdefault(record, []).extend(
                (size, name, id) for size, id in zip(each, ids, strict=True)
            )
    return reached


@pytest.mark.parametrize("seed", range(4))
def test_records_and_rivals_equal_a_plain_recomputation(cli, load, seed):
    assert load(random_sheet(random.Random(seed))).status == 0
    cli.save("delete 7")
    everything = cli.json("games")
    cli.save("seasons start Late --date 2026-02-10"), cli.save("seasons start Early --date 2026-01-10")
    assert cli.json("games") == everything and cli.json("rules check") is not None
    periods = {
        "": everything,
        "--season early": [game for game in everything if "2026-01-10" <= game["date"] < "2026-02-10"],
        "--season Late --last 6": everything[-6:],
    }
    for option, games in periods.items():
        assert cli.json(f"games {option}") == games and cli.json(f"board {option}")["games"] == len(games)
        days, said = {game["id"]: game["date"] for game in games}, cli.json(f"records {option}")
        for record, reached in plain_records(games).items():
            best, held = max(size for size, _, _ in reached), said[record]
            assert (held is None) == (best <= 0)
            if held:
                first = min((id for size, _, id in reached if size == best), key=list(days).index)
                assert (abs(held.get("amount", held.get("games"))), held["player"], held["game"]) in reached
                assert (abs(held.get("amount", held.get("games"))), held["game"], held["date"]) == (
                    best,
                    first,
                    days[first],
                )
        tables = [{result["player"]: result for result in game["results"]} for game in games]
        for pair in permutations("ABC", 2):
            shared = [table for table in tables if table.keys() >= set(pair)]
            outcome = cli(f"versus {' '.join(pair)} {option} --json")
            assert outcome.status == (0 if shared else 2)
            assert not shared or json.loads(outcome.out) == {
                "games": len(shared),
                "ahead": {
                    a: sum(t[a]["gross"] > t[b]["gross"] for t in shared) for a, b in (pair, pair[::-1])
                },
                "net": {name: sum(table[name]["net"] for table in shared) for name in pair},
            }


def test_a_players_bars_and_rivals(season, cli, window):
    app, versus = window().open_row(), cli.json("versus 阿明 老周")
    assert "After tax, by game" in app.words and "█" in app.text
    assert "After tax, by month" in app.switch_chart().words
    ahead, net = versus["ahead"], versus["net"]
    row = f"老周 {versus['games']} {ahead['阿明']}–{ahead['老周']} {net['阿明']:+,}"
    assert row in app.open_rivals().words and row in " ".join(cli.ok("player 阿明").split())
    assert app.copy().clipboard == cli.ok("versus 阿明 老周").strip()
