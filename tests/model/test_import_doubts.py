"""An import that could count a game twice, or leave one out, says so."""

import pytest

from tests.sheets import pokernow, workbook

TWO_NIGHTS = "2026-03-06\nAnn +300\nBo -100\nCy -200\n2026-03-13\nAnn -50\nBo +120\nCy -70\n"
LIST = "Ann +500\nBo -400\nCy -100\n"
NIGHT = [["name", "amount"], ["Ann", 300], ["Bo", -100], ["Cy", -200]]
SHEET = "date,Ann,Bo,Cy,Di\n2026-03-06,300,-100,-200,\n2026-03-13,-50,120,-40,-30\n"


@pytest.mark.parametrize("corrected", [0, 1])
def test_either_of_a_nights_two_games_is_a_conflict_between_two_files(cli, load, tmp_path, corrected):
    games = ["2026-03-06,300,-100,-200\n", "2026-03-06,-50,120,-70\n"]
    (tmp_path / "old.csv").write_text("date,Ann,Bo,Cy\n" + "".join(games))
    games[corrected] = "2026-03-06,10,20,-30\n"
    (tmp_path / "new.csv").write_text("date,Ann,Bo,Cy\n" + "".join(games))
    assert "--on-conflict" in cli.refused("import old.csv new.csv --yes")
    cli.save("import old.csv new.csv --on-conflict replace")
    assert sorted(game["Ann"] for game in cli.grosses()) == [[-50, 10], [10, 300]][corrected]


@pytest.mark.parametrize(("old", "new"), [("-100,-200,", "-100,,-200"), ("03-06", "03-07")])
def test_a_game_that_has_left_the_file_is_named_if_a_new_one_is_like_it(load, old, new):
    load(SHEET)
    assert "no longer has it" not in load(SHEET + "2026-03-20,10,20,-30,\n", "--dry-run").out
    assert "This game of 2026-03-06 was imported earlier" in load(SHEET.replace(old, new)).out


@pytest.mark.parametrize(
    "heading",
    ["March totals:", "本月合计", "3月小计", "Total: 0, all square", "2026-03-20 (for the leaderboard)"],
)
def test_a_list_under_a_heading_of_totals_is_left_out_with_a_way_to_keep_it(cli, load, heading):
    chat = f"{TWO_NIGHTS}{heading}\n{LIST}"
    assert "If they are a game, use --keep-row 9" in load(chat).out and len(cli.grosses()) == 2
    load(chat, "--keep-row 9")
    assert cli.grosses()[2] == {"Ann": 500, "Bo": -400, "Cy": -100}


@pytest.mark.parametrize(
    ("heading", "warned"), [("Correction:", True), ("Season so far:", True), ("", True), ("第二场", False)]
)
def test_a_second_list_under_one_date_is_warned_of_unless_it_is_numbered(cli, load, heading, warned):
    assert ("--ignore-row 10-12" in load(f"{TWO_NIGHTS}{heading}\n{LIST}").out) == warned
    assert len(cli.grosses()) == 3


@pytest.mark.parametrize(
    ("name", "warning"),
    [
        ("Totals 2026-03-13", "The name suggests totals"),
        ("总榜 2026-03-14", "The name suggests totals"),
        ("Easter game", "put the date in its name"),
        ("Totals", None),
    ],
)
def test_a_third_worksheet_that_may_be_totals_or_a_night(load, name, warning):
    preview = load(workbook(**{"2026-03-06": NIGHT, "2026-03-13": NIGHT, name: NIGHT})).out
    assert warning in preview if warning else "!" not in preview


def test_a_dated_file_that_is_named_as_totals_is_warned_of(cli, tmp_path):
    for name in ("2026-03-06.csv", "totals 2026-03-31.csv"):
        (tmp_path / name).write_text("name,amount\nAnn,300\nBo,-100\nCy,-200\n")
    assert "The name suggests totals" in cli.save("import 2026-03-06.csv", "totals 2026-03-31.csv")


def test_pokernow_rows_that_were_pasted_twice_are_not_added_up(cli, load):
    file = pokernow(*[("Eve", "e1", 300, 0), ("Max", "m1", -100, 5), ("Ida", "i1", -200, 9)] * 2)
    assert "--ignore-row 5-7" in load(file).err and not cli.grosses()
    load(file, "--ignore-row 5-7")
    assert cli.grosses() == [{"Eve": 300, "Max": -100, "Ida": -200}]


@pytest.mark.parametrize("start", ["2026-03-13,Ann,", "2026-03-13,,", "2026-03-13,Ann,\n,Bo,"])
def test_a_date_beside_an_absent_player_still_starts_its_game(cli, load, start):
    load(f"date,player,amount\n2026-03-06,Ann,300\n,Bo,-100\n,Cy,-200\n{start}\n,Di,120\n,Ed,-70\n,Flo,-50\n")
    assert [(game["date"], len(game["results"])) for game in cli.json("games")] == [
        ("2026-03-06", 3),
        ("2026-03-13", 3),
    ]


def test_a_second_table_beside_the_first_is_warned_of(load):
    rows = "".join(f"2026-03-06,{name},{amount},,2026-03-13,{name},{-amount}\n" for name, amount in NIGHT[1:])
    assert "column E: Another table" in load(f"date,player,amount,,date,player,amount\n{rows}").out


def test_a_last_game_that_equals_the_others_sum_is_a_game_if_the_total_counts_it(cli, load):
    games = ["0,-100,100", "-100,100,0", "0,100,-100", "300,-100,-200", "200,0,-200"]
    rows = "".join(f"2026-03-0{day},{game}\n" for day, game in enumerate(games, 1))
    assert "--keep-row" not in load(f"date,Ann,Bo,Cy\n{rows}Total,400,0,-400\n").out
    assert len(cli.grosses()) == 5
