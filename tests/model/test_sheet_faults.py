"""The ways in which real groups' files have gone wrong, each on a file of our own."""

import io
import json
import os
import random
import resource
import subprocess
import sys
import zipfile
from datetime import date

import pytest

from model.sheets.files.sources import decoded
from tests.sheets import workbook
from tests.terminal import PROGRAM, environment

ONE, TWO = {"Eve": 310, "Max": -70, "Ida": -240}, {"Eve": -45, "Max": 160, "Ida": -115}
WIDE = "Date,Eve,Max,Ida\n2025-05-02,310,-70,-240\n2025-05-16,-45,160,-115\n"
MERGED = "Wann,Wer,Saldo\n2025-05-02,Eve,310\n,Max,-70\n,Ida,-240\n2025-05-16,Eve,-45\n,Max,160\n,Ida,-115\n"
HEADINGS = ["date", "Eve", "Max", "Ida"]
ROWS = [HEADINGS, [date(2025, 5, 2), 310, -70, -240], [date(2025, 5, 16), -45, 160, -115]]


def with_column(heading, *cells):
    return "".join(
        f"{line},{cell}\n" for line, cell in zip(WIDE.splitlines(), (heading, *cells), strict=True)
    )


def per_row(headings, line):
    results = [("2025-05-02", *r) for r in ONE.items()] + [("2025-05-16", *r) for r in TWO.items()]
    return headings + "\n" + "".join(line(*result) + "\n" for result in results)


TWO_GAMES = {
    "a total named in any column": (with_column("Memo", "", "") + "2025-05-31,1,2,-3,Total\n", "row 4"),
    "sums under an unknown word": (WIDE + "Bisher,265,90,-355\n", "row 4 (Bisher)"),
    "a cost": (with_column("Pizza", 60, 45), "column E (Pizza)"),
    "blinds": (with_column("SB/BB", "1/2", "2/5"), "column E (SB/BB)"),
    "unknown headings": (
        per_row("Wann,Wer,Rein,Raus,Saldo", lambda day, name, n: f"{day},{name},500,{500 + n},{n}"),
        "E (Saldo) amount",
    ),
    "only a buy-in and a cash-out": (
        per_row("Raus,Wer,Wann,Rein", lambda day, name, n: f"{500 + n},{name},{day},500"),
        "D (Rein) buy-in",
    ),
    "a known heading over words": (
        per_row(
            "date,name,result,chips", lambda day, name, n: f"{day},{name},{'up' if n > 0 else 'down'},{n}"
        ),
        "D (chips) amount",
    ),
    "dates under an unknown heading": (
        per_row("Wann,name,buy-in,cash-out", lambda day, name, n: f"{day},{name},500,{500 + n}"),
        "A (Wann) date",
    ),
    "no headings": (per_row("", lambda day, name, n: f"{day};{name};{n}"), "B player"),
    "a title with a number": ("Poker 2025\n" + WIDE.replace(",", "\t"), "row 1 (Poker 2025)"),
    "chat with dates": (
        "2025-05-02\n#接龙\n1. Eve +310\n2. Max 输70\n3. Ida -240\n"
        "2025年5月16日\nEve -45, Max +160, Ida -115",
        "chat text",
    ),
    "a stray cell on another worksheet": (
        workbook(games=ROWS, notes=lambda sheet: sheet.write("A1048576", "x")),
        "“notes” reaches A1048576",
    ),
}


@pytest.mark.parametrize("kind", TWO_GAMES)
def test_what_is_no_result_is_told_by_the_cells_and_named(cli, load, kind):
    content, said = TWO_GAMES[kind]
    outcome = load(content)
    assert said in " ".join(outcome.out.split()), outcome.err
    assert cli.grosses() == [ONE, TWO]
    assert [game["date"] for game in cli.json("games")] == ["2025-05-02", "2025-05-16"]


@pytest.mark.parametrize(
    "content",
    [
        "Eve\t310\nMax\t-70\nIda\t-240",
        "Eve,310\nMax,-70\nIda,-240",
        "Tonight:\nEve 赢310\nMax -70\nIda lost 240",
    ],
)
def test_one_night_with_no_headings(cli, load, content):
    assert "--date" in load(content).err
    load(content, "--date 2025-05-02")
    assert cli.grosses() == [ONE]


def test_our_own_chat_text_comes_back_with_its_taxes(cli, load):
    cli.save("add Eve=900 Max=-500 Ida=-420 --water 20 --date 2025-05-02")
    cli.save("edit 1 --set-tax Eve=77")
    load(cli.ok("show 1 --chat"), "--db copy.db")
    (game,) = cli.json("games --db copy.db")
    assert (game["date"], game["water"], game["results"][0]["tax"]) == ("2025-05-02", 20, 77)


def test_an_undated_game_keeps_its_place(cli, load):
    load(WIDE.replace("\n2025-05-16", "\n,1,2,-3\n2025-05-16") + ",4,5,-9\n", "--date 2025-06-01")
    days = [(game["date"], game["results"][0]["gross"]) for game in cli.json("games")]
    assert days == [("2025-05-02", 310), ("2025-05-02", 1), ("2025-05-16", -45), ("2025-06-01", 4)]


def test_opening_totals_with_their_date(cli, load):
    content = "Eve,900,2025-01-01\nMax,-400,2025-01-01\nIda,-350,2025-01-01\n"
    assert "--as totals" in load(content).err
    load(content, "--as totals")
    assert cli.nets() == {"Eve": 900, "Max": -400, "Ida": -350}
    assert "counted twice" not in load(WIDE).out


def test_a_rebuy_on_a_row_of_its_own_is_added(cli, load):
    rows = ["Eve,200,510", "Max,100,0", "Ida,240,0", "Max,100,130"]
    preview = load("date,player,buy-in,cash-out\n" + "".join(f"2025-05-02,{row}\n" for row in rows)).out
    assert cli.grosses() == [ONE] and "rows of Max were added" in preview


def test_two_games_on_a_day_are_never_added_together(cli, load):
    content = per_row("date,player,amount", lambda day, name, n: f"2025-05-02,{name},{n}")
    heading, *rows = content.splitlines()
    assert "several games" in load("\n".join([heading, *sorted(rows)])).err
    load(content)
    assert cli.grosses() == [ONE, TWO]


@pytest.mark.parametrize(
    ("content", "question", "answer"),
    [
        (
            per_row("date,who,a,b", lambda day, name, n: f"{day},{name},{2 * n},{n}"),
            "C (a), D (b)",
            "--column amount=b",
        ),
        (MERGED + ",Gesamt,0\n", "a total or a player", "--ignore-row 8"),
    ],
    ids=["two amounts", "a last 0"],
)
def test_two_readings_are_a_question(cli, load, content, question, answer):
    assert question in load(content).err and not cli.json("games")
    load(content, answer)
    assert cli.grosses() == [ONE, TWO]


def test_a_last_player_at_0_can_be_vouched_for(cli, load):
    load(MERGED + ",Jo,0\n", "--column player=Jo")
    assert cli.grosses() == [ONE, TWO | {"Jo": 0}]


def test_a_mapping_is_remembered_for_those_headings(cli, load):
    content = per_row("date,who,a,b", lambda day, name, n: f"{day},{name},{2 * n},{n}")
    load(content, "--column amount=D")
    assert "as they were set" in load(content.replace("2025", "2026")).out
    assert cli.grosses() == [ONE, TWO, ONE, TWO]
    assert "--column" in load(content.replace("who", "name").replace("2025", "2024")).err


@pytest.mark.parametrize("option", ["colour=A", "amount", "amount=Q", "date=A --column date=B"])
def test_a_bad_column_is_refused(cli, load, option):
    assert load(WIDE, f"--column {option}").status == 2 and not cli.json("games")


@pytest.mark.parametrize("value", ["#N/A", "#DIV/0!", ""])
@pytest.mark.parametrize("cell", ["A3", "E3"])
def test_an_error_or_a_formula_with_no_value_is_no_blank(load, cell, value):
    def fill(sheet):
        for number, row in enumerate([[*HEADINGS, "Jo"], [*ROWS[1], 0], ROWS[2]]):
            sheet.write_row(number, 0, row)
        sheet.write_formula(cell, "=1/0", None, value)

    status, _, message = load(workbook(games=fill), "--date 2025-06-01")
    assert status == 2 and f"{cell}: The cell holds #" in message


def test_a_merged_date_is_each_rows(cli, load):
    def fill(sheet):
        sheet.write_row(0, 0, HEADINGS)
        sheet.merge_range("A2:A3", "2025-05-02")
        for number, row in enumerate(ROWS[1:], 1):
            sheet.write_row(number, 1, row[1:])

    load(workbook(games=fill))
    assert cli.grosses() == [ONE, TWO]


def test_an_open_document_sheet(cli, load):
    def row(line):
        cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
        return f"<table:table-row>{''.join(map(cell.format, line.split(',')))}</table:table-row>"

    table = f'<table:table table:name="a">{"".join(map(row, WIDE.splitlines()))}</table:table>'
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", f"<office:spreadsheet>{table}</office:spreadsheet>")
    load(data.getvalue())
    assert cli.grosses() == [ONE, TWO]


def test_json_that_is_not_ours_says_what_to_do(load):
    assert "Save the games as CSV" in load(json.dumps([{"date": "2025-05-02", **ONE}])).err


def many(row):
    return "date,A,B,C\n" + "".join(f"2025-05-{day:02},{row(day)}\n" for day in range(1, 29))


def test_faults_of_a_kind_are_one_line_and_advice_works(cli, load):
    content = many(lambda day: f"{300 + day * day % 7},{-200 - day * day % 7},-90")
    message = load(content).err
    assert "28 of this kind: row 2, row 3, row 4…" in message and message.count("Off by") == 1
    assert "--spread" in message and "--skip-invalid" not in message and "as-water" not in message
    load(content, "--spread winners")
    assert cli.grosses()[0] == {"A": 291, "B": -201, "C": -90}


def test_a_gap_too_large_for_a_miscount_gets_no_such_advice(load):
    message = load(many(lambda day: f"{day},{-900 - day * day % 7},{day % 3 - 1}")).err
    assert "--spread" not in message and "as-water" not in message and "--skip-invalid" not in message


def test_running_totals_are_named_and_can_be_read(cli, load):
    content = WIDE.replace("-45,160,-115", "265,90,-355") + "2025-05-23,275,80,away\n"
    content = content.replace("Ida", "Ida,Jo").replace("-240", "-240,0").replace("-355", "-355,0")
    assert "running totals" in load(content.replace("275,80,away", "275,85,away,-5")).err
    load(content.replace("275,80,away", "275,85,away,-5"), "--amounts running")
    assert cli.grosses() == [ONE, TWO, {"Eve": 10, "Max": -5, "Jo": -5}]


def test_scale_tells_the_truth(load):
    assert "Leave the scale at 1" in load(WIDE, "--scale 0.01").err
    assert "thresholds are not scaled" in load(WIDE, "--scale 100").out


def test_a_folder_is_one_import_dated_by_its_names(cli, tmp_path):
    (folder := tmp_path / "nights").mkdir()
    for name, game in (("b 2025-05-02.csv", ONE), ("a_20250516.txt", TWO), ("copy 2025-05-02.csv", ONE)):
        (folder / name).write_text("".join(f"{player},{amount}\n" for player, amount in game.items()))
    (folder / "photo.png").write_bytes(b"\x89PNG")
    (folder / "2025-05-23.csv").write_text("name,amount\nEve,5\nMax,-5\nIda,x\n")
    assert "2025-05-23.csv" in cli.refused("import nights --yes") and not cli.json("games")
    (folder / "2025-05-23.csv").unlink()
    cli.save("import nights")
    assert cli.grosses() == [ONE, TWO] and len(cli.json("log")) == 1


def test_two_files_that_disagree_are_a_conflict(cli, load, tmp_path):
    (tmp_path / "first").write_text(WIDE)
    assert "Conflict" in load(WIDE.replace("310,-70", "300,-60"), "first").err and not cli.json("games")


@pytest.mark.parametrize("format", ["csv", "xlsx", "json"])
def test_export_and_import_through_a_pipe(cli, load, tmp_path, format):
    def run(line, **more):
        command = [*PROGRAM, *line.split()]
        return subprocess.run(command, env=environment(tmp_path), capture_output=True, check=True, **more)

    load(WIDE)
    run("import - --yes --db copy.db", input=run(f"export - --format {format}").stdout)
    assert cli.json("board --db copy.db") == cli.json("board")


def test_an_export_too_large_to_import_points_to_backup(cli, load, monkeypatch):
    load(WIDE)
    monkeypatch.setattr("model.sheets.export.writing.MAX_FILE_BYTES", 100)
    assert "pokerledger backup" in cli("export a.json").err


def far_cells():
    return workbook(**{f"s{n}": lambda sheet: sheet.write("XFD1800", 1) for n in range(12)})


def packed_spaces():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", b" " * 50_000_001)
    return data.getvalue()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not enforce the cap")
@pytest.mark.parametrize(
    "content", [far_cells, packed_spaces, lambda: b"," * 49_000_000, lambda: b"a\n" * 24_000_000]
)
def test_past_the_limits_is_refused_within_a_gigabyte(tmp_path, content):
    (tmp_path / "sheet").write_bytes(content())
    done = subprocess.run(
        [*PROGRAM, "import", "sheet", "--yes"],
        env=environment(tmp_path),
        capture_output=True,
        text=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9)),
    )
    assert done.returncode == 2 and "past the limit" in done.stderr
    assert not os.path.exists(tmp_path / "ledger.db")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030"])
@pytest.mark.parametrize("names", [("Zoë", "Jürgen", "Ève"), ("鑫淼", "喆", "堃")])
def test_unusual_names_are_not_taken_for_another_encoding(cli, load, encoding, names):
    rows = [
        f"2026-01-0{day},{name},{gross}"
        for day in (1, 2, 3)
        for name, gross in zip(names, (30, -10, -20), strict=True)
    ]
    load("\n".join(["date,player,amount", *rows]).encode(encoding))
    assert tuple(cli.grosses()[0]) == names


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030"])
def test_short_lists_of_chinese_names_are_read_in_their_own_encoding(encoding):
    dice = random.Random(encoding)
    for _ in range(150):
        names = [dice.choice("阿老小大闫邹冯") + dice.choice("明王李汪崔涛娟喆垚淼") for _ in range(4)]
        names = dice.choice([names, names, ["Ann", "Bo", "Cy"]])
        text = "2026-03-06\n" + "".join(f"{name} {dice.randint(-900, 900):+}\n" for name in names)
        assert decoded(text.encode(encoding))[0] == text


def test_western_accents_are_refused_or_shown_beside_the_encoding(cli, load):
    sheet = WIDE.replace("Max", "Jürgen").encode("cp1252")
    outcome = load(sheet, "--db other.db")
    assert "--encoding" in outcome.out + outcome.err
    assert "read as CP1252: Eve, Jürgen, Ida" in load(sheet, "--encoding cp1252").out
