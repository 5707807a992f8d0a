"""Every figure on the members' page is the one that the commands give."""

import random
import re
from fractions import Fraction

import pytest
from bs4 import BeautifulSoup

NAMES = ["Ann", "Bo", "Cy", "Di", "阿明", "赵姐", "<b>Ed</b>", "O'Neil & Co"]


def numbers(element):
    text = element if isinstance(element, str) else element.get_text(" ")
    return [int(each.replace(",", "")) for each in re.findall(r"[+-]?\d[\d,]*", text.replace("−", "-"))]


def name_in(row):
    return row.select_one(".name").text


def figure_in(row):
    return numbers(row.select_one(".figure"))[0]


def play_a_season(cli, chance, has_open_table):
    for day in range(1, chance.randint(12, 16)):
        *others, last = chance.sample(NAMES, chance.randint(3, 8))
        amounts, water = [chance.randint(-2500, 2500) for _ in others], chance.choice([0, 30])
        seats = [f"{name}={amount}" for name, amount in zip(others, amounts, strict=True)]
        cli.save(f"add --date 2026-03-{day:02} --water {water}", *seats, f"{last}={-sum(amounts) - water}")
        if day == 9:
            cli.save("seasons start Spring --date 2026-03-06")
            cli.save("money start --kitty 200", last)
    first = cli.json("money")["transfers"][0]
    cli.save("money pay", first["from"], first["to"], first["amount"] // 2 + 1)
    cli.save(f"money split {chance.randint(100, 999)} dinner --date 2026-03-{day:02} --by", last)
    if has_open_table:
        seated = chance.sample(NAMES, 5)
        for name in [*seated, seated[0]]:
            cli.ok("table buy", name, chance.randint(1, 9) * 500)
        cli.ok("table out", seated[1], 1700)


def check_game(cli, part, game):
    assert len(part.select(".results > li")) == len(game["results"])
    for result in game["results"]:
        (row,) = [row for row in part.select(".results > li") if name_in(row) == result["player"]]
        small = [result["gross"], abs(result["tax"])] if result["tax"] else []
        assert numbers(row.summary) == [*small, result["net"]]
        explained = cli.ok("why --chat", result["player"], game["id"])
        story = " ".join(each.get_text(" ") for each in row.select(".story > p, .story li"))
        assert set(numbers(story)) <= {*numbers(explained)}
        assert abs(result["net"]) in map(abs, numbers(story))
    assert numbers(part.select(".remark")[-1]) == [
        game["water"],
        sum(each["tax"] for each in game["results"]),
    ]


def check_boards(cli, page):
    for part, period in zip(page.select(".board"), ["--season Spring", ""], strict=True):
        board = cli.json(f"board {period}")
        assert [(name_in(row), *numbers(row)) for row in part.select(".row")] == [
            (row["player"], row["rank"], row["games"], row["net"]) for row in board["players"]
        ]
        assert numbers(part.select_one(".remark")) == [board["games"], board["pool"], board["water"]]
        assert cli.json("games")[-1]["date"] in part.select(".remark")[-1].text


def check_money(cli, page):
    money = cli.json("money")
    assert [
        {"from": row.select(".name")[0].text, "to": row.select(".name")[1].text, "amount": figure_in(row)}
        for row in page.select(".transfers .row")
    ] == money["transfers"]
    assert numbers(page.select(".money > .remark")[-1]) == [money["kitty"]]


def check_sums(cli, page):
    settling = {row["player"]: row for row in cli.json(f"show {cli.json('games')[-1]['id']}")["settling"]}
    for row in page.select(".sums .row"):
        parts = settling[name_in(row)]
        assert numbers(row.select_one(".figure")) == ([abs(parts["balance"])] if parts["balance"] else [])
        shown = {abs(number) for number in numbers(row.small)}
        assert {abs(parts[key]) for key in ("costs", "paid", "kitty", "earlier")} - {0} <= shown
    assert {name_in(row) for row in page.select(".sums .row")} >= set(cli.json("money")["balances"])


def check_cards(cli, page):
    balances = cli.json("money")["balances"]
    for row, card in zip(cli.json("board")["players"], page.select(".card"), strict=True):
        assert row["player"] in card.h2.text
        recent = max(cli.json("player", row["player"])["recent"], key=lambda game: game["id"])
        (last,) = [each["net"] for each in recent["results"] if each["player"] == row["player"]]
        *figures, win_rate = [numbers(each)[0] for each in card.select("dd")]
        assert figures == [row["net"], last, row["games"], row["gross"], row["tax"]]
        assert abs(win_rate - Fraction(100 * row["wins"], row["games"])) <= Fraction(1, 2)
        if balance := balances.get(row["player"]):
            assert abs(balance) in numbers(card.select_one(".balance"))


def check_trend(cli, page):
    trend = cli.json("trend", *NAMES)
    for entry in page.select(".legend li:has(.name)"):
        assert numbers(entry) == [trend[name_in(entry)][-1]["total"]]
    assert len(page.select("polyline")) == len(trend)


def check_table(cli, page):
    table = cli.json("table")
    assert table["in_play"] in numbers(page.select_one(".table .remark"))
    for seat, row in zip(table["seats"], page.select(".table .row"), strict=True):
        assert name_in(row) == seat["player"]
        if seat["seated"]:
            buys = [each for each in table["entries"] if each["player"] == seat["player"]]
            assert numbers(row) == [len(buys), seat["bought"]]
        else:
            assert numbers(row.small) == [seat["bought"], seat["cashed"] - seat["bought"]]
            assert f"{figure_in(row):+,}" in cli.ok("table").replace("−", "-")


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
def test_every_figure_equals_the_commands_json(cli, tmp_path, seed):
    play_a_season(cli, random.Random(seed), has_open_table=seed % 2)
    cli.ok("export page.html")
    whole = BeautifulSoup((tmp_path / "page.html").read_bytes(), "html.parser")
    page = whole.select_one(".in-en" if seed < 2 else ".in-zh")
    games = cli.json("games")[::-1][:10]
    for part, game in zip(page.select(".latest, .game"), games, strict=True):
        check_game(cli, part, game)
    check_boards(cli, page)
    check_money(cli, page)
    check_cards(cli, page)
    check_trend(cli, page)
    if seed % 2:
        check_table(cli, page)
    else:
        check_sums(cli, page)
