import csv
import io
import json
import zipfile
from datetime import date, datetime
from pathlib import Path

import pytest
from python_calamine import CalamineWorkbook

from tests.sheets import workbook

WIDE = "date,张三,Eve,Max,water\n2025-05-02,1360,-900,-480,20\n2025-05-16,0,250,-250,\n"
FIRST, SECOND = {"张三": 1360, "Eve": -900, "Max": -480}, {"张三": 0, "Eve": 250, "Max": -250}
LONG = "date,player,amount\n" + "".join(
    f"{day},{name},{amount}\n"
    for day, game in (("2025-05-02", {**FIRST, "water": 20}), ("2025-05-16", SECOND))
    for name, amount in game.items()
)


def dated(*dates):
    return "date,A,B,C\n" + "".join(f"{day},{n},-{n},0\n" for n, day in enumerate(dates, 1))


CELLS = [
    ["日期", "张三", "Eve", "Max", "water"],
    [date(2025, 5, 2), 1360, -900, -480, 20],
    [datetime(2025, 5, 16, 21), 0, 250.00000000000003, -250],
]
SAME_TWO_GAMES = {
    "plain": WIDE,
    "bom": WIDE.encode("utf-8-sig"),
    "gbk": WIDE.replace("\n", "\r\n").encode("gbk"),
    "utf-16 tabs": WIDE.replace(",", "\t").encode("utf-16"),
    "semicolons": WIDE.replace(",", ";").replace("1360", "1,360"),
    "title and totals": "牌局\n\n日期,张三,Eve,Max,Water,合计\n"
    '2025年5月2日 周五,"1,360",(900),-480,20,0\n\n'
    "5/16/2025,0,250,-250,,0\n总计,1360,-650,-730,20,0",
    "unlabelled total": WIDE + ",1360,-650,-730,20\n",
    "no date heading": WIDE.replace("date", ""),
    "players down": "玩家,Total,2025-05-02,2025-05-16\n张三,1360,1360,0\n"
    "Eve,-650,-900,250\nMax,-730,-480,-250\nwater,20,20,\n",
    "players down, no heading": ",Total,Games,2025-05-02,2025-05-16\n张三,,,1360,0\nEve,,,-900,250\n"
    "Max,,,-480,-250\nwater,,,20,\n",
    "subtotals": "date,game,张三,Eve,Max,water\n2025-05-02,1,1360,-900,-480,20\n"
    "2025-05-02,5月小计,1360,-900,-480,20\n"
    "date,game,张三,Eve,Max,water\n2025-05-16,1,0,250,-250,\nTotal 2025,,1360,-650,-730,20\n",
    "weekday first": "Day," + WIDE.replace("\n2", "\nFri,2"),
    "dates under game numbers": "Player,Game 1,Game 2\nDate,2025-05-02,2025-05-16\n"
    "张三,1360,0\nEve,-900,250\nMax,-480,-250\nwater,20,\n",
    "numbered rows": "".join(f"{n or '序号'},{line}\n" for n, line in enumerate(LONG.splitlines())),
    "a time on each row": "".join(
        line.replace(",", f" 20:0{n}," if n else ",", 1) + "\n" for n, line in enumerate(LONG.splitlines())
    ),
    "a total among the players": LONG + "2025-05-16,Night total,0\n",
    "a result per row": LONG,
    "merged dates": LONG.replace("\n2025-05-02,E", "\n,E").replace("\n2025-05-16,M", "\n,M"),
    "buy-ins": "Name,Date,Buy-in,Cash out,Rake\n"
    "张三,2/5/2025,500,1860,20\nEve,2/5/2025,900,0,20\nMax,2/5/2025,500,20,20\n"
    "张三,16/5/2025,500,500,\nEve,16/5/2025,500,750,\nMax,16/5/2025,500,250,\n",
    "workbook": workbook(notes=[["hello"]], games=CELLS),
}


@pytest.mark.parametrize("name", SAME_TWO_GAMES)
def test_files_as_people_save_them(cli, load, name):
    assert load(SAME_TWO_GAMES[name]).status == 0
    assert cli.grosses() == [FIRST, SECOND]
    assert [(game["date"], game["water"]) for game in cli.json("games")] == [
        ("2025-05-02", 20),
        ("2025-05-16", 0),
    ]


def test_the_preview_names_what_is_skipped_and_compares_totals(load):
    preview = " ".join(load(SAME_TWO_GAMES["title and totals"]).out.split())
    assert all(place in preview for place in ("row 1 (牌局)", "column F (合计)", "row 7 (总计)"))
    assert "张三 new +1,360 +730 0 +730" in preview and "--as untaxed" in preview


def test_pokernow(cli, load):
    load(
        "player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,net\n"
        "Eve,e1,2025-05-03T12:00:00.000Z,,300,0,0,-300\nevie,e1,,,300,,400,100\n"
        "Max,m1,2025-05-02T12:00:00.000Z,,100,150,0,50\nMax,m2,,,100,,200,100\n张三,z1,,,100,,150,50\n"
    )
    assert (
        cli.grosses() == [{"Eve": -200, "Max": 150, "张三": 50}]
        and cli.json("show 1")["date"] == "2025-05-02"
    )


@pytest.mark.parametrize(
    ("content", "place", "option", "games"),
    [
        (dated("3/4/2025"), "A2", "--date-order dmy", 1),
        (dated("03/04/25", "13/04/25"), "A2", "--date-order dmy", 2),
        (dated("12月30日"), "A2", "--year 2025", 1),
        ("A,B,C\n5,-5,0\n", "row 2", "--date 2025-01-01", 1),
        ("date,A,B,C\n2025-01-01,1.5,1.5,-3\n", "C2", "--scale 100", 1),
        ("date;A;B;C\n2025-01-01;1.000;-500;-500\n", "B2", "--decimal-mark comma", 1),
        ("date,A,B,C,D\n2025-01-01,5,-5,0,out\n2025-01-02,5,-5,0,0\n", "E2", "--absent out", 2),
        ("date,A,B,C,\n2025-01-01,5,-5,0,77\n", "E1", "--ignore-column E", 1),
        (dated("2025-01-01", "someday"), "A3", "--skip-invalid", 1),
        ("date,A,B,C\n2025-01-01,5,-5,-20\n", "row 2", "--shortfall-as-water", 1),
        (dated("2025-01-01") + "2025-01-02,5,-5,\n", "row 3", "--skip-invalid", 1),
        (
            workbook(a=[["what", "is"], ["this", "?"]], b=[["name", "total"], ["A", 5]]),
            "--sheet a, --sheet b",
            "--sheet b",
            0,
        ),
        (workbook(a=CELLS, b=CELLS[:2]), "--sheet a, --sheet b", "--sheet b", 1),
        ("date,Zoë,Renée,C\n2025-01-01,5,-5,0\n".encode("cp1252"), "encoding", "--encoding cp1252", 1),
        ("name,amount\nA,5\nB,-5\nC,0\n", "no date", "--date 2025-01-01", 1),
    ],
    ids=lambda value: value if isinstance(value, str) and value.startswith("--") else "",
)
def test_nothing_is_guessed_and_the_fault_names_its_option(cli, load, content, place, option, games):
    status, _, message = load(content)
    assert status == 2 and place in message and option.split()[0] in message
    assert cli.json("games") == []
    assert load(content, option).status == 0 and len(cli.json("games")) == games


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("foo,bar,baz\n1,2,3\n", "date,Ann,Bo,Cy,water"),
        ("", "empty"),
        (WIDE + "date,Max,Ida,Eve\n2025-06-01,5,-2,-3\n", "row 4: A second table"),
        ("Player,2025-05-02\nA,5\nB,-5\nC,0\nPlayer,2025-06-06\nD,5\nE,-5\n", "row 5: A second table"),
        ("Player,Opening,Net,Balance\nA,100,500,600\n", "--column amount="),
        (dated("2025-02-30"), "A2"),
        (dated("13/1/2025", "1/13/2025", "2/3/2025"), "--date-order"),
        ('date,A,B,C,note\n2025-01-01,5,-5,0,"oops\n2025-01-02,5,-5,0,\n', "quotation"),
        ("date,player,buy-in,cash-out\n2025-01-01,A,5,\n", "needs a cash-out"),
        ("date,player,gross,tax,net\n2025-01-01,A,500,75,400\n", "give 425"),
        (b"PK\x03\x04junk", "workbook"),
        ('{"format": "pokerledger", "version": 1, "rules": 5}', "rules"),
        ("\n" * 1_000_001, "1,000,000 rows"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals(load, content, words):
    status, _, message = load(content)
    assert status == 2 and words in message


@pytest.mark.parametrize(
    ("dates", "options", "order", "days"),
    [
        (
            ["20250516-2", "202505021319", "20250516"],
            "",
            [2, 3, 1],
            ["2025-05-02", "2025-05-16", "2025-05-16"],
        ),
        (["2025-05-02 21:00", "2025-05-02 2:00 PM"], "", [2, 1], ["2025-05-02"] * 2),
        (["12/20", "12/27", "1/3"], "--year 2024", [1, 2, 3], ["2024-12-20", "2024-12-27", "2025-01-03"]),
        (["1/3", "12/27", "12/20"], "--year 2024", [3, 2, 1], ["2024-12-20", "2024-12-27", "2025-01-03"]),
        (["2024/12/27", "1/13"], "--year 2024", [1, 2], ["2024-12-27", "2025-01-13"]),
        (["1/13", "12/20"], "--year 2025", [1, 2], ["2025-01-13", "2025-12-20"]),
        (["11/20", "9/15", "6/20"], "--year 2023", [3, 2, 1], ["2023-06-20", "2023-09-15", "2023-11-20"]),
        (["2 May 2025", "45793"], "", [1, 2], ["2025-05-02", "2025-05-16"]),
    ],
)
def test_dates_and_order(cli, load, dates, options, order, days):
    load(dated(*dates), options)
    assert [game["A"] for game in cli.grosses()] == order
    assert [game["date"] for game in cli.json("games")] == days


def test_a_date_far_from_the_rest_is_flagged(load):
    assert "row 3: 2024-05-09 is far" in load(dated("2025-05-02", "2024-05-09", "2025-05-16")).out


def test_a_name_spelt_two_ways_in_one_file_is_flagged(load):
    preview = load(LONG.replace("16,Eve", "16,Eve.")).out
    assert "The new player Eve. has a name like Eve." in preview and preview.count("name like") == 1


def test_a_pokernow_nickname_spelt_two_ways_is_flagged(load):
    preview = load("player_nickname,player_id,net\nEve,1,5\nEve.,2,5\nMax,3,-10\n", "--date 2025-05-02").out
    assert "Eve. has a name like Eve" in preview


def test_zero_is_present_unless_told_otherwise(cli, load):
    content = "date,A,B,C,D\n2025-01-01,5,-3,-2,0\n2025-01-02,0,5,-3,-2\n"
    assert "--zero-absent" in load(content, "--dry-run").out
    load(content, "--zero-absent")
    assert [len(game) for game in cli.grosses()] == [3, 3]


def test_recorded_taxes_are_kept(cli, load):
    load("日期,玩家,税前,税额\n2025-05-02,A,500,60\n2025-05-02,B,-300,0\n2025-05-02,C,-200,\n")
    assert cli.json("rules check") == [
        {"game": 1, "player": "A", "stored": 60, "computed": 75, "manual": True}
    ]


@pytest.mark.parametrize(("mode", "games"), [("untaxed", 2), ("totals", 0)])
def test_the_other_ways_in_keep_the_sheets_totals(cli, load, mode, games):
    load(WIDE, f"--as {mode}")
    load(WIDE, f"--as {mode}")
    assert cli.nets() == {"张三": 1360, "Eve": -650, "Max": -730} and len(cli.json("games")) == games


def test_games_older_than_an_opening_total_warn(cli, load):
    load("Name,2025\n张三,2140\nEve,-90\n合计金额,2050\n")
    assert cli.nets() == {"张三": 2140, "Eve": -90}
    assert "counted twice" in load(WIDE).out


def test_importing_again(cli, load):
    twice = WIDE + WIDE.splitlines()[-1] + "\n"
    load(WIDE)
    cli.save("edit 1 Eve=-880 --water 0 --date 2025-05-03")
    cli.save("delete 2")
    cli.save("players rename Eve Evelyn")
    cli.save("players alias Evelyn Eve --remove")
    cli.save("players add M")
    cli.save("players merge Max M")
    assert "nothing to save" in load(WIDE).out
    load(twice)
    load(twice)
    assert [game["id"] for game in cli.json("games")] == [1, 3]


def test_typed_games_match_by_content(cli, load):
    cli.save("add Max=-250 eve=250 张三=0 --date 2025-05-16")
    load(WIDE)
    assert [game["id"] for game in cli.json("games")] == [2, 1]


def test_a_typed_game_once_matched_stays_matched(cli, load):
    cli.save("add A=1 B=-1 C=0 --date 2025-05-16")
    load(dated("2025-05-16"))
    cli.save("edit 1 A=2 B=-2")
    load(dated("2025-05-16"))
    assert cli.grosses() == [{"A": 2, "B": -2, "C": 0}]


def test_reading_zeros_another_way_doubles_nothing(load):
    content = "date,A,B,C,D\n2025-01-01,5,-3,-2,0\n"
    load(content)
    assert "Conflict" in load(content, "--zero-absent").err


@pytest.mark.parametrize("labels", [("10000", "9999"), ("第二场", "第一场")])
def test_game_numbers_outrank_row_order(cli, load, labels):
    load(f"date,game,A,B,C\n2025-01-01,{labels[0]},2,-2,0\n2025-01-01,{labels[1]},1,-1,0\n")
    assert [game["A"] for game in cli.grosses()] == [1, 2]


def test_an_old_excel_file(cli):
    cli.save("import", Path(__file__).parents[1] / "fixtures/one-game.xls")
    assert (
        cli.grosses() == [{"阿明": 500, "Bo": -300, "Cy": -200}]
        and cli.json("show 1")["date"] == "2026-03-06"
    )


@pytest.mark.parametrize(
    ("choice", "eve"), [("keep", [-900, 250]), ("replace", [-900, 260]), ("add", [-900, 250, 260])]
)
def test_a_corrected_game_is_a_conflict(cli, load, choice, eve):
    load(WIDE)
    corrected = WIDE.replace("250,-250", "260,-260")
    status, _, message = load(corrected)
    assert status == 2 and "game #2" in message and "--on-conflict" in message
    load(corrected, f"--on-conflict {choice}")
    assert [game["Eve"] for game in cli.grosses()] == eve


@pytest.fixture
def awkward(cli):
    cli.save("players opening 张三 2500")
    cli.save("rules set rate=0.2 --from 2025-05-10")
    cli.save("add =1+1=500 张三=-300 Total=-220 --water 20 --date 2025-05-02 --note", '=cmd|"a", b')
    cli.save("add -x=-700 007=300 '@a=0 张三=400 --date 2025-05-16 --note 'tis")
    cli.save("add -x=1 007=-1 张三=0 --date 2025-05-16")
    cli.save("add -x=1 007=-1 张三=0 --date 2025-05-01")
    cli.save("edit 2 --set-tax 007=0 --set-tax 张三=33")
    cli.save("delete 3")
    cli.save("players alias 张三 zs")
    cli.save("players archive 007")
    return cli


def test_json_holds_the_whole_ledger(awkward, tmp_path):
    awkward.ok("export a.json")
    awkward.save("import a.json --db copy.db")
    for view in ("games", "games --deleted", "board", "players", "rules", "rules check"):
        assert awkward.json(f"{view} --db copy.db") == awkward.json(view)
    awkward.ok("export b.json --db copy.db")
    assert json.loads((tmp_path / "b.json").read_bytes()) == json.loads((tmp_path / "a.json").read_bytes())
    assert "nothing to save" in awkward.save("import a.json --db copy.db")


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("file", ["a.csv", "a.xlsx"])
def test_sheets_hold_every_live_game_with_its_taxes(awkward, file, language):
    def games(options):
        return [
            (g["date"], g["note"], g["water"], [(r["player"], r["gross"], r["tax"]) for r in g["results"]])
            for g in awkward.json(f"games {options}")
        ]

    awkward.ok(f"export {file} --lang {language}")
    awkward.save(f"import {file} --db copy.db")
    assert games("--db copy.db") == games("")


def test_our_leaderboard_reads_as_totals(awkward):
    awkward.ok("export a.xlsx")
    awkward.save("import a.xlsx --sheet Leaderboard --as totals --db copy.db")
    openings = {player["name"]: player["opening"] for player in awkward.json("players --db copy.db")}
    assert openings == {name: net for name, net in awkward.nets().items() if name != "Total"}


def test_other_recorded_taxes_are_pointed_out(load):
    content = "date,player,gross,tax\n2025-05-02,A,500,60\n2025-05-02,B,-300,0\n2025-05-02,C,-200,0\n"
    load(content)
    assert "other taxes for each game listed here by number: 1." in load(content.replace(",60", ",90")).out


def test_text_stays_text_in_a_spreadsheet(awkward, tmp_path):
    awkward.ok("export a.csv")
    awkward.ok("export a.xlsx")
    text = (tmp_path / "a.csv").read_text(encoding="utf-8")
    assert text.startswith("\ufeff")
    assert {"'=1+1", "'-x", "'007", "张三"} <= {row[2] for row in csv.reader(io.StringIO(text))}
    with zipfile.ZipFile(tmp_path / "a.xlsx") as archive:
        assert not any(b"<f>" in archive.read(name) for name in archive.namelist())
    assert CalamineWorkbook.from_path(tmp_path / "a.xlsx").sheet_names == ["Games", "Leaderboard"]


def test_no_file_is_overwritten_unasked(cli, tmp_path):
    cli.save("add A=1 B=-1 C=0")
    (tmp_path / "a.csv").write_text("mine")
    for command in ("export a.csv", "backup a.csv"):
        assert "--overwrite" in cli.refused(command)
    assert (tmp_path / "a.csv").read_text() == "mine"
    assert "ledger itself" in cli.refused("backup ledger.db --overwrite")
