"""Import accounts for every number, and decides alone only what a label or the arithmetic proves."""

import shlex

import pytest

from tests.sheets import pokernow, workbook

THREE = "date,Ann,Bo,Cy\n2026-01-02,300,-100,-200\n2026-01-09,-40,90,-50\n2026-01-16,10,-70,60\n"
TAXED = [
    [("Ann", 500, 60), ("Bo", -200, 0), ("Cy", -320, 0)],
    [("Ann", -150, 0), ("Bo", 400, 35), ("Cy", -270, -10)],
]
DAYS = ("2026-01-02", "2026-01-09")


def lines_of(outcome):
    return [line.strip() for line in outcome.err.splitlines() if line.startswith("  pokerledger import")]


def results(cli):
    return [[(r["player"], r["gross"], r["tax"]) for r in game["results"]] for game in cli.json("games")]


def test_the_preview_counts_the_numbers_and_gives_each_reason(load):
    out = load(
        "date,Cost,Ann,Bo,Cy\n2026-01-02,55,300,-100,-200\n2026-01-09,70,-40,90,-50\nTotal,,260,-10,-250"
    ).out
    assert "Of 11 numbers, 6 are used, 3 were checked against them, and 2 are left out." in out
    assert "the games balance without it: column B (Cost)" in out and "the sheet's total" not in out


@pytest.mark.parametrize(
    "sheet",
    [
        THREE + "Total,170,-80,-190",
        "player,2026-01-02,2026-01-09,Total\nAnn,300,-30,170\nBo,-100,20,-80\nCy,-200,10,-190",
        "date,player,amount\n2026-01-02,Ann,270\n2026-01-02,Bo,-80\n2026-01-02,Cy,-190\nTotal,Ann,170\n,Bo,-80",
    ],
)
def test_a_total_that_disagrees_is_a_warning(load, sheet):
    out = load(sheet).out
    assert "the sheet's total for Ann is +170, but the games that were read give +270" in out
    assert "total for Bo" not in out


def test_the_preview_compares_like_with_like(load):
    out = " ".join(load("date,Ann,Bo,Cy\n2026-01-02,310,-100,-200", "--spread winners").out.split())
    assert "Ann new +310 → +300 +272 0 +272" in out and "Bo new -100 -100 0 -100" in out


def test_a_file_with_no_valid_game_is_refused(load, ledger):
    outcome = load("date,Ann,Bo,Cy\n2026-01-02,300,-100,-100", "--skip-invalid")
    assert outcome.status == 2 and "No game in the file is valid" in outcome.err and not ledger.path.exists()


def test_a_dated_row_with_games_after_it_is_a_game(cli, load):
    outcome = load(THREE + "2026-01-23,270,-80,-190\n2026-01-30,5,5,-10")
    assert len(cli.grosses()) == 5 and "--ignore-row 5" in outcome.out


@pytest.mark.parametrize(
    ("sheet", "option"),
    [
        (THREE + "2026-01-23,270,-80,-190", "--keep-row 5"),
        (
            "player,2026-01-02,2026-01-03,2026-01-04,2026-01-05\nAnn,1,2,4,7\nBo,2,-3,0,-1\nCy,-3,1,-4,-6",
            "--keep-column E",
        ),
        (
            "date,player,amount\n"
            + "".join(
                f"2026-01-0{d},Ann,{a}\n,Bo,{b}\n,Cy,{-a - b}\n"
                for d, a, b in [(2, 1, 2), (3, 2, -3), (4, 4, 0), (5, 7, -1)]
            ),
            "--keep-row 11",
        ),
    ],
)
def test_a_last_line_that_sums_three_games_is_a_total_unless_it_is_kept(cli, load, sheet, option):
    assert option in load(sheet).out and len(cli.grosses()) == 3
    assert load(sheet, option).status == 0 and len(cli.grosses()) == 4


def test_other_columns_are_offered_and_never_taken(cli, load):
    sheet = "date,player,result,x\n" + "".join(
        f"2026-01-0{d},Ann,900,30\n,Bo,5,-10\n,Cy,7,-20\n" for d in (2, 3)
    )
    outcome = load(sheet)
    assert outcome.status == 2 and lines_of(outcome) == ["pokerledger import sheet --column amount=D --yes"]


def rows_of(cells):
    return "".join(
        f"{day},{','.join(map(str, cells(game)))},20\n" for day, game in zip(DAYS, TAXED, strict=True)
    )


def each(*parts):
    """Return the function that gives a game's cells, with these parts under each player in turn."""
    return lambda game: [{"g": g, "t": tax, "n": g - tax}[part] for _, g, tax in game for part in parts]


def by_part(game):
    return each("g")(game) + each("t")(game)


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("日期,Ann税前,Ann税额,Ann税后,Bo税前,Bo税额,Bo税后,Cy税前,Cy税额,Cy税后,water", each(*"gtn")),
        ("date,Ann after-tax,Ann pre-tax,Bo after-tax,Bo pre-tax,Cy after-tax,Cy pre-tax,water", each(*"ng")),
        ("date,Ann (tax),Ann (net),Bo (tax),Bo (net),Cy (tax),Cy (net),water", each(*"tn")),
        ("日期,税前Ann,税前Bo,税前Cy,税额Ann,税额Bo,税额Cy,water", by_part),
        ("日期,Ann,Ann税额,Bo,Bo税额,Cy,Cy税额,water", each(*"gt")),
        ("日期,Ann,Ann税额,Bo,Bo税额,Cy,Cy税额,water", each(*"nt")),
        ("date,Ann,tax,after-tax,Bo,tax,after-tax,Cy,tax,after-tax,water", each(*"gtn")),
        ("日期,Ann,,,Bo,,,Cy,,,water\n,税后,税额,税前,税后,税额,税前,税后,税额,税前,", each(*"ntg")),
        (",Ann,,Bo,,Cy,,\ndate,pre-tax,tax,pre-tax,tax,pre-tax,tax,water", each(*"gt")),
        (",税前,,,税额,,,\n日期,Ann,Bo,Cy,Ann,Bo,Cy,water", by_part),
    ],
)
def test_taxes_under_each_name_in_any_order(cli, load, headings, cells):
    outcome = load(f"{headings}\n{rows_of(cells)}")
    assert outcome.status == 0, outcome.err
    assert results(cli) == TAXED and "rules fit" in outcome.err


@pytest.mark.parametrize("filled", ["g", "t", "n", "gt", "gn", "tn", "gtn"])
def test_a_total_under_any_of_a_players_columns_is_compared_with_its_like(load, filled):
    sheet = f"date,Ann,tax,after-tax,Bo,tax,after-tax,Cy,tax,after-tax,water\n{rows_of(each(*'gtn'))}"
    sums = zip("gtn" * 3, map(sum, zip(*map(each(*"gtn"), TAXED), strict=True)), strict=True)
    totals = [str(total) if part in filled else "" for part, total in sums]
    right = load(f"{sheet}Total,{','.join(totals)},\n", "--dry-run")
    assert right.status == 0 and "the sheet's total" not in right.out
    totals["gtn".index(filled[-1])] = "7777"
    name = {"g": "Ann", "t": "Ann (tax)", "n": "Ann (after-tax)"}[filled[-1]]
    assert f"total for {name} is +7,777" in load(f"{sheet}Total,{','.join(totals)},\n", "--dry-run").out


def test_an_after_tax_column_is_checked(load):
    sheet = f"date,Ann,tax,after-tax,Bo,tax,after-tax,Cy,tax,after-tax,water\n{rows_of(each(*'gtn'))}"
    assert "B2: The file says 441, but the other columns give 440" in load(sheet.replace("440", "441")).err


def test_a_file_pasted_twice_is_refused_and_not_added_up(cli, load):
    rows = "2026-01-02,Ann,310\n2026-01-02,Bo,-100\n2026-01-02,Cy,-200\n"
    rows += "2026-01-09,Ann,5\n2026-01-09,Bo,5\n2026-01-09,Cy,-10\n"
    outcome = load("date,player,amount\n" + rows * 2, "--spread winners")
    assert "twice, at rows 2-7 and at rows 8-13" in outcome.err
    cli.ok("", *shlex.split(lines_of(outcome)[0])[1:])
    assert cli.grosses()[0] == {"Ann": 300, "Bo": -100, "Cy": -200}


def test_a_spreadsheets_binary_noise_is_no_fraction(cli, load):
    load("date,Ann,Bo,Cy,Di\n2026-01-02,12.399999999999999,-3.3000000000000007,-9.1,5.55E-17", "--scale 100")
    assert cli.grosses() == [{"Ann": 1240, "Bo": -330, "Cy": -910, "Di": 0}]
    assert load("date,Ann,Bo,Cy\n2026-01-02,12.000001,-3,-9").status == 2


def test_advice_combines_options_and_says_what_it_costs(load):
    outcome = load("date,Ann,Bo,Cy,Di\n3/20,1.5,-1,-0.5,x\n3/27,2,-1,x,-1.2\n4/3,3,-1,-1,-1")
    assert "Off by -20" in outcome.err and "is a guess" in outcome.err
    assert (
        "It records 20 as water, over 1 game." in outcome.err
        and "It leaves out 1 game, in which 220" in outcome.err
    )
    assert all({"--year", "--scale", "--absent"} <= set(line.split()) for line in lines_of(outcome))


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        (
            "date,1st,2nd,3rd\n2026-01-02,Ann,Bo,Cy\n2026-01-09,Bo,Cy,Ann",
            "No column holds amounts that sum to 0",
        ),
        (
            "Night,Ann,Bo,Cy\n2026-01-02,1,2,3\n2026-01-09,3,1,2\nWon,9,4,2\nUp,4,-1,-3",
            "No column holds amounts",
        ),
        ("date,Ann,Bank,Bo,Bank,Cy,Bank\n2026-01-02,1,41,2,42,3,43", "The headings Bank repeat"),
        ("player,2026-01-02\nAnn,3\nBo,-1\nCy,-2\n\nplayer,2026-01-02\nAnn,8\nBo,4\nCy,3", "row 2, row 7"),
    ],
)
def test_a_file_that_no_option_mends_says_what_to_change(load, sheet, cause):
    outcome = load(sheet)
    assert cause in outcome.err and "No option can mend this" in outcome.err and not lines_of(outcome)


def test_files_are_dated_by_names_whose_year_comes_last(cli, tmp_path):
    for name in ("03_06_26.csv", "04_10_26.csv"):
        (tmp_path / name).write_text("Name,Net\nAnn,30\nBo,-10\nCy,-20")
    assert "--date-order mdy" in cli.refused("import . --yes")
    cli.save("import . --date-order mdy")
    assert [game["date"] for game in cli.json("games")] == ["2026-03-06", "2026-04-10"]


def test_a_named_column_of_results_is_not_compared_with_a_pokernow_stack(cli, load):
    night = pokernow(("Ann", "a", 30, 0, 9), ("Bo", "b", -10, 0, 9), ("Cy", "c", -20, 0, 9))
    edited = night.replace(",30\n", ",40\n").replace(",-10\n", ",-20\n")
    assert load(edited).status == 2 and load(edited, "--column amount=net").status == 0
    assert cli.grosses() == [{"Ann": 40, "Bo": -20, "Cy": -20}]


def test_the_preview_names_the_encoding_beside_the_new_players(load):
    out = load("日期,阿明,小雨,老周\n2026-01-02,30,-10,-20".encode("gbk")).out
    assert "read as GB18030: 阿明, 小雨, 老周" in out and "--encoding" in out


@pytest.mark.parametrize("language", ["en", "zh"])
def test_our_own_workbook_needs_no_option(cli, language):
    cli.save("add 007=30 Bo=-10 Cy=-20 --note 2026-03-06"), cli.save("money start Bo --from-game 1")
    cli.save("money spend 5 2026-03-07"), cli.ok(f"export book.xlsx --lang {language}")
    cli.save("import book.xlsx --db other.db")
    assert cli.json("games --db other.db") == cli.json("games")


@pytest.mark.parametrize("heading", ["公积金", "基金", "公费", "公款", "Fund"])
def test_a_fund_is_not_taken_for_a_player(cli, load, heading):
    sheet = f"date,Ann,Bo,Cy,{heading}\n2026-01-02,280,-100,-200,20"
    assert f"Is {heading} money taken off the table" in load(sheet).err
    load(sheet, f"--column water={heading}")
    assert cli.grosses() == [{"Ann": 280, "Bo": -100, "Cy": -200}]


@pytest.mark.parametrize("time", ["99:99", "25:00", "20:60", "20:00:60"])
def test_an_impossible_time_is_refused(load, time):
    outcome = load(f"{THREE}2026-03-06 {time},3,-1,-2")
    assert f"A5: “2026-03-06 {time}” is not a date." in outcome.err


# The third and sixth lines are subtotals, and the seventh is the sum of the four games.
SUBTOTALLED = [(1, 2), (3, 4), (4, 6), (10, 20), (30, 1), (40, 21), (44, 27), (9, 9)]


@pytest.mark.parametrize(
    ("headings", "lines", "options"),
    [
        ("date,Ann,Bo,Cy", "{},{},{},{}", ["4", "7", "8"]),
        ("date,player,amount", "{},Ann,{}\n,Bo,{}\n,Cy,{}", ["8,9,10", "17,18,19", "20,21,22"]),
    ],
)
def test_every_dated_subtotal_is_warned_of_until_it_is_left_out(cli, load, headings, lines, options):
    games = (lines.format(f"2026-01-0{day}", a, b, -a - b) for day, (a, b) in enumerate(SUBTOTALLED, 1))
    sheet = "\n".join([headings, *games])
    assert "3 of this kind" in load(sheet, "--db all.db").out
    followed = ""
    for number, rows in enumerate(options):
        assert f"use --ignore-row {rows}." in load(sheet, f"--db {number}.db {followed}").out
        followed += f" --ignore-row {rows}"
    assert "equals the sum" not in load(sheet, followed).out
    assert [game["Ann"] for game in cli.grosses()] == [1, 3, 10, 30, 9]


@pytest.mark.parametrize(
    "label", ["四月小计", "2026年4月份合计", "第一季度小计", "上半年合计", "April subtotal"]
)
def test_a_periods_name_may_begin_a_total_label(cli, load, label):
    load(f"date,Ann,Bo,Cy,note\n2026-04-02,3,-1,-2\n2026-04-30,3,-1,-2,{label}\n2026-05-01,5,-1,-4")
    assert [game["Ann"] for game in cli.grosses()] == [3, 5]


@pytest.mark.parametrize(
    "sheet",
    [
        "date,player,buy-in,rebuys,cash-out\n2026-01-02,Ann,100,1,350\n,Bo,100,6,500\n,Cy,100,0,150\n"
        "2026-01-09,Ann,100,1,350\n,Bo,100,6,500\n,Cy,100,0,150\nTotal,,600,14,2000",
        "date,Ann,,,Bo,,,Cy,,\n" + ",buy-in,rebuys,cash-out" * 3 + "\n"
        "2026-01-02,100,1,350,100,6,500,100,0,150\n2026-01-09,100,1,350,100,6,500,100,0,150\n"
        "Total,200,2,700,200,12,1000,200,0,300",
    ],
)
def test_a_total_row_does_not_hide_that_rebuys_are_counts(cli, load, sheet):
    assert load(sheet).status == 0 and cli.grosses() == [{"Ann": 150, "Bo": -200, "Cy": 50}] * 2


@pytest.mark.parametrize(
    ("sheet", "option"),
    [
        *(
            (f"date,Ann,Bo,Cy,note\n2026-01-01,30,-10,-20,{label}\n2026-01-02,3,-1,-2", "--ignore-row 2")
            for label in ("期初", "上期结转", "结转", "Opening", "carried forward", "Balance brought forward")
        ),
        (
            "date,player,amount,note\n2026-01-01,Ann,30,期初\n,Bo,-10\n,Cy,-20\n"
            "2026-01-02,Ann,3\n,Bo,-1\n,Cy,-2",
            "--ignore-row 2,3,4",
        ),
        ("player,2026-01-01,2026-01-02\nAnn,30,3\nBo,-10,-1\nCy,-20,-2\nnote,结转", "--ignore-column B"),
        (
            "2026-01-01 上期结转\nAnn +30\nBo -10\nCy -20\n2026-01-02\nAnn +3\nBo -1\nCy -2",
            "--ignore-row 2,3,4",
        ),
    ],
)
def test_a_balance_carried_forward_is_not_silently_a_game(cli, load, sheet, option):
    assert f"leave it out with {option}," in load(sheet, "--db other.db").out
    assert "suggests a balance" not in load(sheet, option).out
    assert cli.grosses() == [{"Ann": 3, "Bo": -1, "Cy": -2}]


def test_a_balance_among_running_totals_is_not_advised_away(load):
    out = load(
        "date,Ann,Bo,Cy,note\n2026-01-01,30,-10,-20,期初\n2026-01-02,33,-11,-22", "--amounts running"
    ).out
    assert "subtract it from every running total" in out and "--ignore-row" not in out


@pytest.mark.parametrize(
    "sheet",
    [
        "日期,Ann,Bo,Cy\n2026-01-02,赢300,输100,输200",
        "日期,Ann,Bo,Cy\n2026-01-02,赢300,-100,-200",
        "日期,Ann,Bo,Cy,Di,Ed\n2026-01-02,赢300,输300,5,-1,-4",
        "玩家,2026-01-02,2026-01-09\nAnn,赢300,赢3\nBo,输100,输1\nCy,输200,输2",
    ],
)
def test_a_worded_amount_is_named(load, sheet):
    assert "B2: “赢300” is not an amount." in load(sheet).err


YEARLESS = [["日期", "Ann", "Bo", "Cy"], ["3月7日", 3, -1, -2]]


@pytest.mark.parametrize(
    "sheets",
    [{"2023赛季": YEARLESS}, {"Games": [["买入2000，2023-2024 赛季"], *YEARLESS]}],
)
def test_the_advised_year_comes_from_the_worksheets_name_or_a_title(load, sheets):
    assert lines_of(load(workbook(**sheets))) == ["pokerledger import sheet --year 2023 --yes"]


@pytest.mark.parametrize(
    ("dates", "year"),
    [
        (("Dec 28", "2024-01-04", "Jan 11"), 2023),
        (("Jan 11", "2024-01-04", "Dec 28"), 2023),
        (("Mar 1", "2024-03-08", "Mar 15"), 2024),
        (("2023-12-28", "Jan 4", "2024-01-11"), 2023),
    ],
)
def test_the_advised_year_is_counted_back_from_a_date_that_has_one(load, dates, year):
    sheet = "date,Ann,Bo,Cy\n" + "".join(f"{day},30,-{n},-{30 - n}\n" for n, day in enumerate(dates, 1))
    assert lines_of(load(sheet)) == [f"pokerledger import sheet --year {year} --yes"]


def nights(*names):
    """Return a workbook with a worksheet for each name, in which Ann wins 10, then 20, and so on."""
    return workbook(
        **{
            name: [["name", "amount", "hours"], ["Ann", 10 * n, 3], ["Bo", -3 * n, 4], ["Cy", -7 * n, 5]]
            for n, name in enumerate(names, 1)
        }
    )


@pytest.mark.parametrize("names", [("12月20日", "1月3日 德州"), ("12.20", "1.3"), ("Dec 20", "2026-01-03")])
def test_worksheets_named_without_a_year_come_in_with_one(cli, load, names):
    (line,) = lines_of(load(nights(*names)))
    assert "--year" in line and "--sheet" not in line
    load(nights(*names), "--year 2025")
    assert [game["date"] for game in cli.json("games")] == ["2025-12-20", "2026-01-03"]
    assert [game["Ann"] for game in cli.grosses()] == [10, 20]


def test_a_date_option_does_not_hide_that_worksheets_need_a_year(load):
    assert "has no year" in load(nights("12月20日", "1月3日"), "--date 2026-03-01").err


def test_a_worksheet_named_by_an_impossible_date_is_not_skipped(load):
    assert "“2月30日” is not a date" in load(nights("2月1日", "2月8日", "2月30日"), "--year 2025").err


def test_a_worksheet_per_night_gives_the_reason_for_what_it_leaves_out(load):
    out = load(nights("2026-03-07", "2026-03-14")).out
    assert "6 are left out" in out and "no part of a result: column C (hours)" in out


def test_each_way_out_of_a_conflict_says_what_it_does(load):
    load(THREE)
    edited = THREE.replace("300,-100", "310,-110")
    lines = load(edited).err.splitlines()
    captions = {
        line.split()[-2]: lines[at - 1] for at, line in enumerate(lines) if "pokerledger import" in line
    }
    assert captions.keys() == {"keep", "replace", "add"}
    assert all(f"this {choice}s the" in caption for choice, caption in captions.items())
    assert "replaces each game listed here by number: 1." in load(edited, "--on-conflict replace").out


def test_a_part_that_every_player_has_is_listed_once(load):
    out = load(f"date,Ann,Ann tax,Bo,Bo tax,Cy,Cy tax,water\n{rows_of(each(*'gt'))}").out
    assert (
        "Columns: A (date) date, B (Ann) amount (likewise for 2 more players), "
        "C (Ann tax) tax (likewise for 2 more players), H (water) water."
    ) in " ".join(out.split())


def chat_around(night):
    return (
        f"2026-03-06\nAnn +200\nBo -100\nCy -100\n{night}\n2026-03-20 buy-in 500\nAnn +20\nBo -10\nCy -10\n"
    )


@pytest.mark.parametrize(
    "night",
    [
        "2026-03-13 Ann +300, Bo -250, Cy -50",
        "2026年3月13日 周五：Ann 赢300，Bo 输250，Cy 输50",
        "2026-03-13 Ann up 300, Bo down 250, Cy down 50",
        "2026-03-13 Ann Wins 300; Bo loses 250; Cy loses 50",
        "2026-03-13 Ann 贏300，Bo 輸250，Cy 虧50",
        "2026-03-13 Ann 300\nBo -250\nCy -50",
        "Ann +300 Bo -250 Cy -50 (2026/3/13)",
        "2026-03-13 Fri Ann +300\nBo -250\nCy -50",
        "2026-03-13 Ann +300\n2026-03-13 Bo -250\n2026-03-13 Cy -50",
    ],
)
def test_results_on_the_same_line_as_their_date_are_read(cli, load, night):
    assert "Of 10 numbers, 9 are used" in load(chat_around(night)).out
    assert cli.grosses()[1] == {"Ann": 300, "Bo": -250, "Cy": -50}
    assert [game["date"][-2:] for game in cli.json("games")] == ["06", "13", "20"]


@pytest.mark.parametrize(
    "text",
    [
        "we think Ann had +300 or so",
        "Ann 300 up, Bo 250 down, Cy 50 down",
        "战绩：Ann：+300 Bo：-100 Cy：-200",
        "Poker night: Ann:+300 Bo:-100 Cy:-200",
        "Ann盈300 Bo负100 Cy负200",
        "Ann -€300, Bo +€100, Cy +€200",
        "Di 300, Ed 250, Flo 50",
    ],
)
def test_unclear_results_beside_a_date_get_a_warning(load, text):
    assert "Left out, as it is not clearly" in load(chat_around(f"2026-03-13 {text}")).out


def test_unsigned_results_beside_a_date_refuse_the_file(load):
    assert "row 5" in load(chat_around("2026-03-13 Ann 300, Bo 250, Cy 50")).err


@pytest.mark.parametrize(
    "title",
    [
        "小盲5，大盲10",
        "SB 5, BB 10",
        "Season 2, Week 5",
        "德州 1/2 输赢",
        "20:30 输赢",
        "heads up 1/2",
        "wrapped up 11pm",
        "19:00-23:00",
        "20:00-02:00",
    ],
)
def test_a_title_beside_a_date_adds_no_player_and_gets_no_warning(cli, load, title):
    out = load(chat_around(f"2026-03-13 {title}\nAnn +300\nBo -250\nCy -50"), "--timezone Asia/Shanghai").out
    assert "Left out" not in out and cli.grosses()[1] == {"Ann": 300, "Bo": -250, "Cy": -50}
    assert cli.json("games")[1]["date"] == "2026-03-13"


def test_a_phrase_with_up_beside_a_date_is_no_player(cli, load):
    load(chat_around("2026-03-13 top up 200\nAnn +300\nBo -250\nCy -50"))
    assert cli.grosses()[1] == {"Ann": 300, "Bo": -250, "Cy": -50}


def test_the_end_of_a_time_range_in_a_cell_is_not_a_time_zone(cli, load):
    load("date,Ann,Bo,Cy\n2026-03-13 19:00-23:00,30,-10,-20\n", "--timezone Asia/Shanghai")
    assert cli.json("games")[0]["date"] == "2026-03-13"


@pytest.mark.parametrize("remark", ["buy-in 500", "20 guests", "Ann had 300 and Bo paid most of it"])
def test_any_other_number_beside_a_date_is_listed_as_left_out(load, remark):
    out = " ".join(load(chat_around(f"2026-03-13 {remark}")).out.split())
    assert "Of 8 numbers, 6 are used" in out
    assert f"Skipped, as it holds no result: row 5 (2026-03-13 {remark[:4]}" in out
