"""Seasons, records and rivals."""

import json
import random
from datetime import date, timedelta
from itertools import accumulate, groupby, permutations

import pytest

from tui.common.words import set_language

PHONE = 40, 16
ADD = "add A=300 B=-100 C=-200 --date"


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


def test_no_season_changes_a_tax(cli):
    for ledger in ("with.db", "without.db"):
        cli.save("add A=3000 B=-3500 C=500 --date 2026-01-05 --db", ledger)
        if ledger == "with.db":
            cli.save("seasons start New --date 2026-02-01 --db", ledger)
        cli.save("players opening A 3000 --date 2026-01-01 --db", ledger)
        cli.save("add A=800 B=-600 C=-200 --date 2026-02-05 --db", ledger)
    assert cli.json("games --db with.db") == cli.json("games --db without.db")
    page = cli.ok("player A --season New --db with.db")
    assert (
        "all-time total" in page
        and "Pays the +15% surcharge" in page
        and cli.json("player A --season New --db with.db")["gross"] == 800
    )


def test_starting_renaming_and_removing(cli):
    cli.save(f"{ADD} 2026-01-05"), cli.save(f"{ADD} 2026-03-05")
    assert "It has 2 games" in cli.save("seasons start 冬 --date 2026-01-01")
    preview = cli.save("seasons start Spring --date 2026-03-01")
    assert "1 game will move out of 冬" in preview and "冬 then ends on 2026-02-28, with 1 game" in preview
    assert "冬 → Winter" in cli.save("seasons rename 冬 Winter")
    assert cli.json("seasons") == [
        {"name": "Winter", "from": "2026-01-01", "to": "2026-02-28"},
        {"name": "Spring", "from": "2026-03-01", "to": None},
    ]
    summary = cli.ok("seasons show winter --chat")
    assert (
        "Final standings, 2026-01-01 to 2026-02-28\n1. A +272" in summary and "Biggest win: A +300" in summary
    )
    cli.ok("export all.json")
    cli.save("seasons start Stray --date 2026-03-01 --db copy.db"), cli.save("import all.json --db copy.db")
    assert cli.json("seasons --db copy.db") == cli.json("seasons")
    cli.save("seasons remove Spring")
    assert cli.json("board --season Winter")["games"] == 2


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("board --season Autumn", "no season called “Autumn”. The seasons are Winter."),
        ("seasons remove Autumn --yes", "no season called"),
        ("seasons start WINTER --yes", "already a season called Winter"),
        ("seasons start Spring --date 2026-01-01 --yes", "Winter already starts on 2026-01-01"),
        ("trend --season Winter --to 2026-02-01", "its own dates"),
        ("versus A a", "Both names mean A"),
        ("versus A Zed", "never played in the same game"),
        ("versus A B --to 2025-12-31", "no game in that period"),
        ("versus A Ze", "Zed"),
    ],
)
def test_bad_input(cli, line, message):
    (
        cli.save(f"{ADD} 2026-01-05"),
        cli.save("players add Zed"),
        cli.save("seasons start Winter --date 2026-01-01"),
    )
    assert message in cli.refused(line)


def test_a_season_by_taps_on_a_phone(season, cli, window):
    set_language("zh")
    app = window(size=PHONE).tap("赛季", "新赛季").send("秋季⏎2026-09-01⏎").tap("保存")
    assert "1. 阿明" in app.tap("复制").app.clipboard
    app.send("⎋").tap("[ ]")
    app = window(size=PHONE)
    assert "p 秋季" in app.words and "场次 16" in app.words
    assert "纪录 · 秋季" in app.tap("纪录").words
    biggest = cli.json("records --season 秋季")["biggest_loss"]
    assert f"{biggest['game']}" in app.tap("单场最大输", "单场最大输").lines[0]


def test_a_guest_cannot_choose_where_everyone_opens(season, cli, window):
    cli.save("seasons start Autumn --date 2026-09-01")
    assert "[ ]" not in window(read_only=True).send("e", "o").text
    assert "All time" in window().words


@pytest.mark.parametrize("line", ["start Spring --date 2026-03-01", "rename Winter 冬", "remove Winter"])
def test_a_dry_run_lists_the_seasons_as_they_would_be(cli, line):
    cli.save("seasons start Winter --date 2026-01-01")
    before, foreseen = cli.json("seasons"), cli.json(f"seasons {line} --dry-run")
    assert cli.json("seasons") == before != foreseen
    assert cli.json(f"seasons {line} --yes") == foreseen == cli.json("seasons")


def test_a_shown_season_follows_the_ledger(season, cli, window):
    cli.save("seasons start Autumn --date 2026-09-01")
    app = window().send("p↓⏎")
    cli.save("seasons rename Autumn Fall"), cli.save("seasons start Winter --date 2026-12-01")
    assert "Fall" in app.poll().words and "│ 13 " in app.text
    cli.save("seasons remove Fall")
    assert "All time" in app.poll().words
    assert "Winter" in app.send("3p↓⏎").words and app.text.count("2026-1") == 3
    assert "Winter" in app.send("4").words and "Winter" in app.send("1").words
    assert "So far, from 2026-12-01" in app.send(":wint", "⏎", "⏎c").app.clipboard


def test_a_players_bars_and_rivals(season, cli, window):
    app, versus = window().send("⏎"), cli.json("versus 阿明 老周")
    assert "After tax, by game" in app.words and "█" in app.text
    assert "After tax, by month" in app.send("g").words
    ahead, net = versus["ahead"], versus["net"]
    row = f"老周 {versus['games']} {ahead['阿明']}–{ahead['老周']} {net['阿明']:+,}"
    assert row in app.send("v").words and row in " ".join(cli.ok("player 阿明").split())
    assert app.send("c").app.clipboard == cli.ok("versus 阿明 老周").strip()


def test_the_help_is_by_job_and_the_shell_completes(cli, monkeypatch):
    assert "At the table:\n  hand" in cli.ok("--help") and "printf %q" in cli.ok("completion bash")
    cli.save("add Ann=1 Al=-1 Bo=0"), cli.save("seasons start Winter")
    monkeypatch.setenv("_POKERLEDGER_COMPLETE", "bash_complete")
    for typed, offered in {
        "ver": "versus",
        "versus Bo a": "Ann Al",
        "money pay Bo an": "Ann",
        "players merge Al b": "Bo",
        "table out b": "Bo",
        "board --season w": "Winter",
        "nope --x y": "",
    }.items():
        monkeypatch.setenv("COMP_WORDS", f"pokerledger {typed}")
        monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
        assert cli.ok("").replace("plain,", "").split() == offered.split()
